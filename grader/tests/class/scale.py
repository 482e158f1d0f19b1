"""Grades a small and a tenfold Canvas download, each with an empty cache, and compares time and memory.

Every submission is a different program that is quick to compile, so that the grader's own share shows.
The course is that of `make demo`, with a late policy and marks by hand, and every student has a time and a mark.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path

MOST_RATIO = 11
MOST_MEGABYTES = 200

# Wrong on every solvable case, which makes the largest records and pages.
SOURCE = """// Student {0}. Compile with g++ hmwk4.cc, and run ./a.out FILE.
extern "C" int puts(const char*);
int main() {{ puts("Student {0}: No, there is no solution."); }}
"""


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.wall:7.1f} s wall {self.cpu:7.1f} s CPU {self.megabytes:5.0f} MB"


def peak_megabytes(pid: int) -> float:
    """Of that process alone: the usage that `wait` reports includes the compilers."""
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) * 1024 / 1e6
    return 0


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(command: list[str]) -> Cost:
    start, cpu, peak = time.monotonic(), children_cpu(), 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, peak_megabytes(process.pid))
            time.sleep(0.02)
    if process.returncode != 0:
        sys.exit(f"batch ended with {process.returncode}")
    return Cost(time.monotonic() - start, children_cpu() - cpu, peak)


NEW_CASE = "cases:\n  - name: added\n    puzzle: |\n" + "      AAAA AAAA AAAA\n" * 3


def grade(count: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["sh", "grader/tests/class/demo.sh", folder], check=True)
        numbers = range(1, count + 1)
        with zipfile.ZipFile(folder / "in.zip", "w", zipfile.ZIP_DEFLATED) as download:
            for number in numbers:
                download.writestr(f"student_{number}_{900000 + number}_hmwk4.cc", SOURCE.format(number))
        times = (f"{number},2026-03-0{7 + number % 3} 12:00\n" for number in numbers)
        (folder / "times.csv").write_text("id,submitted_at\n" + "".join(times))
        (folder / "marks.csv").write_text("id,style\n" + "".join(f"{number},{number % 16}\n" for number in numbers))
        command = [os.environ["PUZZLEGRADE"], "batch", f"{folder}/in.zip", "--out", f"{folder}/out", "--course", name]
        command += ["--times", f"{folder}/times.csv", "--marks", f"{folder}/marks.csv"]
        first = measure(command)
        gradebook = (folder / "out/gradebook.csv").read_text()
        if gradebook.count(",graded,") != count or ",graded,late" not in gradebook:
            sys.exit("not every submission was graded, or none was late")
        print(f"{count:5} submissions: {first}\n  again, unchanged: {measure(command)}", flush=True)
        (folder / "testcases/tiles/public/added.yaml").write_text(NEW_CASE)
        print(f" with one new case: {measure(command)}", flush=True)
        return first


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=200)
    arguments = parser.parse_args()
    # Small runs on both sides of the large one, since a machine's speed drifts by a tenth over minutes.
    small = [grade(arguments.small) for _ in range(2)]
    large = grade(10 * arguments.small)
    small += [grade(arguments.small) for _ in range(2)]
    ratio = large.wall / statistics.mean(cost.wall for cost in small)
    print(f"Ten times the class: {ratio:.2f}x the mean wall time (at most {MOST_RATIO})")
    if ratio > MOST_RATIO or large.megabytes >= MOST_MEGABYTES:
        sys.exit(f"Past the target of {MOST_RATIO}x and {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
