"""Mutates right solvers, and fails if a mutant that is wrong on some puzzle passes every case of the suite.

Run it with `make check-mutants`, from the project's top folder. docs/suite.md describes the method.
"""

import argparse
import functools
import hashlib
import itertools
import json
import os
import random
import re
import signal
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path

from changes import Change, changes_of
from puzzles import Case, Claim, letter_count, summation_claim, summation_pools, tile_pools, tiles_claim, words_of

Mutant = tuple[Change, ...]

# Undefined behaviour traps, so that no verdict depends on what happens to lie in memory.
COMPILE = ["g++", "-std=c++20", "-w", "-O1", "-fwrapv", "-D_GLIBCXX_ASSERTIONS", "-ftrivial-auto-var-init=pattern"]
COMPILE += ["-fsanitize=bounds-strict,return,shift,integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"]
BLAMED_MUTANT = r"(?:mutant|undefined reference .*::m)(\d+):(?::|\d+:\d+: +(?:error|required))"
FATE_BY_SIGNAL: dict[int, str] = {signal.SIGILL: "undefined", signal.SIGTRAP: "undefined"}
FATE_BY_SIGNAL |= {signal.SIGABRT: "undefined", signal.SIGPROF: "slow"}
FATES = ["caught", "undefined", "slow", "right", "survived"]
HANG_MICROSECONDS = 5_000_000
PAIRS = 10

CALL_FUNCTION = """
template <auto solve> void call(std::vector<std::string>& words) {
    for (std::size_t i = 0; i < words.size(); i += 3) {
        std::unordered_map<char, unsigned> mapping;
        std::printf("returned %s", solve(words[i], words[i + 1], words[i + 2], mapping) ? "true" : "false");
        for (const auto& [key, digit] : mapping) std::printf(" %u=%u", key & 255U, digit);
    }
}"""
CALL_PROGRAM = """
template <auto start> void call(std::vector<std::string>& words) {
    char* argv[] = {words[0].data(), words[0].data(), nullptr};
    start(2, argv);
}"""


@dataclass(frozen=True)
class Track:
    """Cases that give a score together, and the solvers that are mutated to test them."""

    assignment: str
    fallback: bool
    pools: Callable[[random.Random, int], tuple[list[Case], list[Case]]]
    quick: list[str]  # Folders of reference/specimens/ASSIGNMENT, or "reference".
    slow: list[str]  # These get the smaller pool.


TRACKS = {
    "summation": Track(
        "summation", False, summation_pools,
        ["right/column-by-column", "right/case-by-case", "right/left-to-right", "right/weights-with-bounds",
         "reference"],
        ["right/plain-and-slow", "right/globals-reset", "right/weights-in-a-lambda", "right/rewrites-the-words"],
    ),
    "3x3": Track(
        "tiles", False, lambda rng, _: tile_pools(rng, 3),
        ["right/rows-of-tiles", "right/table-of-edges", "right/loop-and-bare-grid", "right/spiral-in-colour"],
        ["right/plain-and-slow"],
    ),
    "2x2": Track(
        "tiles", True, lambda rng, _: tile_pools(rng, 2), ["partial/two-by-two-only", "right/spiral-in-colour"], []
    ),
}  # fmt: skip


def suite_of(track: Track, course: Path) -> dict[Case, bool]:
    """Each case with its answer, lightest first, from the grade of a program that has to run them all."""
    graded = "reference/specimens/tiles/partial/two-by-two-only" if track.fallback else "reference"
    command = [os.environ["PUZZLEGRADE"], "grade", str(Path(graded).resolve()), "--assignment", track.assignment]
    report = subprocess.run([*command, "--format", "json"], cwd=course, capture_output=True)
    if report.returncode != 0:
        sys.exit(report.stderr.decode())
    cases = [case for case in json.loads(report.stdout)["assignments"][0]["cases"] if case["counted"]]
    return {tuple(" ".join(case["puzzle"].split()).split(", then ")): case["solvable"] for case in cases}


@functools.cache
def claim(puzzle: str, output: bytes) -> Claim:
    return (summation_claim if "=" in puzzle else tiles_claim)(puzzle, output.decode("latin-1"))


