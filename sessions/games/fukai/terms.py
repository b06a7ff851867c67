"""What a request fixes of a check, as plain values that outlive an edit of the tables."""

from django.utils.translation import gettext

from campaigns.codec import JsonObject
from campaigns.values import checked, needed, optional
from characters.sheets import signed
from rules import fukai
from sessions.frame.requests.terms import Terms

SECRET_TERMS = ("difficulty", "difficulty_name")


def check_name(key: str | None, tables: fukai.Tables) -> str:
    return tables.checks[key].name if key in tables.checks else ""


def difficulty_name(value: int | None, tables: fukai.Tables) -> str:
    return next((row.name for row in tables.difficulties.values() if row.value == value), "")


def terms_of(attempt: fukai.Attempt, tables: fukai.Tables) -> JsonObject:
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
    attributes = tuple(checked(key, fukai.Attribute) for key in keys if key)
    difficulty, common = optional(terms, "difficulty", int), optional(terms, "common", str)
    return fukai.Attempt(attributes, difficulty, common)


def same_check(picked: Terms, asked: Terms) -> bool:
    """The same common check or, where neither names one, the same dice."""
    if picked.get("common") or asked.get("common"):
        return picked.get("common") == asked.get("common")
    if "second" not in asked:
        return picked["first"] == asked["first"] and bool(picked["second"])
    return {picked["first"], picked["second"]} == {asked["first"], asked["second"]}


def describe_dice(terms: Terms) -> str:
    """Such as "Notice (INS + INT)"."""
    first = needed(terms, "first", str)
    second = terms.get("second", gettext("an attribute of your choice"))
    dice = f"{first} + {second}" if second else str(first)
    return f"{terms['label']} ({dice})" if terms.get("label") else dice


def describe_difficulty(terms: Terms) -> str:
    if (value := terms.get("difficulty")) is None:
        return ""
    return f"{terms.get('difficulty_name') or gettext('difficulty')} {value}"


def describe(terms: Terms) -> str:
    parts = [optional(terms, "purpose", str), describe_dice(terms), describe_difficulty(terms)]
    if circumstance := optional(terms, "circumstance", int):
        parts.append(f"{gettext('Circumstances')} {signed(circumstance)}")
    return " · ".join(filter(None, parts))
