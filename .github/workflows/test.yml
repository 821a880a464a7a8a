# Runs scripts/test for a pull request, and for the workflows that call this one.
name: Test

on:
  pull_request:
  workflow_call:
    inputs:
      tier:
        description: The argument of scripts/test, if any
        type: string
        default: ''

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The browsers and the relay's servers come from Debian's packages, which Ubuntu does not all have.
    container:
      image: debian:12
      options: --init --shm-size=2g
    timeout-minutes: ${{ inputs.tier == 'long' && 350 || 60 }}
    env:
      FOUR_CACHE: /opt/four-in-a-row
    steps:
      - run: |
          apt-get update -qq
          apt-get install --yes --no-install-recommends \
            bzip2 ca-certificates cmake curl g++ git ninja-build procps python3 unzip xz-utils zstd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      - uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: /opt/four-in-a-row
          key: test-tools-${{ hashFiles('emsdk-version.txt', 'cmake/libraries.txt', 'cmake/sdl/*', 'scripts/lib/toolchain.sh') }}
      # Re-running a long job goes on from the parts that passed.
      - if: inputs.tier == 'long'
        uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: build/long
          key: long-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: long-${{ github.run_id }}-
      - run: scripts/test ${TIER:+"$TIER"}
        timeout-minutes: 330
        env:
          TIER: ${{ inputs.tier }}
      - if: always() && inputs.tier == 'long'
        uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: build/long
          key: long-${{ github.run_id }}-${{ github.run_attempt }}
