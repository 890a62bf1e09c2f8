name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Check that the tag names the version in package.json
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci --ignore-scripts
      - run: npm run test:installs
      - run: npm run package
        env:
          GRANI_RELEASES_URL: ${{ github.server_url }}/${{ github.repository }}/releases
      - run: gh release create "$GITHUB_REF_NAME" release/grani.zip release/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
