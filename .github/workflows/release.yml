name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  packages:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run.sh test
      - run: packaging/make-packages.sh
      - name: Check that the tag is the version
        run: test -f "build/packages/burrowbound_${GITHUB_REF_NAME#v}_amd64.deb"
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz

  publish:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.deb *.tar.gz >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes ./*.deb ./*.tar.gz SHA256SUMS
