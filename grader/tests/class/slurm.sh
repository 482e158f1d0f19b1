#!/bin/sh
# Runs share/slurm-batch.sh on a one-node Slurm of its own, and compares the result with a plain run's.
# `make check-slurm` starts it as root in a new network namespace, so it meets no other Slurm.
set -eu
PATH=$PATH:/usr/sbin

for tool in munged slurmctld slurmd sbatch ip; do
    command -v $tool >/dev/null ||
        { echo "No $tool. Install slurmctld slurmd slurm-client munge iproute2." >&2 && exit 1; }
done
project=$PWD
work=$(mktemp -d)
daemons=
finish() {
    status=$?
    [ $status -eq 0 ] || tail -n 20 "$work"/*.log "$work"/class/*/logs/* >&2 || true
    # shellcheck disable=SC2086 # A list of process ids.
    [ -z "$daemons" ] || { scancel --me; kill $daemons; wait; } || true
    rm -rf "$work"
    exit $status
}
trap finish EXIT
trap 'exit 1' INT TERM

await() {
    tries=0
    until "$@"; do
        tries=$((tries + 1))
        [ $tries -lt 600 ] || { echo "Gave up waiting for: $*" >&2 && exit 1; }
        sleep 0.5
    done
}
node_is_idle() { [ "$(sinfo -h -o %T 2>/dev/null)" = idle ]; }
queue_is_empty() { [ -z "$(squeue -h)" ]; }

ip link set lo up
# Slurm resolves names only for a family in which the machine has an address besides 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
chmod 755 "$work"
mkdir "$work/state" "$work/spool" "$work/class"
head -c 128 /dev/urandom >"$work/munge.key"
chmod 600 "$work/munge.key"
export SLURM_CONF="$work/slurm.conf"
cat >"$SLURM_CONF" <<CONF
ClusterName=check
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2 RealMemory=16000
PartitionName=all Nodes=node Default=YES
CONF
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
    --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" >"$work/munge.log" 2>&1 &
daemons=$!
await test -S "$work/munge.socket"
slurmctld -D >"$work/slurmctld.log" 2>&1 &
daemons="$! $daemons"
slurmd -D -N node >"$work/slurmd.log" 2>&1 &
daemons="$! $daemons"
await node_is_idle

sh grader/tests/class/demo.sh "$work/class"
cd "$work/class"
set -- --course "$project/grader/tests/tiny-course" --cache "$(dirname "$PUZZLEGRADE")/tests/cache"

compare_with_plain_run() {
    SHARD_CPUS=1 "$project/grader/share/slurm-batch.sh" 3 submissions 'the results' "$@" -- --gradebook export.csv
    await queue_is_empty
    cat 'the results/logs/merge.log'
    "$PUZZLEGRADE" batch submissions --out plain --gradebook export.csv --overrides 'the results/overrides.yaml' \
        "$@" >/dev/null
    for file in gradebook.csv upload.csv entries.csv; do cmp "plain/$file" "the results/$file"; done
}
compare_with_plain_run "$@"
grep -q '^4013,.*ambiguous' plain/gradebook.csv
echo '  - {student: 4013, assignment: summation, entry: homework.tar.gz/first/puzzleSolver.cpp, reason: Asked.}' \
    >>'the results/overrides.yaml'
compare_with_plain_run "$@"
grep -q '^4013,student13,100,' 'the results/gradebook.csv'
echo 'The job array gave the gradebook of a plain run, before and after an override.'
