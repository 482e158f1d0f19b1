"""Uses `review` in Chromium, by keyboard, on a class of 300."""

import csv
import shutil
import signal
import statistics
import subprocess
import unittest
from pathlib import Path

from browser_support import (
    CACHE,
    HOSTILE,
    PROGRAM,
    REVIEWED,
    RIGHT,
    SCENARIOS,
    PageTest,
    grade_class,
    start_browser,
)
from selenium.webdriver.common.keys import Keys

COUNT = 300
SETTINGS = """points: 85
    manual: {style: 15}
    late: {due: 2026-03-07 23:59, zone: America/Los_Angeles, per_day: 10%}"""

# Notes how long after each Enter the next student is there.
STOPWATCH = """window.waits = [];
    let pressed = 0, shown = "";
    addEventListener("keydown", (event) => { if (event.key === "Enter") pressed = performance.now(); }, true);
    new MutationObserver(() => {
        const who = document.getElementById("who")?.textContent;
        if (who && who !== shown && pressed) waits.push(performance.now() - pressed);
        shown = who ?? shown;
    }).observe(document.getElementById("panel"), {childList: true});"""


class Review(PageTest):
    graded: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        marked_up = cls.folder / "marked-up"
        shutil.copytree(RIGHT, marked_up)
        with (marked_up / "puzzleSolver.cpp").open("a") as source:
            source.write("// </div><img src=x onerror=document.title=1>\n")
        works = [marked_up, SCENARIOS / "tie-between-files", REVIEWED] + [RIGHT] * (COUNT - 3)
        (cls.folder / "times.csv").write_text("id,submitted_at\nStudent 3,2026-03-09 12:00\n")
        cls.graded = grade_class(cls.folder, works, "--times", "times.csv", settings=SETTINGS)

    def setUp(self) -> None:
        super().setUp()
        self.out = self.folder / self.id()
        shutil.copytree(self.graded, self.out)

    def start(self, *options: str) -> "subprocess.Popen[str]":
        server = subprocess.Popen([PROGRAM, "review", self.out, "--cache", CACHE, *options], stdout=subprocess.PIPE, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        assert server.stdout is not None
        self.browser.get(server.stdout.readline().split()[1])
        self.wait_until(self.who)
        return server

    def stop(self, server: "subprocess.Popen[str]") -> None:
        self.saved()
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(), 0)

    def who(self) -> str:
        return "".join(self.texts("#who"))

    def saved(self) -> None:
        self.wait_until(lambda: self.find("#said").text != "Saving…" and self.find("#files").text)

    def decide(self, *keys: str) -> str:
        """Presses keys that lead to another student, and returns the one that they were about."""
        before = self.who()
        self.press(*keys)
        self.wait_until(lambda: self.who() != before and (self.who() or "Nothing" in self.find("#panel").text))
        return before

    def visit(self, typed: str, student: str) -> None:
        self.press("/", typed, Keys.ENTER)
        self.wait_until(lambda: self.who() == student)

    def answer(self, key: str, *typed: str) -> None:
        self.press(key, *typed, Keys.ENTER)
        self.wait_until(lambda: not self.find("#ask").is_displayed())

    def shows_score(self, score: str) -> None:
        self.wait_until(lambda: self.texts("#score") == [score])

    def grades(self) -> dict[str, str]:
        rows = csv.DictReader((self.out / "gradebook.csv").read_text("utf-8").splitlines())
        return {row["id"]: row["summation"] for row in rows}

    def test_the_whole_queue_by_keyboard(self) -> None:
        server = self.start("--by", "ta1")
        self.assertEqual(self.decide("1"), "Student 1")
        self.assertIn("swap", self.find("#source").text)
        self.assertEqual(self.decide("r", "It lists permutations.", Keys.ENTER, "2"), "Student 2")
        self.wait_until(lambda: self.find("#show-queue").text == f"Queue ({COUNT})" and "outdated" not in self.find("#list").text)
        self.browser.refresh()
        self.wait_until(self.who)
        self.browser.execute_script(STOPWATCH)
        given = {self.decide(str(number % 16), Keys.ENTER): number % 16 for number in range(COUNT)}
        waits = self.browser.execute_script("return waits")
        print(f"\nThe next student came in {statistics.median(waits):.0f} ms at the median, and {max(waits):.0f} ms at most.")
        self.assertIn("Nothing is waiting", self.find("#panel").text)
        self.stop(server)
        grades = self.grades()
        self.assertEqual(len(given), COUNT)
        for student, mark in given.items():
            if student != "Student 1":
                self.assertEqual(grades[student], str(mark + {"Student 2": 35, "Student 3": 65}.get(student, 85)))
        self.assertIn("It lists permutations.", (self.out / "students/Student 2/feedback.txt").read_text())

    def test_comments_extensions_adjustments_and_undo(self) -> None:
        server = self.start("--by", "ta1")
        self.visit("student 3", "Student 3")
        self.press("m", "16", Keys.ENTER, "12", Keys.ENTER)
        self.shows_score("77.0 / 100")
        self.press("e", "soon", Keys.ENTER)
        self.wait_until(lambda: "neither a length" in self.find("#ask").text)
        self.press(Keys.ESCAPE)
        self.answer("e", "1 day")
        self.shows_score("87.0 / 100")
        self.answer("a", "-5%", Keys.ENTER, "No name in it.")
        self.shows_score("82.0 / 100")
        self.press("u")
        self.shows_score("87.0 / 100")
        self.press(Keys.DOWN, Keys.DOWN, Keys.DOWN)
        self.answer("c", "Use <vector> # here.")
        self.wait_until(lambda: self.texts("[data-line='3'] + .callout") == ["Use <vector> # here. (ta1)"])

        self.press("/", "z")
        self.wait_until(lambda: self.who() == HOSTILE)
        self.press("oe", Keys.ENTER)
        self.assertEqual(self.find("#search").get_attribute("value"), "zoe")
        self.assertIn("</div><img src=x", self.find("#source").text)
        self.answer("c", "vec", Keys.DOWN)
        self.wait_until(lambda: self.texts("#source .callout") == ["Use <vector> # here. (ta1)"])
        self.assertEqual((self.browser.title, self.texts("img")), ("Review", []))
        self.wait_until(lambda: self.find("#files").text == "Files to upload are current")
        self.assertEqual(self.grades()["Student 3"], "87")
        self.assertIn("> 3 | ", (self.out / "students/Student 3/feedback.txt").read_text())
        self.be_a_phone()
        self.assert_fits()
        self.stop(server)

    def test_two_tas_at_once_and_a_kill(self) -> None:
        browsers = [self.browser, start_browser()]
        self.addCleanup(browsers[1].quit)
        servers = []
        for number, self.browser in enumerate(browsers, 1):
            servers.append(self.start("--by", f"ta{number}", "--part", f"{number}/2"))
            while self.texts("#item"):
                self.decide("j")
        given = {}
        for turn in range(20):
            self.browser = browsers[turn % 2]
            given[self.decide(str(turn % 16), Keys.ENTER)] = turn % 16
        self.assertEqual(len(given), 20)

        self.saved()
        servers[1].kill()
        servers[1].wait()
        lost = self.decide("5", Keys.ENTER)
        self.wait_until(lambda: f"Not saved for {lost}" in self.find("#problems").text)
        servers[1] = self.start("--by", "ta2", "--part", "2/2")
        self.press("u")
        self.wait_until(lambda: self.find("#said").text.startswith("Undone"))
        given.popitem()
        for server, self.browser in zip(servers[::-1], browsers[::-1]):
            self.stop(server)
        marked = {student: grade for student, grade in self.grades().items() if grade}
        self.assertEqual(marked, {student: str(85 + mark) for student, mark in given.items()})


if __name__ == "__main__":
    unittest.main()
