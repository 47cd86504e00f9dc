"""An export replaces its own files and nobody else's."""

import pytest

from parlour import ParlourError
from parlour.export import RECEIPT, export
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
