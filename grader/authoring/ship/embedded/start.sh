#!/bin/sh
# Usage: start.sh BUILD_FOLDER PORTABLE
# Copies the stubs of each assignment that has not been started from starter/ to student/. The package itself
# holds nothing in student/, so unpacking a newer one cannot overwrite anybody's work.
set -eu
mkdir -p student
for stubs in starter/*/; do
    [ -d "$stubs" ] || continue
    assignment=$(basename "$stubs")
    entry=$(sed -n "s/^$assignment //p" grader/make/entries)
    # It may have moved to a subfolder or changed its extension, and a fresh stub would then hide it.
    case $entry in
    *.c* | *.C) like="${entry%.*}.c*" ;;
    *) like="${entry%.*}.h*" ;;
    esac
    [ -z "$(find student/ \( -iname "$entry" -o -iname "$like" \) -print)" ] || continue
    # Where two assignments have files of one name, the second gets a folder.
    into=student/
    for stub in "$stubs"*; do
        [ ! -e "student/${stub##*/}" ] || cmp -s "$stub" "student/${stub##*/}" || into=student/$assignment/
    done
    mkdir -p "$into"
    cp -R -n "$stubs". "$into" || true
    echo "Copied the stubs in $stubs to $into, where you do your work." >&2
done

# Then says "yes" if the ready program runs on this machine. It is copied, as a zip may lose its permissions.
[ -z "$2" ] || exit 0
mkdir -p "$1"
if ! cmp -s ready/puzzlegrade-student "$1/ready"; then
    rm -f "$1/ready"
    cp ready/puzzlegrade-student "$1/ready" && chmod +x "$1/ready"
fi
"$1/ready" --version >/dev/null 2>&1 || exit 0
[ "$1/ready" -ef "$1/puzzlegrade-student" ] || ln -sf ready "$1/puzzlegrade-student"
echo yes
