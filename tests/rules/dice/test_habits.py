"""Notation as people have learnt it on other tools."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RuleError
from rules.dice import Scripted, Seeded, dice_in, roll


def rolled(typed, *faces):
    roller = Scripted(faces)
    result = roll(typed, roller=roller)
    assert not roller.remaining
    return result


@pytest.mark.parametrize("command", ["/r ", "/roll ", "!roll ", "!r ", "/R", " /r  ", "roll "])
def test_a_chat_command_is_left_aside(command):
    assert rolled(f"{command}2d6+1", 4, 5) == rolled("2d6+1", 4, 5)


@pytest.mark.parametrize(
    ("typed", "notation", "comment"),
    [
        ("2d6+1 # Attack, +2 for d4", "2d6+1", "Attack, +2 for d4"),
        ("2d6#Épée", "2d6", "Épée"),
        ("/r 2d6 + 1 Sneak past the 3 guards", "2d6+1", "Sneak past the 3 guards"),
        ("2d6 damage", "2d6", "damage"),
        ("2d6 DEX", "2d6", "DEX"),
        ("2d6 xp", "2d6", "xp"),
        ("2d6 kill", "2d6", "kill"),
        ("2d6 de feu", "2d6", "de feu"),
        ("2d6 de 1 gobelin", "2d6", "de 1 gobelin"),
        ("2d6 dégâts", "2d6", "dégâts"),
        ("2d6 d’attaque", "2d6", "d’attaque"),
        ("2 dés 6 pour voir", "2d6", "pour voir"),
        ("2d6 min", "2d6", "min"),
        ("2d6 m²", "2d6", "m²"),
        ("2d6 (fire)", "2d6", "(fire)"),
        ("2d6: to hit", "2d6", "to hit"),
        ("2d6 : pour toucher", "2d6", "pour toucher"),
        ("2d6 - morsure", "2d6", "morsure"),
        ("2d6+1 — Feu grégeois", "2d6+1", "Feu grégeois"),
        ("2d6 keep watch", "2d6", "keep watch"),
        ("2d6 # drop lowest", "2d6", "drop lowest"),
        ("2d6 🔥", "2d6", "🔥"),
        ("2d6 kh stealth", "2d6kh1", "stealth"),
        ("2d6 - L strength", "2d6kh1", "strength"),
        ("2d6 x 10 gold", "2d6×10", "gold"),
        ("2d6 min 2 axe", "2d6min2", "axe"),
        ("2d6 [Fire #1] to the door # twice", "2d6[Fire #1]", "to the door twice"),
    ],
)
def test_words_after_the_dice_are_a_comment_as_it_was_spelt(typed, notation, comment):
    result = rolled(typed, 4, 5)
    assert (result.notation, result.comment) == (notation, comment)


def test_labels_stay_with_their_terms():
    result = rolled("1d8 [Axe of Dex] + 2d6[dégâts, 1d4]×2 + 3[STR]", 7, 1, 2)
    terms = [(term.label, term.value) for term in result.terms]
    assert terms == [("Axe of Dex", 7), ("dégâts, 1d4", 6), ("STR", 3)]


@pytest.mark.parametrize(
    ("typed", "faces", "notation", "total"),
    [
        ("(2d6+3)*2", [4, 5], "(2d6+3)×2", 24),
        ("2*(d6+1)-(d4-1)", [3, 4], "(1d6+1)×2-(1d4-1)", 5),
        ("1+2*3*d6", [2], "1+1d6×6", 13),
        ("d6*d4+1", [5, 3], "1d6×1d4+1", 16),
        ("-((d6-4)*(d4+1))", [1, 2], "-((1d6-4)×(1d4+1))", 9),
        ("d20 + -1", [10], "1d20-1", 9),
        ("4d6-L", [1, 6, 3, 3], "4d6kh3", 12),
        ("4d6 - h + 1", [1, 6, 3, 3], "4d6kl3+1", 8),
        ("2d6min3", [1, 5], "2d6min3", 8),
        ("2d6mi3", [2, 2], "2d6min3", 6),
        ("4d6kh3min3", [1, 1, 2, 6], "4d6kh3min3", 12),
        ("4d6mi3kh3", [1, 1, 2, 6], "4d6kh3min3", 12),
        ("d6!", [5], "1d6!", 5),
        ("2d6 !+d4", [6, 2, 6, 1, 4], "2d6!+1d4", 19),
        ("d6!min6", [1], "1d6!min6", 6),
        ("2d6!kh2", [6, 1, 3], "2d6!kh2", 9),
        ("3d6!-L", [6, 2, 3, 4], "3d6!dl1", 13),
        ("3d6!kh2", [6, 2, 3, 4], "3d6!kh2", 10),
        ("2d6kh1!", [6, 6, 2], "2d6kh1!", 8),
        ("2d6kl1!", [6, 2], "2d6kl1!", 2),
    ],
)
def test_each_habit_gives_its_total(typed, faces, notation, total):
    result = rolled(typed, *faces)
    assert (result.notation, result.total) == (notation, total)
    assert [die.face for die in result.dice] == faces


def test_a_die_keeps_the_face_that_it_showed():
    dice = rolled("2d6!min3", 6, 1, 4).dice
    assert [(d.face, d.exploded, d.raised_to) for d in dice] == [(6, 1, 0), (1, 0, 3), (4, 0, 0)]


def test_dice_in_brackets_are_known_before_the_roll():
    assert dice_in("(d4+2d6!)*d8 # d20") == (4, 6, 6, 8)


def test_explosions_share_the_budget_with_the_dice_still_to_be_thrown():
    assert rolled("d6!+97d4", 6, 6, 1, *[1] * 97).total == 110
    with pytest.raises(RuleError, match=r"too_many_explosions \(limit=100"):
        rolled("d6!+97d4", 6, 6, 6)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(t, "bad_notation") for t in ("(d6", "d6)", "()", "2(d6)", "d6[fire", "d6 + STR")],
        *[(t, "bad_notation") for t in ("d6 / 2", "d6!!", "d6!>4", "4d6 r1", "4d6kh3-L")],
        *[(t, "bad_notation") for t in ("/gmroll d6", "attack", "d20 1d4", "4d6-Luck", "d6 >= 4")],
        *[(t, "unclear_comment") for t in ("d8 fire + 2d6", "d20 hit +5", "2d6 plus 3")],
        *[(t, "unclear_comment") for t in ("3d6 drop the lowest", "2d8 keep best", "d20 adv")],
        *[(t, "unclear_comment") for t in ("4d6 garder les 3 meilleurs", "2d20 avec avantage")],
        ("d20 - STR", "bad_notation"),
        ("/r", "empty_notation"),
        ("# nothing", "empty_notation"),
        ("2d6min7", "bad_minimum"),
        ("d6-L", "bad_keep"),
        ("d1!", "too_many_explosions"),
        ("(60d6)*(41d6) oops", "too_many_dice"),
        ("d1000*" * 4 + "d2", "number_too_large"),
        ("(" * 11 + "1" + ")" * 11, "too_many_brackets"),
    ],
)
def test_what_could_be_misread_is_refused_before_any_die_is_rolled(typed, reason):
    with pytest.raises(RuleError, match=reason):
        rolled(typed)


MODIFIERS = st.lists(st.sampled_from(["!", "kh2", "dl", "-H", "kl3", "mi2"]), max_size=3)
SUMS = st.recursive(
    st.sampled_from(["0", "7"]) | MODIFIERS.map(lambda some: "3d4" + "".join(some)),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*"), inner).map("".join) | inner.map("({})[a b]".format)
    ),
    max_leaves=5,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(SUMS)
def test_a_roll_is_the_same_from_its_normal_form(typed):
    try:
        result = roll(typed, roller=Seeded(1))
    except RuleError:
        return
    assert roll(result.notation, roller=Seeded(1)) == result
