"""The editor's page. Whatever goes wrong, it comes back with all that was typed."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect
from msgspec.structs import replace

from campaigns import limits
from campaigns.access import is_htmx, member_view
from campaigns.models import Seat
from campaigns.pictures.fields import ACCEPTED
from campaigns.refusals import Refusal
from campaigns.routes import route
from sessions.features.notebook.editor.conflicts import Conflict, conflict_of
from sessions.features.notebook.editor.form import PageForm
from sessions.features.notebook.editor.help import samples
from sessions.features.notebook.editor.picking import CHARACTERS, PARENTS
from sessions.features.notebook.editor.pictures import UploadForm, keep_waiting
from sessions.features.notebook.editor.previewing import blank_page, editable_page, previewed
from sessions.features.notebook.editor.submitting import Overtaken, submit
from sessions.features.notebook.editor.writing import Writing, writing_of
from sessions.features.notebook.fields import too_long
from sessions.features.notebook.links import page_url
from sessions.features.notebook.pages import deleted_page, find_page
from sessions.frame.actions.rate_limit import TooFast, too_fast
from sessions.frame.journal.board import Board
from sessions.models.page import Category, PageContents

NEW = "new"


@member_view
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, seat: Seat, page: str = "") -> HttpResponse:
    """Without a page, it writes a new one."""
    return Editor(request, Board(seat), page).answer()


class Editor:
    def __init__(self, request: HttpRequest, board: Board, wanted: str) -> None:
        self.request, self.board, self.wanted = request, board, wanted
        found = editable_page(board, wanted)
        self.in_the_bin = deleted_page(board, wanted)
        self.reviving = self.in_the_bin if "revive" in request.POST else None
        self.page = found or self.reviving or self._blank()
        # A page that was deleted, taken back, or never was: nothing tells a player which.
        self.gone = bool(wanted) and not self.page.id

    def _blank(self) -> PageContents:
        """In place of a page in the bin, it keeps that one's pictures for the form to show."""
        blank, old = blank_page(self.board), self.in_the_bin
        return (
            replace(blank, picture=old.picture, more_pictures=old.more_pictures) if old else blank
        )

    def answer(self) -> HttpResponse:
        if self.request.method != "POST":
            base = writing_of(self.board, self.page)
            writing = base if self.page.id else self._proposed(base)
            return self._show(PageForm(self.board, self.page).show(writing, base=base))
        form = self._sent()
        if form.errors or "preview" in self.request.POST:
            return self._show(form, status=422 if form.errors else 200)
        if self.gone and "as_new" not in self.request.POST:
            return self._show(form)
        if too_fast(self.request.user.pk or 0):
            form.add_error(None, TooFast().message)
            return self._show(form, status=429)
        token = form.cleaned_data["token"]
        try:
            return self._save(form, token)
        except Refusal as refusal:
            form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)
            return self._show(form, status=422)
        except Overtaken as overtaken:
            self.page = overtaken.page
            form = PageForm(self.board, self.page)
            form.show(overtaken.joined.writing, base=overtaken.theirs, token=token)
            return self._show(form, conflict_of(form, overtaken), status=409)

    def _proposed(self, blank: Writing) -> Writing:
        """What the link that opened a new page says of it."""
        title, kind, parent, character = (
            self.request.GET.get(name, "").replace("\0", "")[: limits.NAME]
            for name in ("title", "kind", "parent", "character")
        )
        name = CHARACTERS.name_of(self.board, character)
        usual = Category.PERSON if name else Category.NOTE
        return replace(
            blank,
            title=title or name,
            category=Category(kind) if kind in Category.values else usual,
            parent=parent if PARENTS.name_of(self.board, parent) else "",
            character=character if name else "",
        )

    def _sent(self) -> PageForm:
        """A file is stored at once, so that it outlives a refusal of the rest."""
        data, files = self.request.POST.copy(), self.request.FILES
        if self.gone and "as_new" not in data:
            data = self._as_a_new_page(data)
        if self.reviving:
            data["readership"] = writing_of(self.board, self.page).readership
        form = PageForm(self.board, self.page, data, files)
        if (upload := UploadForm(data, files)).is_valid():
            try:
                kept = keep_waiting(self.board.seat, upload.cleaned_data["upload"])
            except Refusal as refusal:
                form.add_error("upload", refusal.message)
            else:
                data.setlist("pictures", [*data.getlist("pictures"), *kept])
        return form

    def _as_a_new_page(self, data: QueryDict) -> QueryDict:
        """Its readers are chosen anew, since they may be why the page was taken back."""
        data.setdefault("title", gettext("Untitled"))
        data.setdefault("category", Category.NOTE)
        data["readership"] = writing_of(self.board, self.page).readership
        return data

    def _save(self, form: PageForm, token: str) -> HttpResponse:
        saved, merged = submit(
            self.board.seat,
            self.page.id,
            mine=form.writing(),
            base=form.cleaned_data["base"],
            token=token,
            revive=bool(self.reviving),
        )
        if merged:
            message = gettext("Saved, together with what someone else had changed meanwhile.")
            messages.success(self.request, message)
        url = self._way_back(saved)
        if is_htmx(self.request):
            return HttpResponseClientRedirect(url)
        return HttpResponseRedirect(url, status=303)

    def _way_back(self, page: PageContents) -> str:
        if not page.id:
            return route("notebook", self.board.campaign.public_id)
        return page_url(self.board, (find_page(self.board, page.about) or page).id)

    def _show(
        self, form: PageForm, conflict: Conflict | None = None, *, status: int = 200
    ) -> HttpResponse:
        board, page = self.board, self.page
        text = str(form["text"].value() or "")
        chosen = str(form["readership"].value()) if form.readerships else ""
        heavy = gettext("This file is too heavy: the limit is %(limit)d MB.")
        context = {
            "campaign": board.campaign,
            "is_gm": board.is_gm,
            "form": form,
            "page": page,
            "conflict": conflict,
            "gone": self.gone,
            "in_the_bin": bool(self.in_the_bin),
            "draft": self.wanted or NEW,
            "way_back": self._way_back(page),
            "help": samples(board),
            "has_revealed": not board.is_gm
            and any(one.author != board.seat.public_id for one in page.passages),
            "accepted": ACCEPTED,
            "limits": {
                "text": limits.PAGE_TEXT,
                "too_long": too_long(),
                "picture": limits.PICTURE_FILE,
                "too_heavy": heavy % {"limit": limits.PICTURE_FILE // limits.MEGABYTE},
            },
            **previewed(board, page, text, chosen),
        }
        template = "sessions/notebook/editor/editor.html"
        return render(self.request, template, context, status=404 if self.gone else status)
