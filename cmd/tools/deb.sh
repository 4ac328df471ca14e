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
find root/usr/share/man -type f -exec gzip -9n {} +

maintainer="${DEBFULLNAME:-Dungeon Explorer maintainers}${DEBEMAIL:+ <$DEBEMAIL>}"
mkdir -p root/usr/share/doc/dungeon-explorer
gzip -9n >root/usr/share/doc/dungeon-explorer/changelog.gz <<END
dungeon-explorer ($2) unstable; urgency=medium

  * Release $2.

 -- $maintainer  $(date -Rud "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END

# The section is not games, for Debian would then want the programs in /usr/games, which a script's PATH often lacks.
cat >root/DEBIAN/control <<END
Package: dungeon-explorer
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Section: misc
Priority: optional
Depends: ${libraries#*=}
Recommends: jq, python3, python3-numpy
Suggests: bats, parallel
Description: terminal roguelike, made as a Unix toolchain
 Small programs that talk through pipes and JSON: a game, a generator,
 an engine, replays, golden tests, bots and a balance simulator.
END
# Python leaves compiled copies beside the package, and the folder with only those would still import.
cat >root/DEBIAN/prerm <<'END'
#!/bin/sh
set -e
rm -rf /usr/lib/python3/dist-packages/dungeon_explorer/__pycache__
END
chmod 755 root/DEBIAN/prerm
dpkg-deb --root-owner-group --build root ..
