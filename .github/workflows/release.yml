name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # The zip's links lead to the published copy, if there is one.
      - run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || address=""
          python build.py package --site-address "$address"
        env:
          GH_TOKEN: ${{ github.token }}
      - run: python -m pip wheel . --no-deps --wheel-dir dist
      # A release made on GitHub's own page exists before its tag is pushed.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/parlour.zip dist/*.whl --clobber
        env:
          GH_TOKEN: ${{ github.token }}
