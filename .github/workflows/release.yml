name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The Python of the packages, for the tests too.
  UV_PYTHON: "3.13.15"

defaults:
  run:
    shell: bash

jobs:
  build:
    name: Build ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, system: linux, runner: ubuntu-24.04 }
          - { name: windows-x86_64, system: windows, runner: windows-2025 }
          - { name: macos-arm64, system: macos, runner: macos-26 }
          - { name: macos-x86_64, system: macos, runner: macos-26-intel }
    steps:
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__)')"
      - name: Install micromamba, whose Python runs on older Linux systems
        if: matrix.system == 'linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Test
        run: |
          python -m pip install uv==0.13.15
          uv run pytest
      - name: Build and self-test
        run: python build/package.py ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: |
            dist/scopa*
            dist/SHA256SUMS-*.txt
          if-no-files-found: error

  window:
    name: Install and open ${{ matrix.name }}
    needs: build
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04 }
          - { name: windows-x86_64, runner: windows-2025 }
          - { name: macos-arm64, runner: macos-26 }
          - { name: macos-x86_64, runner: macos-26-intel }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.name }}
          path: dist
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./dist/scopa_*.deb
          xvfb-run --server-args="-screen 0 1366x768x24" python build/checks/opens_window.py scopa
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/scopa-*-setup.exe).FullName -ArgumentList /S -Wait
          python build/checks/opens_window.py "$env:LOCALAPPDATA/Programs/Scopa/scopa.exe"
      - if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/scopa-*.dmg -mountpoint image
          ditto image/Scopa.app /Applications/Scopa.app
          codesign --verify --deep --strict /Applications/Scopa.app
          python build/checks/opens_window.py /Applications/Scopa.app/Contents/MacOS/scopa

  sources:
    name: Fetch the LGPL libraries' source
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - run: python3 build/package.py sources
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: |
            dist/*-source.tar.*
            dist/SHA256SUMS-sources.txt
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [window, sources]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --title "Scopa $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
