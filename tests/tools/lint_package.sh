#!/bin/sh
# lint_package.sh DEB: fails on any error of lintian's, but for those that need a licence or a maintainer's address.
set -eu
exec lintian --allow-root --fail-on error --suppress-tags no-copyright-file,malformed-contact "$1"
