import stat
import sys

import pytest

from chalkboard.files import replacing


def test_the_old_file_stands_until_the_new_one_is_whole(tmp_path):
    path = tmp_path / "marks.csv"
    for before, after in ((None, "first"), ("first", "second")):
        with replacing(path) as draft:
            draft.write_text(after)
            assert (path.read_text() if path.exists() else None) == before
        assert path.read_text() == after and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("mishap", [OSError("No space left on device"), KeyboardInterrupt()], ids=repr)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, mishap):
    path = tmp_path / "marks.csv"
    path.write_text("old")
    with pytest.raises(type(mishap)), replacing(path) as draft:
        draft.write_text("ha")
        raise mishap
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]


def test_what_is_not_an_ordinary_file_is_left_in_its_place(tmp_path):
    with pytest.raises(OSError), replacing(tmp_path) as draft:
        draft.write_text("new")
    assert tmp_path.is_dir()


if sys.platform != "win32":

    def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
        path, link = tmp_path / "marks.csv", tmp_path / "link.csv"
        path.write_text("old")
        path.chmod(0o600)
        link.symlink_to(path)
        with replacing(link) as draft:
            draft.write_text("new")
        assert link.is_symlink() and path.read_text() == "new" and stat.S_IMODE(path.stat().st_mode) == 0o600
