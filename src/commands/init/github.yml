name: Solutions

# Never pull_request_target: on this event a fork gets no secret, and a token that can only read.
on: pull_request

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: judge
        uses: OWNER/kata/.github/actions/judge@VERSION
        # If solutions are kept in other folders than solutions/, name them all:
        # with:
        #   targets: members solutions
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: kata-reports
          path: ${{ steps.judge.outputs.reports }}
