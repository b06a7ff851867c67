"""One campaign's outbox, a call at a time. No transaction is open while Discord is called."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import Error
from django.utils import timezone, translation

from campaigns.locking import locked, writing
from campaigns.models import Campaign
from sessions.features.discord import api, connecting, outbox
from sessions.features.discord.api import Answer, Result, Stop
from sessions.features.discord.messages import Message, Subject, Wanted
from sessions.features.discord.wanted import next_alarm, wanted_by
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.models.discord import Outgoing, Posted, Webhook

LONGEST_BACKOFF = 120
MOST_FAILURES = 720
"""In a row: about a day of trying."""
MOST_REMEMBERED = 2000
"""Of each kind. Older messages are no longer corrected."""
LARGEST_PICTURE = 8_000_000
UNEDITABLE = "uneditable"
"""In place of a digest: Discord refused a correction, so the message is deleted instead."""

logger = logging.getLogger(__name__)


class ReplacedError(Exception):
    """The GM removed or replaced the webhook meanwhile."""


def step(campaign_id: int) -> bool:
    """Make at most one call. Returns whether another step may follow at once."""
    row = Outgoing.objects.filter(campaign_id=campaign_id).order_by("id").first()
    # Read after the row, so as to know of whatever wrote it.
    running = Webhook.objects.select_related("campaign").filter(stopped="")
    if (webhook := running.filter(campaign_id=campaign_id).first()) is None:
        return False
    try:
        with translation.override(webhook.campaign.language):
            return _step(webhook, row)
    except (ReplacedError, Campaign.DoesNotExist):
        return False


def _step(webhook: Webhook, row: Outgoing | None) -> bool:
    if webhook.seal != connecting.seal(webhook.campaign):
        with _current(webhook) as current:
            if current.seal != connecting.seal(current.campaign):
                connecting.stop(current.campaign, current, Stop.COPIED)
        return False
    if row is None:
        return _set_alarm(webhook)
    if webhook.not_before > timezone.now():
        return False
    # A review tells things as they now stand, so only the last of its kind is in its right place.
    alike = Outgoing.objects.filter(campaign=webhook.campaign, subject=row.subject, key="")
    if not row.key and (last := alike.last()) and last != row:
        with writing():
            alike.filter(id__lt=last.pk).delete()
    elif difference := _first_difference(row, webhook):
        _mend(row, webhook, *difference)
    else:
        with writing():
            row.delete()
    return True


@contextmanager
def _current(webhook: Webhook) -> Iterator[Webhook]:
    """The webhook as it now stands, to be written in a short transaction."""
    with locked(webhook.campaign_id) as campaign:
        current = Webhook.objects.filter(pk=webhook.pk).first()
        if current is None:
            raise ReplacedError
        current.campaign = campaign
        yield current


def _public(webhook: Webhook) -> Board:
    return Board(the_public(webhook.campaign))


def _set_alarm(webhook: Webhook) -> bool:
    alarm = next_alarm(_public(webhook), webhook)  # First, lest the present one pass meanwhile.
    if webhook.alarm and webhook.alarm <= timezone.now():
        with _current(webhook) as current:
            outbox.queue(current.campaign, outbox.reviews(Subject.RECAP, Subject.DATE))
            current.alarm = None
            current.save(update_fields=["alarm"])
        return True
    if alarm != webhook.alarm:
        with writing():
            Webhook.objects.filter(pk=webhook.pk).update(alarm=alarm)
    return False


def _first_difference(row: Outgoing, webhook: Webhook) -> tuple[Wanted, Posted | None] | None:
    """Between what the channel should hold and what it does."""
    public = _public(webhook)
    try:
        for wanted in wanted_by(row, public, webhook):
            post = webhook.posts.filter(subject=wanted.subject, key=wanted.key).first()
            if _differ(wanted, post):
                return wanted, post
    except Error:
        raise
    except Exception:  # One entry that cannot be worded must not hold back all that follow.
        logger.exception("A message for Discord could not be written.")
    return None


def _differ(wanted: Wanted, post: Posted | None) -> bool:
    if post is None:
        return bool(wanted.message and wanted.news)
    return bool(post.message) and (wanted.message is None or wanted.message.digest != post.digest)


def _mend(row: Outgoing, webhook: Webhook, wanted: Wanted, post: Posted | None) -> None:
    answer = _call(webhook, wanted.message, post)
    with _current(webhook) as current:
        if current.token != webhook.token:
            raise ReplacedError
        _pace(current, answer)
        if isinstance(answer.result, Stop):
            connecting.stop(current.campaign, current, answer.result)
        elif current.failures >= MOST_FAILURES:
            connecting.stop(current.campaign, current, Stop.UNREACHABLE)
        elif answer.result is not Result.LATER:
            _remember(current, wanted, post, answer)
            if row.key and not (post and answer.result is Result.REFUSED):
                row.delete()


def _call(webhook: Webhook, message: Message | None, post: Posted | None) -> Answer:
    if post and (message is None or post.digest == UNEDITABLE):
        return api.delete(webhook, post.message)
    assert message
    picture = _picture(webhook.campaign, message.picture)
    if post:
        return api.edit(webhook, post.message, message, picture)
    return api.post(webhook, message, picture)


def _picture(campaign: Campaign, public_id: str) -> bytes:
    picture = campaign.pictures.filter(public_id=public_id).first() if public_id else None
    return bytes(picture.data) if picture and len(picture.data) <= LARGEST_PICTURE else b""


def _pace(webhook: Webhook, answer: Answer) -> None:
    now, wait = timezone.now(), answer.wait
    webhook.failures = webhook.failures + 1 if answer.result is Result.LATER else 0
    if webhook.failures and not wait:
        wait = min(2**webhook.failures, LONGEST_BACKOFF)
    webhook.not_before = max(webhook.not_before, now + timedelta(seconds=wait))
    if answer.result is Result.DONE:
        webhook.last_sent = now
    elif answer.result is Result.REFUSED:
        webhook.last_refused = now
    webhook.save()
    if answer.everywhere:
        sooner = Webhook.objects.filter(not_before__lt=webhook.not_before)
        free = sooner.select_for_update(skip_locked=True).values_list("pk", flat=True)
        Webhook.objects.filter(pk__in=list(free)).update(not_before=webhook.not_before)


def _remember(webhook: Webhook, wanted: Wanted, post: Posted | None, answer: Answer) -> None:
    message = wanted.message
    if post and message is None:
        post.delete()
    elif post and (answer.result is Result.NO_MESSAGE or post.digest == UNEDITABLE):
        post.message = ""
        post.save()
    elif post and answer.result is Result.REFUSED:
        post.digest = UNEDITABLE
        post.save()
    elif message and wanted.subject is not Subject.TRIAL:
        post = post or Posted(
            webhook=webhook, subject=wanted.subject, key=wanted.key, message=answer.message
        )
        post.digest, post.page, post.page_digest = message.digest, message.page, message.page_digest
        post.save()
        _forget_the_oldest(webhook, post)


def _forget_the_oldest(webhook: Webhook, post: Posted) -> None:
    """Rolls, which are many, push out neither a page nor a recap."""
    alike = webhook.posts.filter(subject=post.subject)
    alike = alike.exclude(page="") if post.page else alike.filter(page="")
    if beyond := alike.order_by("-id").values_list("id", flat=True)[MOST_REMEMBERED:].first():
        alike.filter(id__lte=beyond).delete()
