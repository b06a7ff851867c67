"""The way from a posted form to the journal."""

import hashlib
import json
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from django.core.files import File
from django.db.models import QuerySet
from django.http import Http404, QueryDict

from campaigns.forms.typed import Posted
from campaigns.locking import PAUSE_SECONDS
from campaigns.models import Seat, new_id
from campaigns.refusals import Refusal
from campaigns.statements import Select, insert
from campaigns.uploads import read_uploads
from campaigns.values import checked
from characters.reasons import explain
from rules import RuleError
from rules.dice import Roller
from sessions.frame.actions.base import Action, Files
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.reseating import after_mergers
from sessions.frame.journal.storage import Outdated, play_ahead, playing, saving
from sessions.models import Receipt

# Fields that may differ between two sendings of one form.
NOT_CONTENT = frozenset({"csrfmiddlewaretoken", "next", "place"})
FACE_REASONS = frozenset({"bad_face", "out_of_faces"})
TRIES_AHEAD = 3


class Invalid(Refusal):
    """The form's own errors say what is wrong."""


class _Sent(NamedTuple):
    name: str
    data: QueryDict
    files: Files | None
    digest: str
    pictures: list[str]


@Select
def _receipt(seat_id: int, digest: str) -> QuerySet[Receipt]:
    return Receipt.objects.filter(seat_id=seat_id, digest=digest)


def action_for(seat: Seat, name: str) -> type[Action]:
    action = INSTALLED[seat.campaign.game].actions.get(name)
    if action is None or (action.gm_only and not seat.is_gm):
        raise Http404
    return action


def perform(
    seat: Seat,
    name: str,
    data: QueryDict,
    files: Files | None = None,
    *,
    roller: Roller | None = None,
) -> str:
    """Act, or raise `Refusal` having changed nothing. Returns where to go next, if anywhere.

    The same seat, token and content get the first answer again, and act no second time.
    Uploads are read before the lock, which every table shares on SQLite. For the same reason
    a long action goes in parts: those that are done stay, whatever becomes of the next.
    """
    digest = _digest(name, data, files)
    try:
        with _uploads(seat, name, data, files, digest) as pictures:
            sent = _Sent(name, data, files, digest, pictures)
            action, location = after_mergers(seat.campaign_id, partial(_begin, seat, sent, roller))
        while action and action.unfinished:
            time.sleep(PAUSE_SECONDS)
            action.get_ready()
            with playing(seat, roller) as play:
                action.carry_on(play)
        return location
    except RuleError as error:
        field = "faces" if error.reason in FACE_REASONS else None
        raise Refusal(explain(error, seat.campaign.game), field=field) from error


def _uploads(
    seat: Seat, name: str, data: QueryDict, files: Files | None, digest: str
) -> AbstractContextManager[list[str]]:
    if not files or _receipt.first(seat.pk, digest):
        return nullcontext([])
    # Building the form checks the seat's rights, so nobody else has a file decoded.
    form = action_for(seat, name)(Board(seat), data, files)
    read_uploads(form)
    return form.storing_pictures()


def _begin(seat: Seat, sent: _Sent, roller: Roller | None) -> tuple[Action | None, str]:
    """The action, unless it had been done already, and where to go next."""
    if done := _played_ahead(seat, sent, roller):
        return done
    twin = _rehearsal(seat, sent.name, sent.data)
    with playing(seat, roller) as play:
        if earlier := _receipt.first(seat.pk, sent.digest):
            return None, earlier.location
        action, location = _act(play, sent, twin)
        insert(Receipt(seat_id=seat.pk, digest=sent.digest, location=location))
    return action, location


def _act(play: Play, sent: _Sent, twin: Action | None = None) -> tuple[Action, str]:
    action = action_for(play.seat, sent.name)(play, sent.data, sent.files)
    action.stored_pictures = sent.pictures
    if twin:
        action.learn_from(twin)
    if not action.is_valid():
        raise Invalid(action.errors.as_text())
    return action, action.perform(play) or ""


def _played_ahead(seat: Seat, sent: _Sent, roller: Roller | None) -> tuple[Action, str] | None:
    """None leaves it to the usual way: it may be refused, done already, or always overtaken."""
    kind = INSTALLED[seat.campaign.game].actions.get(sent.name)
    for _try in range(TRIES_AHEAD if kind and kind.plays_ahead else 0):
        try:
            play = play_ahead(seat, roller)
            if _receipt.first(seat.pk, sent.digest):
                return None
            action, location = _act(play, sent)
            with saving(play):
                insert(Receipt(seat_id=seat.pk, digest=sent.digest, location=location))
        except Outdated:
            continue
        except (Refusal, RuleError):
            return None
        return action, location
    return None


def _rehearsal(seat: Seat, name: str, data: QueryDict) -> Action | None:
    """It refuses nothing: that is for the real one, which may turn out to have been done."""
    kind = INSTALLED[seat.campaign.game].actions.get(name)
    if kind and kind.rehearses:
        with suppress(Refusal, RuleError, Http404):
            twin = action_for(seat, name)(Board(seat), data)
            twin.rehearse()
            return twin
    return None


def _digest(name: str, data: QueryDict, files: Files | None) -> str:
    content = sorted(item for item in data.lists() if item[0] not in NOT_CONTENT)
    chosen = {field: checked(file, File) for field, file in (files or {}).items()}
    uploads = sorted((field, file.name, file.size) for field, file in chosen.items())
    sent = json.dumps([name, data.get("token") or new_id(), content, uploads])
    return hashlib.blake2b(sent.encode(), digest_size=16).hexdigest()


def form_data(**fields: Posted) -> QueryDict:
    """Python values as a browser would post them, for scripts that play through real actions."""
    data = QueryDict(mutable=True)
    for name, value in fields.items():
        values = value if isinstance(value, list | tuple) else [value]
        data.setlist(name, [str(one) for one in values if one is not None and one is not False])
        if not data.getlist(name):
            del data[name]
    return data
