"""Every entry opens with a sentence that says who did what to whom."""

import random
import re
from html import unescape
from pathlib import Path

import pytest
from django.utils import translation

from campaigns.templatetags.icons import icon
from rules import fukai
from sessions.features.archive.importing import import_campaign
from sessions.frame.journal.facts import KINDS, Who
from sessions.frame.journal.visibility import see
from sessions.frame.screens.log import Shown
from sessions.frame.sentences import named
from tests.factories import UserFactory, make_character
from tests.guards.groups import Group
from tests.guards.walking import Walk
from tests.sessions.games.fukai.conftest import FIGHTER

ARCHIVES = sorted((Path(__file__).parents[3] / "formats").glob("*/*.zip"))
SENTENCE = re.compile(r'<p class="sentence[ "][^>]*>?(.*?)</p>', re.DOTALL)
TARGETS = ("target", "targets", "to", "asked", "helped", "characters", "concerned", "on", "by")
NARRATED = {
    "came-on",
    "went-off",
    "fukai.challenge",
    "fukai.coins-split",
    "fukai.given",
    "fukai.help-wanted",
    "fukai.loot",
    "fukai.market-opened",
    "fukai.problem",
    "histoire_veritable.destroyed",
    "histoire_veritable.traces",
    "histoire_veritable.found",
}
"""Their subject is not the person who clicked. Nor is it in a story of the road, or a chase."""


def hero(person, name):
    return make_character(person.board.seat, name, fukai.create(FIGHTER, "attack"))


def sentence(entry, campaign):
    found = SENTENCE.search(Shown(entry, campaign).body)
    return " ".join(unescape(re.sub("<[^>]*>", "", found[1])).split()) if found else ""


def names_in(value):
    if isinstance(value, Who):
        return [value.name]
    if isinstance(value, tuple | list):
        return [name for one in value for name in names_in(one)]
    return names_in(value.who) if hasattr(value, "who") else []


def expected_names(entry):
    facts = entry.facts
    targets = [name for field in TARGETS for name in names_in(getattr(facts, field, None))]
    if entry.kind.startswith("reves.chase"):
        return facts.sides
    targets += names_in(getattr(facts, "sides", None)) + names_in(getattr(facts, "throws", None))
    if facts.who:
        return [facts.who.name, *targets]
    narrated = entry.kind in NARRATED or hasattr(facts, "story")
    return targets if narrated else [entry.author, *targets]


def faults(campaign):
    found = {}
    seats = [campaign.seats.filter(role=role).first() for role in ("gm", "player")]
    for event in campaign.events.prefetch_related("changes"):
        for seat, language in zip(seats, ("en", "fr"), strict=True):
            if seat and (entry := see(seat, event)):
                with translation.override(language):
                    said = sentence(entry, campaign)
                names = (" ".join(name.split()) for name in expected_names(entry))
                if not said or not all(name in said for name in names):
                    found[entry.kind] = said
    return found


@pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])
def test_all_that_the_demos_and_random_play_produce_names_its_actor_and_target(db, game, seed_ids):
    seed_ids("sentences")
    demo = Group(game).play_demo()
    walk = Walk(demo, random.Random(1))
    for _ in range(70):
        walk.step()
    assert faults(demo.campaign) == {}


@pytest.mark.parametrize("path", ARCHIVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_so_does_all_that_a_release_stored(db, path):
    with path.open("rb") as file:
        assert faults(import_campaign(user=UserFactory(), file=file).campaign) == {}


def test_a_level_is_granted_to_someone(gm, alice):
    gm.do("grant-level", characters=[hero(alice, "Tess"), hero(alice, "Ugo")])
    assert sentence(alice.log[0], gm.campaign) == "Gaby grants a level to Tess and Ugo."


def test_a_revealed_roll_keeps_its_own_actor(gm, alice, bob, tess):
    alice.do("check", character=tess, first="VIG", second="AGI", visibility="private", dice=[2, 3])
    gm.do("reveal", event=gm.log[0].id)
    body = re.sub("<[^>]*>", "", Shown(bob.log[0], bob.campaign).body)
    assert re.search(r"Gaby reveals to everyone:\s+Tess rolls for VIG \+ AGI", body)


def test_french_elides_before_a_name_but_leaves_what_was_typed(gm, alice):
    ada = hero(alice, "Ada de Aix")
    gm.do("check", character=ada, first="AGI", second="VIG", dice=[2, 3])
    with translation.override("fr"):
        assert sentence(gm.log[0], gm.campaign) == "Ada de Aix fait un jet d’AGI + VIG"


def test_names_stay_text():
    assert named(["<i>", "B", "C"]) == (
        "<b><bdi>&lt;i&gt;</bdi></b>, <b><bdi>B</bdi></b> and <b><bdi>C</bdi></b>"
    )


def test_every_icon_of_a_kind_exists():
    assert all("<svg" in icon(kind.icon) for kind in KINDS.values() if kind.icon)
