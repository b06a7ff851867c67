"""What must hold after any sequence of requests, secrets, mishaps and undos."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from campaigns.refusals import Refusal
from rules.dice import Seeded
from sessions.features.requests.turns import turns
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.requests.state import Request
from sessions.games.histoire_veritable.leads.state import FiledLead
from tests.sessions.games.histoire_veritable.conftest import file_lead

STEPS = 70
DIFFICULTIES = ["unmissable", "normal", "impossible"]


def any_action(chance, gm, cast, leads, players):
    """Who acts, how, and with which fields."""
    player, own = chance.choice(players)
    anyone, lead, entry = chance.choice(cast), chance.choice(leads), chance.choice(gm.log).id
    terms = {"basis": chance.choice(["PER", "history"]), "difficulty": chance.choice(DIFFICULTIES)}
    terms |= {"lead": lead, "target": anyone, "weapon": "blade"}
    roll = terms | {"character": own, "visibility": chance.choice(["all", "private", "blind"])}
    held = [entry.id for entry in gm.log if entry.held and not entry.undone] or [entry]
    effect = chance.choice(["damage", "heal", "wake", "spare"])
    rolls = [(player, name, roll) for name in ("check", "attack")]
    reveals = [(gm, "reveal", {"event": held[-1], "how": how}) for how in ("show", "apply")]
    return chance.choice(
        [
            *rolls * 2,
            *reveals,
            *[(gm, name, terms | {"characters": own}) for name in ("ask", "ask-attack")],
            (gm, chance.choice(["check", "attack"]), terms | {"character": cast[-1]}),
            (gm, "health", {"characters": anyone, "effect": effect, "amount": 2}),
            (gm, chance.choice(["hide-lead", "show-lead"]), {"lead": lead}),
            (gm, chance.choice(["hide-character", "show-character"]), {"character": cast[-1]}),
            (gm, "undo", {"event": entry}),
        ]
    )


def told_of(gm):
    """By character, the HP that the standing entries of the log say were lost and regained."""
    told = Counter()
    for event in gm.campaign.events.filter(undone=False):
        for toll in filter(None, [event.facts.get("toll"), *event.facts.get("tolls", ())]):
            told[toll["who"]["id"]] += toll["pv"] or 0
    return told


def answer_a_card(player, roller):
    """A card that calls a player is never refused."""
    for request in player.board.all(Request):
        for turn in (turn for turn in turns(player.board, request) if turn.mine and turn.due):
            sent = {"request": request.id, "character": turn.character.public_id, "target": ":none"}
            perform(player.board.seat, request.action, form_data(**sent), roller=roller)
            return 1
    return 0


@pytest.mark.parametrize("seed", range(2))
def test_cards_can_be_answered_the_log_adds_up_and_secrets_hold(
    gm, alice, bob, leo, nora, thug, seed
):
    chance, roller, answered = random.Random(seed), Seeded(seed), 0
    leads = [file_lead(gm, shown=True, margin_0=f"{x}-0", margin_2=f"{x}-2") for x in ("AA", "BB")]
    cast = [character.public_id for character in (leo, nora, thug)]
    setup = {entry.id for entry in gm.log}
    for _ in range(STEPS):
        person, action, fields = any_action(
            chance, gm, cast, leads, [(alice, cast[0]), (bob, cast[1])]
        )
        if fields.get("event") in setup:
            continue
        with suppress(Refusal):
            if action == "undo" and (form := gm.get("act", action, **fields).context.get("form")):
                fields["also"] = form.fingerprint()
            perform(person.board.seat, action, form_data(**fields), roller=roller)
        if chance.random() < 0.3:
            answered += answer_a_card(chance.choice([alice, bob]), roller)
        told = told_of(gm)
        assert [gm.sheet(c).pv for c in (leo, nora)] == [4 + told[c] for c in cast[:2]]
    assert answered
    hers = alice.get("case-file").text + alice.get("export-json").getvalue().decode()
    for filed in gm.board.all(FiledLead):
        for detail in filed.lead.details.values():
            assert (detail.text in hers) == (detail.found or leo.public_id in detail.known_by)
