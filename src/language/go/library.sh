#!/bin/sh
# Compiles the driver, the packages that are named, and all that they import, each into packages/<path>.a.
# Usage: library.sh GO PACKAGE...
set -eu
go=$1
shift
mkdir scratch
export GOCACHE="$PWD/scratch/cache" GOPATH="$PWD/scratch/path" TMPDIR="$PWD/scratch"
"$go" list -export -deps -trimpath -buildvcs=false -f '{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}' "$@" ./driver >archives
while read -r name archive; do
    mkdir -p "packages/${name%/*}"
    ln "$archive" "packages/$name.a"
done <archives
rm -r scratch archives