class Solver:
    """A right solver, and the means to run its mutants."""

    def __init__(self, track: Track, name: str, work: Path) -> None:
        self.work = work
        self.is_program = track.assignment == "tiles"
        folder = Path(name) if name == "reference" else Path("reference/specimens", track.assignment, name)
        files = sorted(folder.glob("*.[ch]*" if self.is_program else "*.cpp"))
        files.sort(key=lambda file: (file.suffix.startswith(".c"), file.stem == "hmwk4"))
        text = "".join(file.read_text() for file in files)
        self.includes = re.findall(r"#include <.*>", text + "#include <unordered_map>")
        self.lines = [line for line in text.splitlines() if not line.startswith("#")]
        if self.is_program:
            self.lines.insert(-1, "return 0;")

    def source(self, mutants: dict[int, Mutant]) -> str:
        parts = [*self.includes, *(f"#include <{name}>" for name in ("cstdint", "cstdio", "string", "vector"))]
        parts.append(CALL_PROGRAM if self.is_program else CALL_FUNCTION)
        for n, mutant in mutants.items():
            changed = dict(mutant)
            parts += [f'#line 1 "mutant{n}"', f"namespace {{ namespace m{n} {{"]
            parts += [changed.get(number, line) for number, line in enumerate(self.lines)]
            parts.append(f"const auto run = call<{'main' if self.is_program else 'puzzleSolver'}>; }} }}")
        parts += ['#line 1 "table"', "void run_mutant(int n, std::vector<std::string>& words) {"]
        return "\n".join([*parts, *(f"if (n == {n}) m{n}::run(words);" for n in mutants), "}"])

    def build(self, wanted: list[Mutant]) -> tuple[Path, dict[int, Mutant]]:
        """One program that holds every mutant that compiles, and those mutants by number."""
        mutants = dict(enumerate(wanted))
        driver = Path(__file__).with_name("driver.cpp")
        key = hashlib.sha256(repr((COMPILE, driver.read_text(), self.source(mutants))).encode()).hexdigest()
        program, listing = self.work / key[:16], self.work / f"{key[:16]}.json"
        while not listing.exists():
            command = [*COMPILE, str(driver), "-o", str(program), "-x", "c++", "-"]
            built = subprocess.run(command, input=self.source(mutants), stderr=subprocess.PIPE, text=True)
            refused = {int(n) for n in re.findall(BLAMED_MUTANT, built.stderr)}
            if built.returncode == 0:
                listing.write_text(json.dumps(list(mutants)))
            elif not refused or 0 in refused:
                sys.exit(built.stderr)
            mutants = {n: mutant for n, mutant in mutants.items() if n not in refused}
        return program, {n: wanted[n] for n in json.loads(listing.read_text())}

    def jobs(self, name: str, limits: dict[Case, int]) -> tuple[Path, list[Case]]:
        """Writes the driver's input."""
        lines = []
        for n, (case, limit) in enumerate(limits.items()):
            arguments = words_of(" ".join(case))
            if self.is_program:
                file = self.work / f"{name}-{n}.txt"
                file.write_text(case[0] + "\n")
                arguments = [file.name]
            lines.append(f"{limit} {' '.join(arguments)}\n")
        (self.work / name).write_text("".join(lines))
        return self.work / name, list(limits)


def outcomes(program: Path, n: int, jobs: tuple[Path, list[Case]]) -> Generator[tuple[Case, Claim, int], None, None]:
    """Each case, what the mutant claims, and the microseconds that it took or else minus its fatal signal."""
    file, cases = jobs
    done = 0
    while done < len(cases):
        command = [str(program), str(n), str(done)]
        with file.open() as lines, subprocess.Popen(
            command, stdin=lines, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=file.parent
        ) as process:
            assert process.stdout
            try:
                rest = b""
                while chunk := os.read(process.stdout.fileno(), 1 << 20):
                    *records, rest = (rest[-4096:] + chunk).split(b"\x1e")
                    for record in records:
                        output, _, time = record.rpartition(b"\x1f")
                        yield cases[done], claim(cases[done][-1], output), int(time)
                        done += 1
                if done < len(cases):
                    yield cases[done], None, process.wait()
                    done += 1
            finally:
                process.kill()


