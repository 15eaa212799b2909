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
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ./run.sh test
      - run: packaging/make-packages.sh
      - name: Make the .zip, and try it under Wine
        run: .ci/windows
      - name: Check that the tag is the version
        run: test -f "build/packages/burrowbound_${GITHUB_REF_NAME#v}_amd64.deb"
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz
            build/packages/*.zip

  site:
    runs-on: ubuntu-24.04
    container:
      image: mambaorg/micromamba:debian12-slim
      options: --user root
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: packaging/make-web.sh
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web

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
          sha256sum -- *.deb *.tar.gz *.zip >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes ./*

  pages:
    needs: [site, publish]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
