name: Newest Pulumi

# The runtime leans on Pulumi's internals, so a release of Pulumi can break it with no change here.
on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  matrix:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/tools
        with:
          part: matrix
      - run: .ci/run matrix
