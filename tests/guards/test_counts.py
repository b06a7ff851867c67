"""After any play, each figure of the history equals a plain count of the log's entries.

The count reads what is stored of each entry, and asks the code of the games nothing.
"""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from django.http import QueryDict
from django.utils.http import urlencode

from campaigns import membership
from sessions.features.history import luck
from sessions.features.history.paging import past_party
from sessions.features.history.search import Search
from sessions.features.history.session_summaries import evenings
from sessions.games.fukai.travel.day_entries import Travelled
from tests.guards.effort import THOROUGH
from tests.guards.walking import Walk
from tests.sessions.features.history.playing import assert_rebuilds_the_same

STEPS = 300 if THOROUGH else 50
TOLD_AGAIN_LATER = {"fukai.opposed-side", "reves.chase-dice"}


class Roll(NamedTuple):
    who: str | None
    outcome: str | None
    typed: bool
    weighed: bool
    """Its odds are there for everyone to read."""
    won: bool
    """It is a success, and had odds of being one."""


def key(who):
    return who and who["id"]


def opposed_rolls(facts):
    marked = any(side["typed"] for side in facts["sides"])
    for index, side in enumerate(facts["sides"]):
        won = facts["winner"] == index
        result = None if facts["winner"] is None else "success" if won else "failure"
        checks = [side["throw"]["rolled"]["result"], *(pair[index] for pair in facts["rerolls"])]
        for rank, check in enumerate(checks):
            outcome = "fumble" if check["faces"] == [1, 1] else None if rank else result
            fair_fight = not (marked or rank)
            weighed = fair_fight or len(check["faces"]) == 2
            yield Roll(key(side["who"]), outcome, side["typed"], weighed, won and fair_fight)


def rolls_of(event):
    facts = event.veiled or event.facts
    who, throws = key(facts["who"]), facts.get("throws") or [facts.get("throw") or {}]
    if event.kind in TOLD_AGAIN_LATER:
        return
    if event.kind == "fukai.opposed":
        yield from opposed_rolls(facts)
    elif event.kind == "dice" or facts.get("casting", {}).get("healing"):
        yield Roll(who, None, event.typed, weighed=False, won=False)
    elif "face" in facts:
        extreme, plain = ("critical", "success") if facts["success"] else ("fumble", "failure")
        outcome = extreme if facts["check"] and facts["check"]["critical"] else plain
        yield Roll(who, outcome, event.typed, bool(facts["check"]), facts["success"])
    elif "rolled" in throws[0]:
        check, secret = throws[0]["rolled"]["result"], throws[0]["secret"]
        weighed = check["difficulty"] is not None or (not secret and len(check["faces"]) == 2)
        outcome = "success" if check["outcome"] == "narrow" else check["outcome"]
        won = check["difficulty"] is not None and outcome in {"success", "critical"}
        yield Roll(who, outcome, event.typed, weighed, won)
    elif "faces" in throws[0]:
        marked = any(throw["typed"] for throw in throws)
        for throw in throws:
            typed = throw["typed"] if marked else event.typed
            outcome = "success" if throw["success"] else "failure"
            weighed = throw["chance"] is not None
            yield Roll(key(throw["who"]), outcome, typed, weighed, throw["success"])


class Witness:
    """Notes who owned each character, and who had an account, as each entry was written."""

    def __init__(self, campaign):
        self.campaign, self.owners = campaign, {}

    def look(self):
        seats = {c.public_id: c.seat for c in self.campaign.characters.select_related("seat")}
        for pk in self.campaign.events.values_list("pk", flat=True):
            self.owners.setdefault(pk, seats)


def play(demo, chance, clock):
    witness, walk = Witness(demo.campaign), Walk(demo, chance, clock)
    witness.look()
    for step in range(STEPS):
        walk.step()
        witness.look()
        if step == STEPS // 3:
            leaver = demo.players.pop().seat
            membership.remove_member(gm=demo.gm.seat, seat=leaver)
        elif step == STEPS // 2:
            membership.restore_seat(gm=demo.gm.seat, seat=leaver)
    return witness.owners


def counted(rolls):
    weighed = [roll for roll in rolls if roll.weighed and not roll.typed]
    outcomes = Counter(roll.outcome for roll in weighed)
    return len(weighed), sum(r.won for r in weighed), outcomes["critical"], outcomes["fumble"]


def shown(fortune):
    if fortune is None:
        return 0, 0, 0, 0
    return fortune.rolls, *(score.hits for score in fortune.by_measure.values())


def found(board, **filters):
    return set(Search(board, QueryDict(urlencode(filters))).events.values_list("pk", flat=True))


def check_session(boards, session, owners):
    board = boards[0]
    events = list(session.events.filter(audience="all", undone=False))
    rolls = [(event.pk, roll) for event in events for roll in rolls_of(event)]
    (evening,) = evenings(board, [session], 0)
    outcomes = Counter(roll.outcome for _, roll in rolls)
    figures = evening.rolls, evening.criticals, evening.fumbles
    assert figures == (len(rolls), outcomes["critical"], outcomes["fumble"])
    days = [event.facts for event in events if event.kind == Travelled.kind]
    assert round(evening.distance - sum(Fraction(day["distance"]) for day in days), 6) == 0

    party = [(owners[pk][roll.who], roll) for pk, roll in rolls if owners[pk].get(roll.who)]
    phoneless = [seat for seat, _ in party if not seat.user_id and not seat.removed]
    came = {event.seat.name for event in events} | {seat.name for seat in phoneless}
    assert set(evening.came) == came
    fortunes = dict(luck.by_session(board, None, [session]))
    assert shown(fortunes.get(session)) == counted([roll for _, roll in party])
    fortunes = dict(luck.by_character(board, past_party(board), session))
    for character in past_party(board):
        own = [roll for _, roll in party if roll.who == character.public_id]
        assert shown(fortunes.get(character)) == counted(own)

    for reader in boards:
        link = {"session": session.public_id, "only": "rolls"}
        assert found(reader, **link) == {pk for pk, _ in rolls}
        for outcome in ("critical", "fumble"):
            expected = {pk for pk, roll in rolls if roll.outcome == outcome}
            assert found(reader, **link, outcome=outcome) == expected
        for character in reader.party:
            own = [(pk, roll) for pk, roll in rolls if roll.who == character.public_id]
            link["character"] = character.public_id
            assert found(reader, **link) >= {pk for pk, _ in own}
            for outcome in ("critical", "success", "failure", "fumble"):
                expected = {pk for pk, roll in own if roll.outcome == outcome}
                assert found(reader, **link, outcome=outcome) == expected
    return len(rolls)


def test_every_figure_equals_a_plain_count_of_the_log(chance, demo, clock):
    owners = play(demo, chance, clock)
    boards = demo.gm.board, demo.players[0].board
    sessions = demo.campaign.game_sessions.all()
    assert sum(check_session(boards, session, owners) for session in sessions)
    assert_rebuilds_the_same(demo.campaign)
