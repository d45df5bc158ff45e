from datetime import UTC, datetime
from pathlib import Path

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

from helpers.explorers import your_map

from ..maps import DAYS, shipped


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


def upload(section, name, content):
    file = {"name": name, "type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    section.upload.value = [{**file, "content": memoryview(content)}]


def test_paste_upload_and_pick(mine):
    section = your_map(10, mine)
    section.paste.value = "0123456789"
    assert "the pasted text, 1 by 10" in section.summary.value
    upload(section, "bowl.txt", shipped(10, "bowl").read_text().encode("utf-16"))
    assert "Part 1: 36. Part 2: 2044." in section.summary.value
    assert section.explorer.readout.headline == "2,044 arrivals"

    (mine / "late.txt").write_text("9876543210123456789")
    section.look_again.click()
    section.pick.value = "mine/late.txt"
    assert "mine/late.txt" in section.summary.value
    assert "Part 1: 2. Part 2: 2." in section.summary.value


@pytest.mark.parametrize("bad", ["S#E", "S.<b>E", "S.E\n."])
def test_a_bad_map_keeps_the_last_good_one(mine, bad):
    section = your_map(20, mine)
    before = section.summary.value, section.explorer
    section.paste.value = bad
    assert "Still using day20_small.txt" in section.message.value
    assert (section.summary.value, section.explorer) == before
    section.paste.value = "S#E\n..."
    assert section.message.value == ""


def test_a_readers_text_stays_text(mine):
    section = your_map(8, mine)
    upload(section, "<img src=x>.txt", b"a.a\n")
    upload(section, "other.txt", b"a<a\n")
    section.why.answer.value = "<img src=x>"
    for html in section.summary, section.message, section.why.verdict:
        assert "&lt;img" in html.value
        assert "<img" not in html.value


def test_a_small_track_opens_at_a_threshold_that_counts(mine):
    section = your_map(20, mine)
    section.paste.value = "S#E\n.#.\n..."
    assert "Part 1: 2. Part 2: 4." in section.summary.value
    assert section.explorer.readout.headline == "4 cheats"
    assert (section.explorer.threshold.max, section.explorer.length.max) == (4, 4)


def test_another_days_map_gets_a_warning(mine):
    section = your_map(8, mine)
    section.paste.value = shipped(10, "large").read_text()
    assert "looks like a day 10 map" in section.message.value


@pytest.mark.parametrize(
    ("day", "keeps", "breaks"),
    [(8, "aa.", "a.a"), (10, "0123456789", "0189\n1276\n.345"), (20, "S.E", ".S.E")],
)
def test_assumptions(mine, day, keeps, breaks):
    section = your_map(day, mine)
    for text, verdict in (keeps, "Kept"), (breaks, "Broken"):
        section.paste.value = text
        assert verdict in section.summary.value


def test_the_why_box(mine):
    why = your_map(10, mine).why
    why.part.value = 2
    for typed, expected in ("3", "A visited set"), (" 5 ", "is right"), ("1,000", "unknown"):
        why.answer.value = typed
        assert expected in why.verdict.value


def test_only_the_days_input_is_opened_in_the_aocd_cache(mine, aocd_dir, monkeypatch):
    token = "ab" * 48
    for folder in "someone", token:
        (aocd_dir / folder).mkdir(parents=True)
        for name in "2024_10_input.txt", "2024_08_input.txt", "token":
            (aocd_dir / folder / name).write_text("0123456789")
    opened, real_open = [], Path.open
    monkeypatch.setattr(Path, "open", lambda p, *a, **k: opened.append(p) or real_open(p, *a, **k))

    section = your_map(10, mine)
    assert token not in str(section.pick.options)
    section.pick.value = "aocd: someone"
    assert "Part 1: 1." in section.summary.value
    assert [p for p in opened if aocd_dir in p.parents] == [aocd_dir / "someone/2024_10_input.txt"]


def test_the_aocd_cache_has_a_default_place(mine, tmp_path, monkeypatch):
    monkeypatch.delenv("AOCD_DIR")
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / ".config/aocd/me").mkdir(parents=True)
    (tmp_path / ".config/aocd/me/2024_08_input.txt").touch()
    assert "aocd: me" in dict(your_map(8, mine).pick.options)


@pytest.mark.parametrize("day", DAYS)
def test_own_files_do_not_change_the_saved_output(mine, day):
    before = your_map(day, mine).still()
    (mine / f"day{day:02}.txt").write_bytes(shipped(day, "large").read_bytes())
    assert your_map(day, mine).still() == before


def test_changing_maps_leaves_no_widgets_behind(mine):
    section, before = your_map(20, mine), len(live_widgets)
    for text in "SE", "S.E", "S..E":
        section.paste.value = text
    assert len(live_widgets) <= before
