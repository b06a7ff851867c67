"""A first draft of tonight's plan: a page that links to what the GM has prepared."""

from itertools import takewhile

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from sessions.features.notebook.links import page_url, resolve
from sessions.features.notebook.lore.checks import sample_check
from sessions.features.notebook.offers import MOST_LINKS, offers
from sessions.features.notebook.pages import recent
from sessions.features.notebook.saving import save_page
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.models.page import Category, PageContents
from sessions.passages.wikilinks import as_target, links_in

TAG = "plan"
"""It reads the same in both languages."""


def _link_to(page: PageContents) -> str:
    return f"[[{as_target(page.title)}]]"


def _with_buttons(board: Board, pages: list[PageContents]) -> dict[str, PageContents]:
    """By id, those that a link to their title leads to, and gives a button."""
    links = {page.id: link for page in pages for link in links_in(_link_to(page))}
    named = resolve(board, (link.target for link in links.values()))
    offered = offers(board, links.values(), PageContents(id="", title=""))
    targets = {link.target for link in links.values() if offered.get(link.raw)}
    linked = {page.id for target, page in named.items() if target in targets}
    return {page.id: page for page in pages if page.id in linked and page.id in links}


def _can_be_met(page: PageContents) -> bool:
    """A place or a person has no button, but the GM may want it at hand."""
    return page.category in (Category.PLACE, Category.PERSON) and bool(page.text.strip())


class WritePlan(Action):
    name = "write-plan"
    title = _("Tonight’s plan")
    verb = _("Write the page")
    intro = _(
        "A page for you alone, whose links work as buttons. Keep it on your desk as you play."
    )
    gm_only = True
    body = "sessions/workshop/plan_form.html"

    label = NameField(label=_("Title"))
    pages = forms.MultipleChoiceField(
        label=_("What will you need?"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def prepare(self) -> None:
        latest = recent(self.board, MOST_LINKS)
        self.last_plan = next((page for page in latest if TAG in page.tags), None)
        pages = [page for page in latest if TAG not in page.tags]
        prepared = _with_buttons(self.board, pages)
        self.listed = {page.id: page for page in pages if page.id in prepared or _can_be_met(page)}
        self.offer("pages", ((key, page.title) for key, page in reversed(self.listed.items())))
        since = takewhile(lambda page: page is not self.last_plan, latest)
        day = date_format(timezone.localdate())
        self.initial["pages"] = [page.id for page in since if page.id in prepared]
        self.initial["label"] = gettext("Plan of %(day)s") % {"day": day}

    def perform(self, play: Play) -> str:
        links = [_link_to(self.listed[key]) for key in self.several("pages", str)]
        more = gettext("Checks and clocks are buttons too: {check: %(check)s} {clock: Alarm 6}")
        text = "\n\n".join([*links, more % {"check": sample_check(play)}])
        page = save_page(play, title=self.needed("label", str), text=text, tags=[TAG])
        return page_url(play, page.id)
