"""The puzzles that mutants are tried on, and validators for their answers. Nothing here uses the grader's code."""

import itertools
import math
import operator
import random
import re
import string
from collections import Counter
from collections.abc import Iterator

# The puzzles of one process, in order. The answer to the last one counts.
Case = tuple[str, ...]

# Whether an output says that there is a solution; None if it says neither, or shows a wrong one.
Claim = bool | None


def words_of(equation: str) -> list[str]:
    return re.findall(r"\w+", equation)


def letter_count(equation: str) -> int:
    return len(set("".join(words_of(equation))))


def summation_claim(equation: str, output: str) -> Claim:
    returned, *entries = output.rpartition("returned")[2].split() or [""]
    if returned != "true":
        return False if returned == "false" else None
    digits = {chr(int(key)): digit for key, digit in (entry.split("=") for entry in entries)}
    words = words_of(equation)
    if set("".join(words)) - set(digits) or len(set(digits.values()) & set(string.digits)) < len(digits):
        return None
    first, second, total = (int("".join(digits[letter] for letter in word)) for word in words)
    return first + second == total or None


def is_fair(words: list[str]) -> bool:
    """Whether 32-bit arithmetic accepts only right mappings that fit. Too many letters to try count as unfair."""
    letters = sorted(set("".join(words)))
    if max(map(len, words)) <= 9 or len(letters) > 5:
        return max(map(len, words)) <= 9
    places = [[sum(10**i for i, c in enumerate(word[::-1]) if c == letter) for letter in letters] for word in words]
    weights = [a + b - c for a, b, c in zip(*places)]
    for digits in itertools.permutations(range(10), len(letters)):
        if sum(map(operator.mul, weights, digits)) % 2**32 == 0:
            first, second, total = (sum(map(operator.mul, row, digits)) for row in places)
            if first + second != total or total >= 2**32:
                return False
    return True


def spelled(words: list[str], rng: random.Random) -> str:
    """With a random letter for each symbol."""
    letters = dict(zip(dict.fromkeys("".join(words)), rng.sample(string.ascii_uppercase, 26)))
    return "{} + {} = {}".format(*("".join(letters[symbol] for symbol in word) for word in words))


def shapes(length: int) -> Iterator[list[str]]:
    """Every way to cut that many letters into three words, and to choose which of them are the same."""
    patterns = ["0"]
    for _ in range(length - 1):
        patterns = [pattern + str(new) for pattern in patterns for new in range(int(max(pattern)) + 2)]
    for pattern, (i, j) in itertools.product(patterns, itertools.combinations(range(1, length), 2)):
        yield [pattern[:i], pattern[i:j], pattern[j:]]


def odd_sum(rng: random.Random, widths: range, zeros: range) -> list[str]:
    """A true sum, perhaps with zeros in front of its words, a changed digit, or a word cut short."""
    digits = rng.sample(string.digits, rng.randint(1, 10))
    words = ["".join(rng.choices(digits, k=rng.choice(widths))) for _ in range(2)]
    words.append(str(int(words[0]) + int(words[1])))
    words = [word.zfill(rng.choice(zeros)) if rng.random() < 0.3 else word for word in words]
    which = rng.randrange(3)
    word, at = words[which], rng.randrange(len(words[which]))
    changed = word[:at] + rng.choice(digits) + word[at + 1 :]
    words[which] = rng.choice([word, word, word, changed, changed, word[at:]])
    return words


def sums_with(rng: random.Random, letters: range, count: int, widths: range, zeros: range) -> list[list[str]]:
    drafts = (odd_sum(rng, widths, zeros) for _ in itertools.count())
    wanted = (words for words in drafts if len(set("".join(words))) in letters and is_fair(words))
    return list(itertools.islice(wanted, count))


def with_one_more_letter(words: list[str], rng: random.Random) -> list[str]:
    """It stands for a digit that is taken, or cancels on the two sides."""
    width = max(map(len, words))
    which = rng.randrange(3)
    if rng.random() < 0.5:
        return [word if i == which % 2 else "x" + word.zfill(width) for i, word in enumerate(words)]
    return [rng.choice(["x" + word, word[:-1] + "x"]) if i == which else word for i, word in enumerate(words)]


