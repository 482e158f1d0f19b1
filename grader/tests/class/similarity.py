"""Hides a disguised copy of each honest solution among them all, and counts the copies that stand out.

A copy stands out if it is more alike to its original than any two honest solutions are to each other. All the
solutions are model-written. Each file starts with an include that is missing, so that grading it takes no time.
"""

import csv
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from scale import measure

HONEST = sorted(
    [
        *Path("grader/tests/class/corpus").glob("*.cpp"),
        *Path("reference/specimens/summation/right").glob("*/puzzleSolver.cpp"),
        *Path("reference/specimens/summation/review").glob("*/puzzleSolver.cpp"),
    ]
)
FIXED = set(
    """auto bool break char class const continue else false for if int long namespace public return static struct
    static_cast double short nullptr do switch case default sizeof template typename operator private
    this true unsigned using void while std string vector unordered_map unordered_set set queue size_t size length
    at count find begin end insert erase empty push_back pop_back back front first second npos puzzleSolver""".split()
)
JUNK = ["int unused = 0;", "(void)0;", "if (false) { throw 1; }"]

Disguise = Callable[[str, random.Random], str]
Scores = dict[frozenset[str], float]


def code_of(path: Path) -> str:
    return re.sub(r"^#.*\n|//.*", "", path.read_text(), flags=re.MULTILINE)


def renamed(code: str, chooser: random.Random) -> str:
    names: dict[str, str] = {word: word for word in FIXED}
    return re.sub(r"(?<![\w'\\])[A-Za-z_]\w*", lambda word: names.setdefault(word[0], f"n{chooser.getrandbits(30)}"), code)


def restyled(code: str, chooser: random.Random) -> str:
    code = "using namespace std;\n" + code.replace("std::", "").replace("{\n", "\n{\n").replace(", ", ",\n\t")
    return re.sub(r";\n", lambda _: chooser.choice([";\n", "; ", "; // a step\n", ";\n/* next */\n"]), code)


def reordered(code: str, chooser: random.Random) -> str:
    return "\n".join(reversed(re.split(r"(?<=\n\}\n)|(?<=\n\};\n)", code)))


def padded(code: str, chooser: random.Random) -> str:
    """Puts an idle statement after a third of the lines."""
    return re.sub(r";\n", lambda _: ";\n" + (chooser.choice(JUNK) + "\n" if chooser.random() < 1 / 3 else ""), code)


DISGUISES: dict[str, list[Disguise]] = {
    "Renamed": [renamed],
    "New comments and layout": [restyled],
    "Functions reordered": [reordered],
    "All three": [reordered, renamed, restyled],
    "All three, and idle statements": [reordered, padded, renamed, restyled],
}


def batch_command(folder: Path, works: dict[str, str]) -> list[str]:
    for student, code in works.items():
        (folder / "in" / student).mkdir(parents=True)
        (folder / "in" / student / "puzzleSolver.cpp").write_text('#include "missing.h"\n' + code)
    command = [os.environ["PUZZLEGRADE"], "batch", f"{folder}/in", "--out", f"{folder}/out", "--no-sandbox"]
    return command + ["--assignment", "summation", "--cache", f"{folder}/cache"]


def our_scores(folder: Path, works: dict[str, str]) -> Scores:
    subprocess.run(batch_command(folder, works) + ["--similarity"], check=True, capture_output=True)
    rows = csv.DictReader((folder / "out/similar.csv").read_text().splitlines())
    return {frozenset([row["a"], row["b"]]): float(row["similarity"]) for row in rows}


def sim_scores(folder: Path, run_length: int) -> Scores:
    files = [str(path.relative_to(folder / "in")) for path in folder.glob("in/*/*")]
    command = ["sim_c++", "-p", "-t1", f"-r{run_length}", *files]
    output = subprocess.run(command, cwd=folder / "in", check=True, capture_output=True, text=True).stdout
    scores: Scores = {}
    for a, percent, b in re.findall(r"(\S+)/\S+ consists for (\d+) % of (\S+)/", output):
        scores[frozenset([a, b])] = max(scores.get(frozenset([a, b]), 0), int(percent) / 100)
    return scores


def standing_out(scores: Scores) -> tuple[int, str]:
    copies = [scores.get(frozenset([f"honest{i}", f"copy{i}"]), 0) for i in range(len(HONEST))]
    strangers = [score for pair, score in scores.items() if len({re.sub(r"\D", "", name) for name in pair}) == 2]
    honest = max(strangers, default=0)
    found = sum(score > honest for score in copies)
    return found, f"{found} ({min(copies):.2f} against {honest:.2f})"


def measure_disguises() -> None:
    run_lengths = [24, 12] if shutil.which("sim_c++") else []
    print(f"Copies that stand out, of {len(HONEST)} (the least alike copy against the most alike honest pair)")
    print(" | ".join(["Disguise", "puzzlegrade"] + [f"sim_c++ -r{length}" for length in run_lengths]))
    for title, steps in DISGUISES.items():
        chooser = random.Random(1)
        works = {}
        for i, path in enumerate(HONEST):
            works[f"honest{i}"] = works[f"copy{i}"] = code_of(path)
            for step in steps:
                works[f"copy{i}"] = step(works[f"copy{i}"], chooser)
        with tempfile.TemporaryDirectory() as folder:
            found, ours = standing_out(our_scores(Path(folder), works))
            theirs = [standing_out(sim_scores(Path(folder), length))[1] for length in run_lengths]
        print(" | ".join([title, ours, *theirs]), flush=True)
        if found < len(HONEST) and padded not in steps:
            sys.exit("A disguise that must hide nothing hid a copy.")


def measure_cost() -> None:
    chooser = random.Random(1)
    parts = [code_of(path) for path in HONEST]
    works = {f"s{i}": padded("".join(chooser.sample(parts, 10)), chooser) for i in range(300)}
    with tempfile.TemporaryDirectory() as folder:
        command = batch_command(Path(folder), works)
        measure(command)
        length = sum(code.count("\n") for code in works.values()) // len(works)
        print(f"300 graded submissions of {length} lines, again: {measure(command)}")
        print(f"  and with --similarity: {measure(command + ['--similarity'])}")


if __name__ == "__main__":
    measure_disguises()
    measure_cost()
