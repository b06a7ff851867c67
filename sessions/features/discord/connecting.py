"""Starting and stopping a campaign's channel. Call these with the campaign locked."""

from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.locking import publish
from campaigns.models import Campaign
from campaigns.models.campaign import Relay
from sessions.features.discord import outbox
from sessions.features.discord.address import Address
from sessions.features.discord.api import Stop
from sessions.features.discord.messages import Subject
from sessions.models.discord import Outgoing, Webhook

TOPIC = "discord"


def webhook_of(campaign: Campaign) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign).first()


def seal(campaign: Campaign) -> str:
    """A restore renews the epoch, and a copy has another key or lies elsewhere."""
    place = f"{campaign.epoch} {connection.settings_dict['NAME']}"
    return salted_hmac("veillee.discord", place, algorithm="sha256").hexdigest()


def connect(campaign: Campaign, address: Address) -> Webhook:
    """Another channel starts afresh: it gets nothing that waited for the former one."""
    former = webhook_of(campaign)
    webhook = former or Webhook(campaign=campaign)
    if former and (former.number, former.thread) != (address.number, address.thread):
        disconnect(campaign)
        webhook.pk = webhook.last_sent = webhook.last_refused = None
        webhook.not_before = webhook.recaps_since = timezone.now()
    webhook.number, webhook.token, webhook.thread = address.number, address.token, address.thread
    start(campaign, webhook)
    return webhook


def start(campaign: Campaign, webhook: Webhook) -> None:
    """What was played meanwhile is not sent, but what was undone meanwhile is corrected."""
    if webhook.stopped:
        webhook.recaps_since = timezone.now()
    webhook.stopped, webhook.failures, webhook.seal = "", 0, seal(campaign)
    webhook.save()
    _mark(campaign, Relay.RUNNING)
    review_everything(campaign)
    recaps = webhook.posts.filter(subject=Subject.RECAP).values_list("key", flat=True)
    outbox.queue(campaign, (Outgoing(subject=Subject.RECAP, key=key) for key in recaps))


def review_everything(campaign: Campaign) -> None:
    subjects = Subject.ENTRY, Subject.PAGES, Subject.RECAP, Subject.DATE
    outbox.queue(campaign, outbox.reviews(*subjects))


def stop(campaign: Campaign, webhook: Webhook, reason: Stop) -> None:
    webhook.stopped, webhook.alarm = reason, None
    if reason is Stop.DELETED:
        webhook.token = ""  # Discord bans those who keep calling a webhook that is gone.
    webhook.save()
    Outgoing.objects.filter(campaign=campaign).delete()
    _mark(campaign, Relay.STOPPED)


def disconnect(campaign: Campaign) -> None:
    Webhook.objects.filter(campaign=campaign).delete()
    Outgoing.objects.filter(campaign=campaign).delete()
    _mark(campaign, Relay.NONE)


def _mark(campaign: Campaign, relay: Relay) -> None:
    campaign.relay = relay
    campaign.save(update_fields=["relay"])
    publish(campaign, board=False, topics=[TOPIC])
