# Publishing a release puts site/ on GitHub Pages, and attaches reditum.html to the release.
# Once, in the repository's settings: set the source of Pages to "GitHub Actions", and let the
# environment "github-pages" deploy from tags.
name: App

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

concurrency: app

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python3 run.py app --out built
      - uses: actions/upload-pages-artifact@v4
        with:
          path: built/site
      - uses: actions/upload-artifact@v4
        with:
          name: file
          path: built/reditum.html
          if-no-files-found: error

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  attach:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: file
      - run: gh release upload "$TAG" reditum.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
