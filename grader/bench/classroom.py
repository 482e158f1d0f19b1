"""Makes a class of right submissions from a few solutions, no two alike in any file."""

import random
import re
import shutil
from pathlib import Path

from common import ROOT, sources_in

# How often a student adds each header, needed or not.
EXTRA_HEADERS = {"iostream": 0.55, "vector": 0.45, "algorithm": 0.3, "unordered_set": 0.25, "set": 0.15,
                 "cmath": 0.2, "map": 0.1, "sstream": 0.1, "list": 0.1, "queue": 0.08, "stack": 0.08}


def salted(source: str, salt: int) -> str:
    """The source with a constant that reaches the program, so that no build or outcome can be shared."""
    return f"{source}\nstatic volatile int salt{salt};\nstatic const bool salted{salt} = (salt{salt} = {salt}, true);\n"


def with_extra_headers(source: str, chooser: random.Random) -> str:
    """Adds headers before or after one of the file's own includes."""
    lines = source.splitlines()
    places = [number for number, line in enumerate(lines) if line.startswith("#include")]
    extras = [f"#include <{name}>" for name, share in EXTRA_HEADERS.items() if chooser.random() < share]
    place = chooser.choice([places[0], places[-1] + 1])
    return "\n".join(lines[:place] + extras + lines[place:]) + "\n"


def right_specimens(assignment: str) -> list[Path]:
    return sorted((ROOT / "reference/specimens" / assignment / "right").iterdir())


def make_class(solutions: list[Path], size: int, folder: Path) -> list[Path]:
    chooser = random.Random(1)
    students = [folder / f"student{number:02}" for number in range(size)]
    for number, student in enumerate(students):
        solution = solutions[number % len(solutions)]
        expectations = solution / "expect.yaml"
        for rest in re.findall("^rest_from: (.*)", expectations.read_text() if expectations.exists() else "", re.M):
            shutil.copytree(solution / rest, student)
        shutil.copytree(solution, student, dirs_exist_ok=True)
        for index, path in enumerate(sources_in(student)):
            path.write_text(salted(with_extra_headers(path.read_text(), chooser), 100 * number + index))
        for path in student.glob("Stack.hpp"):
            path.write_text(path.read_text().replace("private:", f"private:\n    int salt_ = {number};"))
    return students
