"""What the GM is told of the channel. No template gets the webhook itself, with its token."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.models.campaign import Relay
from sessions.features.discord.api import Stop
from sessions.features.discord.connecting import TOPIC
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context, panel
from sessions.models.discord import Outgoing, Webhook

REFUSALS_SHOWN_FOR = timedelta(days=7)
REASONS: dict[str, StrOrPromise] = {
    Stop.DELETED: _(
        "Discord does not know this webhook: it was deleted, or its address was copied in part. "
        "Paste a new address."
    ),
    Stop.FORBIDDEN: _("Discord turned this site away. Check the channel, then start again."),
    Stop.FORUM: _(
        "This webhook belongs to a forum. Choose a text channel, or end the address with "
        "?thread_id= and the number of a post."
    ),
    Stop.UNREACHABLE: _("Discord could not be reached for about a day."),
    Stop.COPIED: _(
        "This site was restored, moved or copied. Start again only if no other copy is sending."
    ),
}


@dataclass(frozen=True)
class Status:
    stopped: StrOrPromise
    usable: bool
    """It still has an address that may work."""
    waiting: bool
    next_try: datetime | None
    last_sent: datetime | None
    last_refused: datetime | None


def status_of(webhook: Webhook) -> Status:
    refused = webhook.last_refused
    return Status(
        stopped=REASONS.get(webhook.stopped, ""),
        usable=bool(webhook.token),
        waiting=Outgoing.objects.filter(campaign_id=webhook.campaign_id).exists(),
        next_try=webhook.not_before if webhook.failures else None,
        last_sent=webhook.last_sent,
        last_refused=refused if refused and timezone.now() - refused < REFUSALS_SHOWN_FOR else None,
    )


@panel("discord-stopped", "sessions/discord/stopped.html", order=0)
def stopped(board: Board, subject: str) -> Context | None:
    if not (board.is_gm and settings.VEILLEE_DISCORD):
        return None
    board.follow(TOPIC)
    return {} if board.campaign.relay == Relay.STOPPED else None
