from datetime import UTC, datetime
from pathlib import Path

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

from aoc2024_tools import magic
from aoc2024_tools.your_map import section as section_module
from helpers import solve
from helpers.explorers import your_map
from helpers.generate import generate

from ... import brute_force
from ...maps import DAYS, shipped
from ...pictures import look_of, press, says
from ..check.reader import LIBRARY


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


def upload(section, name, content):
    file = {"name": name, "type": "", "size": len(content), "last_modified": datetime.now(UTC)}
    section.upload.value = [{**file, "content": memoryview(content)}]


def answers(section):
    section.reveal.click()
    return section.answers.value


def all_text(section):
    return " ".join(str(getattr(widget, "value", "")) for widget in section.descendants())


def test_paste_upload_and_pick(mine):
    section = your_map(10, mine)
    section.paste.value = "01234\n98765"
    assert "the pasted text</b>, 2 by 5" in section.summary.value
    upload(section, "bowl.txt", shipped(10, "bowl").read_text().encode("utf-16"))
    assert "Part 1: 36. Part 2: 2044." in answers(section)
    assert says(section.explorer).startswith("The map has 2,044 trails")

    (mine / "late.txt").write_text("9876543210123456789")
    section.look_again.click()
    section.pick.value = "mine/late.txt"
    assert "Part 1: 2. Part 2: 2.</b> For mine/late.txt" in answers(section)


@pytest.mark.parametrize("day", DAYS)
def test_no_answer_shows_until_the_button_is_pressed(mine, day):
    section = your_map(day, mine)
    section.reveal.click()  # Asking about one map does not reveal the next.
    section.paste.value = shipped(day, "large").read_text()
    section.why.answer.value = "1"
    part1, part2 = solve(day, shipped(day, "large"))
    for is_shown in False, True, False:
        shown = all_text(section).replace(",", "")
        assert (f" {part1}" in shown, f" {part2}" in shown) == (is_shown, is_shown)
        section.reveal.click()


def test_the_same_file_can_be_given_again(mine):
    (file := mine / "map.txt").write_text("01x")
    section = your_map(10, mine)
    section.pick.value = "mine/map.txt"
    assert "not allowed" in section.message.value
    file.write_text("012")
    section.pick.value = "mine/map.txt"
    assert ("1 by 3" in section.summary.value, section.message.value) == (True, "")
    upload(section, "up.txt", b"01")
    assert section.upload.value == ()


def test_a_second_paste_does_not_join_the_first(mine):
    section = your_map(10, mine)
    for _ in range(2):
        section.paste.value += shipped(10).read_text()
    assert "the pasted text</b>, 6 by 8" in section.summary.value


def test_typing_waits_for_the_button(mine):
    section = your_map(20, mine)
    for key in "S.E":
        section.paste.value += key
        assert (section.message.value, "No map yet" in section.summary.value) == ("", True)
    assert "waits for the button" in section.summary.value
    press(section, "Use this text")
    assert "1 by 3" in section.summary.value


@pytest.mark.parametrize("bad", ["S#E", "S.<b>E", "S.E\n."])
def test_a_bad_map_keeps_the_last_good_one(mine, bad):
    section = your_map(20, mine, shipped(20))
    before = section.summary.value
    section.paste.value = bad
    assert "Still using day20_small.txt" in section.message.value
    assert section.summary.value == before
    section.paste.value = "S#E\n...\n"
    assert section.message.value == ""


def test_another_days_map_is_used_only_on_request(mine):
    section = your_map(8, mine, shipped(8))
    section.paste.value = shipped(10, "large").read_text()
    assert "day 10 map, not one for day 8. Still using day08_small.txt" in section.message.value
    assert section.anyway.layout.display is None
    section.anyway.click()
    assert ("52 by 52" in section.summary.value, section.anyway.layout.display) == (True, "none")


@pytest.mark.parametrize(("rows", "said"), [(100, "pasted twice"), (44, "cut off")])
def test_a_doubtful_map_is_used_only_on_request(mine, rows, said):
    section = your_map(8, mine)
    section.paste.value = "\n".join((shipped(8, "large").read_text().split() * 2)[:rows])
    assert (said in section.message.value, "No map yet" in section.summary.value) == (True, True)
    section.anyway.click()
    assert (said in section.message.value, f"{rows} by 50" in section.summary.value) == (True, True)


