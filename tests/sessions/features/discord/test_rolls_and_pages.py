import pytest

from rules import fukai
from sessions.features.discord import sending
from sessions.frame.requests.state import Request
from sessions.models.discord import Outgoing, Posted
from tests.factories import make_character
from tests.sessions.features.discord.conftest import choose, connect, roll, send
from tests.sessions.features.notebook.lore.conftest import passages, undo, write
from tests.sessions.features.test_roster import picture


def show(gm, page, readers=("everyone",)):
    gm.do("show-page", page=page, readers=readers)


def test_public_rolls_arrive_in_order_and_ring_no_phone(discord, gm, alice):
    roll(alice, "First", 2)
    roll(gm, "Second", 5)
    send(gm)
    first, second = discord.channel
    assert all(word in first for word in ("Alice", "First", "2"))
    assert all(word in second for word in ("Gaby", "Second", "5"))
    assert all(message.quiet for message in discord.messages.values())
    assert not Outgoing.objects.exists()


def test_messages_are_in_the_campaign_s_language(discord, gm, alice):
    type(gm.campaign).objects.update(language="fr")
    roll(alice)
    send(gm)
    assert "Alice lance" in discord.channel[0]


def test_hidden_private_and_blind_rolls_and_notes_cause_no_call(discord, gm, alice):
    roll(gm, visibility="hidden")
    undo(gm, gm.log[0])
    roll(alice, visibility="private")
    roll(alice, visibility="blind")
    alice.do("note", text="Hello")
    send(gm)
    assert discord.calls == []


def test_a_roll_goes_when_it_is_revealed_and_leaves_when_that_is_undone(discord, gm):
    roll(gm, "Ambush", visibility="hidden")
    hidden = next(entry for entry in gm.log if entry.can_reveal)
    for _ in range(2):
        gm.do("reveal", event=hidden.id)
        send(gm)
        assert ["Ambush" in said for said in discord.channel] == [True]
        undo(gm, gm.log[0])
        send(gm)
        assert discord.channel == []


def test_what_is_taken_back_before_its_turn_is_never_sent(discord, gm, alice):
    roll(alice)
    undo(gm, gm.log[0])
    roll(gm, visibility="hidden")
    gm.do("reveal", event=next(entry for entry in gm.log if entry.can_reveal).id)
    undo(gm, gm.log[0])
    undone, deleted, taken_back = (write(gm, title=title) for title in "ABC")
    show(gm, undone)
    undo(gm, gm.log[0])
    show(gm, deleted)
    gm.do("delete-page", page=deleted)
    show(gm, taken_back)
    show(gm, taken_back, [])
    send(gm)
    assert discord.calls == []


def test_an_undone_roll_is_struck_through(discord, gm, alice):
    roll(alice, "Oops")
    send(gm)
    undo(gm, gm.log[0])
    send(gm)
    (message,) = discord.messages.values()
    assert message.content.startswith("🎲 ~~")
    assert message.content.endswith("Undone")
    assert (message.may_mention, message.embeds_links) == (False, False)


def test_a_secret_difficulty_is_edited_in_at_its_reveal_and_out_again(discord, gm, alice):
    ada = make_character(alice.board.seat, "Ada", fukai.non_player(8))
    gm.do("ask", characters=[ada], common="notice", difficulty=17, secret=True)
    alice.do("check", [4, 5], request=gm.board.all(Request)[-1].id, character=ada)
    send(gm)
    (veiled,) = discord.channel
    gm.do("reveal", event=next(e for e in gm.log if e.can_reveal and not e.facts.is_roll).id)
    send(gm)
    (revealed,) = discord.channel
    assert ("17" in veiled, "17" in revealed) == (False, True)
    undo(gm, gm.log[0])
    send(gm)
    assert discord.channel == [veiled]


def test_undoing_a_roll_from_before_the_channel_sends_nothing(stand_in, gm):
    roll(gm)
    connect(gm)
    undo(gm, gm.log[0])
    send(gm)
    assert stand_in.calls == []


def test_a_shown_page_goes_without_its_secrets_and_follows_them(discord, gm, alice):
    page = write(gm, title="The well", text="It is **dry**, says [[Traitor|a monk]]. ||Gold.||")
    show(gm, page)
    secret = {"page": page, "passage": passages(gm, page)[0]}
    gm.do("reveal-passage", **secret, readers=[alice.seat])
    send(gm)
    shown = "📖 **Gaby shows The well to everyone.**\nIt is dry, says a monk."
    assert discord.channel == [shown]
    gm.do("reveal-passage", **secret, readers=["everyone"])
    send(gm)
    assert discord.channel[0] == f"{shown} Gold."
    assert "reveals a secret" in discord.channel[1]
    undo(gm, gm.log[0])
    send(gm)
    assert discord.channel == [shown]
    write(gm, page, text="It is ||dry||.")
    send(gm)
    assert "dry" not in discord.channel[0]


def test_a_page_shown_to_one_player_stays_home(discord, gm, alice):
    show(gm, write(gm, title="Letter"), [alice.seat])
    send(gm)
    assert discord.calls == []


@pytest.mark.parametrize("way", ["undone", "deleted", "taken back"])
def test_a_page_that_the_public_loses_leaves_the_channel(discord, gm, way):
    page = write(gm, title="Letter")
    show(gm, page)
    send(gm)
    {
        "undone": lambda: undo(gm, gm.log[0]),
        "deleted": lambda: gm.do("delete-page", page=page),
        "taken back": lambda: show(gm, page, []),
    }[way]()
    send(gm)
    assert (discord.calls, discord.channel) == (["POST", "DELETE"], [])


def test_a_page_s_picture_goes_with_it_and_leaves_with_it(discord, gm):
    gm.post("act", "write-page", heading="Map", picture=picture())
    page = gm.pages[-1]
    show(gm, page.id)
    send(gm)
    (message,) = discord.messages.values()
    assert message.files == [bytes(gm.campaign.pictures.get(public_id=page.picture).data)]
    gm.do("write-page", page=page.id, heading="Map", no_picture=True)
    send(gm)
    assert message.files == []


def test_what_is_not_chosen_is_not_sent_but_is_still_corrected(discord, gm):
    roll(gm)
    send(gm)
    choose(gm, rolls=False, pages=False)
    undo(gm, gm.log[0])
    roll(gm)
    show(gm, write(gm, title="Letter"))
    send(gm)
    assert discord.calls == ["POST", "PATCH"]


def test_only_the_latest_rolls_are_remembered_and_they_push_out_no_page(discord, gm, monkeypatch):
    monkeypatch.setattr(sending, "MOST_REMEMBERED", 2)
    show(gm, write(gm, title="Letter"))
    for _ in range(4):
        roll(gm)
    send(gm)
    kept = [gm.log[0].id, gm.log[1].id, gm.log[4].id]
    assert sorted(Posted.objects.values_list("key", flat=True)) == sorted(kept)
