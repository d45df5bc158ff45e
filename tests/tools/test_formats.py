"""What a reader stored with any release opens whole, and is renewed beside itself."""

import nbformat
import pytest

from aoc2024_tools.cli import main

from ..formats import FORMATS, WIDGET_VIEW, store
from ..maps import ROOT
from ..servers import contents_of


@pytest.fixture(scope="module")
def contents(tmp_path_factory):
    with contents_of(tmp_path_factory.mktemp("server") / "work") as contents:
        yield contents


@pytest.mark.parametrize("version", FORMATS)
def test_it_opens_and_is_saved_again_with_every_cell_and_picture(version, contents):
    path, *_ = store(version, contents.root / str(version))
    wanted = nbformat.read(path, as_version=4).cells
    del wanted[-1].outputs[0].data[WIDGET_VIEW]
    opened = contents.open(name := f"{version}/{path.name}")
    for notebook in opened, contents.save(name, opened):
        assert list(map(stored_in, notebook.cells)) == list(map(stored_in, wanted))


def stored_in(cell):
    return (
        cell.source,
        cell.get("outputs"),
        cell.metadata.get("tags"),
        cell.metadata.get("slideshow"),
    )


def check_renewal(paths, command, capsys):
    before = [path.read_bytes() for path in paths]
    main(command)
    assert f"newer editions of {len(paths)} of your" in capsys.readouterr().out
    main([*command, "--newer"])
    assert [path.read_bytes() for path in paths] == before
    for path in paths:
        [new] = path.parent.glob(f"{path.stem}-new-*")
        assert new.read_bytes() == (ROOT / "notebooks" / path.name).read_bytes()
    assert (paths[0].parent / "help.ipynb").exists()
    main(command)
    assert "newer editions" not in capsys.readouterr().out


@pytest.mark.parametrize("version", FORMATS)
def test_a_copied_folder_is_renewed(version, tmp_path, capsys):
    check_renewal(store(version, tmp_path / "notebooks"), ["copy", str(tmp_path)], capsys)


@pytest.mark.parametrize("version", FORMATS[1:])
def test_a_clones_working_copy_is_renewed(version, clone, capsys, monkeypatch):
    monkeypatch.setattr("aoc2024_tools.commands.lab._hand_over", lambda _: None)
    check_renewal(store(version, clone / "my-notebooks"), ["lab", str(clone)], capsys)


def test_a_readers_edit_does_not_make_our_edition_newer(tmp_path, capsys):
    main(["copy", str(tmp_path)])
    path = tmp_path / "notebooks/help.ipynb"
    path.write_bytes(path.read_bytes().replace(b"You", b"I"))
    main(["copy", str(tmp_path)])
    assert "newer editions" not in capsys.readouterr().out
