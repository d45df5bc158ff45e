import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from helpers import InputError
from helpers.cli import main
from helpers.generate import generate
from helpers.tools import site

START = "from pathlib import Path\nfrom helpers.narration import *\nINPUTS = inputs_folder()"
START += "\nfrom helpers.explorers import explore"


def exported(folder, *sources):
    cells = [
        new_code_cell(s, outputs=[new_output("stream", text="saved")]) for s in (START, *sources)
    ]
    nbformat.write(new_notebook(cells=[new_markdown_cell("# A <b>"), *cells]), folder / "n.ipynb")
    page, *_ = site.build([folder / "n.ipynb"], folder / "out")
    return page.read_text("utf-8")


def test_a_page_has_neither_saved_outputs_nor_a_pasted_source(tmp_path):
    pasted = 'SOURCE = """\n7654\n8123\n"""\nprint(len(read_rows(10, SOURCE)), "<rows>")'
    html = exported(tmp_path, pasted)
    assert ("7654" in html, "saved" in html, "52 &lt;rows&gt;" in html) == (False, False, True)


@pytest.mark.parametrize("reader", ["read_rows", "explore"])
def test_a_cell_that_reaches_a_readers_map_stops_the_export(tmp_path, reader):
    (tmp_path / "secret.txt").write_text("0123")
    with pytest.raises(InputError, match="cell 3 shows a map of your own"):
        exported(tmp_path, f"{reader}(10, Path({str(tmp_path / 'secret.txt')!r}))")
    assert list((tmp_path / "out").iterdir()) == []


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
