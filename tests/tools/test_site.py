import asyncio
import base64
import io
import json
import re
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from hashlib import sha1
from html import unescape

import nbformat
import psutil
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from tqdm import tqdm

from aoc2024_tools.cli import main
from aoc2024_tools.site import building, pages
from aoc2024_tools.site.archive import source_archive
from aoc2024_tools.site.pages import SIGNATURE
from aoc2024_tools.written_maps import holds_a_map
from helpers import InputError
from helpers.generate import generate

from ..maps import DAYS, notebook_path, shipped
from ..systems import run_on_a_full_disk, windows_lacks

START = "from pathlib import Path\nfrom helpers.narration import *\nINPUTS = inputs_folder()"
START += "\nfrom helpers.explorers import explore"
EXPORT = [sys.executable, "-m", "helpers.publishing", "html", "n.ipynb", "--pages", "out"]


def write(folder, *sources, prose="# A <b>"):
    cells = [
        new_code_cell(s, outputs=[new_output("stream", text="saved")]) for s in (START, *sources)
    ]
    nbformat.write(new_notebook(cells=[new_markdown_cell(prose), *cells]), folder / "n.ipynb")


def exported(folder, *sources, **more):
    write(folder, *sources, **more)
    written, *_ = building.build([folder / "n.ipynb"], folder / "out")
    assert written.faults == []
    return written.page.read_text("utf-8")