@pytest.mark.parametrize("spoil", [lambda text: text[1:], lambda text: f"?{text[1:]}"])
def test_a_paste_is_used_however_little_it_differs_from_a_refused_one(mine, spoil):
    section, text = your_map(10, mine), shipped(10, "large").read_text()
    section.why.answer.value = str(solve(10, text).part1)
    section.paste.value = spoil(text)
    assert "Line " in section.message.value
    section.paste.value = text
    press(section, "Use this text")
    assert section.message.value == ""
    assert "is right for part 1 of the pasted text" in section.why.verdict.value


@pytest.mark.parametrize("threshold", [50, 500])
def test_a_threshold_that_the_reader_set_is_kept(mine, threshold):
    section = your_map(20, mine)
    section.why.fields["threshold"].value = threshold
    section.paste.value = text = generate(20, 15)
    assert f"Part 2: {solve(20, text, threshold=threshold).part2}." in answers(section)
    assert section.why.fields["threshold"].value == threshold


def test_with_no_map_it_asks_for_one_and_judges_nothing(mine):
    section = your_map(10, mine)
    section.why.answer.value = "3"
    assert ("No map yet" in section.summary.value, section.reveal.disabled) == (True, True)
    assert "Give your map above" in section.why.verdict.value
    section.paste.value = shipped(10).read_text()
    assert ("3 is right" in section.why.verdict.value, section.reveal.disabled) == (True, False)


def test_a_small_map_is_judged_only_by_a_threshold_that_the_reader_chose(mine):
    section = your_map(20, mine, shipped(20))
    section.why.answer.value = "0"
    section.reveal.click()
    for button in "Part 1", "Reset":
        press(section.explorer, button)
    assert "which threshold did your program use" in section.why.verdict.value
    section.why.confirm.click()
    assert (
        "0 is right for part 1 of day20_small.txt, with threshold 100" in section.why.verdict.value
    )
    section.why.fields["threshold"].value = 10
    again = your_map(20, mine)
    again.why.answer.value = "4"
    assert "4 is right for part 1 of day20_small.txt, with threshold 10" in again.why.verdict.value


def test_a_readers_text_stays_text(mine):
    section = your_map(8, mine)
    upload(section, "<img src=x>.txt", b"a.a\n")
    upload(section, "other.txt", b"a<a\n")
    section.reveal.click()
    for typed in "<img src=x>", "5":
        section.why.answer.value = typed
        for html in section.summary, section.message, section.why.verdict, section.answers:
            assert "&lt;img" in html.value
            assert "<img" not in html.value


@pytest.mark.parametrize(
    ("day", "keeps", "breaks"),
    [(8, "aa.", "a.a"), (10, "0123456789", "0189\n1276\n.345"), (20, "S.E", ".S.E")],
)
def test_assumptions(mine, day, keeps, breaks):
    for text, verdict in (keeps, "Kept"), (breaks, "Broken"):
        assert verdict in answers(your_map(day, mine, text))


def test_the_why_box(mine):
    why = your_map(10, mine, shipped(10)).why
    why.part.value = 2
    for typed, expected in [
        ("3", "3 is too low for part 2 of day10_small.txt"),
        ("3 ", "part 2 is 9. Does your program give 1?"),
        (" 5 ", "5 is right"),
        ("1,000", "1,000 is too high"),
        ("1.5", "not a whole number"),
    ]:
        why.answer.value = typed
        assert expected in why.verdict.value


def test_the_verdict_the_answers_and_the_explorer_share_one_threshold(mine):
    section = your_map(20, mine, shipped(20))
    section.why.fields["threshold"].value = 10
    savings = brute_force.cheats(shipped(20).read_text(), 20).values()
    count = {least: sum(saving >= least for saving in savings) for least in (4, 7, 10)}
    section.why.part.value, section.why.answer.value = 2, str(count[7])
    assert "too high for part 2 of day20_small.txt, with threshold 10 " in section.why.verdict.value
    assert f"Part 2: {count[10]}." in answers(section)

    section.explorer.set(threshold=7)
    assert "is right for part 2 of day20_small.txt, with threshold 7 " in section.why.verdict.value
    section.why.fields["threshold"].value = 4
    assert "is too low" in section.why.verdict.value
    assert f"Part 2: {count[4]}." in section.answers.value
    assert says(section.explorer).startswith(f"{count[4]} cheats")


