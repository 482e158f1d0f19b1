"""Times the grader beside the least that could do the same work, and prints the rows of a Markdown table.

Usage: bench.py [class] [student] [gen]      by default, all three
"""

import csv
import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import mean, median

from classroom import make_class, salted
from common import (COMPILE, CORES, DRIVER, PROGRAM, ROOT, Cost, case_arguments, doctest_build, quoted, row,
                    sources_in, timed)

CLASS_SIZE = 40
REPEATS = 5
ANY_EXIT_CODE = "[ $? -le 123 ]"  # A tile program may exit with any code. Above this, it crashed or did not start.
LIGHT_CASE = {"summation": "AB + AB = BA", "tiles": "aDBc bCad daDc bdAA CDca dbcB aCBd ADcB Abba"}


def compile_driver(assignment: str, scratch: Path) -> tuple[str, Cost]:
    """The object to link with each submission, if there is one."""
    if assignment != "summation":
        return "", Cost(0, 0)
    (scratch / "driver.cpp").write_text(DRIVER)
    return quoted(scratch / "driver.o"), timed(f"{COMPILE} -c driver.cpp", scratch)


def in_parallel(commands: list[str], folder: Path) -> Cost:
    return timed(f"xargs -P {CORES} -L 1 env", folder, "\n".join(commands) + "\n")


def bare_script(assignment: str, students: list[Path], cases: list[str], scratch: Path) -> tuple[Cost, Cost]:
    """The cost of building, and of running."""
    driver, build = compile_driver(assignment, scratch)
    build += in_parallel([f"{COMPILE} {' '.join(map(quoted, sources_in(student)))} {driver} -o {student.name}"
                          for student in students], scratch)
    # Parallel at both levels, so that no core waits for a slow student and nothing stands between xargs and a case.
    (scratch / "cases.txt").write_text("\n".join(cases) + "\n")
    run = f"xargs -P {CORES} -L 1 -a cases.txt ./$0 || {ANY_EXIT_CODE}"
    return build, in_parallel([f"sh -c '{run}' {student.name}" for student in students], scratch)


def batch(assignment: str, scratch: Path) -> Cost:
    cost = timed(f"{quoted(PROGRAM)} batch class --out results --assignment {assignment}", scratch)
    with open(scratch / "results/gradebook.csv", encoding="utf-8-sig") as sheet:
        if [float(line[assignment]) for line in csv.DictReader(sheet)] != [100.0] * CLASS_SIZE:
            raise SystemExit(f"not every {assignment} submission got 100")
    return cost


def batch_afresh(assignment: str, scratch: Path) -> tuple[Cost, float]:
    """Its cost, and the CPU seconds that the cases took of that."""
    timed("rm -rf build results", scratch)
    cost = batch(assignment, scratch)
    return cost, sum(case["cpu_seconds"] for path in scratch.glob("results/students/*/result.json")
                     for graded in json.loads(path.read_text())["assignments"] for case in graded["cases"])


def bench_class(assignment: str, scratch: Path) -> None:
    students = make_class(assignment, CLASS_SIZE, scratch / "class")
    cases = case_arguments(assignment, scratch)
    shutil.copy(ROOT / "config.yaml", scratch)
    shutil.copytree(ROOT / "testcases", scratch / "testcases")

    # In turns, since a machine's speed drifts over minutes.
    bare, ours = [], []
    for _ in range(REPEATS):
        bare.append(bare_script(assignment, students, cases, scratch))
        ours.append(batch_afresh(assignment, scratch))
    ratios = [cost.wall / (build + run).wall for (cost, _), (build, run) in zip(ours, bare)]
    first = mean(cost.wall for cost, _ in ours)

    row(f"`batch`, {CLASS_SIZE} {assignment} submissions, empty cache", first,
        mean((build + run).wall for build, run in bare), "bare script", f" ({min(ratios):.2f} to {max(ratios):.2f})")
    row("CPU time of all but the cases: builds, rules, reports", mean(cost.cpu - running for cost, running in ours),
        mean(build.cpu for build, _ in bare), "builds")
    row("CPU time of the cases", mean(running for _, running in ours), mean(run.cpu for _, run in bare), "cases")
    if assignment == "summation":
        sample = students[:2 * CORES]
        doctest = in_parallel([doctest_build(student, scratch) for student in sample], scratch)
        row(f"The same `batch` (doctest way scaled up from {len(sample)} builds)", first,
            doctest.wall * CLASS_SIZE / len(sample) + mean(run.wall for _, run in bare), "doctest way")
    (scratch / f"testcases/{assignment}/public/added.yaml").write_text(f"cases:\n  - puzzle: {LIGHT_CASE[assignment]}\n")
    row("The same class after one light case is added", batch(assignment, scratch).wall, first, "first run")


def bench_edit(assignment: str, submission: Path, clone: Path) -> None:
    scratch = submission.parent
    edited = next(path for path in sources_in(submission) if path.stem in ("puzzleSolver", "hmwk4"))
    shutil.copytree(submission, clone / "student", dirs_exist_ok=True)
    driver, _ = compile_driver(assignment, scratch)
    by_hand = "\n".join([f"{COMPILE} {' '.join(map(quoted, sources_in(submission)))} {driver} -o program",
                         *(f"./program {case} || {ANY_EXIT_CODE}" for case in case_arguments(assignment, scratch))])
    test = f"make test ASSIGNMENT={assignment} FAIL_UNDER=100 && make test"
    timed(test, clone)
    ours, theirs = [], []
    for repeat in range(REPEATS):
        (clone / "student" / edited.name).write_text(salted(edited.read_text(), 9000 + repeat))
        ours.append(timed("make test", clone).wall)
        theirs.append(timed(by_hand, scratch).wall)
    row(f"`make test` after an edit to {edited.name}", median(ours), median(theirs), "by hand")


def bench_student(scratch: Path) -> None:
    clone = scratch / "clone"
    timed(f"mkdir {quoted(clone)} && tar -c Makefile config.yaml grader reference student testcases | tar -xC {quoted(clone)}")
    typical = {name: make_class(name, 1, scratch / name)[0] for name in ("summation", "tiles")}
    row("The first `make test` on a fresh clone", timed("make test", clone).wall,
        timed(doctest_build(typical["summation"], scratch)).wall, "one doctest-way build")
    for assignment, submission in typical.items():
        bench_edit(assignment, submission, clone)
    one_compile = f"{COMPILE} -c {quoted(typical['summation'] / 'puzzleSolver.cpp')} -o /dev/null"
    row("`make test` with nothing changed", median(timed("make test", clone).wall for _ in range(REPEATS)),
        median(timed(one_compile).wall for _ in range(REPEATS)), "one compile")


def bench_gen() -> None:
    for kind in ("summation", "tiles"):
        for option in ("", " --unique", " --unsolvable"):
            cost = timed(f"{quoted(PROGRAM)} gen {kind} --count 1000 --seed 1{option}")
            print(f"| `gen {kind} --count 1000{option}` | {cost.wall:.2f} s | | |", flush=True)


def main() -> None:
    parts = sys.argv[1:] or ["class", "student", "gen"]
    with tempfile.TemporaryDirectory() as scratch:
        if "class" in parts:
            for assignment in ("summation", "tiles"):
                bench_class(assignment, Path(scratch, "class", assignment))
        if "student" in parts:
            Path(scratch, "student").mkdir()
            bench_student(Path(scratch, "student"))
    if "gen" in parts:
        bench_gen()


if __name__ == "__main__":
    main()
