"""An export replaces its own files and nobody else's."""

import errno
import os
from itertools import count
from pathlib import Path

import pytest

from parlour import ParlourError, cli
from parlour.export import RECEIPT, export, package
from support.project import contents


@pytest.fixture
def small(tmp_path):
    site = tmp_path / "site"
    (site / "pictures").mkdir(parents=True)
    (site / "index.html").write_bytes(b"first")
    (site / "pictures" / "cat.svg").write_bytes(b"cat")
    return site


def test_a_later_release_replaces_an_earlier_export_and_leaves_the_rest(small, tmp_path):
    stick = tmp_path / "stick" / "games"
    export(small, stick)
    (stick / "notes.txt").write_bytes(b"mine")
    (small / "index.html").write_bytes(b"second")
    export(small, stick)
    found = contents(stick)
    del found[RECEIPT]
    assert found == {"index.html": b"second", "pictures/cat.svg": b"cat", "notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "pictures/cat.svg", "pictures", RECEIPT])
def test_someone_elses_file_stops_it_before_anything_is_written(small, tmp_path, name):
    theirs = tmp_path / "theirs"
    (theirs / name).parent.mkdir(parents=True)
    (theirs / name).write_bytes(b"mine")
    with pytest.raises(ParlourError, match=name):
        export(small, theirs)
    assert contents(theirs) == {name: b"mine"}


def test_an_exported_file_that_was_edited_is_no_longer_ours(small, tmp_path):
    export(small, tmp_path / "out")
    (tmp_path / "out" / "index.html").write_bytes(b"edited")
    with pytest.raises(ParlourError, match="index.html"):
        export(small, tmp_path / "out")
    assert (tmp_path / "out" / "index.html").read_bytes() == b"edited"


def test_it_writes_nothing_through_a_linked_folder_or_onto_a_file(small, tmp_path):
    for name in ("out", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "out" / "pictures").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ParlourError, match="pictures"):
        export(small, tmp_path / "out")
    assert contents(tmp_path / "elsewhere") == {}
    with pytest.raises(ParlourError, match="is a file, not a folder"):
        export(small, small / "index.html")


@pytest.mark.parametrize("step", ["write_bytes", "rename", "mkdir"])
def test_a_disk_that_fills_at_any_step_changes_nothing(small, tmp_path, monkeypatch, step):
    out, real = tmp_path / "out", getattr(Path, step)
    export(small, out)
    before = contents(out), sorted(out.rglob("*"))
    (small / "index.html").write_bytes(b"second")
    (small / "modules").mkdir()
    (small / "modules" / "new.js").write_bytes(b"new")

    def failing(path, *arguments, **options):
        if next(calls) == last:
            if step == "write_bytes":
                real(path, arguments[0][:1])
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, step, failing)
    for last in count():  # noqa: B007 - `failing` reads it
        calls = count()
        try:
            export(small, out)
            break
        except ParlourError as error:
            assert "No space left" in str(error)
            assert (contents(out), sorted(out.rglob("*"))) == before
    assert last > 0 and contents(out).items() > contents(small).items()


@pytest.mark.parametrize("folder", ["", " ", "~nouser-of-this-name"])
def test_a_folder_that_means_nothing_gets_one_line(small, tmp_path, monkeypatch, capsys, folder):
    monkeypatch.setattr(cli, "SITE", small)
    monkeypatch.chdir(tmp_path)
    assert cli.main(["--export", folder]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert list(tmp_path.iterdir()) == [small]


@pytest.mark.parametrize(
    ("place", "snap", "advised"),
    [(".local/share", True, True), ("games/.venv", True, False), (".local/share", False, False)],
)
def test_where_a_snap_cannot_read_it_says_what_to_do(
    tmp_path, monkeypatch, capsys, place, snap, advised
):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(cli.shutil, "which", lambda name: snap and name == "snap")
    monkeypatch.setattr(cli.webbrowser, "open", lambda address: None)
    cli.show(tmp_path / place / "site", open_browser=True)
    assert ("--export ~/Parlour" in capsys.readouterr().out) == advised


def test_the_zip_is_the_same_whatever_the_files_dates_and_modes(small, tmp_path):
    package(small, tmp_path / "a.zip")
    os.utime(small / "index.html", (1e9, 1e9))
    (small / "index.html").chmod(0o700)
    package(small, tmp_path / "b.zip")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