def test_it_opens_on_the_given_source(mine):
    section = your_map(10, mine, source=shipped(10, "bowl"))
    section.why.answer.value = "36"
    assert "36 is right for part 1 of day10_bowl.txt" in section.why.verdict.value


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
    assert "Part 1: 1." in answers(section)
    assert [p for p in opened if aocd_dir in p.parents] == [aocd_dir / "someone/2024_10_input.txt"]


def test_the_aocd_cache_has_a_default_place(mine, tmp_path, monkeypatch):
    monkeypatch.delenv("AOCD_DIR")
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / ".config/aocd/me").mkdir(parents=True)
    (tmp_path / ".config/aocd/me/2024_08_input.txt").touch()
    assert "aocd: me" in dict(your_map(8, mine).pick.options)


def test_an_error_does_not_print_a_token(mine, aocd_dir):
    (aocd_dir / (token := "ab12" * 24)).mkdir(parents=True)
    (aocd_dir / token / "2024_10_input.txt").write_text("Please log in.")
    section = your_map(10, mine)
    section.pick.value = "aocd: account 1"
    assert "Please log in." in section.message.value
    assert token[:8] not in all_text(section)


def test_the_saved_picture_has_nothing_of_any_map(mine):
    png, words = your_map(8, mine, "a.a").still()
    plain_png, plain_words = your_map(8, mine).still()
    assert (look_of(png), words) == (look_of(plain_png), plain_words)


def test_changing_maps_leaves_no_widgets_behind(mine):
    section = your_map(20, mine, "S.E")
    before = set(live_widgets)
    for text in "SE", "S..E":
        section.reveal.click()
        section.paste.value = text
    assert [live_widgets[key] for key in set(live_widgets) - before] == []


def test_running_the_cell_again_keeps_the_map_as_it_was_given(mine):
    your_map(10, mine).paste.value = text = generate(10).strip()
    assert "the pasted text</b>, 52 by 52" in your_map(10, mine).summary.value
    assert section_module.maps_in_use[10].content == text.encode()
    assert "No map yet" in your_map(8, mine).summary.value
    assert "the given map" in your_map(10, mine, "0123").summary.value


def test_a_full_sized_map_is_judged_by_the_puzzles_threshold(mine):
    section = your_map(20, mine, shipped(20))
    section.why.fields["threshold"].value = 50
    section.paste.value = text = generate(20)
    assert "as the puzzle says, with threshold 100" in section.summary.value
    section.why.answer.value = str(solve(20, text, threshold=50).part1)
    assert "too high" in section.why.verdict.value
    assert "Threshold left over" in section.why.verdict.value

    section.why.fields["threshold"].value = 50  # on purpose, for this map
    warning = "not the puzzle&#x27;s settings: it is to be solved with threshold 100"
    assert (warning in section.why.verdict.value, warning in answers(section)) == (True, True)
    assert your_map(20, mine).why.fields["threshold"].value == 50


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("text.split()", "right on 12 puzzle-like maps and on the map that you pasted"),
        ("text.split('\\n')", "right only if no line end follows the last row"),
    ],
)
def test_a_paste_is_checked_in_the_form_that_the_site_sends(mine, rows, said):
    your_map(8, mine).paste.value = generate(8, seed=5).strip()
    script = f"{LIBRARY}\ntext = open('input.txt').read()\n"
    script += f"print(count(text, spare=len({rows}) - len(text.split())))"
    report = repr(magic._check_cell("8 --part 1", script))
    assert (said in report, "your own" in report) == (True, False)


@pytest.mark.parametrize("day", [8, 10])
def test_an_answer_pasted_as_the_map_does_not_replace_it(day, mine):
    section = your_map(day, mine, shipped(day, "large"))
    section.paste.value = "330"
    assert "An answer goes under My answer. Still using" in section.message.value
    assert "_large.txt" in section.summary.value
    press(section, "Use it anyway")
    assert ("1 by 3" in section.summary.value, section.message.value) == (True, "")
