name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: .ci/run
        env:
          KATA_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}

  # Tests that need a missing program are skipped here, and say so.
  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: cargo test --locked
      - run: cargo run --locked --release -- test

  # This repository is kata's source, so the action here is the pull request's own. Others pin it: see docs/ci.md.
  solutions:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: judge
        uses: ./.github/actions/judge
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: kata-reports
          path: ${{ steps.judge.outputs.reports }}
