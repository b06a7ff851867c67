"""Writing dice notation in its one normal form."""

from collections.abc import Iterable

from rules.dice.parts import Explosion, Part, Pool


def _selection(pool: Pool) -> str:
    if pool.explosion is Explosion.BEFORE and not pool.keeps_extra:
        return f"{'kh' if pool.highest else 'kl'}{pool.keep}"
    if pool.keep == pool.dice:
        return ""
    if pool.explosion is Explosion.BEFORE:
        return f"{'dl' if pool.highest else 'dh'}{pool.dice - pool.keep}"
    return f"{'kh' if pool.highest else 'kl'}{pool.keep}"


def _write_pool(pool: Pool) -> str:
    selection = _selection(pool)
    if pool.explosion:
        selection = f"!{selection}" if pool.explosion is Explosion.BEFORE else f"{selection}!"
    minimum = f"min{pool.minimum}" if pool.minimum > 1 else ""
    return f"{pool.dice}d{pool.sides}{selection}{minimum}"


def write_part(part: Part) -> str:
    """A part without its sign or its label."""
    if part.pool:
        text = _write_pool(part.pool)
    else:
        text = f"({write(part.group)})" if part.group else str(part.number)
    factor = [] if part.factor == 1 else [str(part.factor)]
    return "×".join([text, *factor, *map(write_part, part.times)])


def write(parts: Iterable[Part]) -> str:
    text = ""
    for part in parts:
        text += ("-" if part.sign < 0 else "+") + write_part(part)
        text += f"[{part.label}]" if part.label else ""
    return text.removeprefix("+")
