"""Two campaigns that differ only in their secrets look the same to a player."""

import re

from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory, make_character
from tests.sessions.games.histoire_veritable.conftest import ask, file_lead, officer

PLAIN = {
    "lead": {"margin_0": "Known"},
    "thug": {"calibre": "weak", "fighting": 5},
    "difficulty": "easy",
    "hidden_leads": 0,
}
DEEP = {
    "lead": {"margin_1": "Known", "margin_7": "Deep", "margin_8": "Deeper", "notes": "A lie"},
    "thug": {"calibre": "formidable", "fighting": 6, "armour": "bulletproof_vest"},
    "difficulty": "hard",
    "hidden_leads": 2,
}
# Ids, tokens, cursors and times differ between any two campaigns.
NOISE = re.compile(
    r'(name="(csrfmiddlewaretoken|token)" value=|data-cursor=|data-account=)\\?"[^"]*"'
    r'|"X-CSRFToken": "\w+"|"cursor": ?"[^"]*"|^id: .*|<time.*?</time>',
    re.MULTILINE,
)


def all_that_a_player_receives(secrets):
    campaign = CampaignFactory(game="histoire_veritable")
    accounts = {name: f"{name} {campaign.pk}" for name in ("Gaby", "Bob")}
    gm, bob = (
        Person(SeatFactory(campaign=campaign, name=name, role=role, user__username=accounts[name]))
        for name, role in (("Gaby", "gm"), ("Bob", "player"))
    )
    nora = make_character(bob.seat, "Nora", officer())
    screens, received = [bob.screen(), bob.screen("case-file")], []

    def look(**attack):
        received.extend(screen.receive() for screen in screens)
        received.extend(
            bob.get(page).text for page in ("table", "case-file", "characters", "rules")
        )
        received.append(bob.get("act", "attack", **attack).text)

    look()
    for _ in range(secrets["hidden_leads"]):
        file_lead(gm, "Unseen", margin_0="Unseen")
    lead = file_lead(gm, **secrets["lead"])
    gm.do("npc", label="Thug", shown=True, **secrets["thug"])
    thug = gm.board.at_hand[-1]
    request = ask(gm, nora, basis="PER", lead=lead, difficulty=secrets["difficulty"], secret=True)
    received.append(bob.get("act", "check", request=request, character=nora.public_id).text)
    look()
    bob.do("check", request=request, character=nora, dice=[2])
    bob.do("check", basis="history", lead=lead, dice=[1])
    bob.do("check", basis="PER", lead=lead, dice=[1])
    gm.do("attack", character=thug, weapon="blade", target=nora, difficulty="hard", dice=[6])
    bob.do("attack", weapon="handgun", target=thug, dice=[2])
    look(weapon="handgun", target=thug.public_id)

    text = NOISE.sub("", "\n".join(received)).replace(accounts["Bob"], "Bob")
    rows = [campaign, *campaign.characters.all(), *campaign.pieces.all(), *campaign.events.all()]
    for row in [*rows, *campaign.seats.all(), *campaign.game_sessions.all()]:
        text = text.replace(row.public_id, "ID")
    return text, gm.sheet(thug).dead


def test_two_campaigns_that_differ_only_in_their_secrets_look_the_same(db):
    plain, died = all_that_a_player_receives(PLAIN)
    deep, also_died = all_that_a_player_receives(DEEP)
    assert ("Known" in plain, died, also_died) == (True, True, False)
    assert plain.splitlines() == deep.splitlines()
