name: Test and build the kits

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
    paths-ignore: [CHANGELOG.md, LICENSE]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/*.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: build/dcw-print.html
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: kits
          path: build/*/*
          if-no-files-found: error

  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/*.txt
      - run: python -m pip install --requirement requirements/dev.txt --editable .
      - run: python -m pytest --numprocesses auto

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: kits
      - uses: actions/download-artifact@v7
        with:
          name: page
      - name: Attach the page and a zip of each kit
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          for kit in */; do zip -qr "${kit%/}.zip" "$kit"; done
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dcw-print.html ./*.zip --clobber

  pages:
    if: github.ref == 'refs/heads/main' && vars.PUBLISH_PAGE == 'true'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: page
          path: site
      - run: cp site/dcw-print.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
