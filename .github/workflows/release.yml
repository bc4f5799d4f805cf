name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The older Ubuntu, because a binary needs a glibc as new as the one it was built on.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - name: Find the site that copied links lead to
        env:
          GH_TOKEN: ${{ github.token }}
          SITE: ${{ vars.SELUS_SITE }}
        run: |
          if [[ -z $SITE ]] && ! SITE=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "::warning::No site is published, so copied links will be bare fragments."
            SITE=
          fi
          echo "SELUS_SITE=$SITE" >>"$GITHUB_ENV"
      - run: cargo test --locked --no-default-features

      - if: runner.os == 'Linux'
        run: |
          scripts/package
          SELUS_BIN=target/release/selus scripts/test desktop
      - if: runner.os != 'Linux'
        env:
          PLATFORM: ${{ matrix.name }}
        run: |
          cargo build --locked --release --bin selus --bin selus-engine
          name=$(target/release/selus-engine --version | sed 's/.* /selus-/')-$PLATFORM
          [[ $RUNNER_OS == Windows ]] && exe=.exe || exe=
          mkdir -p "$name" target/archive
          cp "target/release/selus$exe" "target/release/selus-engine$exe" LICENSE-* assets/NOTICE.txt "$name"
          7z a "target/archive/$name.zip" "$name"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/archive/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: archives
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
