name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: version
    permissions:
      contents: write # the version branch
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - name: Keep the version pull request up to date
        uses: changesets/action@a45c4d594aa4e2c509dc14a9f2b3b67ba3780d0d # v1.9.0
        with:
          version: npm run release:version
          title: Release the changed packages
          commit: Release the changed packages

  # Not the changesets action, which publishes nothing while main has any changeset, even an empty one.
  # Not in a concurrency group, where a later push would cancel the waiting run of the commit that set the versions.
  publish:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment: npm
    permissions:
      contents: write # tags and GitHub releases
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
      - name: Publish every version that the registry lacks
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          npm run release:publish
        env:
          NPM_CONFIG_PROVENANCE: "true"
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Push the tags, each with its part of the changelog
        run: |
          for tag in $(git tag --points-at HEAD --list '@keelson/*'); do
            git push origin "$tag"
            gh release view "$tag" >/dev/null 2>&1 && continue
            release=${tag#@keelson/}
            prerelease=$([[ ${release#*@} == *-* ]] && echo true || echo false)
            awk '/^## / { section++; next } section == 1' "packages/${release%@*}/CHANGELOG.md" |
              gh release create "$tag" --verify-tag --title "$tag" --prerelease="$prerelease" --notes-file -
          done
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
