#!/bin/sh
# Installs a released `kata`, after checking it against the release's checksums.
# Usage: sh install.sh [FOLDER]. The default is ~/.local/bin.
# KATA_RELEASE is the address of the release's files. With KATA_SOURCE, the release must be built from that source.
# It exits with 3 if the release has no binary that fits, and with 1 on any other failure.
set -eu

fail() {
    echo "error: $2" >&2
    exit "$1"
}

fetch() {
    status=$(curl --silent --show-error --location --retry 2 --connect-timeout 20 --max-time 600 \
        --write-out '%{http_code}' --output "$scratch/$1" "$release/$1") ||
        fail 1 "cannot download $release/$1; try again"
    [ "$status" != 404 ] || fail 3 "there is no $release/$1; $from_source"
    [ "$status" = 200 ] || fail 1 "cannot download $release/$1: the server answers $status; try again"
}

is_listed() {
    grep -qxF "$1  $2" "$scratch/SHA256SUMS"
}

# It is called on the last line, so that a script which was cut off does nothing.
main() {
    # The release workflow fills this in.
    release=${KATA_RELEASE:-}
    from_source="build kata from its source instead"
    folder=${1:-$HOME/.local/bin}
    [ -n "$release" ] || fail 1 "set KATA_RELEASE to the address of a release's files"
    case $(uname -s)/$(uname -m) in
    Linux/x86_64) target=x86_64-unknown-linux-gnu ;;
    Linux/aarch64 | Linux/arm64) target=aarch64-unknown-linux-gnu ;;
    Darwin/arm64) target=aarch64-apple-darwin ;;
    Darwin/x86_64) target=x86_64-apple-darwin ;;
    *) fail 3 "no binary is built for $(uname -sm); $from_source" ;;
    esac

    mkdir -p "$folder"
    scratch=$(mktemp -d "$folder/.kata-install.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 1' INT TERM
    fetch SHA256SUMS
    [ -z "${KATA_SOURCE:-}" ] || is_listed "$KATA_SOURCE" source ||
        fail 3 "$release was built from another source; $from_source"

    archive=kata-$target.tar.gz
    fetch "$archive"
    if command -v sha256sum >/dev/null; then hash=sha256sum; else hash='shasum -a 256'; fi
    sum=$($hash <"$scratch/$archive")
    is_listed "${sum%% *}" "$archive" || fail 1 "$archive does not match its checksum, so nothing was installed; try again"
    tar -xzf "$scratch/$archive" -C "$scratch" kata
    version=$("$scratch/kata" --version) || fail 3 "the binary does not run on this system; $from_source"
    mv -f "$scratch/kata" "$folder/kata"

    echo "Installed $version as $folder/kata"
    case :$PATH: in *:"$folder":*) ;; *) echo "Add $folder to your PATH." ;; esac
}

main "$@"
