"""Two campaigns that differ only in their secrets look the same to a player."""

import re
from dataclasses import replace

import pytest

from rules import fukai
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory, make_character
from tests.sessions.games.fukai.conftest import FIGHTER
from tests.sessions.games.fukai.pending import answer, request_id

pytestmark = pytest.mark.django_db

# What differs between any two campaigns: ids, tokens, cursors, times, and the accounts' names.
INCIDENTAL = re.compile(
    r'(?:data-cursor|hx-headers|name="(?:token|csrfmiddlewaretoken)" value)=(["\']).*?\1'
    r'|"cursor": ?".*?"|^id: .*|<time.*?</time>|bonuses-\d+|Player \d+'
    r'|data-account=".*?"|hue-\d+" data-initials="P\d+"',
    re.MULTILINE,
)


class Table:
    def __init__(self):
        self.campaign = CampaignFactory()
        self.gm = Person(SeatFactory(campaign=self.campaign, role="gm"))
        self.player = Person(SeatFactory(campaign=self.campaign))
        self.asbel = make_character(
            self.player.board.seat, "Asbel", fukai.create(FIGHTER, "attack")
        )
        self.screen = self.player.screen()
        self.received = []

    def npc(self, name, *, hidden=False, **fields):
        sheet = replace(fukai.non_player(6), **fields)
        return make_character(self.gm.board.seat, name, sheet, npc=True, hidden=hidden)

    def look(self, action=None, **query):
        self.received += [self.screen.receive(), self.player.get("table").text]
        if action:
            self.received.append(self.player.get("act", action, **query).text)

    def seen(self):
        self.look()
        unescaped = "\n".join(self.received).replace('\\"', '"').replace("\\n", "\n")
        text, campaign = INCIDENTAL.sub("", unescaped), self.campaign
        rows = (
            campaign.seats,
            campaign.characters,
            campaign.events,
            campaign.pieces,
            campaign.game_sessions,
        )
        for row in (campaign, *(row for table in rows for row in table.all())):
            text = text.replace(row.public_id, "")
        return text.splitlines()


def asked_check(difficulty, *, secret):
    table = Table()
    table.gm.do(
        "ask", characters=[table.asbel], common="climb", difficulty=difficulty, secret=secret
    )
    table.look("check", request=request_id(table.gm), character=table.asbel.public_id)
    answer(table.player, table.asbel, concentration="energy", dice=[4, 4])
    return table.seen()


def test_a_secret_difficulty_leaves_no_trace():
    assert asked_check(9, secret=True) == asked_check(2, secret=True)


def test_an_open_difficulty_does_show_in_this_comparison():
    assert asked_check(9, secret=False) != asked_check(2, secret=False)


def test_a_blind_roll_leaves_no_trace_of_its_dice():
    def blind(dice):
        table = Table()
        table.player.do("check", common="climb", level="hard", visibility="blind", dice=dice)
        return table.seen()

    assert blind([1, 1]) == blind([8, 8])


def test_a_non_players_armour_and_life_leave_no_trace():
    def attack(armour, pv):
        table = Table()
        foe = table.npc("Foe", natural_armour=armour, pv=pv)
        table.look("attack", target=foe.public_id, difficulty=5)
        table.player.do("attack", target=foe, difficulty=5, dice=[3, 3, 4])
        return table.seen()

    assert attack(armour=0, pv=2) == attack(armour=9, pv=12)


def test_a_hidden_fighters_initiative_leaves_no_trace():
    def fight(dice):
        table = Table()
        foe = table.npc("Foe", hidden=True)
        table.gm.do("ask-initiative", characters=[table.asbel], others=[foe], dice=dice)
        answer(table.player, table.asbel, dice=[3, 3])
        table.look("attack")
        return table.seen()

    assert fight([6, 5]) == fight([1, 2])
