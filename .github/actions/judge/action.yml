name: Judge solutions with kata
description: >-
  Judges the solutions that a pull request changes, confined, by the katas of the branch that it targets.
  Check out with `fetch-depth: 0` first. docs/ci.md is the guide.

inputs:
  base:
    description: The revision that judges, and that changes are counted from. If empty, every solution is tested.
    default: ${{ github.base_ref && format('origin/{0}', github.base_ref) || '' }}
  root:
    description: The workspace, where it is a subfolder of the repository.
    default: .
  targets:
    description: The folders that hold solutions, with spaces or line breaks between them. If empty, solutions/.
    default: ""
  by-person:
    description: With `true`, the reports show each person's totals.
    default: "false"
  list:
    description: Only the katas of this study list. With `by-person`, report.html is its board.
    default: ""
  seed:
    description: The seed of the generated cases. Shards need one number between them.
    default: random
  private-cases:
    description: A file of private cases, or a folder with an <id>.toml for each kata.
    default: ""
  shard:
    description: This job's part of the work, such as 2/3.
    default: ""
  merge:
    description: Judge nothing, and join every report.json under this folder.
    default: ""

outputs:
  reports:
    description: A folder with report.json, report.xml and report.html.
    value: ${{ steps.source.outputs.reports }}

runs:
  using: composite
  steps:
    - id: source
      shell: bash
      env:
        RELEASES: ${{ github.server_url }}/${{ github.action_repository || github.repository }}/releases/download
        FOLDER: ${{ runner.temp }}/kata/bin
      run: |
        echo "reports=$RUNNER_TEMP/kata-reports" >> "$GITHUB_OUTPUT"
        bash "$GITHUB_ACTION_PATH/download.sh"
    - id: cache
      if: steps.source.outputs.found != 'true'
      uses: actions/cache@v6
      with:
        path: ${{ runner.temp }}/kata/bin
        key: kata-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    # Cargo and rustup obey files in the current folder, so they never run in the checkout under test.
    - if: steps.source.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}/../../..
      run: cargo install --locked --force --path . --root "$RUNNER_TEMP/kata"
    - shell: bash
      env:
        BASE: ${{ inputs.base }}
        ROOT: ${{ inputs.root }}
        TARGETS: ${{ inputs.targets }}
        BY_PERSON: ${{ inputs.by-person }}
        LIST: ${{ inputs.list }}
        SEED: ${{ inputs.seed }}
        PRIVATE_CASES: ${{ inputs.private-cases }}
        SHARD: ${{ inputs.shard }}
        MERGE: ${{ inputs.merge }}
        REPORTS: ${{ steps.source.outputs.reports }}
        KATA_CACHE_DIR: ${{ runner.temp }}/kata-cache
      run: PATH="$RUNNER_TEMP/kata/bin:$PATH" bash "$GITHUB_ACTION_PATH/judge.sh"
