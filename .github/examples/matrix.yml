# Like the workflow of `kata init`, over three machines. Make `verdict` the required check.
name: Solutions

on: pull_request

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        index: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: judge
        uses: OWNER/kata/.github/actions/judge@VERSION
        with:
          shard: ${{ matrix.index }}/${{ strategy.job-total }}
          seed: ${{ github.run_id }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.index }}
          path: ${{ steps.judge.outputs.reports }}/report.json
          overwrite: true

  verdict:
    needs: shard
    # A required check that is skipped counts as passed.
    if: ${{ always() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - uses: OWNER/kata/.github/actions/judge@VERSION
        with:
          merge: shards
