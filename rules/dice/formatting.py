"""Writing dice notation in its one normal form."""

from collections.abc import Iterable

from rules.dice.grammar import Part


def write_part(part: Part) -> str:
    """A part without its sign."""
    if not part.dice:
        return str(part.number)
    text = f"{part.dice}d{part.sides}"
    if part.keep < part.dice:
        text += f"{'kh' if part.highest else 'kl'}{part.keep}"
    return text if part.factor == 1 else f"{text}×{part.factor}"


def write(parts: Iterable[Part]) -> str:
    signed = (("-" if part.sign < 0 else "+") + write_part(part) for part in parts)
    return "".join(signed).removeprefix("+")
