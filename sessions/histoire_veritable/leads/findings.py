"""What comes of a check against a lead."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from rules import histoire_veritable as hv
from sessions.histoire_veritable.leads.state import FiledLead
from sessions.journal.facts import Facts
from sessions.journal.play import Play
from sessions.models import Audience


class Found(Facts, frozen=True, kw_only=True):
    """The details newly learnt, without their margins. It names no roller, who may be a secret."""

    kind = "histoire_veritable.found"
    heading = _("Discovery")
    template = "histoire_veritable/entries/found.html"

    title: str
    text: tuple[str, ...]

    def highlight(self) -> str:
        sentence = gettext("The party learnt more from the lead “%(lead)s”.")
        return sentence % {"lead": self.title} if self.text else ""


class Traces(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.traces"
    heading = _("Traces")
    template = "histoire_veritable/entries/traces.html"

    title: str


class Destroyed(Facts, frozen=True, kw_only=True):
    kind = "histoire_veritable.destroyed"
    heading = _("Lead destroyed")
    template = "histoire_veritable/entries/destroyed.html"

    title: str

    def highlight(self) -> str:
        return gettext("The lead “%(lead)s” was destroyed.") % {"lead": self.title}


def audience_of(filed: FiledLead) -> Audience:
    return Audience.ALL if filed.shown else Audience.GM


def land_search(play: Play, filed: FiledLead, result: hv.Check) -> None:
    lead, finding = hv.land_search(filed.lead, result)
    play.put(replace(filed, lead=lead))
    reached = (f"lead/details/{key}" for key in finding.reached)
    play.use(filed, "shown", "closed", "lead/destroyed", *reached)
    if finding.destroyed:
        play.record(Destroyed(title=filed.title), audience_of(filed))
    if finding.traces:
        play.use(filed, "lead/traces")
        play.record(Traces(title=filed.title), Audience.GM)
    elif result.success:
        learnt = tuple(lead.details[key].text for key in finding.new)
        play.record(Found(title=filed.title, text=learnt), audience_of(filed))