def summation_pools(rng: random.Random, tiny: int) -> tuple[list[Case], list[Case]]:
    """All the puzzles, and the part of them that a solver without pruning can afford."""
    pool: list[Case] = []
    small_pool: list[Case] = []

    def add(cases: list[list[list[str]]], affordable: int) -> None:
        pool.extend(tuple(spelled(words, rng) for words in case) for case in cases)
        small_pool.extend(pool[-len(cases) :][:affordable])

    for length in range(3, tiny + 1):
        add([[words] for words in shapes(length)], 10**6 if length <= 6 else 0)
    add([[words] for words in sums_with(rng, range(6), 300, range(1, 4), range(10, 19))], 60)
    add([[words] for words in sums_with(rng, range(6), 100, range(9, 11), range(1))], 20)
    sums = {n: sums_with(rng, range(n, n + 1), 400 if n < 8 else 20, range(1, 7), range(8)) for n in range(3, 11)}
    for letters, some in sums.items():
        add([[words] for words in some], 10**6 // math.perm(10, letters))
    add([[with_one_more_letter(words, rng)] for words in sums[10] * 2], 1)
    add([rng.choices(sums[3] + sums[4] + sums[5], k=rng.randint(2, 3)) for _ in range(400)], 40)
    return pool, small_pool


def turns_of(tile: str) -> list[str]:
    return [tile[i:] + tile[:i] for i in range(4)]


def tiles_claim(puzzle: str, output: str) -> Claim:
    if re.search(r"no solution|cannot be|isn't|Found 0", output):
        return False
    given = puzzle.split()
    width = math.isqrt(len(given))
    drawing = re.sub(r"\x1b\[\d+m", "", re.split(r"(?i)solution", output, maxsplit=1)[-1])
    board = re.findall(r"\b[a-dA-D]{4}\b", drawing)[: len(given)]
    edges = re.findall(r"\b[a-dA-D]\b", drawing)
    if not board and len(edges) == 4 * len(given):
        # A row of boxes shows its north edges, then each west and east, then its south edges.
        rows = [edges[start : start + 4 * width] for start in range(0, len(edges), 4 * width)]
        board = [r[i] + r[width + 2 * i + 1] + r[3 * width + i] + r[width + 2 * i] for r in rows for i in range(width)]
    if Counter(min(turns_of(tile)) for tile in board) != Counter(min(turns_of(tile)) for tile in given):
        return None
    across = all(board[i - 1][1] == tile[3].swapcase() for i, tile in enumerate(board) if i % width > 0)
    down = all(board[i - width][2] == tile[0].swapcase() for i, tile in enumerate(board) if i >= width)
    return across and down or None


def tile_puzzle(rng: random.Random, width: int) -> str:
    """A solved board, perhaps with copies, symmetric tiles or a changed edge, and then scrambled."""
    symbols = "aAbBcCdD"
    # A tile's north, east, south and west edges: n and w fit its neighbours, and x and y are free.
    patterns = rng.choice([["nxyw"], ["nxyw", "nxyw", "nwnw"], ["nxyw", "nwnw", "nwxw", "nxnw", "nwww", "nnnw"]])
    copies = rng.random() < 0.3
    board: list[str] = []
    for cell in range(width * width):
        edges = dict(zip("nwxy", rng.choices(symbols, k=4)))
        edges["n"] = board[cell - width][2].swapcase() if cell >= width else edges["n"]
        edges["w"] = board[-1][1].swapcase() if cell % width else edges["w"]
        tile = "".join(edges[edge] for edge in rng.choice(patterns))
        fitting = [turn for earlier in board for turn in turns_of(earlier) if turn[::3] == tile[::3]]
        board.append(rng.choice(fitting) if copies and fitting else tile)
    if rng.random() < 0.4:
        cell = rng.randrange(len(board))
        board[cell] = rng.choice(symbols) + rng.choice(turns_of(board[cell]))[1:]
    tiles = [rng.choice(turns_of(tile)) for tile in rng.sample(board, len(board))]
    return " ".join(tiles)


def tile_pools(rng: random.Random, width: int) -> tuple[list[Case], list[Case]]:
    """All the puzzles, and the part of them that a solver that copies its tiles at each step can afford."""
    cases: list[Case] = [(tile_puzzle(rng, width),) for _ in range(1000 if width == 3 else 5000)]
    return cases, cases[: len(cases) // 5]
