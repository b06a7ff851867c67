"""Statuses: inflicted or shrugged off."""

from django.utils.translation import gettext_lazy as _

from characters.models import Character
from rules import fukai
from sessions.fukai.sheet.entries import audience_for
from sessions.journal.documents import join
from sessions.journal.facts import Facts, Who
from sessions.journal.play import Play


class Afflicted(Facts, frozen=True, kw_only=True):
    kind = "fukai.status"
    heading = _("Status")
    template = "sessions/fukai/sheet/afflicted.html"

    infliction: fukai.Infliction
    label: str = ""
    """Its cause, if one was given."""


def afflict(
    play: Play, character: Character, status: str, difficulty: int | None, cause: str = ""
) -> None:
    """Inflict a status, and log whether it took hold."""
    character.sheet, infliction = fukai.inflict(character.sheet, status, difficulty, play.tables)
    play.use(character, "condition", join(("statuses", status)))
    facts = Afflicted(who=Who.of(character), infliction=infliction, label=cause)
    play.record(facts, audience_for(character))
