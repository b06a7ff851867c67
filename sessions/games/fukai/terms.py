"""What a request fixes of a check, as plain values that outlive an edit of the tables."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext

from rules import fukai

Terms = Mapping[str, Any]
SECRET_TERMS = ("difficulty", "difficulty_name")


def check_name(key: str | None, tables: fukai.Tables) -> str:
    return tables.checks[key].name if key in tables.checks else ""


def difficulty_name(value: int | None, tables: fukai.Tables) -> str:
    return next((row.name for row in tables.difficulties.values() if row.value == value), "")


def terms_of(attempt: fukai.Attempt, tables: fukai.Tables) -> dict[str, Any]:
    """An empty `second` is one die alone. Take that key out to leave it to the player."""
    first, second, *_ = (*attempt.attributes, "")
    return {
        "common": attempt.check or "",
        "label": check_name(attempt.check, tables),
        "first": first,
        "second": second,
        "difficulty": attempt.difficulty,
        "difficulty_name": difficulty_name(attempt.difficulty, tables),
    }


def attempt_of(terms: Terms, second: str | None = None) -> fukai.Attempt | None:
    """None until the player has picked the `second` attribute that the terms leave open."""
    if "second" not in terms and not second:
        return None
    keys = (terms["first"], terms.get("second", second))
    attributes = tuple(fukai.Attribute(key) for key in keys if key)
    return fukai.Attempt(attributes, terms.get("difficulty"), terms.get("common") or None)


def same_check(picked: Terms, asked: Terms) -> bool:
    """The same common check or, where neither names one, the same dice."""
    if picked.get("common") or asked.get("common"):
        return picked.get("common") == asked.get("common")
    if "second" not in asked:
        return picked["first"] == asked["first"] and bool(picked["second"])
    return {picked["first"], picked["second"]} == {asked["first"], asked["second"]}


def describe_dice(terms: Terms) -> str:
    """Such as "Notice (INS + INT)"."""
    second = terms.get("second", gettext("an attribute of your choice"))
    dice = f"{terms['first']} + {second}" if second else terms["first"]
    return f"{terms['label']} ({dice})" if terms.get("label") else str(dice)


def describe_difficulty(terms: Terms) -> str:
    if (value := terms.get("difficulty")) is None:
        return ""
    return f"{terms.get('difficulty_name') or gettext('difficulty')} {value}"


def describe(terms: Terms) -> str:
    parts = [terms.get("purpose"), describe_dice(terms), describe_difficulty(terms)]
    if circumstance := terms.get("circumstance"):
        parts.append(f"{gettext('Circumstances')} {circumstance:+}".replace("-", "−"))
    return " · ".join(filter(None, parts))


def help_key(helped: str, helper: str) -> str:
    """Each help is a term of its own, so that one can be undone without the others."""
    return f"help {helped} {helper}"


def helps(terms: Terms, helped: str) -> dict[str, bool]:
    """Who has tried to help a character, and whether they succeeded."""
    prefix = help_key(helped, "")
    return {key.removeprefix(prefix): terms[key] for key in sorted(terms) if key.startswith(prefix)}
