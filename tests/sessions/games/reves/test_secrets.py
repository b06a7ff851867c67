"""Two campaigns that differ only in their secrets look the same to a player."""

import re
from dataclasses import replace

from django.apps import apps

from rules import reves
from sessions.frame.requests.state import Request
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory, make_character
from tests.sessions.games.reves.cast import ANA, answer, rival, vehicle_of

CHANGING = r'(csrfmiddlewaretoken|token)" value="[^"]*"|data-cursor="[^"]*"|<time.*?</time>'
CHANGING += r"|hx-headers=.*?}|data-csrf[^ >]*|(Alice|Gaby)\d"
# The twins' players have names of their own, which colour their initials.
CHANGING += r'|data-account="\w*"|hue-\d+(?=" data-initials="[GA]\w?")'


def looks(player, *, twin):
    """All that the player can open now, without what differs between any two campaigns."""
    character = player.board.playable[0].public_id
    pages = [player.get("table"), player.get("characters"), player.get("sheet", character)]
    pages += [player.get("act", name) for name in ("duel", "initiative", "strike", "shoot")]
    for request in player.board.all(Request):
        pages.append(player.get("act", request.action, request=request.id, character=character))
    text = re.sub(CHANGING, "", "".join(page.text for page in pages))
    text += repr([(entry.data, len(entry.changes)) for entry in player.log])
    for model in apps.get_models():
        if hasattr(model, "public_id"):
            for public_id in model.objects.values_list("public_id", flat=True):
                text = text.replace(public_id, "ID")
    return text.replace(twin, "").splitlines()


def evening(twin, *, sheet, difficulty, pilot):
    campaign = CampaignFactory(game="reves")
    gm = Person(SeatFactory(campaign=campaign, name=f"Gaby{twin}", role="gm"))
    alice = Person(SeatFactory(campaign=campaign, name=f"Alice{twin}"))
    ana = make_character(alice.seat, "Ana", ANA)
    rex = make_character(gm.seat, "Rex", sheet, npc=True)
    unseen = make_character(gm.seat, pilot, sheet, npc=True, hidden=True)
    gm.do("ask", characters=[ana], characteristic="agility", difficulty=difficulty, secret=True)
    yield looks(alice, twin=twin)
    answer(alice, ana, [1, 2])
    gm.do("check", character=rex, dice=[1, 1])
    alice.do("duel", opponent=rex)
    answer(gm, rex, [1, 1, 6, 6])
    gm.do("strike", character=rex, opponent=ana)
    yield looks(alice, twin=twin)
    answer(alice, ana, [6, 6, 1, 1])
    gm.do("harm", characters=[rex, unseen], levels=1)
    gm.do("heal", characters=[unseen], levels=1)
    gm.do("chase", pursuer=vehicle_of(unseen), quarry=vehicle_of(ana), distance="near")
    yield looks(alice, twin=twin)
    gm.do("chase-roll", role="pursuer", dice=[6, 6])
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    alice.do("chase-move", role="quarry", move="closer")
    gm.do("chase-roll", dice=[1, 1, 1, 1])
    yield looks(alice, twin=twin)
    gm.do("chase-order", role="pursuer", order="fire")
    alice.do("chase-order", role="quarry", order="fire")
    gm.do("chase-roll", dice=[6, 6, 6, 6])
    yield looks(alice, twin=twin)


def test_secret_ratings_gear_solidity_and_difficulties_change_nothing_a_player_sees(db):
    strong = rival("excellent", "heavy_protection", "contact_weapon")
    strong = replace(
        strong, vehicles={"1": reves.Vehicle("individual_vehicle", "excellent", "Hornet")}
    )
    one = evening("-first-twin-", sheet=rival("average"), difficulty="easy", pilot="Mole")
    other = evening("-other-twin-", sheet=strong, difficulty="very_hard", pilot="Viper")
    for ours, theirs in zip(one, other, strict=True):
        assert ours == theirs
