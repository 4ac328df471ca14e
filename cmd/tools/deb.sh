#!/bin/sh
# deb.sh FOLDER VERSION: makes a Debian package, beside FOLDER, of what is installed in FOLDER/root.
set -eu
umask 022
cd "$1"

binaries=$(find root/usr/bin -type f ! -name dx-play)
# dpkg-shlibdeps wants to be run in a source package.
mkdir debian root/DEBIAN
touch debian/control
# shellcheck disable=SC2086 # one word a path
strip $binaries && libraries=$(dpkg-shlibdeps -O $binaries)
gzip -9n root/usr/share/man/*/*

cat >root/DEBIAN/control <<END
Package: dungeon-explorer
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: Dungeon Explorer maintainers
Section: games
Priority: optional
Depends: ${libraries#*=}, mawk | awk
Suggests: jq, parallel
Description: terminal roguelike, made as a Unix toolchain
 Small programs that talk through pipes and JSON: a game, a generator,
 an engine, replays, bots and a balance simulator.
END
dpkg-deb --root-owner-group --build root ..
