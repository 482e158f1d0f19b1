#!/bin/sh
# Copies the stubs of each assignment that has not been started from starter/ to student/. The package itself
# holds nothing in student/, so unpacking a newer one cannot overwrite anybody's work.
set -eu

mkdir -p student
for stubs in starter/*/; do
    started=
    for stub in "$stubs"*; do
        name=$(basename "$stub")
        # It may have moved to a subfolder or changed its extension, and a fresh stub would then hide it.
        [ -z "$(find student/ \( -iname "$name" -o -iname "${name%.*}.*" \) -print)" ] || started=yes
    done
    if [ -z "$started" ]; then
        cp -R "$stubs". student/
        echo "Copied the stubs in $stubs to student/, where you do your work."
    fi
done
