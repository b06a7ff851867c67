"""What an event changed, in words."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext

from characters.models import Character
from characters.sheets import Delta, sheet_kind
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import split
from sessions.frame.journal.facts import Who
from sessions.models import Change


def delta(change: Change) -> Delta:
    sides = change.sides
    return Delta(split(change.path)[1:], sides.get("before"), sides.get("after"), change.subject)


def describe(change: Change, game: str) -> str:
    """One change to a character in a few words; empty if it is not worth a line."""
    if change.path.startswith("sheet/"):
        return sheet_kind(game).describe(delta(change))
    after = change.sides.get("after")
    match change.path:
        case "name":
            return gettext("formerly %(name)s") % {"name": change.sides["before"]}
        case "notes":
            return gettext("notes edited")
        case "portrait":
            return gettext("new portrait") if after else gettext("portrait removed")
        case "seat":
            return gettext("changes hands")
        case "present":
            return gettext("joins the scene") if after else gettext("leaves the scene")
        case "retired":
            return gettext("retires") if after else gettext("comes back")
        case "hidden":
            return gettext("out of the players’ sight") if after else ""
        case "removed":
            return gettext("sheet deleted") if after else gettext("sheet restored")
    return ""


def described(changes: Iterable[Change], game: str) -> Iterator[tuple[Change, str]]:
    """An event's changes, each with its words. One who goes backstage does not retire."""
    changes = list(changes)
    moved = {change.target for change in changes if change.path == "backstage"}
    for change in changes:
        implied = change.path == "retired" and change.target in moved
        yield change, "" if implied else describe(change, game)


def by_character(changes: Iterable[Change], game: str) -> list[tuple[str, list[str]]]:
    """Each character's name, with what changed on that sheet."""
    lines: dict[str, tuple[str, list[str]]] = {}
    for change, words in described(changes, game):
        if words:
            lines.setdefault(change.target, (change.name, []))[1].append(words)
    return [(name, list(dict.fromkeys(words))) for name, words in lines.values()]


def why_out_of_play(character: Character) -> str:
    """Empty for one who is in play. One who waits in reserve is `retired` too."""
    if character.backstage:
        return gettext("%(name)s is not on stage.") % {"name": character.name}
    return gettext("%(name)s has retired.") % {"name": character.name} if character.retired else ""


def target_gone(board: Board, target: Who | None) -> str:
    """A warning, where consequences waited for a character who has since been deleted."""
    if target is None or board.find(target.id):
        return ""
    sentence = gettext("%(name)s has been deleted since: nothing will land on that sheet.")
    return sentence % {"name": target.name}
