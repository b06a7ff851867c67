"""The hosting manual, in both languages, against the program."""

import re

import pytest

from config import cli
from tests.servers import ROOT

ENGLISH, FRENCH = (
    (ROOT / "docs/manual" / language / "hosting.md").read_text(encoding="utf-8")
    for language in ("en", "fr")
)


def commands(manual):
    return "".join(re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)).splitlines()


def test_both_languages_give_the_same_commands():
    assert commands(ENGLISH) == commands(FRENCH) != []


def test_both_languages_give_the_same_service_and_proxy():
    english, french = (re.findall(r"```(?:ini|nginx)[^`]*", one) for one in (ENGLISH, FRENCH))
    assert english == french != []


def test_no_command_for_a_laptop_needs_a_posix_shell():
    portable = [line for line in commands(ENGLISH) if not line.startswith("sudo ")]
    assert [line for line in portable if re.search(r"[~$&#\\]|^export ", line)] == []


@pytest.mark.parametrize("manual", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_every_flag_and_every_number_to_set_is_listed(manual):
    settings = (ROOT / "config" / "settings.py").read_text(encoding="utf-8")
    numbers = re.findall(r'environment\.number\("(\w+)", (\d+)\)', settings)
    assert numbers
    assert [name for name, default in numbers if f"`{name}` | {default} |" not in manual] == []
    flags = set(re.findall(r"--[\w-]+", cli.build_parser().format_usage())) - {"--version"}
    assert [flag for flag in flags if f"| `{flag}" not in manual] == []
