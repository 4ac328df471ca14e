#!/bin/sh
# Prints the C file that holds the given rules files, the default one first.
set -eu

echo '#include "wire/ruleset.h"'
for file; do
    echo "static const unsigned char $(basename "$file" .json)[] = {"
    # Indentation would only slow each start.
    sed 's/^ *//' "$file" | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done
echo 'const BuiltInRules BUILT_IN_RULES[] = {'
for file; do
    name=$(basename "$file" .json)
    echo "    {\"$name\", $name, sizeof $name},"
done
echo '    {0}};'
