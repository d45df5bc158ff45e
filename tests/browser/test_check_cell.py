"""Right scripts of different habits, pasted into the help notebook in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from helpers import solve

from .. import lab
from ..tools.check.reader import EXAMPLE, LIBRARY, OWN

IS_RIGHT = "right on 12 puzzle-like maps and on the map that you pasted"
CHECKS_THE_EXAMPLE = f"""
assert count(open("example.txt").read()) == {solve(8, EXAMPLE).part1}
print("Part 1:", count(open("input.txt").read()))
"""
LEFT_ON_THE_EXAMPLE = """
TEST = True
print(count(open("sample.txt" if TEST else "input.txt").read()))
"""
TAKES_AN_ARGUMENT = """
import sys
print(count(open(sys.argv[1]).read()))
"""
READS_STANDARD_INPUT = """
import sys
text = sys.stdin.read()
print(f"{count(text, steps=range(50))} (part 2), {count(text)} (part 1)")
"""
HAS_A_UNIT_TEST = f"""
import unittest

class Mine(unittest.TestCase):
    def test_part_1(self):
        self.assertEqual(count({EXAMPLE!r}), {solve(8, EXAMPLE).part1})

print("Answer:", count(open("input.txt").read()))
unittest.main(verbosity=2)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("check")


@pytest.fixture(scope="module")
def paste(browser, folder):
    """Runs a script in the notebook's cell, with an input in use, and gives the cell's output."""
    with lab.server(folder) as info:
        page = lab.open_notebook(browser, info, "help.ipynb")
        lab.run_all(page)
        section = lab.scroll_to(page.locator(".aoc-box:has(textarea)").first, "start")
        section.locator("textarea").fill(OWN.strip())
        expect(section).to_contain_text("In use: the pasted text")
        cell = page.locator(".jp-CodeCell").last

        def run(script, more=""):
            prompt = cell.locator(".jp-InputPrompt")
            following = int(prompt.inner_text().strip("[]:")) + 1
            lab.scroll_to(cell.locator(".cm-content"), "center").click()
            page.keyboard.press("Control+a")
            page.keyboard.insert_text(f"%%check {{DAY}} --part 1 {more}\n{LIBRARY}{script}")
            page.keyboard.press("Control+Enter")
            expect(prompt).to_have_text(f"[{following}]:", timeout=120_000)
            return cell.locator(".jp-OutputArea")

        yield run
        page.close()


def test_a_script_that_checks_the_example_first(paste, folder):
    expect(paste(CHECKS_THE_EXAMPLE)).to_contain_text("could not open example.txt")
    (folder / "work/notebooks/example.txt").write_text(EXAMPLE)
    expect(paste(CHECKS_THE_EXAMPLE)).to_contain_text(IS_RIGHT)


def test_a_script_that_is_left_on_the_example(paste, folder):
    (folder / "work/notebooks/sample.txt").write_text(EXAMPLE)
    expect(paste(LEFT_ON_THE_EXAMPLE)).to_contain_text("add `--as sample.txt`")
    expect(paste(LEFT_ON_THE_EXAMPLE, "--as sample.txt")).to_contain_text(IS_RIGHT)


def test_a_script_that_takes_an_argument(paste):
    expect(paste(TAKES_AN_ARGUMENT)).to_contain_text("end the %%check line with `-- input.txt`")
    expect(paste(TAKES_AN_ARGUMENT, "-- input.txt")).to_contain_text(IS_RIGHT)


@pytest.mark.parametrize("script", [READS_STANDARD_INPUT, HAS_A_UNIT_TEST], ids=["stdin", "test"])
def test_a_script_that_prints_other_numbers_too(paste, script):
    expect(paste(script)).to_contain_text(IS_RIGHT)
