#!/bin/sh
# Installs the missing packages of the named groups.
set -eu

packages_of() {
    case $1 in
    build) echo gcc libc6-dev make pkg-config libjansson-dev libncurses-dev libxxhash-dev libbz2-dev gettext ;;
    test)
        echo bats bats-assert bats-support libcmocka-dev jq gojq tmux screen mksh strace ncurses-term
        echo python3-jsonschema python3-numpy procps parallel busybox xz-utils bash-completion git perl
        echo bzip2 xxhash asciinema
        ;;
    lint) echo clang clang-format clang-tidy shellcheck mandoc flake8 mypy python3-numpy ;;
    deb) echo dpkg-dev lintian ;;
    fuzz) echo clang libclang-rt-dev jq bzip2 ;;
    *)
        echo "deps: there is no group $1" >&2
        exit 2
        ;;
    esac
}

wanted=
for group; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null 2>&1; then
    echo "deps: this system has no apt. Install its equivalents of these Debian packages:$wanted" >&2
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "deps: installing$missing"
as_root apt-get update -q
# shellcheck disable=SC2086 # one word a package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing
