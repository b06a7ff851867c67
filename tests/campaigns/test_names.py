import pytest
from django.core.exceptions import ValidationError

from campaigns.forms.fields import NameField


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Jean \t\n Luc ", "Jean Luc"),
        ("ليلى", "ليلى"),
        ("\u202eAlice", "Alice"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("<b>O’Neil</b>", "<b>O’Neil</b>"),
        ("é" * 100, "é" * 100),
    ],
)
def test_a_name_is_one_tidy_line_in_any_script(typed, name):
    assert NameField().clean(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", "\u200d", "\u3164", "a\0b", "a\x1bb", "x" * 101, "x" * 10**6, "\ufdfa" * 100],
    ids=["empty", "joiner", "filler", "nul", "escape", "long", "huge", "ligatures"],
)
def test_a_blank_unprintable_or_long_name_is_refused(typed):
    with pytest.raises(ValidationError):
        NameField().clean(typed)
