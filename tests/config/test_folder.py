import stat
import sys

import pytest

from config.storage import folder


def test_each_site_draws_its_own_key_and_keeps_it(tmp_path):
    one, other = (folder.prepare(tmp_path / name) for name in "ab")
    assert folder.secret_key(one) == folder.secret_key(one) != folder.secret_key(other)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_a_folder_that_holds_other_things_keeps_its_permissions(tmp_path):
    (tmp_path / "holidays.jpg").touch()
    tmp_path.chmod(0o755)
    folder.prepare(tmp_path)
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755
