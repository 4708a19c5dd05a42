name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, as the executable needs a glibc as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[test,build]"
      - run: python -m pytest --numprocesses=auto
      - run: pyinstaller --noconfirm build.spec
      - run: python -m tools.release.pack
      - run: python -m tools.release.smoke
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/downloads/*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Check that the tag matches the version
        run: test -f "downloads/Papayoo-${GITHUB_REF_NAME#v}-linux.tar.gz"
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
