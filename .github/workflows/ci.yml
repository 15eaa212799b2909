name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian 12 with micromamba, which brings the browser's compiler.
    container:
      image: mambaorg/micromamba:debian12-slim
      options: --user root
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        command: [.ci/run, .ci/run alone, .ci/run newest, .ci/run windows, packaging/make-packages.sh]
    steps:
      # Without git, the checkout would be a bare copy of the files.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}
