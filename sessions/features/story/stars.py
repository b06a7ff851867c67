"""A starred moment that no narrator tells: its sentence in the log, and how it turned out."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from sessions.features.story.phrases import naming, say, stopped
from sessions.features.story.telling import Line, Telling, Theme
from sessions.frame.journal.facts import Outcome

ENDINGS = {
    Outcome.CRITICAL: (_("%(deed)s, and does it brilliantly!"), _("%(deed)s: a master stroke!")),
    Outcome.SUCCESS: (_("%(deed)s, and succeeds."), _("%(deed)s, and it works.")),
    Outcome.FAILURE: (_("%(deed)s, but in vain."), _("%(deed)s, to no avail.")),
    Outcome.FUMBLE: (_("%(deed)s, and it is a disaster."), _("%(deed)s, and it all goes wrong.")),
}


def keep(telling: Telling, entry: str) -> None:
    """`entry` is in plain text: a sentence with its terms, and then its sums."""
    facts, (sentence, *details) = telling.entry.facts, entry.split(" — ")
    deed, *terms = sentence.split(" · ")
    deed = deed.removesuffix(".")
    if purpose := next((term for term in terms if not term[-1:].isdigit()), ""):
        deed = f"{deed} ({purpose})"
    if verdict := facts.verdict():
        phrase = say(telling.pick(*ENDINGS[verdict]), deed=naming(deed, facts.who))
    else:
        opening = telling.pick(
            gettext("A moment to remember: %(deed)s"),
            gettext("Nobody will forget this: %(deed)s"),
        )
        whole = " — ".join((deed, *details[:1]))
        phrase = say(opening, deed=stopped(naming(whole, facts.who)))
    telling.add(Line(theme=Theme.VOICE, phrase=phrase, starred=telling.entry.id))
