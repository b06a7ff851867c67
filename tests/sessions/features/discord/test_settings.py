import io
import zipfile

import pytest

from campaigns.models import Campaign, new_id
from config import environment
from config.terminal import HostingError
from sessions.features.discord.address import Address, read_address
from sessions.models.discord import Outgoing, Posted, Webhook
from tests.sessions.features.discord.conftest import connect, roll, send, webhook
from tests.sessions.features.discord.stand_in import NUMBER, TOKEN, address
from tests.sessions.features.notebook.lore.conftest import undo

TAIL = f"/api/webhooks/{NUMBER}/{TOKEN}"
OTHER = "752831914402115456"


@pytest.mark.parametrize(
    "pasted",
    [
        f" https://discord.com{TAIL}\n",
        f"https://discordapp.com{TAIL}/",
        f"https://canary.discord.com{TAIL}?wait=true",
        f"https://ptb.discord.com/api/v10/webhooks/{NUMBER}/{TOKEN}",
    ],
)
def test_discord_s_own_addresses_are_read(pasted):
    assert read_address(pasted) == Address(NUMBER, TOKEN)
    assert TOKEN not in repr(read_address(pasted))


@pytest.mark.parametrize(
    "pasted",
    [
        f"http://discord.com{TAIL}",
        f"https://discord.com.example.invalid{TAIL}",
        f"https://discord.com@example.invalid{TAIL}",
        f"https://example.invalid/https://discord.com{TAIL}",
        f"https://notdiscord.com{TAIL}",
        f"https://discordxcom{TAIL}",
        f"https://dıscord.com{TAIL}",
        f"https://discord.com:8443{TAIL}",
        f"https://discord.com{TAIL}/../../users",
        f"https://discord.com{TAIL}/slack",
        f"https://discord.com{TAIL}?thread_id=x",
        f"https://discord.com{TAIL}\r\nHost: example.invalid",
        f"https://discord.com/api/webhooks/{NUMBER}",
        f"https://discord.com/channels/{NUMBER}/{OTHER}",
    ],
)
def test_any_other_address_is_not(pasted):
    assert read_address(pasted) is None


def test_a_refused_address_is_explained_and_not_repeated_and_the_choices_stay(gm):
    page = gm.post("discord", address=f"http://discord.com{TAIL}", pages="on")
    assert "not the address of a Discord webhook" in page.text
    assert TOKEN not in page.text
    assert [field.name for field in page.context["choices"] if field.value()] == ["pages"]
    assert not Webhook.objects.exists()


def test_nothing_is_sent_until_the_gm_asks_for_a_trial_and_a_double_click_sends_one(discord, gm):
    assert discord.calls == []
    gm.post("discord-trial")
    gm.post("discord-trial")
    assert "Sending…" in gm.get("discord").text
    send(gm)
    assert discord.channel == ["🔥 Veillée will bring the news of “The Salt Road” to this channel."]
    assert "Last message" in gm.get("discord").text


def test_the_address_is_in_no_page_and_no_archive(discord, gm):
    roll(gm)
    send(gm)
    pages = [gm.get(route).text for route in ("discord", "campaign-settings", "table")]
    download = gm.get("export-campaign")
    with zipfile.ZipFile(io.BytesIO(b"".join(download.streaming_content))) as archive:
        pages += [archive.read(name).decode("latin-1") for name in archive.namelist()]
    assert not any(secret in text for text in pages for secret in (TOKEN, NUMBER, '"relay"'))


def test_a_thread_gets_the_messages_and_their_corrections(stand_in, gm):
    connect(gm, f"{address()}?thread_id={OTHER}")
    roll(gm)
    send(gm)
    undo(gm, gm.log[0])
    send(gm)
    (message,) = stand_in.messages.values()
    assert (message.thread, "~~" in message.content) == (OTHER, True)


def test_another_channel_keeps_the_choices_and_gets_nothing_of_the_former(discord, gm):
    roll(gm, "Sent")
    sent = gm.log[0]
    send(gm)
    roll(gm, "Waiting")
    discord.webhooks.add(OTHER)
    gm.post("discord", address=address(OTHER))
    undo(gm, sent)
    roll(gm, "New")
    send(gm)
    assert discord.calls == ["POST", "POST"]
    assert [message.webhook for message in discord.messages.values()] == [NUMBER, OTHER]
    assert "New" in discord.channel[1]


def test_removing_the_address_forgets_everything(discord, gm):
    roll(gm)
    send(gm)
    roll(gm)
    gm.post("discord-remove")
    roll(gm)
    send(gm)
    assert len(discord.calls) == 1
    assert not any(model.objects.exists() for model in (Webhook, Outgoing, Posted))


def test_a_campaign_is_deleted_with_its_webhook(discord, gm):
    roll(gm)
    send(gm)
    roll(gm)
    gm.post("delete-campaign", name=gm.campaign.name)
    send(gm)
    assert not any(model.objects.exists() for model in (Webhook, Outgoing, Posted))


def test_the_host_can_switch_it_off(discord, gm, outsider, settings):
    settings.VEILLEE_DISCORD = False
    roll(gm)
    gm.post("discord-trial")
    assert "switched off" in outsider.post("discord", address=address()).text
    assert (Outgoing.objects.count(), Webhook.objects.count()) == (0, 1)


def test_a_misspelt_switch_is_refused_rather_than_left_on(monkeypatch):
    monkeypatch.setenv("VEILLEE_DISCORD", " OFF ")
    assert environment.switch("VEILLEE_DISCORD", default=True) is False
    monkeypatch.setenv("VEILLEE_DISCORD", "of")
    with pytest.raises(HostingError, match="VEILLEE_DISCORD"):
        environment.switch("VEILLEE_DISCORD", default=True)


@pytest.mark.parametrize("how", ["restored", "copied to another site"])
def test_a_copy_sends_nothing_until_a_gm_starts_it(discord, gm, settings, how):
    roll(gm)
    if how == "restored":
        Campaign.objects.update(epoch=new_id())
    else:
        settings.SECRET_KEY_FALLBACKS = [settings.SECRET_KEY]
        settings.SECRET_KEY = "another" * 9
    send(gm)
    assert (discord.calls, webhook(gm).stopped) == ([], "copied")
    assert "restored, moved or copied" in gm.get("discord").text
    gm.post("discord-trial")
    send(gm)
    assert len(discord.channel) == 1
