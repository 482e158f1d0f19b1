#!/bin/sh
# Gradescope copies this to /autograder, and runs it as root for each submission.
set -eu
cd "$(dirname "$0")"
[ -d source ] || cd ..
mkdir -p results

# Student code runs as another user. Where Landlock is absent, this keeps it from the cases and the results.
for private in source results submission submission_metadata.json; do
    [ ! -e "$private" ] || chmod go-rwx "$private"
done

# Gradescope needs a score, so the words must keep a failure of ours from looking like a student's zero.
no_grade() {
    printf '{"score": 0, "output_format": "text", "stdout_visibility": "hidden", "tests": [], "output": "%s %s"}\n' \
        "This is not a grade, whatever score is shown. Please tell the course staff." "$1" >results/draft.json
    mv results/draft.json results/results.json
}

no_grade "The grader was stopped before it finished."
status=0
timeout --signal=KILL @LAST_MOMENT@ source/build/puzzlegrade-student grade --course source --no-cache \
    --format gradescope --deadline @DEADLINE@ --show-hidden @VISIBILITY@ @METADATA@ \
    submission >results/report.json || status=$?

# With status 3, the report itself says what could not be graded.
if [ -s results/report.json ] && { [ "$status" = 0 ] || [ "$status" = 3 ]; }; then
    mv results/report.json results/results.json
else
    rm -f results/report.json
    no_grade "The grader did not finish (status $status)."
fi
