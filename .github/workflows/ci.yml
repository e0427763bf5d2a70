name: CI

on:
  pull_request:
  # The release workflow runs this one for every push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # The changeset check compares each package with its last release.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: actions/setup-go@v6
        with:
          go-version-file: tools/harness/engine/go.mod
          cache-dependency-path: tools/harness/engine/go.sum
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - uses: actions/cache@v4
        with:
          path: ~/.cache/keelson
          key: tools-${{ runner.os }}-${{ hashFiles('.ci/install-*', 'tools/harness/engine/go.sum') }}
      - run: PATH="$RUNNER_TEMP/bin:$PATH" .ci/run
      - name: Check that the pull request has its own changesets
        if: github.event_name == 'pull_request'
        run: npm run release:check -- --since "origin/$GITHUB_BASE_REF"
