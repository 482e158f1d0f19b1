#!/usr/bin/env bash
# Grades a class as a Slurm job array, and merges the shards when all have ended.
#
#   slurm-batch.sh SHARDS SOURCE OUT [BATCH OPTIONS] [-- MERGE OPTIONS]
#   slurm-batch.sh 8 submissions.zip results --assignment tiles -- --gradebook export.csv
#
# Run it in the course's folder, on a file system that the nodes share. It prints the id of the merge job.
# Run it again to resume or regrade. Decisions go in OUT, as `puzzlegrade review OUT` puts them, and logs to OUT/logs.
#
#   PUZZLEGRADE     the program, if it is not on PATH
#   SHARD_CPUS      processors for each shard (4)
#   SHARD_MEMORY    memory for each shard (5G for each processor, as a case may use 4 GiB)
#   SHARD_TIME      the time limit of each job (2:00:00)
#
# sbatch itself reads SBATCH_PARTITION, SBATCH_ACCOUNT and the like.
set -euo pipefail

# Slurm runs a copy of this script for each job, with one of these two words first.
case ${1-} in
--as-shard)
    exec "$2" batch "$4" --out "$5/shards/$SLURM_ARRAY_TASK_ID-of-$3" --shard "$SLURM_ARRAY_TASK_ID/$3" \
        -j "$SLURM_CPUS_PER_TASK" "${@:6}"
    ;;
--as-merge)
    exec "${@:2}"
    ;;
esac

if [[ $# -lt 3 || ! $1 =~ ^[1-9][0-9]{0,3}$ ]]; then
    sed -n '2,/^set /s/^# \{0,1\}//p' "$0" >&2
    exit 2
fi
shards=$1 source=$2 out=$3
shift 3
if ! program=$(command -v "${PUZZLEGRADE:-puzzlegrade}"); then
    echo "Cannot find ${PUZZLEGRADE:-puzzlegrade}. Put it on PATH, or set PUZZLEGRADE." >&2
    exit 2
fi
if [[ ! -e $source ]]; then
    echo "$source does not exist." >&2
    exit 2
fi

options=()
for file in "$out/overrides.yaml" "$out"/overrides.d/*.yaml; do
    [[ ! -e $file ]] || options+=(--overrides "$file")
done
while [[ $# -gt 0 && $1 != -- ]]; do
    options+=("$1")
    shift
done
[[ $# -eq 0 ]] || shift
folders=()
for ((k = 1; k <= shards; k++)); do folders+=("$out/shards/$k-of-$shards"); done

mkdir -p "$out/logs"
logs=${out//%/%%}/logs
cpus=${SHARD_CPUS:-4}
common=(--parsable --time "${SHARD_TIME:-2:00:00}")
array=$(sbatch "${common[@]}" --job-name puzzlegrade --array "1-$shards" --cpus-per-task "$cpus" \
    --mem "${SHARD_MEMORY:-$((5 * cpus))G}" --output "$logs/shard-%a.log" \
    "$0" --as-shard "$program" "$shards" "$source" "$out" "${options[@]}")
array=${array%%;*}

# A shard that fails before it starts work leaves its last results in place, so the merge needs all to succeed.
merge=$(sbatch "${common[@]}" --job-name puzzlegrade-merge --dependency "afterok:$array" --mem 1G \
    --kill-on-invalid-dep=yes --output "$logs/merge.log" \
    "$0" --as-merge "$program" merge "${folders[@]}" --out "$out" "$@")
echo "Submitted $shards shards as job $array. The summary will be in $out/logs/merge.log." >&2
echo "If a shard fails, the merge is cancelled: see $out/logs/shard-K.log." >&2
echo "${merge%%;*}"
