"""The small changes that turn a C++ source into its mutants. They rely on spaces around binary operators."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Change(NamedTuple):
    line: int
    text: str


NESTED = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
OPERAND = rf"(?:(?! && | \|\| )[^();?]|{NESTED})+"
TYPE = r"(?:bool|char|int|unsigned|long long|std::[\w:]+(?:<.*>)?|string|vector<\w+>|[A-Z]\w+)"

# Each match of a pattern is replaced, alone, by each of the texts.
REPLACEMENTS = {
    r" < ": [" <= ", " > ", " != "],
    r" <= ": [" < ", " == "],
    r" > ": [" >= ", " < ", " == "],
    r" >= ": [" > ", " == "],
    r" == ": [" != ", " <= ", " >= "],
    r" != ": [" == ", " < ", " > "],
    r" && ": [" || "],
    r" \|\| ": [" && "],
    r" \+ ": [" - "],
    r" - ": [" + "],
    r" \* ": [" + "],
    r" / ": [" % "],
    r" % ": [" / "],
    r" [-+|^]= ": [" = "],
    r"!(?=[\w(])": [""],
    r"\btrue\b": ["false"],
    r"\bfalse\b": ["true"],
    r"\bcontinue\b": ["break"],
    r"\bbreak\b": ["continue"],
    r"\bs[123]\b": ["s1", "s2", "s3"],
    r"\b(top|bottom|sum)\b": ["top", "bottom", "sum"],
    r"\b(first|second|total)\b": ["first", "second", "total"],
    r"\bcarry\b(?! =[^=])": ["0"],
    r" / 10\b": [" * 0"],
    r"\b(unsigned long|long long)\b": ["int", "unsigned", "float"],
    r"(?<=\w)& (?=\w)": [" "],
    r" [-+%] [\w']+(?![\w'(\[.])": [""],
    rf" (&&|\|\|) {OPERAND}": [""],
    rf"(?:(?<=\()|(?<=return )|(?<= = ))(?!return ){OPERAND} (&&|\|\|) ": [""],
    r"(?<=return )(?!true;|false;)[^;]+(?=;)": ["true", "false"],
    rf"(?<=^    )(?={TYPE} \w+.*;$)": ["static "],
    r"^ +[^ {}][^{}]*;$": [""],
}


def variants(code: str) -> Iterator[str]:
    for pattern, texts in REPLACEMENTS.items():
        for match in re.finditer(pattern, code):
            yield from (code[: match.start()] + text + code[match.end() :] for text in texts)
    for match in re.finditer(r"(?<![\w'.%\\])\d+(?=U?\b)|(?<=')\w(?=')", code):
        old = match.group()
        is_letter = code[match.start() - 1] == "'"
        for step in (-1, 1):
            new = chr(ord(old) + step) if is_letter else str(int(old) + step)
            if new != "-1":
                yield code[: match.start()] + new + code[match.end() :]


def changes_of(lines: list[str]) -> list[Change]:
    """Every change to one line, outside the functions that only talk to the user or count solutions."""
    changes: list[Change] = []
    skipped_until = None
    for number, line in enumerate(lines):
        opening = re.match(r"( *)\S.*\b(main|print|show|picture|draw|read_tiles|ask_\w+|count_\w+)\(.*\{$", line)
        if opening:
            skipped_until = opening.group(1) + "}"
        if skipped_until is None:
            code = line.split("//")[0].rstrip()
            changes += [Change(number, text) for text in dict.fromkeys(variants(code)) if text != code]
        elif line == skipped_until:
            skipped_until = None
    return changes
