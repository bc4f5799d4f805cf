name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - id: pages
        uses: actions/configure-pages@v5
      - run: scripts/web --no-serve
        env:
          SELUS_SITE: ${{ vars.SELUS_SITE || steps.pages.outputs.base_url }}
      - name: Test the very files that are published
        run: scripts/test browser
        env:
          CHROMIUM: /usr/bin/google-chrome
          SELUS_DIST: ${{ github.workspace }}/dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
