#!/usr/bin/env bash
# Runs kata with the action's inputs. They arrive as variables, so that none is read as shell code.
set -euo pipefail
shopt -s globstar

targets=()
if [[ -n ${MERGE:-} ]]; then
  words=(merge "$MERGE"/**/report.json)
else
  words=(test --untrusted "--root=$ROOT" "--seed=$SEED")
  [[ -z ${BASE:-} ]] || words+=("--judge-from=$BASE" "--changed-since=$BASE")
  [[ -z ${PRIVATE_CASES:-} ]] || words+=("--private-cases=$PRIVATE_CASES")
  [[ -z ${SHARD:-} ]] || words+=("--shard=$SHARD")
  read -rd '' -a targets <<<"${TARGETS:-}" || true
fi
[[ ${BY_PERSON:-} != true ]] || words+=(--by-person)
[[ -z ${LIST:-} ]] || words+=("--list=$LIST")

mkdir -p "$REPORTS"
words+=("--report=json=$REPORTS/report.json" "--report=junit=$REPORTS/report.xml" "--report=html=$REPORTS/report.html")

# Shards leave the annotations and the summary to the job that merges them.
annotations=$(mktemp)
trap 'cat "$annotations"; rm "$annotations"' EXIT
[[ -n ${SHARD:-} ]] || words+=("--report=github=$annotations" "--report=markdown=$GITHUB_STEP_SUMMARY")

kata "${words[@]}" -- "${targets[@]}"
