from datetime import UTC, datetime, timedelta

import pytest

from sessions.features.dates.state import next_date
from sessions.features.discord import connecting
from sessions.features.discord.api import Stop
from sessions.models.game_session import IDLE_LIMIT
from tests.sessions.features.discord.conftest import choose, connect, roll, send, webhook
from tests.sessions.features.notebook.lore.conftest import undo, write
from tests.sessions.features.story.reading import story


def recaps(discord):
    return [said for said in discord.channel if said.startswith("📜")]


def evening(gm, *titles):
    roll(gm)
    for title in titles:
        gm.do("show-page", page=write(gm, title=title), readers=["everyone"])
    return gm.board.session


def test_the_recap_follows_its_session_s_rolls_and_holds_no_secret(discord, gm, alice):
    evening(gm, "Lighthouse")
    gm.do("show-page", page=write(gm, title="Forgery"), readers=[alice.seat])
    roll(gm)
    gm.do("close-session", label="The *storm*")
    send(gm)
    assert [said[0] for said in discord.channel] == ["🎲", "📖", "🎲", "📜"]
    assert discord.channel[-1].startswith("📜 **The \\*storm\\***\n")
    assert ("Lighthouse" in discord.channel[-1], "Forgery" in discord.channel[-1]) == (True, False)


def test_the_recap_is_sent_once_and_then_corrected(discord, gm):
    session = evening(gm, "Lighthouse", "Harbour")
    shown = gm.log[0]
    gm.do("close-session")
    send(gm)
    gm.do("edit-session", session=session, summary="We met [[Traitor|a monk]].")
    send(gm)
    (recap,) = recaps(discord)
    assert ("We met a monk." in recap, "Harbour" in recap) == (True, True)
    undo(gm, shown)
    send(gm)
    assert ["Harbour" in recap for recap in recaps(discord)] == [False]


def test_an_undo_corrects_the_recap_of_an_old_session(discord, gm):
    evening(gm, "Lighthouse", "Harbour")
    shown = gm.log[0]
    three_more_evenings(gm)
    undo(gm, shown)
    send(gm)
    assert ("Lighthouse" in recaps(discord)[0], "Harbour" in recaps(discord)[0]) == (True, False)


def test_a_session_that_nobody_closes_gets_its_recap_when_it_lapses(discord, gm, later):
    session = evening(gm, "Lighthouse")
    send(gm)
    assert (recaps(discord), webhook(gm).alarm) == ([], session.active + IDLE_LIMIT)
    later(hours=12)
    send(gm)
    assert (len(recaps(discord)), webhook(gm).alarm) == (1, None)


def test_sessions_from_before_the_choice_get_no_recap(stand_in, gm):
    evening(gm, "Lighthouse")
    gm.do("close-session")
    connect(gm)
    choose(gm, recaps=False)
    evening(gm, "Harbour")
    gm.do("close-session")
    choose(gm)
    write(gm, title="Anything")
    send(gm)
    assert recaps(stand_in) == []


def test_merged_sessions_keep_one_recap(discord, gm):
    sessions = []
    for title in ("Lighthouse", "Harbour"):
        sessions.append(evening(gm, title))
        gm.do("close-session")
        send(gm)
    gm.do("merge-session", session=sessions[1], into=sessions[0])
    send(gm)
    (recap,) = recaps(discord)
    assert all(title in recap for title in ("Lighthouse", "Harbour"))


def set_date(gm, where="", **delay):
    """Returns it as Discord writes a moment."""
    starts = (datetime.now(UTC) + timedelta(**delay)).replace(second=0, microsecond=0)
    date = next_date(gm.board)
    when = {"day0": f"{starts:%Y-%m-%d}", "hour0": f"{starts:%H:%M}", "zone": "UTC", "hours": 4}
    gm.do("set-date", date=date.id if date and not date.called_off else "", where=where, **when)
    send(gm)
    return f"<t:{starts.timestamp():.0f}:F>"


