from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.pictures import HandoutField, store
from campaigns.refusals import Refusal
from campaigns.values import Values, needed
from sessions.features.notebook.editing import edit_page, named_page
from sessions.features.notebook.entries import PageKept, PageShown
from sessions.features.notebook.fields import HANDOUT_SIZE, Fields
from sessions.features.notebook.saving import delete_page, restore_page, save_page
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit, Text
from sessions.frame.journal.play import Play
from sessions.models import Audience
from sessions.models.page import EVERYONE, Page, PageContents


def _keep(play: Play, page: Page) -> None:
    play.record(PageKept(title=page.title), Audience.GM)


class WritePage(Edit):
    name = "write-page"
    title = _("Notebook page")
    gm_only = True

    heading = forms.CharField(label=_("Title"), max_length=limits.NAME)
    text = Text(
        label=_("Text"),
        rows=10,
        max_length=limits.PAGE_TEXT,
        help_text=_("Markdown works: **bold**, *italics*, lists."),
    )
    picture = HandoutField(size=HANDOUT_SIZE, label=_("Picture or PDF"), required=False)
    no_picture = forms.BooleanField(label=_("Remove the picture"), required=False)

    def prepare(self) -> None:
        wanted = self.carry("page")
        self.page = named_page(self.board, wanted) if wanted else PageContents(id="", title="")
        if not self.page.pictures:
            del self.fields["no_picture"]

    def current(self) -> Values:
        return {"heading": self.page.title, "text": self.page.text}

    def perform(self, play: Play) -> None:
        written = self.stored | self.edits
        fields = Fields(title=needed(written, "heading", str), text=needed(written, "text", str))
        if drawn := self.cleaned_data["picture"]:
            fields["pictures"] = [store(play.campaign, data).public_id for data in drawn]
        elif self.cleaned_data.get("no_picture"):
            fields["pictures"] = []
        save_page(play, self.page.id, **fields)


class PageAction(Action):
    gm_only = True

    def prepare(self) -> None:
        self.page = named_page(self.board, self.carry("page"))


class ShowPage(PageAction):
    name = "show-page"
    title = _("Who may read this page?")
    verb = _("Show")
    intro = _("It opens on their table at once, and stays in their notebook.")

    readers = forms.MultipleChoiceField(
        label=_("Readers"),
        help_text=_("Tick nobody to take the page back."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def prepare(self) -> None:
        super().prepare()
        self.players = {seat.public_id: seat for seat in self.board.players}
        names = [(key, seat.name) for key, seat in self.players.items()]
        self.offer("readers", [(EVERYONE, gettext("Everyone")), *names])
        self.initial["readers"] = [EVERYONE] if self.page.everyone else list(self.page.readers)

    def perform(self, play: Play) -> None:
        chosen = self.cleaned_data["readers"]
        if not chosen and not self.page.shown:
            raise Refusal(gettext("Choose who may read it."), field="readers")
        everyone = EVERYONE in chosen
        readers = () if everyone else tuple(key for key in self.players if key in chosen)
        page = edit_page(play, self.page.id)
        page.set_readers([EVERYONE] if everyone else list(readers))
        if chosen:
            page.put_on_table()
        else:
            page.on_table = False
        shown = PageShown(page=self.page.id, title=self.page.title)
        if everyone and not (self.page.everyone and self.page.on_table):
            play.record(shown)
        for seat in map(self.players.__getitem__, self._to_tell(readers)):
            play.record(replace(shown, reader=seat.name), Audience.OWNER).owner = seat
        if not play.events:
            _keep(play, page)

    def _to_tell(self, readers: tuple[str, ...]) -> tuple[str, ...]:
        """The new readers; or all of them, when the page merely comes back on the table."""
        page = self.page
        new = () if page.everyone else tuple(key for key in readers if key not in page.readers)
        return new if new or page.on_table else readers


class PutPageAway(PageAction):
    name = "put-page-away"
    title = _("Take the page off the table")

    def perform(self, play: Play) -> None:
        page = edit_page(play, self.page.id)
        page.on_table = False
        _keep(play, page)


class DeletePage(PageAction):
    name = "delete-page"
    title = _("Delete this page?")
    verb = _("Delete")
    intro = _("It can be brought back, with its versions and its readers.")
    gm_only = False
    dangerous = True

    def perform(self, play: Play) -> None:
        delete_page(play, self.page.id)


class RestorePage(Action):
    name = "restore-page"
    title = _("Bring the page back")

    def prepare(self) -> None:
        self.page = self.carry("page")

    def perform(self, play: Play) -> None:
        restore_page(play, self.page)


class PinPage(PageAction):
    name = "pin-page"
    title = _("Pin")

    pinned = forms.BooleanField(label=_("Pinned"), required=False)

    def perform(self, play: Play) -> None:
        save_page(play, self.page.id, pinned=self.cleaned_data["pinned"])
