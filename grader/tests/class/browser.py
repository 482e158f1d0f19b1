"""Uses the pages of a class of 500 in Chromium, opened from files. Set SCREENSHOTS to a folder to keep pictures."""

import csv
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select

PROGRAM = Path(os.environ["PUZZLEGRADE"])
COUNT = 500
HOSTILE = "Zoë <img src=x onerror=document.title=1> #?%"
RIGHT = "grader/tests/scenarios/summation/recursion-helper"
WRONG = "reference/specimens/summation/wrong/no-leading-zeros"
RARE = {
    7: "grader/tests/scenarios/summation/compile-error",
    8: "grader/tests/scenarios/summation/recursion-swaps",
    9: "grader/tests/scenarios/summation/tie-between-files",
}


def grade_class(folder: Path) -> None:
    for number in range(COUNT):
        source = RARE.get(number % 100, WRONG if number % 4 == 1 else RIGHT)
        shutil.copytree(source, folder / "in" / (f"Student {number}" if number else HOSTILE))
    subprocess.run(
        [PROGRAM, "batch", folder / "in", "--out", folder / "out", "--no-sandbox"]
        + ["--course", "grader/tests/tiny-course", "--cache", PROGRAM.parent / "tests/cache"],
        check=True,
        stdout=subprocess.DEVNULL,
    )


def start_browser() -> webdriver.Chrome:
    driver = shutil.which("chromedriver")
    if driver is None:
        raise SystemExit("No chromedriver on PATH. Install chromium-driver.")
    options = webdriver.ChromeOptions()
    for flag in ["headless", "disable-gpu", "disable-quic", "disable-background-networking", "disable-component-update"]:
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(driver), options=options)


class ClassReport(unittest.TestCase):
    out: Path
    browser: webdriver.Chrome
    gradebook: list[dict[str, str]]

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, folder)
        grade_class(folder)
        cls.out = folder / "out"
        cls.gradebook = list(csv.DictReader((cls.out / "gradebook.csv").read_text("utf-8").splitlines()))
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        self.browser.set_window_size(1280, 1000)
        self.browser.get((self.out / "index.html").as_uri())

    def tearDown(self) -> None:
        if folder := os.environ.get("SCREENSHOTS"):
            self.browser.save_screenshot(f"{folder}/{self.id().rpartition('.')[2]}.png")
        self.assertEqual(self.browser.get_log("browser"), [])

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector: str) -> list[str]:
        """Of the elements that are displayed."""
        script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.offsetParent).map(e => e.textContent)"
        return list(self.browser.execute_script(script, selector))

    def column(self, number: int) -> list[str]:
        return self.texts(f"#students tbody td:nth-child({number})")

    def test_histogram_and_table_agree_with_the_gradebook(self) -> None:
        scores = [row["summation"] for row in self.gradebook]
        self.assertEqual(len(scores), COUNT)
        self.assertEqual(self.column(3), scores)
        bars = [int(text or 0) for text in self.texts(".bar span")]
        self.assertEqual((sum(bars), bars[-1]), (COUNT - scores.count(""), scores.count("100")))

    def test_sorting_is_by_number_in_both_directions(self) -> None:
        ascending = sorted(self.column(3), key=lambda text: float(text or -1))
        for expected in [ascending, ascending[::-1]]:
            self.find("#students th:nth-child(3) button").click()
            self.assertEqual(self.column(3), expected)
        self.find("#students th:nth-child(1) button").click()
        self.assertEqual(self.column(1)[:3], ["Student 1", "Student 2", "Student 3"])

    def test_filters_combine(self) -> None:
        Select(self.find("#show")).select_by_visible_text("Needs a person")
        self.assertEqual(self.find("#shown").text, f"15 of {COUNT}")
        self.find("#search").send_keys("30")
        self.assertEqual(self.column(1), ["Student 307", "Student 308", "Student 309"])

    def test_a_common_mistake_leads_to_its_students(self) -> None:
        self.find("#mistakes a").click()
        wrong = [row["id"] for row in self.gradebook if row["summation"] not in ("", "0", "100")]
        self.assertEqual(self.column(1), wrong)

    def test_the_queue_leads_to_the_line_of_source(self) -> None:
        concern = self.browser.find_element(By.XPATH, "//details[summary/b='Student 8']")
        concern.find_element(By.TAG_NAME, "summary").click()
        self.assertIn("waive: recursion", concern.text)
        marked = concern.find_element(By.CLASS_NAME, "marked").text
        concern.find_element(By.LINK_TEXT, "puzzleSolver.cpp").click()
        self.assertEqual(self.find(":target").text, marked)

    def test_a_name_stays_text_and_its_links_work(self) -> None:
        self.find("#search").send_keys("zoe")
        self.assertEqual(self.column(1), [HOSTILE])
        self.find("#students tbody tr:not([hidden]) a").click()
        self.assertEqual(self.browser.title, HOSTILE)
        self.browser.find_element(By.LINK_TEXT, "Feedback").click()
        self.assertIn("100", self.find("h2").text)

    def test_pages_fit_a_narrow_window(self) -> None:
        self.browser.set_window_size(500, 900)
        for page in ["index.html", "students/Student 7/staff.html", "students/Student 1/feedback.html"]:
            self.browser.get((self.out / page).as_uri())
            self.assertTrue(self.browser.execute_script("return document.body.scrollWidth <= innerWidth"), page)


if __name__ == "__main__":
    unittest.main()