def test_the_date_is_announced_and_recalled_once_the_day_before(discord, gm, later):
    moment = set_date(gm, "@here at *Al’s*", days=5)
    (announcement,) = discord.messages.values()
    assert (moment in announcement.content, announcement.quiet) == (True, False)
    assert announcement.content.endswith("@\u200bhere at \\*Al’s\\*")
    assert webhook(gm).alarm == next_date(gm.board).starts - timedelta(days=1)
    for hours, count in ((95, 1), (2, 2), (2, 2), (48, 2)):
        later(hours=hours)
        choose(gm)
        send(gm)
        assert len(discord.channel) == count
    assert discord.channel[1].startswith(f"⏰ **We play soon**\n{moment}")


def test_the_reminder_needs_nobody_to_act(discord, gm, later):
    choose(gm, dates=False)
    set_date(gm, days=5)
    later(days=4)
    send(gm)
    assert [said[0] for said in discord.channel] == ["⏰"]


def test_a_site_that_slept_through_the_evening_sends_no_reminder(discord, gm, later):
    set_date(gm, days=5)
    later(days=5, minutes=10)
    send(gm)
    assert (discord.calls, webhook(gm).alarm) == (["POST"], None)


def test_a_date_fixed_at_short_notice_makes_one_message(discord, gm):
    set_date(gm, hours=5)
    assert discord.calls == ["POST"]


def test_a_moved_date_replaces_its_message_and_one_called_off_says_so(discord, gm, later):
    set_date(gm, days=5)
    moment = set_date(gm, days=8)
    assert discord.calls == ["POST", "POST", "DELETE"]
    gm.do("call-off-date", date=next_date(gm.board).id)
    send(gm)
    later(days=7, hours=1)
    send(gm)
    (said,) = discord.channel
    assert ("called off" in said, moment in said) == (True, True)


def three_more_evenings(gm):
    for _ in range(4):
        gm.do("close-session")
        send(gm)
        evening(gm)


def test_narration_from_before_the_first_roll_goes_when_it_is_hidden(discord, gm):
    gm.do("note", text="The miller lit the fire himself, of course.")
    slip = gm.log[0]
    evening(gm, "Lighthouse")
    three_more_evenings(gm)
    assert "miller" in recaps(discord)[0]
    gm.do("hide", event=slip.id)
    send(gm)
    assert "miller" not in recaps(discord)[0]


@pytest.mark.parametrize("remedy", ["delete", "rewrite", "keep to the GM", "while stopped"])
def test_an_old_recap_follows_its_page(discord, gm, remedy):
    session = evening(gm, "Lighthouse")
    gm.do("edit-recap", session=session)
    page = write(gm, story(gm, session).pages[0].id, text="The miller did it.")
    three_more_evenings(gm)
    assert "miller" in recaps(discord)[0]
    if remedy == "while stopped":
        connecting.stop(gm.board.campaign, webhook(gm), Stop.UNREACHABLE)
    if remedy == "delete":
        gm.do("delete-page", page=page)
    elif remedy == "keep to the GM":
        gm.do("show-page", page=page, readers=[])
    else:
        write(gm, page, text="Someone did it.")
    if remedy == "while stopped":
        gm.post("discord-trial")
    send(gm)
    assert "miller" not in recaps(discord)[0]


def test_an_old_recap_follows_its_summary(discord, gm):
    session = evening(gm, "Lighthouse")
    gm.do("edit-session", session=session, summary="The miller did it.")
    three_more_evenings(gm)
    gm.do("edit-session", session=session, summary="Someone did it.")
    send(gm)
    assert "Someone did it." in recaps(discord)[0]


def test_a_star_given_after_the_evening_reaches_its_recap(discord, gm, alice):
    evening(gm, "Lighthouse")
    alice.do("note", text="Never again")
    quip = alice.log[0]
    gm.do("close-session")
    send(gm)
    alice.do("star", event=quip.id)
    send(gm)
    assert "Never again" in recaps(discord)[0]
