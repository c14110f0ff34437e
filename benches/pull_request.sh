#!/usr/bin/env bash
# Times the action's two steps on a pull request with one solution and an empty cache, in each language.
# Usage: benches/pull_request.sh FOLDER, where `.ci/release` has built this checkout into FOLDER.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
action=$checkout/.github/actions/judge
scratch=$(mktemp -d)
version=v$(sed -n 's/^version = "\(.*\)"$/\1/p' "$checkout/Cargo.toml")
cp -r "$1" "$scratch/$version"
"$checkout/.ci/release" "$scratch/$version" --finish unused
python3 -u -m http.server --bind 127.0.0.1 --directory "$scratch" 0 >"$scratch/server" 2>/dev/null &
trap 'kill $!; rm -rf "$scratch"' EXIT
until port=$(grep -om1 'port [0-9]*' "$scratch/server"); do sleep 0.1; done

git init --quiet --initial-branch main "$scratch/group"
cd "$scratch/group"
git -c user.name=bench -c user.email=bench@example.invalid commit --quiet --allow-empty --message Start
mkdir -p solutions/snakes-and-ladders
export RELEASES=http://127.0.0.1:${port#port } FOLDER=$scratch/job/bin KATA_CACHE_DIR=$scratch/job/cache CI=true
export GITHUB_OUTPUT=/dev/null GITHUB_STEP_SUMMARY=/dev/null REPORTS=$scratch/job BASE=main ROOT=. SEED=random
export PATH=$FOLDER:$PATH no_proxy='*'
TIMEFORMAT=%1R

echo "seconds, in five runs"
for reference in "$checkout"/solutions/snakes-and-ladders/reference.*; do
    rm -f solutions/*/*
    # With a line added, it is not the ready-built program.
    echo | cat "$reference" - >"solutions/snakes-and-ladders/ann.${reference##*.}"
    for _ in 1 2 3 4 5; do
        rm -rf "$scratch/job"
        { time { "$action/download.sh" && "$action/judge.sh"; } >/dev/null 2>&1; } 2>&1 || exit
    done | sort -n | xargs echo "${reference##*.}"
done
