#!/bin/sh
# Compiles the driver, the standard packages that are named, and all that they import, each into packages/<path>.a.
# Usage: library.sh GO PACKAGE...
set -eu
go=$1
shift
printf 'module kata\n\ngo 1.22\n' >go.mod
mkdir scratch
export GOCACHE="$PWD/scratch/cache" GOPATH="$PWD/scratch/path" TMPDIR="$PWD/scratch"
"$go" list -export -deps -trimpath -buildvcs=false -f '{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}' "$@" ./driver >list
while read -r name archive; do
    mkdir -p "packages/${name%/*}"
    ln "$archive" "packages/$name.a"
done <list
rm -r scratch list
