"""Polls keep the stream's promises, though the server remembers nothing between two of them."""

import random
import re

import pytest

from sessions.frame.live import feed


class Poller:
    """Polls as the page does, each time as a new screen."""

    def __init__(self, person):
        self.person = person
        self.cursor = person.get("table").context["live"]["cursor"]
        self.holds = ""
        self.said = []
        self.take(self.open().update())

    def open(self, **more):
        return self.person.screen(cursor=self.cursor, poll=self.holds, **more)

    def take(self, update):
        """What the answer brought, beside the means to ask again."""
        if update:
            self.cursor, self.holds = update.pop("cursor"), update.pop("holds")
            self.said += re.findall(r'class="said"[^>]*>(.*?)<', "".join(update.get("entries", [])))
        return update


@pytest.mark.parametrize("seed", range(3))
def test_notes_arrive_once_and_in_order_whenever_polls_are_made_or_lost(gm, alice, bob, seed):
    chance, poller, said = random.Random(seed), Poller(bob), []

    def talk():
        for _ in range(chance.randrange(3)):
            if chance.random() < 0.4:
                gm.do("note", text="secret", hidden=True)
            else:
                said.append(str(len(said)))
                alice.do("note", text=said[-1])

    for _ in range(20):
        talk()
        poll = poller.open(**chance.choice([{}, {"wait": 1}]))
        talk()
        answer = poll.update(beat=chance.random() < 0.3)
        if chance.random() < 0.7:
            poller.take(answer)
    poller.take(poller.open().update())
    assert said
    assert poller.said == said


def test_a_waiting_poll_is_not_answered_by_a_secret_made_before_or_during_it(gm, alice, stranger):
    poller = Poller(alice)
    gm.do("identity", character=stranger, label="The Mayor")
    poll = poller.open(wait=1)
    assert poll.receive() == ""
    gm.do("identity", character=stranger, label="The Bishop")
    gm.do("note", text="secret", hidden=True)
    assert poll.receive() == ""


@pytest.mark.parametrize("more", [{}, {"wait": 1}], ids=["look", "wait"])
def test_an_empty_answer_is_the_same_with_or_without_a_secret(gm, alice, stranger, more):
    poller = Poller(alice)
    before = poller.open(**more).update(beat=True)
    gm.do("identity", character=stranger, label="The Mayor")
    after = poller.open(**more).update(beat=True)
    assert len(before.pop("cursor")) == len(after.pop("cursor"))
    assert before == after == {"holds": poller.holds}


def test_secrets_do_not_pile_up_into_a_whole_log(gm, alice, monkeypatch):
    monkeypatch.setattr(feed, "BACKLOG", 3)
    poller = Poller(alice)
    for _ in range(5):
        gm.do("note", text="secret", hidden=True)
        assert poller.take(poller.open(wait=1).update(beat=True)) == {}


def test_a_poll_brings_an_entry_with_the_panels_that_changed_and_no_other(gm, alice, bob, tess):
    poller = Poller(bob)
    alice.do("identity", character=tess, label="Tessa")
    alice.do("note", text="one")
    screen = poller.open(wait=1).screen
    message = feed.updates(gm.campaign.pk, [screen], log_first=True)[screen]
    assert message.last
    assert re.findall(r'id=\\"panel-([\w-]+)', message.data.decode()) == [f"card-{tess.public_id}"]
    assert b">one<" in message.data


def test_a_waiting_poll_with_a_stray_cursor_gets_the_whole_log_at_once(alice):
    alice.do("note", text="one")
    assert len(alice.screen(cursor="zz", poll="?", wait=1).update()["log"]) >= 1
