#!/bin/sh
# Usage: demo.sh FOLDER
# Makes a Canvas download and gradebook in FOLDER from the specimens, with the mishaps of a real class.
set -eu

folder=$1
rm -rf "$folder/submissions"
mkdir -p "$folder/submissions"
printf '%s\n' 'Student,ID,Section,Project 1: Summation (811),Homework 4: Tiles (812),Midterm (813)' \
    '    Points Possible,,,50.00,20.00,100.00' >"$folder/export.csv"

attachment=900000
# Prints the start of the name of the current student's next file.
next_name() { echo "$folder/submissions/student$number${late:+_LATE}_40${number}_$attachment"; }

upload() {
    for file in "$1"/*; do
        [ "${file##*/}" != expect.yaml ] || continue
        attachment=$((attachment + 1))
        cp "$file" "$(next_name)_${file##*/}"
    done
}

while read -r number summation tiles late; do
    echo "Student $number,40$number,A,,,80.00" >>"$folder/export.csv"
    case $summation in
    absent) continue ;;
    damaged) echo 'The upload was cut short.' >"$(next_name)_homework.zip" && continue ;;
    tie) tar -czf "$(next_name)_homework.tar.gz" -C grader/tests/scenarios/summation/tie-between-files first second ;;
    */*) upload "reference/specimens/summation/$summation" ;;
    *) upload "grader/tests/scenarios/summation/$summation" ;;
    esac
    upload "reference/specimens/tiles/$tiles"
done <<'CLASS'
01 right/column-by-column right/rows-of-tiles
02 wrong/no-leading-zeros right/spiral-in-colour
03 right/column-by-column wrong/three-turns
04 review/swaps-permutations right/rows-of-tiles
05 wrong/no-leading-zeros partial/two-by-two-only late
06 wrong/overflows-int right/spiral-in-colour
07 compile-error wrong/no-prompt
08 right/left-to-right right/rows-of-tiles
09 wrong/never-tries-nine wrong/three-turns
10 damaged
11 right/left-to-right wrong/greedy late
12 wrong/ignores-carries right/rows-of-tiles
13 tie right/spiral-in-colour
14 wrong/no-leading-zeros wrong/reuses-tiles
15 right/column-by-column right/spiral-in-colour
16 absent
CLASS
