#!/bin/sh
# Usage: from_tarball.sh TARBALL
# An instructor's whole path with nothing borrowed from an earlier build. The autograder runs on one processor.
set -eu
unset MAKEFLAGS MAKELEVEL BUILD DESTDIR
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"
chmod 755 "$work"
cd "$work"

make -C puzzlegrade-*/ install PREFIX="$work/prefix"
rm -rf puzzlegrade-*/
prefix/bin/puzzlegrade init course >/dev/null
prefix/bin/puzzlegrade export gradescope --course course --out autograder.zip

mkdir -p autograder/submission autograder/results
unzip -q autograder.zip -d autograder/source
autograder/source/setup.sh
cp autograder/source/run_autograder autograder
cp course/reference/specimens/summation/right/through-text/puzzleSolver.cpp course/reference/specimens/summation/shared/* \
    course/reference/specimens/tiles/right/plain-and-slow/* autograder/submission

cd autograder
processor=$(taskset -pc $$ | sed 's/.*: \([0-9]*\).*/\1/')
for landlock in "" PUZZLEGRADE_NO_LANDLOCK=1; do
    start=$(date +%s)
    env ${landlock:+"$landlock"} timeout 600 taskset -c "$processor" ./run_autograder
    grep -Eq '^ *"score": 200,?$' results/results.json || { cat results/results.json && exit 1; }
    echo "The slowest right specimens got 200 in $(($(date +%s) - start)) s${landlock:+ with $landlock}."
done