def command(folder, *flags):
    done = subprocess.run([*EXPORT, *flags], cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr


def test_a_page_has_no_saved_output_and_may_show_our_maps(tmp_path):
    html = exported(
        tmp_path,
        'print(*read_rows(10, INPUTS / "day10_large.txt"), "<rows>")',
        "from helpers.generate import generate\nread_rows(20, generate(20, 9));",
        "print(generate(10, 40, seed=4321))",
    )
    assert ("saved" in html, "&lt;rows&gt;" in html) == (False, True)


OWN = generate(10, 45, seed=7)[::-1]  # Turned round, it is not a map that we made.


@pytest.mark.parametrize(
    "code",
    [
        "read_rows(10, Path(SECRET));",
        "explore(10, Path(SECRET));",
        "import helpers; helpers.solve(10, Path(SECRET))",
        "print(open(SECRET).read())",
        "%%capture\nimport helpers; answers = helpers.solve(10, Path(SECRET))",
        f'text = """{OWN}"""\nSOURCE = text',
        f"import helpers; helpers.solve(10, bytes({list(OWN.encode())}));",
        "from helpers.figures import *; show(terrain(['5' * 40] * 40, ''), alt='')",
        "from helpers.day10.diagrams import *; landscape(['5' * 40] * 40)",
    ],
    ids=lambda code: code[:20],
)
def test_a_readers_map_stops_the_export_and_leaves_nothing(tmp_path, code):
    (secret := tmp_path / "secret.txt").write_text(OWN)
    with pytest.raises(
        InputError, match=r"cell 3 ((reads|holds) a .* not ours|shows .* puzzle input)"
    ):
        exported(tmp_path, code.replace("SECRET", repr(str(secret))))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_picture_that_a_readers_own_code_draws_of_their_map_stops_the_export(tmp_path, encoding):
    code = f"""
import numpy, matplotlib.pyplot
heights = numpy.genfromtxt({str(tmp_path / "map")!r}, delimiter=1, encoding={encoding!r})
matplotlib.pyplot.imshow(heights);
"""
    (tmp_path / "map").write_text(OWN, encoding)
    with pytest.raises(InputError, match="cell 3 reads a puzzle-sized map that is not ours"):
        exported(tmp_path, code)
    assert not (tmp_path / "out").exists()
    (tmp_path / "map").write_text(shipped(10, "large").read_text(), encoding)
    assert "<img" in exported(tmp_path, code)


@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize(
    "written",
    [
        str,
        repr,
        lambda text: repr(text.replace("\n", "\r\n").encode()),
        lambda text: str(text.split()),
        lambda text: str(list(map(list, text.split()))),
        lambda text: "\n".join(map(" ".join, text.split())),
        lambda text: text * 2,
    ],
)
def test_a_map_is_found_however_it_is_written(day, written):
    ours = shipped(day, "large").read_text()
    assert (holds_a_map(written(ours[::-1])), holds_a_map(written(ours))) == (True, False)


def test_a_list_of_hashes_is_no_map():
    assert not holds_a_map(str([sha1(bytes(n)).hexdigest() for n in range(99)]))


@windows_lacks("a limit on the size of a file")
def test_on_a_full_disk_the_old_page_still_works(tmp_path):
    exported(tmp_path, SLIDER)
    before = {path: path.read_bytes() for path in tmp_path.glob("out/**/*.*") if path.is_file()}
    write(tmp_path, SLIDER.replace("black", "red"), "print('word\\n' * 300_000)")
    done = run_on_a_full_disk(EXPORT, kibibytes=1000, cwd=tmp_path)
    assert (done.returncode, "Cannot write out/n.html (File too large)" in done.stderr) == (2, True)
    assert {
        path: path.read_bytes() for path in tmp_path.glob("out/**/*") if path.is_file()
    } == before


def test_someone_elses_page_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("my home page")
    assert main(["site", str(tmp_path)]) == 2
    assert "is not ours" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my home page"]


def test_an_export_leaves_someone_elses_index_alone(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/index.html").write_text("my home page")
    exported(tmp_path, "1")
    assert (tmp_path / "out/index.html").read_text() == "my home page"


def test_a_readers_map_saved_over_our_large_one_is_not_exported(tmp_path, clone, monkeypatch):
    (clone / "inputs/day10_large.txt").write_text("9753197531")
    monkeypatch.setattr("helpers.reading.shipped.SHIPPED", clone)
    html = exported(tmp_path, "print((INPUTS / 'day10_large.txt').read_text())")
    assert ("9753197531" in html, generate(10)[:52] in html) == (False, True)


def test_a_teachers_own_cells_and_pictures_are_kept(tmp_path):
    (tmp_path / "figures").mkdir()
    for name, colour in ("a.png", "red"), ("figures/b.png", "blue"):
        Image.new("RGB", (2, 2), colour).save(tmp_path / name)
    html = exported(
        tmp_path,
        "from ipywidgets import interact\ninteract(lambda n=1: print(n), n=(0, 3));",
        "from IPython.display import Image, Markdown\nMarkdown('*' + 'stressed*')",
        "Image('figures/b.png')",
        prose="# On Vec<i32> and *p\n\n![a](a.png)\n\n<details>\n\nFolded\n\n</details>",
    )
    assert "works only in a running notebook" in html
    assert "<em>stressed</em>" in html
    assert html.index("Folded") < html.index("</details>")
    for name in "a.png", "figures/b.png":
        assert base64.b64encode((tmp_path / name).read_bytes()).decode() in html
    index = (tmp_path / "out/index.html").read_text("utf-8")
    assert ("<i32>" in index, index.count("On Vec&lt;i32&gt; and *p")) == (False, 3)


DRAW_ROWS = "from helpers.figures import show, terrain\nshow(terrain(rows, 'Ours'), alt='A map')"


def test_a_teachers_small_map_is_no_puzzle_input(tmp_path):
    html = exported(tmp_path, "rows = read_rows(10, '0123\\n7654\\n8923')", DRAW_ROWS)
    assert 'alt="A map"' in html


def test_the_maps_that_check_makes_are_no_puzzle_input(tmp_path):
    script = "%%check 8 --part 1\nprint(len(open('input.txt').read()))"
    assert "too high" in exported(tmp_path, "%load_ext helpers", script)


def test_a_teachers_map_is_published_only_on_request_and_a_failure_is_told(tmp_path):
    (tmp_path / "class.txt").write_text(OWN)
    write(tmp_path, "1 / 0", "rows = read_rows(10, Path('class.txt'))\nrows", DRAW_ROWS)
    status, said = command(tmp_path)
    assert (status, "Cell 4 failed" in said, "--own-maps" in said) == (1, True, True)
    status, said = command(tmp_path, "--own-maps")
    assert (status, "Cell 3 failed" in said) == (1, True)
    html = (tmp_path / "out/n.html").read_text("utf-8")
    assert (OWN.split()[0] in html, "<img" in html, "your own map" in html) == (True, True, False)


def test_what_cannot_be_exported_gets_one_sentence(tmp_path):
    write(tmp_path)
    (tmp_path / "out").mkdir()
    (mine := tmp_path / "out/n.html").write_text("my notes")
    for flags, cause in ((), "is not ours"), (("--pages", "n.ipynb"), "is a file"):
        status, said = command(tmp_path, *flags)
        assert (status, cause in said) == (2, True)
    assert mine.read_text() == "my notes"
    for text in "", "[]", "{}", nbformat.writes(new_notebook()):
        (tmp_path / "n.ipynb").write_text(text)
        with pytest.raises(InputError, match=r"n\.ipynb (cannot be read|has no cells)"):
            next(building.build([tmp_path / "n.ipynb"], tmp_path / "other"))


@windows_lacks("a way to send one process Ctrl-C")
def test_ctrl_c_is_one_line(tmp_path):
    write(tmp_path, f"Path({str(tmp_path / 'begun')!r}).touch(); import time; time.sleep(300)")
    process = subprocess.Popen(EXPORT, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
    while not (tmp_path / "begun").exists():
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == (
        "aoc2024: Interrupted.\n",
        130,
    )


@windows_lacks("a SIGTERM that a process can answer")
def test_sigterm_stops_every_kernel_of_a_side_by_side_export(tmp_path):
    slow = "import os, time; print(os.getpid(), file=open({!r}, 'w'), flush=True); time.sleep(300)"
    pids = [tmp_path / name for name in "bc"]
    sources = "1", *(f"__import__('time').sleep(3); {slow.format(str(pid))}" for pid in pids)
    for name, source in zip("abc", sources, strict=True):  # The first ends before the others.
        nbformat.write(new_notebook(cells=[new_code_cell(source)]), tmp_path / f"{name}.ipynb")
    arguments = [*EXPORT[:4], "a.ipynb", "b.ipynb", "c.ipynb"]
    process = subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
    while not all(pid.exists() and pid.read_text() for pid in pids):
        assert process.poll() is None
        time.sleep(0.05)
    process.terminate()
    assert process.communicate(timeout=60)[1] == "aoc2024: Interrupted.\n"
    assert not any(psutil.pid_exists(int(pid.read_text())) for pid in pids)


@windows_lacks("a way to send one process Ctrl-C")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("names", ["a", "ab"])
def test_a_signal_while_a_kernel_is_starting_stops_the_whole_export(tmp_path, number, names):
    for name in names:
        cell = new_code_cell(f"open({str(tmp_path / 'ran')!r}, 'w')")
        nbformat.write(new_notebook(cells=[cell]), tmp_path / f"{name}.ipynb")
    arguments = [*EXPORT[:4], *(f"{name}.ipynb" for name in names)]
    process = psutil.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
    while not (kernels := [each for each in process.children() if is_a_kernel(each)]):
        assert process.poll() is None
        time.sleep(0.01)
    process.send_signal(number)
    assert (process.communicate(timeout=60)[1], process.returncode) == (
        "aoc2024: Interrupted.\n",
        130,
    )
    assert not any(kernel.is_running() for kernel in kernels)
    assert {path.suffix for path in tmp_path.iterdir()} == {".ipynb"}


def is_a_kernel(process):
    with suppress(psutil.Error):
        return "ipykernel_launcher" in process.cmdline()


def test_an_export_can_start_from_a_notebook_whose_event_loop_is_running(tmp_path):
    async def cell():
        return exported(tmp_path, "print(6 * 7 * 1001)")

    assert "42042" in asyncio.run(cell())


def test_two_notebooks_of_one_name_are_refused(tmp_path):
    for folder in tmp_path / "a", tmp_path / "b":
        folder.mkdir()
        write(folder)
    with pytest.raises(InputError, match="one name"):
        next(building.build(list(tmp_path.glob("*/n.ipynb")), tmp_path / "out"))


def test_an_export_replaces_its_own_page_and_frames_and_nothing_else(tmp_path):
    (frames := tmp_path / "out/n.frames").mkdir(parents=True)
    (tmp_path / "out/n.html").write_text(SIGNATURE)
    for name in "0123456789ab.webp", "mine.webp":
        (frames / name).touch()
    assert "42042" in exported(tmp_path, "6 * 7 * 1001")
    assert [path.name for path in frames.iterdir()] == ["mine.webp"]


def test_a_title_stays_text_and_the_only_script_is_the_player(tmp_path):
    script = "from IPython.display import HTML\nHTML('<script>alert(1)</script>')"
    html = exported(tmp_path, script, prose="# Vec<i32>")
    assert "<title>Vec&lt;i32&gt;</title>" in html
    assert html.count("<script") == 1


def test_markup_that_could_run_a_script_is_removed(tmp_path):
    prose = '# A <img src=x onerror="alert(1)">\n\n<a href="javascript:alert(2)">a</a>'
    prose += '<a href="data:text/html,alert(3)">b</a> <svg onload="alert(4)"></svg>'
    body = exported(tmp_path, prose=prose).partition("<main>")[2].partition("</main>")[0]
    assert not re.search(r'<[^>]* (on\w+=|href="(javascript|data):)', body)
    assert ">a</a>" in body


def test_a_kernel_that_dies_gets_one_sentence(tmp_path):
    with pytest.raises(InputError, match="kernel died"):
        exported(tmp_path, "import os; os._exit(1)")


SLIDER = """
from helpers.diagrams import Live, Mark, Scene, around_map, board, number

def scene(column):
    def draw(ax):
        board(ax, (1, 3), "A dot")
        Mark("dot", "black").at(ax, [(0, column)])
    return Scene([draw], f"At {column}.")

Live(scene, around_map((1, 3), 100), "slide", controls={"column": number("Column", 1, range(3))})
"""


def test_each_position_of_a_slider_has_its_own_sharp_frame_and_no_live_only_text(tmp_path):
    html = exported(tmp_path, SLIDER, prose='# A\n\nKept<span class="live-only"> secret</span>.')
    assert ("Kept." in html, "secret" in html) == (True, False)
    recording = json.loads(unescape(re.search(r"data-recording=(.)(.*?)\1", html)[2]))
    assert (recording["first"], len(recording["frames"])) == ([1], 3)
    for key, ([name], headline, _) in recording["frames"].items():
        frame = Image.open(tmp_path / "out/n.frames" / name).convert("L")
        is_dark = [frame.getpixel((200 + 200 * column, 156)) < 99 for column in range(3)]
        assert (frame.width, headline, is_dark.index(True)) == (800, f"At {key}.", int(key))


def test_the_archive_is_the_last_commit_and_has_nothing_of_a_readers(clone, monkeypatch):
    monkeypatch.setattr("aoc2024_tools.site.archive.SHIPPED", clone)
    (clone / "docs").mkdir()
    for name in "docs/my-notes.md", "helpers/my_fetch.py", "inputs/day10_small.txt":
        (clone / name).write_text(f"SECRET{OWN}")
    with zipfile.ZipFile(io.BytesIO(source_archive())) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
        assert SIGNATURE.encode() == archive.comment
    assert [name for name in files if b"SECRET" in files[name]] == []
    assert files[f"notebooks/{notebook_path(8).name}"] == notebook_path(8).read_bytes()

    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    subprocess.run(["git", *identity, "commit", "-qam", "A slip"], cwd=clone, check=True)
    with pytest.raises(InputError, match=r"inputs/day10_small\.txt holds a puzzle-sized map"):
        source_archive()
    (clone / ".git").rename(clone / "aside")
    assert source_archive() is None


@pytest.mark.parametrize(
    "written", ["![a](my%20caf%C3%A9.png)", "![a](<my café.png>)", '<img src="my café.png">']
)
def test_a_picture_with_a_space_and_an_accent_in_its_name_is_kept(tmp_path, written):
    Image.new("RGB", (2, 2), "red").save(path := tmp_path / "my café.png")
    html = pages.body(new_notebook(cells=[new_markdown_cell(written)]), tmp_path, "")
    assert f"data:image/png;base64,{base64.b64encode(path.read_bytes()).decode()}" in html


def test_an_odd_link_is_no_error_and_a_disguised_document_is_removed(tmp_path, capfd):
    prose = '<a href="//[x">odd</a> <a href=" da&#9;ta:text/html,x">document</a>'
    html = pages.body(new_notebook(cells=[new_markdown_cell(prose)]), tmp_path, "")
    assert (">odd</a>" in html, "<a>document</a>" in html, capfd.readouterr().err) == (
        True,
        True,
        "",
    )


def test_notebooks_are_recorded_side_by_side_under_one_progress_bar(tmp_path, monkeypatch):
    """Each waits for the other to have begun."""
    for mine, other in "ab", "ba":
        code = f"""
import pathlib, time
pathlib.Path({str(tmp_path / mine)!r}).touch()
for _ in range(600):
    if not pathlib.Path({str(tmp_path / other)!r}).exists():
        time.sleep(0.1)
assert pathlib.Path({str(tmp_path / other)!r}).exists()
"""
        nbformat.write(new_notebook(cells=[new_code_cell(code)]), tmp_path / f"{mine}.ipynb")
    terminal = io.StringIO()
    monkeypatch.setattr(
        building,
        "tqdm",
        lambda **how: tqdm(**how | {"disable": False}, file=terminal, mininterval=0, miniters=1),
    )
    written = building.build(sorted(tmp_path.glob("*.ipynb")), tmp_path / "out")
    assert [page.faults for page in written] == [[], [], ()]
    assert re.findall(r"(\d)/4", terminal.getvalue()) == list("01234")


def test_a_menu_on_a_page_has_every_choice_by_its_label(tmp_path):
    code = "from helpers.diagrams import plot\n"
    code += "plot(lambda ax, n: ax.set_title('Top'), n=[('One', 1), ('Two', 2)])"
    recording = json.loads(
        unescape(re.search(r"data-recording=(.)(.*?)\1", exported(tmp_path, code))[2])
    )
    assert recording["controls"][0]["labels"] == ["One", "Two"]
    assert recording["frames"]["1"][1:] == ["Top.", "n: Two."]