def try_solver(
    solver: Solver, suite: list[Case], pool: list[Case], answers: dict[Case, bool], rng: random.Random
) -> tuple[Counter[str], dict[Mutant, set[Case]]]:
    """How many mutants met each fate, and the puzzles that each survivor gets wrong."""
    program, mutants = solver.build([(), *((change,) for change in changes_of(solver.lines))])
    times = {}
    for case, said, time in outcomes(program, 0, solver.jobs("all", dict.fromkeys(suite + pool, 30_000_000))):
        # A yes is proved by its solution. A no stands only while every right solver agrees.
        if said is None or answers.setdefault(case, said) != said:
            sys.exit(f"a solver that should be right fails {case}")
        times[case] = time
    suite_jobs = solver.jobs("suite", {case: 200_000 + 10 * times[case] for case in suite})
    pool_jobs = solver.jobs("pool", {case: HANG_MICROSECONDS + 10 * times[case] for case in pool})
    fates: dict[Mutant, str] = {}
    survivors: dict[Mutant, set[Case]] = {}

    def judge(program: Path, mutants: dict[int, Mutant]) -> None:
        for n, mutant in itertools.islice(mutants.items(), 1, None):
            ends = (time for case, said, time in outcomes(program, n, suite_jobs) if said != answers[case])
            if (end := next(ends, None)) is not None:
                fates[mutant] = FATE_BY_SIGNAL.get(-end, "caught")
                continue
            failed = set()
            for case, said, time in outcomes(program, n, pool_jobs):
                if said != answers[case]:
                    failed.add(case)
                if time == -signal.SIGPROF:
                    break
            fates[mutant] = "survived" if failed else "right"
            if failed:
                survivors[mutant] = failed

    judge(program, mutants)
    # Two changes that each do no harm may remove both of the checks that stood in for each other.
    harmless = [mutant[0] for mutant, fate in fates.items() if fate == "right"]
    pairs: list[Mutant] = [(a, b) for a, b in itertools.combinations(harmless, 2) if a.line != b.line]
    judge(*solver.build([(), *rng.sample(pairs, min(PAIRS, len(pairs)))]))
    return Counter(fates.values()), survivors


def propose(survivors: list[set[Case]], answers: dict[Case, bool]) -> None:
    """Takes the puzzle that catches most, and the lightest of those, until all are caught."""
    while survivors:
        catches = Counter(case for failed in survivors for case in failed)
        best = min(catches, key=lambda case: (-catches[case], letter_count(case[-1]), len(str(case)), case))
        print(f"Add {', then '.join(best)} ({'' if answers[best] else 'un'}solvable), which catches {catches[best]}.")
        survivors = [failed for failed in survivors if best not in failed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help="where to keep the compiled mutants")
    parser.add_argument("--course", type=Path, default=Path("."), help="the course whose cases are tested")
    parser.add_argument("--seed", type=int, default=1, help="for the puzzles, and the pairs of changes")
    parser.add_argument("--tiny", type=int, default=6, help="list every sum of up to this many letters in all")
    parser.add_argument("--only", default="", help="only the solvers whose row matches this pattern")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)

    total: Counter[str] = Counter()
    print(f"{'':38}" + "".join(f"{fate:>10}" for fate in FATES))
    for title, track in TRACKS.items():
        names = [name for name in track.quick + track.slow if re.search(options.only, f"{title} {name}")]
        if not names:
            continue
        answers = suite_of(track, options.course)
        suite = list(answers)
        pool, small_pool = track.pools(random.Random(options.seed), options.tiny)
        uncaught: list[set[Case]] = []
        for name in names:
            solver = Solver(track, name, options.work.resolve())
            its_pool = pool if name in track.quick else small_pool
            fates, survivors = try_solver(solver, suite, its_pool, answers, random.Random(options.seed))
            print(f"{title + ' ' + name:38}" + "".join(f"{fates[fate]:10}" for fate in FATES), flush=True)
            for mutant, failed in survivors.items():
                for line, text in mutant:
                    print(f"  - {solver.lines[line].strip()}\n  + {text.strip()}")
                print(f"    fails {len(failed)} of {len(its_pool)} puzzles", flush=True)
            total += fates
            uncaught += survivors.values()
        propose(uncaught, answers)
    print(f"{'total':38}" + "".join(f"{total[fate]:10}" for fate in FATES))
    return 1 if total["survived"] or not total else 0


if __name__ == "__main__":
    sys.exit(main())
