# The large runs, once a week.
name: Long tests

on:
  schedule:
    - cron: '17 3 * * 0'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  long:
    uses: ./.github/workflows/test.yml
    with:
      tier: long
