import logging
import threading

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from sessions.features.discord import api, entries, sending
from sessions.models.discord import Outgoing
from tests.sessions.features.discord.conftest import connect, roll, send, webhook
from tests.sessions.features.discord.stand_in import (
    HANG_UP,
    NUMBER,
    TOKEN,
    error,
    rate_limited,
)
from tests.sessions.features.notebook.lore.conftest import undo

STOPPED = "Nothing goes to Discord any more."


def labels(discord):
    return [next(word for word in ("One", "Two") if word in said) for said in discord.channel]


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (rate_limited(64.57), 64.57),
        ((429, "<html>Cloudflare</html>", {"Retry-After": "3600"}), 3600),
        ((429, "", {"Retry-After": "nan"}), 60),
        ((502, "Bad gateway", {}), 2),
        (HANG_UP, 2),
    ],
)
def test_nothing_leaves_until_the_wait_is_over_and_then_all_in_order(
    discord, gm, later, answer, seconds
):
    later()
    discord.answers = [answer]
    roll(gm, "One")
    roll(gm, "Two")
    send(gm)
    later(seconds=seconds - 0.01)
    send(gm)
    assert discord.calls == ["POST"]
    assert "Messages wait their turn" in gm.get("discord").text
    later(seconds=0.02)
    send(gm)
    assert labels(discord) == ["One", "Two"]


def test_a_spent_bucket_is_not_called_until_it_resets(discord, gm, later):
    later()
    discord.headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5"}
    roll(gm, "One")
    roll(gm, "Two")
    send(gm)
    assert labels(discord) == ["One"]
    later(seconds=1.5)
    send(gm)
    assert labels(discord) == ["One", "Two"]


@pytest.mark.parametrize("everywhere", [False, True])
def test_only_a_global_limit_holds_back_another_campaign(discord, gm, outsider, everywhere):
    connect(outsider)
    discord.answers = [rate_limited(30, everywhere=everywhere)]
    for person in (gm, outsider):
        roll(person)
        send(person)
    assert len(discord.channel) == (0 if everywhere else 1)


def test_a_silent_discord_is_given_up_on_and_tried_again(discord, gm, monkeypatch):
    monkeypatch.setattr(api, "SECONDS_OF_PATIENCE", 0.05)
    released = threading.Event()
    discord.before_answering = lambda number: released.wait()
    roll(gm)
    send(gm)
    released.set()
    assert (webhook(gm).failures, Outgoing.objects.filter(news=True).count()) == (1, 1)


def test_a_dead_discord_ends_in_a_stop_and_an_empty_outbox(discord, gm, later, monkeypatch):
    monkeypatch.setattr(sending, "MOST_FAILURES", 3)
    discord.answers = [(503, "", {})] * 9
    roll(gm)
    for _ in range(5):
        send(gm)
        later(minutes=2)
    roll(gm)
    assert (len(discord.calls), Outgoing.objects.count()) == (3, 0)
    assert "could not be reached" in gm.get("discord").text


def test_a_deleted_webhook_is_never_called_again_and_the_gm_alone_is_told(discord, gm, alice):
    roll(gm)
    screens = gm.screen(), alice.screen()
    for screen in screens:
        screen.receive()
    discord.webhooks.clear()
    send(gm)
    his, hers = (screen.receive() for screen in screens)
    assert (STOPPED in his, hers) == (True, "")
    assert STOPPED not in alice.get("table").text
    roll(gm)
    gm.post("discord-trial")
    send(gm)
    assert (discord.calls, webhook(gm).token) == (["POST"], "")
    assert "it was deleted" in gm.get("discord").text
    discord.webhooks.add(NUMBER)
    connect(gm)
    assert STOPPED not in gm.get("table").text


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (error(401, 50027), "copied in part"),
        (error(403, 50013), "turned this site away"),
        (error(400, 220001), "belongs to a forum"),
        ((307, "", {"Location": "/elsewhere"}), "turned this site away"),
    ],
)
def test_a_refusal_or_a_redirect_stops_it_with_its_reason(discord, gm, answer, reason):
    discord.answers = [answer]
    roll(gm)
    roll(gm)
    send(gm)
    assert discord.calls == ["POST"]
    assert reason in gm.get("discord").text


def test_starting_again_corrects_what_was_undone_meanwhile_and_sends_no_backlog(discord, gm):
    roll(gm, "One")
    first = gm.log[0]
    send(gm)
    discord.answers = [error(403, 50013)]
    roll(gm, "Two")
    send(gm)
    undo(gm, first)
    gm.post("discord-trial")
    send(gm)
    struck, trial = discord.channel
    assert ("~~" in struck, "The Salt Road" in trial) == (True, True)


def test_a_refused_message_holds_back_no_other(discord, gm):
    discord.answers = [error(400, 200000, "Message was blocked by automatic moderation")]
    roll(gm, "One")
    roll(gm, "Two")
    send(gm)
    assert labels(discord) == ["Two"]
    assert "refused a message" in gm.get("discord").text


def test_a_message_that_cannot_be_corrected_is_deleted(discord, gm):
    roll(gm)
    send(gm)
    discord.answers = [error(400, 200000)]
    undo(gm, gm.log[0])
    send(gm)
    assert (discord.calls, discord.channel) == (["POST", "PATCH", "DELETE"], [])


def test_a_message_deleted_in_discord_stays_deleted_and_stops_nothing(discord, gm):
    roll(gm, "One")
    send(gm)
    discord.messages.clear()
    undo(gm, gm.log[0])
    roll(gm, "Two")
    send(gm)
    assert labels(discord) == ["Two"]


def test_an_undo_while_the_roll_is_on_its_way_is_honoured(discord, gm, monkeypatch):
    post = api.post

    def overtaken(*arguments):
        undo(gm, gm.log[0])
        return post(*arguments)

    monkeypatch.setattr(api, "post", overtaken)
    roll(gm)
    send(gm)
    assert "~~" in discord.channel[0]


def test_an_entry_that_cannot_be_worded_is_skipped(discord, gm, monkeypatch, caplog):
    text_of, faults = entries.text_of, [KeyError()]

    def faulty(*arguments):
        if faults:
            raise faults.pop()
        return text_of(*arguments)

    monkeypatch.setattr(entries, "text_of", faulty)
    roll(gm, "One")
    roll(gm, "Two")
    send(gm)
    assert labels(discord) == ["Two"]
    assert "could not be written" in caplog.text


def test_the_token_is_in_no_log_at_any_level(discord, gm, later, caplog):
    caplog.set_level(logging.DEBUG)
    discord.answers = [HANG_UP, (500, "", {})]
    roll(gm)
    for _ in range(3):
        send(gm)
        later(minutes=1)
    assert len(discord.channel) == 1
    assert caplog.text
    assert TOKEN not in caplog.text


def test_a_roll_costs_one_insert_with_a_webhook_and_nothing_without(stand_in, gm):
    def queries():
        with CaptureQueriesContext(connection) as made:
            roll(gm)
        return [query["sql"] for query in made]

    roll(gm)
    without = queries()
    connect(gm)
    assert not any("outgoing" in sql or "webhook" in sql for sql in without)
    assert (len(queries()), stand_in.calls) == (len(without) + 1, [])
