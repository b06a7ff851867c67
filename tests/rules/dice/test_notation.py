from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RuleError
from rules.dice import Scripted, Seeded, dice_in, roll


@pytest.mark.parametrize(
    ("typed", "faces", "notation", "total"),
    [
        ("2d6+1", [4, 5], "2d6+1", 10),
        ("d100", [73], "1d100", 73),
        ("d%", [100], "1d100", 100),
        ("4d6kh3", [1, 6, 3, 3], "4d6kh3", 12),
        ("4d6dl1", [1, 6, 3, 3], "4d6kh3", 12),
        ("4d6dh", [1, 6, 3, 3], "4d6kl3", 7),
        ("2d20kl1", [17, 4], "2d20kl1", 4),
        ("-d4+d8-2", [3, 8], "-1d4+1d8-2", 3),
        ("2d6 x 10+1", [1, 2], "2d6×10+1", 31),
        ("3×d6", [2], "1d6×3", 6),
        (" 2 D 6\u00a0−\u202f1. ", [4, 5], "2d6-1", 8),
        ("2d6–1—1", [4, 5], "2d6-1-1", 7),
        ("２Ｄ６＋１", [4, 5], "2d6+1", 10),
        ("2 DÉS 6", [4, 5], "2d6", 9),
        ("1de\u03018", [8], "1d8", 8),
    ],
)
def test_notation_is_read_however_it_is_typed(typed, faces, notation, total):
    roller = Scripted(faces)
    result = roll(typed, roller=roller)
    assert (result.notation, result.total, roller.remaining) == (notation, total, 0)


def test_only_as_many_equal_dice_are_kept_as_asked():
    dice = roll("3d6kh1", roller=Scripted([2, 5, 5])).dice
    assert [(die.face, die.kept) for die in dice] == [(2, False), (5, True), (5, False)]


def test_the_dice_of_a_notation_are_known_before_the_roll():
    assert dice_in("2d6+1-d4") == (6, 6, 4)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(t, "bad_notation") for t in ("1d6 2", "d6²", "2d", "d6+", "1.5d6", 6)],
        (" ", "empty_notation"),
        ("0d6", "no_dice"),
        ("d0", "bad_die"),
        ("d1001", "too_many_sides"),
        ("60d6+41d6", "too_many_dice"),
        ("2d6kh3", "bad_keep"),
        ("2d6dl2", "bad_keep"),
        ("9" * 150, "number_too_large"),
        ("1+" * 100 + "1", "notation_too_long"),
    ],
)
def test_nonsense_is_refused_before_any_die_is_rolled(typed, reason):
    with pytest.raises(RuleError, match=reason):
        roll(typed, roller=Scripted([]))


def test_the_limits_themselves_are_allowed():
    assert roll("100d1000", roller=Scripted([1000] * 100)).total == 100_000
    assert roll("+1" * 100, roller=Scripted([])).total == 100


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.text("0126dDkhl+-−x% .é", max_size=10))
def test_any_text_is_refused_or_rolls_as_its_normal_form_does(typed):
    try:
        result = roll(typed, roller=Seeded(1))
    except RuleError:
        return
    assert roll(result.notation, roller=Seeded(1)) == replace(result, comment="")
