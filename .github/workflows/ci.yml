name: CI

on:
  pull_request:
  # The release workflow runs this one for every push to main.
  workflow_call:

permissions:
  contents: read

env:
  # A pull request is checked with `nx affected`, and main in full.
  NX_BASE: ${{ github.base_ref && format('origin/{0}', github.base_ref) || '' }}

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        part: [checks, suites, matrix]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          # nx and the changeset check compare with earlier commits.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/tools
        with:
          part: ${{ matrix.part }}
      - run: .ci/run ${{ matrix.part }}

  openstack:
    runs-on: ubuntu-24.04
    # The lab is made of this release's OpenStack packages.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates curl git procps zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/tools
        with:
          part: openstack
      - run: .ci/run openstack
