name: Tools
description: Installs what .ci/run needs, and restores what it has built before.

inputs:
  part:
    description: The part of .ci/run, which has a cache of its own.
    required: true

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 20
        cache: npm
    - uses: actions/setup-go@v6
      with:
        go-version-file: tools/harness/engine/go.mod
        cache-dependency-path: tools/harness/*/go.sum
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
        micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
    - run: echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      shell: bash
    - uses: actions/cache@v4
      with:
        path: ~/.cache/keelson
        key: tools-${{ inputs.part }}-${{ hashFiles('.ci/install-*', 'tools/harness/*/go.sum', 'tools/harness/*/*.go') }}
