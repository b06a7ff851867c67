"""What the views that take a form have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.forms import BaseForm
from django.http import Http404, HttpRequest, QueryDict

from campaigns.models import User
from campaigns.refusals import Refusal


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


@contextmanager
def refusal_in(form: BaseForm) -> Iterator[None]:
    """A refusal ends the block, and shows beside the field at fault."""
    try:
        yield
    except Refusal as refusal:
        form.add_error(refusal.field if refusal.field in form.fields else None, refusal.message)


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """A refusal ends the block, and shows at the top of the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.message)
