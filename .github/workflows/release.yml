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
  site:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      address: ${{ steps.find.outputs.address }}
    steps:
      - id: find
        name: Find the site that copied links lead to
        env:
          GH_TOKEN: ${{ github.token }}
          SITE: ${{ vars.SELUS_SITE }}
        run: |
          if [[ -z $SITE ]] && ! SITE=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "::warning::No site is published, so copied links will be bare fragments."
            SITE=
          fi
          echo "address=$SITE" >>"$GITHUB_OUTPUT"

  build:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, because a binary may need a glibc as new as the one it was built on.
          - { os: ubuntu-24.04, name: linux-x86_64, container: "rust:1-bookworm" }
          - { os: macos-latest, name: macos }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      SELUS_SITE: ${{ needs.site.outputs.address }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: cargo test --locked --no-default-features

      - if: runner.os == 'Linux'
        uses: actions/setup-node@v6
        with:
          node-version: 24
      - if: runner.os == 'Linux'
        run: |
          scripts/package
          SELUS_BIN=target/release/selus scripts/test desktop
      - if: runner.os == 'macOS'
        run: scripts/package-macos
      - if: runner.os == 'Windows'
        env:
          PLATFORM: ${{ matrix.name }}
        run: |
          cargo build --locked --release --bin selus --bin selus-engine
          name=$(target/release/selus-engine --version | sed 's/.* /selus-/')-$PLATFORM
          mkdir -p "$name" target/archive
          cp target/release/{selus,selus-engine}.exe LICENSE-* assets/NOTICE.txt "$name"
          7z a "target/archive/$name.zip" "$name"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/archive/*
          if-no-files-found: error

  server:
    runs-on: ubuntu-24.04
    container: rust:1-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: scripts/package-server
      - run: SELUS_DIST=$PWD/dist scripts/package-itch
      - uses: actions/upload-artifact@v7
        with:
          name: server-and-site
          path: target/archive/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [build, server]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
