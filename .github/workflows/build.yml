name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  # Debian 12 is the system that the recipes are tested on, and its glibc is old enough for schools.
  check:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make test
      - run: make vet lint

  linux-and-windows:
    needs: check
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/compuclick-build
          key: build-${{ hashFiles('build/windows/libraries.sh', 'Makefile') }}
      - run: make test-packages
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            build/out/*.deb
            build/out/*.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/out/*-windows-*.zip
          if-no-files-found: error

  windows-smoke:
    needs: linux-and-windows
    runs-on: windows-2025
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: windows
      - run: 7z x compuclick-*.zip && sh build/smoke.sh compuclick-*/compuclick-console.exe

  macos:
    needs: check
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/compuclick-build
          key: build-${{ matrix.runner }}-${{ hashFiles('build/macos/libraries.sh', 'Makefile') }}
      # The tests need oggenc, and Homebrew has no Intel bottles.
      - if: runner.arch == 'ARM64'
        run: make test
      - run: make test-packages
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: build/out/*-macos-*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux-and-windows, windows-smoke, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: build/out
          merge-multiple: true
      - run: make checksums
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes build/out/*
        env:
          GH_TOKEN: ${{ github.token }}
