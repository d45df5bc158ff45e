"""Coming back the next day, under our launcher and under a plain JupyterLab."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from .. import lab, visits
from ..formats import store

JUPYTER = sys.executable, "-Pm", "jupyter"


@pytest.mark.parametrize("check", [visits.check_second_visit, visits.check_private_save])
def test_under_a_plain_jupyter_lab(browser, clone, check):
    check(browser, clone, JUPYTER)


def test_a_working_copy_keeps_the_readers_pictures_and_git_sees_nothing(browser, clone):
    mine = clone / "my-notebooks" / visits.NAME
    with lab.server(clone.parent) as info:
        count = len(visits.pictures_in(mine))
        visits.point_at_own_map(clone, mine)
        page = visits.run_and_save(browser, info, "my-notebooks")
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        page.close()
    assert "This is your own map" in mine.read_text("utf-8")
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""

    with lab.server(clone.parent) as info:
        page = lab.open_notebook(browser, info, visits.NAME, folder="my-notebooks")
        visits.has_its_pictures(page, count)
        page.close()


def test_a_notebook_saved_by_the_first_release_reopens_with_its_pictures(
    browser, tmp_path, monkeypatch
):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    saved, *_ = store(1, tmp_path / "work/notebooks")
    # Only a trusted notebook tries to show its widgets, and the reader's own run is trusted.
    subprocess.run([sys.executable, "-m", "jupyter", "trust", saved], check=True)
    with lab.server(tmp_path, JUPYTER, is_plain=True) as info:
        visits.has_its_pictures(page := lab.open_notebook(browser, info, saved.name), 2)
        page.close()
