"""The pages of guided creation: the start, each step, and the summary."""

from collections.abc import Mapping

from django.forms.utils import ErrorDict
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import is_htmx, member_view
from campaigns.models import Seat
from campaigns.values import Values
from characters.creation.drafts import draft_of, save_steps, start_over
from characters.creation.progress import SUMMARY, Progress
from characters.creation.steps import CREATIONS
from characters.reasons import explain
from characters.sheets import sheet_kind
from rules import RuleError

NOT_ANSWERS = frozenset({"csrfmiddlewaretoken", "preview", "back"})


class Visit:
    """Someone at work on a draft: for their own seat, or the GM for any."""

    def __init__(self, request: HttpRequest, author: Seat) -> None:
        self.request, self.author, self.campaign = request, author, author.campaign
        self.seats = list(self.campaign.seats.filter(removed=False)) if author.is_gm else [author]
        wanted = request.GET.get("seat") or author.public_id
        seat = next((seat for seat in self.seats if seat.public_id == wanted), None)
        if seat is None:
            raise Http404
        self.seat = seat

    def progress(self) -> Progress:
        return Progress(draft_of(self.author, self.seat), self.campaign)

    def save(self, steps: Mapping[str, Values]) -> Progress:
        return Progress(save_steps(self.author, self.seat, steps), self.campaign)

    def url(self, key: str | None, **query: str) -> str:
        """A step's page; with no key, the start."""
        route, step = ("creation-step", [key]) if key else ("create-character", [])
        query |= {} if self.seat == self.author else {"seat": self.seat.public_id}
        return reverse(route, args=[self.campaign.public_id, *step], query=query)

    def go(self, key: str | None, **query: str) -> HttpResponse:
        if is_htmx(self.request):
            return HttpResponseClientRedirect(self.url(key, **query))
        return HttpResponseRedirect(self.url(key, **query), status=303)

    def show(self, template: str, context: Values) -> HttpResponse:
        shared = {"campaign": self.campaign, "for_seat": self.seat, "author": self.author}
        return render(self.request, f"characters/creation/{template}", {**shared, **context})

    def trail(self, progress: Progress, here: str) -> dict[str, object]:
        labels = [*(step.short for step in progress.creation.steps), gettext("Summary")]
        steps = [
            {
                "label": label,
                "url": self.url(key) if progress.reaches(key) else "",
                "done": progress.reaches(key) and key != progress.pending,
                "current": key == here,
            }
            for key, label in zip(progress.keys, labels, strict=True)
        ]
        return {"trail": steps, "here": self.url(here), "back": self.url(progress.beside(here, -1))}


@member_view
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, author: Seat) -> HttpResponse:
    visit = Visit(request, author)
    if "start_over" in request.POST:
        start_over(author, visit.seat)
        return visit.go(None)
    progress = visit.progress()
    suggestions = progress.creation.suggestions(progress.tables)
    for suggestion in suggestions:
        if suggestion.key == request.POST.get("suggestion"):
            return visit.go(visit.save(suggestion.answers).pending)
    context = {
        "intro": progress.creation.intro,
        "suggestions": suggestions,
        "begun": bool(progress.draft.answers),
        "resume": visit.url(progress.pending),
        "here": visit.url(None),
        "seats": visit.seats if len(visit.seats) > 1 else [],
    }
    return visit.show("start.html", context)


@member_view
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def step(request: HttpRequest, author: Seat, key: str) -> HttpResponse:
    visit = Visit(request, author)
    if key == SUMMARY:
        return _summary(visit)
    if key not in {step.key for step in CREATIONS[author.campaign.game].steps}:
        raise Http404
    if request.method == "POST":
        return _answer(visit, key)
    progress = visit.progress()
    if not progress.reaches(key):
        return visit.go(progress.pending)
    after = request.GET.get("after")
    scold = after == "refusal" if after else progress.forms[key].has_changed()
    response = _show_step(visit, progress, key, scold=scold)
    if after == "refusal" and progress.pending == key:
        response.status_code = 422
    return response


def _answer(visit: Visit, key: str) -> HttpResponse:
    """Save first, whatever the answer is worth.

    A whole page is always reached by a redirect, or reloading it would post these answers again,
    over whatever was corrected since.
    """
    sent = visit.request.POST
    progress = visit.save({key: {name: v for name, v in sent.lists() if name not in NOT_ANSWERS}})
    if not progress.reaches(key):
        return visit.go(progress.pending)
    if "preview" in sent and is_htmx(visit.request):
        return _show_step(visit, progress, key, scold=False)
    if "preview" in sent:
        return visit.go(key, after="preview")
    if "back" in sent:
        return visit.go(progress.beside(key, -1))
    if progress.pending == key:
        return visit.go(key, after="refusal")
    return visit.go(progress.beside(key, 1))


def _show_step(visit: Visit, progress: Progress, key: str, *, scold: bool) -> HttpResponse:
    form = progress.forms[key]
    if not scold:
        form._errors = ErrorDict()  # type: ignore[attr-defined]
    template = "step.html#form" if is_htmx(visit.request) else "step.html"
    return visit.show(template, {"form": form, **visit.trail(progress, key)})


def _summary(visit: Visit) -> HttpResponse:
    progress = visit.progress()
    if not progress.complete:
        return visit.go(progress.pending)
    context = {"progress": progress, **visit.trail(progress, SUMMARY)}
    try:
        newcomer = progress.newcomer()
    except RuleError as error:
        return visit.show("summary.html", context | {"fault": explain(error, visit.campaign.game)})
    kind = sheet_kind(visit.campaign.game)
    context |= {
        "character": {
            "name": newcomer.name,
            "gauges": kind.gauges(newcomer.sheet, progress.tables),
        },
        "notes": newcomer.notes,
        "reminders": [
            (words, visit.url(key))
            for key, form in progress.forms.items()
            if (words := form.reminder())
        ],
        "body": kind.template,
        "sheet": kind.context(newcomer.sheet, progress.tables),
    }
    return visit.show("summary.html", context)
