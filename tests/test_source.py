"""What keeps the source readable by mypy and by people."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("config", "sessions", "characters", "campaigns", "rules")


def import_circle(*packages):
    """Modules that import each other, be it under TYPE_CHECKING or inside a function."""
    graph = grimp.build_graph(*packages, exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def test_no_modules_import_each_other_in_a_circle():
    assert import_circle(*PACKAGES) == set()


@pytest.mark.parametrize("hiding", ["if TYPE_CHECKING:", "def later():"])
def test_a_hidden_circle_is_found(hiding, tmp_path, monkeypatch):
    package = tmp_path / "circular"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "first.py").write_text("from circular import second\n")
    (package / "second.py").write_text(f"{hiding}\n    from circular import first\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert import_circle("circular") == {"circular.first", "circular.second"}


def test_any_stands_on_under_four_lines_in_a_thousand():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    untyped = [line for line in lines if re.search(r"\bAny\b", line)]
    assert 1000 * len(untyped) / len(lines) < 4
