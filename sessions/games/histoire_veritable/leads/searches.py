"""A check against a lead, and what comes of it."""

from typing import Literal, NamedTuple, Self

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from rules import histoire_veritable as hv
from sessions.features.notebook.lore.seeking import Discovery
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.histoire_veritable.rolls import Rolled
from sessions.models import Audience


class Found(Discovery, frozen=True, kw_only=True):
    """The details newly learnt. The party's discovery names no roller, who may be a secret."""

    kind = "histoire_veritable.found"
    template = "sessions/histoire_veritable/entries/found.html"

    text: tuple[str, ...]
    lead: str = ""
    """Kept for a lone discovery, which a reveal brings into the party's case file."""

    def highlight(self) -> str:
        if self.who:
            sentence = gettext("%(name)s learnt more from the lead “%(lead)s”.")
        else:
            sentence = gettext("The party learnt more from the lead “%(lead)s”.")
        return (
            sentence % {"lead": self.title, "name": self.who and self.who.name} if self.text else ""
        )

    def disclose(self, play: Play) -> None:
        if filed := play.piece(FiledLead, self.lead):
            details = filed.lead.details.items()
            share(play, filed, [key for key, detail in details if detail.text in self.text])


class Traces(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.traces"
    heading = _("Traces")
    template = "sessions/histoire_veritable/entries/traces.html"
    icon = "folder-search"

    title: str


class Destroyed(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.destroyed"
    heading = _("Lead destroyed")
    template = "sessions/histoire_veritable/entries/destroyed.html"
    icon = "folder-x"

    title: str

    def highlight(self) -> str:
        return gettext("The lead “%(lead)s” was destroyed.") % {"lead": self.title}


class Searched(Rolled, frozen=True, kw_only=True):
    """What it finds is an event of its own, once it lands."""

    kind = "histoire_veritable.search"
    heading = _("Check against a lead")
    template = "sessions/histoire_veritable/entries/check.html"

    lead: str
    title: str
    too_late: Literal["gone", "destroyed"] | None = None
    """What had become of the lead when it landed. Players cannot tell hidden from deleted."""

    def source(self, board: Board) -> "SearchedLead":
        return SearchedLead(board.piece(FiledLead, self.lead), self.check, personal=self.npc)

    def restated(self, play: Play) -> Self:
        filed = play.piece(FiledLead, self.lead)
        if filed is None or not filed.shown:
            return replace(self, too_late="gone")
        return replace(self, too_late="destroyed" if filed.lead.destroyed else None)

    def unlanded(self) -> Self:
        return replace(self, too_late=None)

    def land(self, play: Play) -> None:
        use_lead(play, self.lead)
        super().land(play)

    def disclose(self, play: Play) -> None:
        """A private check that was only applied: the party now learns what its roller did."""
        filed = play.piece(FiledLead, self.lead)
        if not (filed and filed.shown and self.who and self.check) or self.npc:
            return
        if keys := hv.kept_details(filed.lead, self.who.id, self.check):
            tell_party(play, filed, *keys)


class SearchedLead(NamedTuple):
    filed: FiledLead | None
    check: hv.Check | None
    personal: bool

    @property
    def fault(self) -> str:
        if self.filed is None:
            return gettext("The lead was deleted since: nothing will come of this check.")
        if self.filed.lead.destroyed:
            return gettext("The lead was destroyed since: nothing will come of this check.")
        if not self.filed.shown:
            return gettext("The lead is hidden: show it first, or nothing will come of this check.")
        return ""

    def search(self, play: Play, alone: Who | None) -> Found | None:
        if (filed := self.filed) is None or self.check is None or self.fault:
            return None
        lead, finding = hv.land_search(filed.lead, self.check, alone=alone.id if alone else None)
        play.put(replace(filed, lead=lead))
        play.use(filed, *(f"lead/details/{key}" for key in finding.reached))
        if finding.destroyed:
            play.record(Destroyed(title=filed.title))
        if finding.traces:
            play.use(filed, "lead/traces")
            play.record(Traces(title=filed.title), Audience.GM)
            return None
        text = tuple(lead.details[key].text for key in finding.new)
        return Found(who=alone, title=filed.title, text=text, lead=filed.id if alone else "")


def use_lead(play: Play, lead_id: str) -> None:
    """The next event depends on whether the lead could be looked into."""
    play.depend_on(*(f"{lead_id}/{path}" for path in ("shown", "closed", "lead/destroyed")))


def share(play: Play, filed: FiledLead, keys: list[str]) -> None:
    lead = filed.lead
    for key in keys:
        lead = hv.reveal_detail(lead, key)
    play.put(replace(filed, lead=lead))
    play.use(filed, "shown", "closed", *(f"lead/details/{key}" for key in keys))


def tell_party(play: Play, filed: FiledLead, *keys: str) -> None:
    share(play, filed, list(keys))
    play.record(Found(title=filed.title, text=tuple(filed.lead.details[key].text for key in keys)))
