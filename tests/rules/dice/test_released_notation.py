"""Whatever the first release read keeps its meaning. `released` is its grammar, frozen."""

import random
import re
import unicodedata

from rules.dice import Seeded, roll

TERM = re.compile(
    r" ?([+-]?) ?(?:(\d+) ?\* ?)?"
    r"(?:(\d*) ?d ?(\d+|%)(?: ?(kh|kl|k|dh|dl|d|ph|pl) ?(\d*))?|(\d+))"
    r"(?: ?\* ?(\d+))? ?"
)
SCRAPS = (
    *("d6", "2d6", "4d6", "3D8", "d%", "2 dés 10", "０", "1", "2", "10", "+", "-", "−", "+1", "-2"),
    *("kh", "kl", "k", "dh", "dl", "d", "ph", "pl", "de", "des", "x", "*", "×", "."),
    *(" ", " ", " ", " ", "\u00a0", "\u200b"),
)


def released(typed, roller):
    """The normal form, and each term's value and dice. None if it was refused."""
    text = unicodedata.normalize("NFKC", typed).lower()
    text = re.sub("d[ée]s?", "d", text.translate(str.maketrans("−×x\u200b", "-** ")))
    text, written, terms = " ".join(text.split()).rstrip(". "), "", []
    while text:
        match = TERM.match(text)
        if not match or (terms and not match[1]):
            return None
        sign, before, count, sides, selection, selected, number, after = match.groups("")
        text, factor, dice = text[match.end() :], int(before or 1) * int(after or 1), []
        if number:
            value = int(number) * factor
            written += f"{sign or '+'}{value}"
        else:
            count, sides = int(count or 1), 100 if sides == "%" else int(sides)
            keep = (
                int(selected or 1) if "k" in selection else count - int(selected or bool(selection))
            )
            if not (1 <= keep <= count <= 100 and 1 <= sides <= 1000):
                return None
            highest = selection in ("kh", "k", "dl", "d", "pl")
            dice = [(sides, roller.face(sides)) for _ in range(count)]
            value = factor * sum(face for _, face in sorted(dice, reverse=highest)[:keep])
            written += f"{sign or '+'}{count}d{sides}"
            written += f"k{'h' if highest else 'l'}{keep}" if keep < count else ""
            written += f"×{factor}" if factor != 1 else ""
        if factor > 10**6 or (number and value > 10**6):
            return None
        terms.append((-value if sign == "-" else value, dice))
    fits = terms and sum(len(dice) for _, dice in terms) <= 100
    return (written.removeprefix("+"), terms) if fits else None


def test_whatever_was_read_is_read_the_same():
    chance, read = random.Random(1), set()
    for _ in range(15_000):
        typed = "".join(chance.choices(SCRAPS, k=chance.randint(1, 6)))
        if expected := released(typed, Seeded(1)):
            result = roll(typed, roller=Seeded(1))
            terms = [(t.value, [(die.sides, die.face) for die in t.dice]) for t in result.terms]
            assert (result.notation, terms, result.comment) == (*expected, ""), typed
            read.add(typed)
    assert len(read) > 1000
