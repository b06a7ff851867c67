"""Each action's form, valid but for one field: odd text, or an id that is not the sender's."""

from itertools import cycle

from sessions.frame.actions.performing import form_data
from sessions.frame.journal.facts import strings
from sessions.frame.screens import log
from tests.guards.effort import THOROUGH
from tests.guards.groups import ID, Group, rolled_back, writes
from tests.guards.odd import ODD, check_answer
from tests.guards.test_random_play import check_sheets, documents
from tests.guards.walking import Walk

STEPS = 250 if THOROUGH else 28
VALUES_A_FIELD = 4 if THOROUGH else 1
FIELDS_A_FORM = 40 if THOROUGH else 3


def send(person, move, fields):
    data = dict(form_data(**fields).lists()) | move.files
    url = person.url("act", move.action)
    return person.client.post(url, data, headers={"HX-Request": "true"})


class Tamperer:
    def __init__(self, group, elsewhere, chance):
        self.group, self.chance = group, chance
        self.odd = cycle(chance.sample(ODD, len(ODD)))
        self.seen, self.refused = set(), 0
        campaign = elsewhere.campaign
        self.theirs = {
            kind: list(getattr(campaign, kind).values_list("public_id", flat=True))
            for kind in ("characters", "pieces", "events", "seats", "game_sessions")
        }

    def __call__(self, move, seed):
        """Raises `Refusal` if the move is not valid as it is."""
        if move.action not in self.seen:
            with rolled_back():
                move.make(seed)
            self.seen.add(move.action)
            self.with_odd_text(move)
            self.with_foreign_ids(move)
            self.by_another_player(move)

    def with_odd_text(self, move):
        names = self.chance.sample(list(move.fields), min(FIELDS_A_FORM, len(move.fields)))
        for name in names * VALUES_A_FIELD:
            value = next(self.odd)
            context = move.action, name, value[:40]
            with rolled_back():
                response = send(move.person, move, move.fields | {name: value})
                check_answer(response, context)
                if response.status_code < 300:
                    self.check_kept()
            self.refused += response.status_code in {409, 422}
            if THOROUGH or name == names[0]:
                query = dict(form_data(**move.fields | {name: value}).lists())
                check_answer(move.person.get("act", move.action, **query), context)

    def check_kept(self):
        check_sheets(self.group)
        for entry in self.group.gm.log[:1]:
            assert "<odd" not in log.render_entry(entry, self.group.campaign)

    def with_foreign_ids(self, move):
        campaign = self.group.campaign
        for name, value in move.fields.items():
            for ours in ID.findall(str(value))[:1]:
                kinds = (k for k in self.theirs if getattr(campaign, k).filter(public_id=ours))
                foreign = self.theirs[next(kinds, "pieces")][-1]
                swapped = [foreign] if isinstance(value, list) else value.replace(ours, foreign)
                with rolled_back():
                    check_answer(send(move.person, move, move.fields | {name: swapped}), name)
                    kept = [documents(campaign), campaign.events.latest("id").facts]
                    assert not any(foreign in text for _, text in strings(kept)), (move, name)

    def by_another_player(self, move):
        character = self.group.gm.board.find(move.fields.get("character"))
        if character is None:
            return
        intruder = next(p for p in self.group.players if p.seat.pk != character.seat_id)
        with rolled_back(), writes() as written:
            response = send(intruder, move, move.fields)
        assert response.status_code in {404, 409, 422}, move
        assert not written, move


def test_a_tampered_form_gets_a_message_and_reaches_nothing_of_anyone_else_s(chance, demo):
    elsewhere = Group(demo.game, ("Oscar", "Olga", "Omar", "Otto")).play_demo()
    before = documents(elsewhere.campaign), elsewhere.campaign.events.count()
    walk, tamperer = Walk(demo, chance), Tamperer(demo, elsewhere, chance)
    while walk.tried.total() < STEPS or min(len(tamperer.seen), tamperer.refused) <= 12:
        assert walk.tried.total() < 10 * STEPS, "too little is ever tampered with, or refused"
        walk.step(before=tamperer)
    assert (documents(elsewhere.campaign), elsewhere.campaign.events.count()) == before
