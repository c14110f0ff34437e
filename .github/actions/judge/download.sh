#!/usr/bin/env bash
# Installs the released kata that was built from this very source. Its output `found` says whether there is one.
set -euo pipefail
cd "$(dirname "$0")/../../.."

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
digest=$(.ci/source-digest)
status=0
KATA_RELEASE=$RELEASES/v$version KATA_SOURCE=$digest sh install.sh "$FOLDER" || status=$?

# A damaged download fails the job. Only a missing one leads to a build.
[[ $status == [03] ]] || exit "$status"
echo "digest=$digest" >>"$GITHUB_OUTPUT"
echo "found=$([[ $status == 0 ]] && echo true || echo false)" >>"$GITHUB_OUTPUT"
