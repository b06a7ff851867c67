from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.pictures import HandoutField
from campaigns.refusals import Refusal
from campaigns.values import Values, needed
from sessions.features.notebook.editing import edit_page, named_page
from sessions.features.notebook.editor.pictures import drop_waiting, keep_waiting, mark_saved
from sessions.features.notebook.entries import PageKept, PageShown
from sessions.features.notebook.fields import HANDOUT_SIZE, Fields
from sessions.features.notebook.saving import delete_page, rehearse_page, restore_page, save_page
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
    rehearses = True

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

    def rehearse(self) -> None:
        if self.is_valid():
            rehearse_page(self.board, self.page.id, self._written())

    def _written(self) -> Fields:
        written = self.stored | self.edits
        return Fields(title=needed(written, "heading", str), text=needed(written, "text", str))

    @contextmanager
    def storing_pictures(self) -> Iterator[list[str]]:
        """They wait like those sent to the editor, so that they lapse even after a crash."""
        self.full_clean()
        drawn = self.cleaned_data.get("picture") or []
        waiting = keep_waiting(self.board.seat, drawn, limited=False)
        try:
            yield waiting
        finally:
            drop_waiting(self.board.seat, waiting)

    def perform(self, play: Play) -> None:
        fields = self._written()
        if self.stored_pictures:
            fields["pictures"] = self.stored_pictures
            mark_saved(play.seat, self.stored_pictures)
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
