name: Release

on:
  push:
    branches: [main]

# A release that has begun is never cancelled for a newer one.
concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment: npm
    permissions:
      contents: write # tags, GitHub releases and the version branch
      pull-requests: write # the version pull request
      id-token: write # provenance and trusted publishing
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          # Its npm is new enough for trusted publishing.
          node-version: 24
          registry-url: https://registry.npmjs.org
          # What is published is built from the lockfile alone.
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - name: Open the version pull request, or publish what it merged
        uses: changesets/action@a45c4d594aa4e2c509dc14a9f2b3b67ba3780d0d # v1.9.0
        with:
          version: npm run release:version
          publish: npm run release:publish
          title: Release the changed packages
          commit: Release the changed packages
        env:
          NPM_CONFIG_PROVENANCE: "true"
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
