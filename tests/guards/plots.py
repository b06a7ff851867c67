"""Every kind of secret that a game can keep from Alice, the first player.

`plant` does things that she must not notice at all, each with a marker in its texts. `stir` has
those hidden things act in her sight. `wager` does things that she notices, with secret numbers
that depend on which of two worlds it is played in.
"""

from campaigns.tables.edits import replace_rows
from campaigns.tables.storage import read_rows
from campaigns.tables.table import tables_for
from sessions.frame.games import INSTALLED
from sessions.frame.requests.state import Request
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.reves.chase.state import Pursuit
from tests.guards.features import declared
from tests.guards.groups import begin_draft
from tests.sessions.features.test_roster import picture

PREFIX = "zq"


class Plot:
    npc = {}
    """What a non-player character's form needs beside its name."""

    def __init__(self, group):
        self.gm, (self.alice, self.bob, _) = group.gm, group.players
        party = self.gm.board.party
        self.hers, self.his = (
            next(c for c in party if c.seat_id == person.seat.pk)
            for person in (self.alice, self.bob)
        )
        self.markers, self.hidden_ids, self.addresses = [], [], []

    def mark(self, what):
        self.markers.append(PREFIX + what)
        return PREFIX + what

    def bring(self, label, **fields):
        self.gm.do("npc", label=label, **self.npc | fields)
        return self.gm.board.at_hand[-1]

    def answer(self, person, character, dice, **fields):
        request = self.gm.board.all(Request)[-1]
        person.do(request.action, dice, request=request.id, character=character, **fields)

    def set_scene(self):
        """What she does see, for secrets to hide behind."""
        self.guard = self.bring("A guard", shown=True)
        for set_scene in declared("set_scene"):
            set_scene(self)

    def plant(self):
        last = self.gm.campaign.events.latest("id").pk
        self._talk()
        self._people()
        for plant in declared("plant"):
            plant(self)
        self.plant_in_game()
        events = self.gm.campaign.events.filter(id__gt=last)
        self.hidden_ids += events.values_list("public_id", flat=True)

    def _talk(self):
        gm, bob, mark = self.gm, self.bob, self.mark
        gm.do("note", text=mark("hiddennote"), hidden=True)
        gm.do("star", event=gm.log[0].id)
        bob.do("note", text=mark("privatenote"), hidden=True)
        bob.do("star", event=bob.log[0].id)
        gm.do("dice", notation="3d6", label=mark("hiddenroll"), visibility="hidden")
        bob.do("dice", notation="d20", label=mark("privateroll"), visibility="private")
        gm.do("dice", notation="d8", label=mark("undoneroll"), visibility="hidden")
        gm.do("undo", event=gm.log[0].id)

    def _people(self):
        gm, mark = self.gm, self.mark
        self.lurker = lurker = self.bring(mark("lurker"))
        fields = {"label": lurker.name, "notes": mark("lurkernotes"), "portrait": picture()}
        gm.post("act", "identity", character=lurker.public_id, **fields)
        self.hidden_ids += [lurker.public_id, gm.board.find(lurker.public_id).portrait]
        gm.do("identity", character=self.guard, label=self.guard.name, notes=mark("npcnotes"))
        self.bob.do("identity", character=self.his, label=self.his.name, notes=mark("ownnotes"))
        gm.do("delete-character", character=self.bring(mark("deleted")))
        for author, seat in ((gm, self.alice.seat), (self.bob, self.bob.seat)):
            draft = begin_draft(author, seat, mark(f"draft{author.seat.role}"))
            self.hidden_ids.append(draft.public_id)

    def blind_roll(self, label, faces):
        self.alice.do("dice", faces, notation="2d6", label=label, visibility="blind")


class Fukai(Plot):
    npc = {"die": 6}

    def plant_in_game(self):
        gm, mark = self.gm, self.mark
        for kind, character in (("lurker", self.lurker), ("guard", self.guard)):
            item = {"label": mark(f"{kind}item"), "text": mark(f"{kind}itemtext")}
            gm.do("write-item", character=character, quantity=1, max_resistance=3, **item)
            gm.do("write-talent", character=character, label=mark(f"{kind}talent"), bonus=1)
            gm.do("add-spell", character=character, label=mark(f"{kind}spell"), cost=1, steps=1)
        gm.do("check", character=self.lurker, common="notice", purpose=mark("lurking"))
        hidden = {"common": "notice", "purpose": mark("hiddencheck"), "visibility": "hidden"}
        gm.do("check", [1, 1], character=self.hers, **hidden)
        gm.do("attack", [6, 6, 3, 3], character=self.lurker, target=self.hers, difficulty=4)
        self._problem()

    def stir(self):
        gm, hers, lurker = self.gm, self.hers, self.lurker
        (spell,) = gm.sheet(lurker).spells
        gm.do("cast", character=lurker, spell=spell, target=hers)
        gm.do("check", character=self.guard, common="notice", bonuses=self._bonuses())
        gm.do("affect", characters=[lurker, hers], what="harm", pv=1)
        gm.do("ask-initiative", characters=[hers], others=[lurker, self.guard])
        self.answer(self.alice, hers, [1, 2])
        gm.do("next-turn")
        for _ in range(2):
            gm.do("oppose", character=lurker, opponent=hers, common="notice")
        self.answer(self.alice, hers, None)
        self.answer(gm, lurker, None)

    def _bonuses(self):
        form = INSTALLED["fukai"].actions["check"](
            self.gm.board, query={"character": self.guard.public_id}
        )
        return [key for key, _ in form.fields["bonuses"].choices]

    def _problem(self):
        table = tables_for("fukai")["problems"]
        first, *rest = read_rows(self.gm.campaign.pk, table)
        first |= {"name": self.mark("problem"), "text": self.mark("problemtext")}
        replace_rows(seat=self.gm.board.seat, table=table, rows=[first, *rest])
        self.addresses += [self.gm.url("act", "problem") + f"?problem={first['key']}"]

    def wager(self, world):
        gm, alice, hers = self.gm, self.alice, self.hers
        sheet = [{"pv": 1, "pe": 0, "INT": 4}, {"pv": 40, "armour": 3, "weapon": "ceramic_sword"}]
        foe = self.bring("A foe", shown=True, **sheet[world])
        ask = {"characters": [hers], "common": "notice", "secret": True}
        for difficulties in ((2, 5), (19, 30)):
            gm.do("ask", difficulty=difficulties[world], **ask)
            self.answer(alice, hers, None, faces="3 4")
        gm.do("ask", difficulty=9, visibility="blind", **ask)
        self.answer(alice, hers, [[1, 1], [4, 4]][world])
        alice.do("attack", [3, 4, 3], character=hers, target=foe, difficulty=2)
        gm.do("check", [2, 3], character=foe, first="AGI", second="DEX", circumstance=0)
        alice.do("oppose", character=hers, opponent=foe, first="INT", second="INT")
        gm.do("ask", difficulty=(3, 14)[world], **ask)


class HistoireVeritable(Plot):
    def plant_in_game(self):
        gm, mark = self.gm, self.mark
        texts = {name: mark(f"lead{name}") for name in ("label", "summary", "notes")}
        gm.do("new-lead", margin_0=mark("leaddetail"), **texts)
        self.hidden_ids.append(gm.board.all(FiledLead)[-1].id)
        unfound = {"notes": mark("shownnotes"), "margin_1": mark("unfound")}
        gm.do("edit-lead", lead=self.lead, label="A drawer", traces=True, **unfound)
        gm.do("description", character=self.guard, looks=mark("looks"), phobias=mark("phobias"))
        gm.do("check", [1], character=self.hers, basis="PER", lead=self.lead, visibility="hidden")
        gm.do("attack", [1], character=self.lurker, weapon="blade", target=self.hers)
        gm.do("health", characters=[self.guard], effect="damage", amount=1, label=mark("wound"))

    def stir(self):
        gm, hers = self.gm, self.hers
        gm.do("health", characters=[self.lurker, hers], effect="damage", amount=1)
        self.alice.do("check", [6], character=hers, basis="PER", lead=self.lead)
        gm.do("attack", [1], character=self.guard, weapon="blade", target=self.lurker)

    def set_scene(self):
        super().set_scene()
        self.gm.do("new-lead", label="A drawer", shown=True)
        self.lead = self.gm.board.all(FiledLead)[-1].id

    def wager(self, world):
        gm, alice, hers = self.gm, self.alice, self.hers
        sheet = [{"END": 1, "VOL": 1, "PER": 3}, {"END": 6, "PER": 5, "armour": "leather_jacket"}]
        foe = self.bring("A foe", shown=True, **sheet[world])
        ask = {"characters": [hers], "basis": "PER", "secret": True}
        gm.do("ask", difficulty=("normal", "unmissable")[world], **ask)
        self.answer(alice, hers, None, faces="1")
        gm.do("ask", difficulty=("normal", "arduous")[world], **ask)
        self.answer(alice, hers, None, faces="6")
        gm.do("ask", visibility="blind", lead=self.lead, **ask)
        self.answer(alice, hers, [(1, 6)[world]])
        gm.do("check", [2], character=foe, basis="PER")
        alice.do("attack", [1], character=hers, weapon="blade", target=foe, difficulty="easy")
        gm.do("ask", difficulty=("easy", "hard")[world], **ask)


class Reves(Plot):
    def plant_in_game(self):
        gm, mark = self.gm, self.mark
        self.bring("A smuggler", vehicle="individual_vehicle", vehicle_name=mark("vehicle"))
        self.pilot = self.bring(mark("pilot"), vehicle="individual_vehicle")
        self.hidden_ids.append(self.pilot.public_id)
        for kind, character in (("lurker", self.lurker), ("guard", self.guard)):
            gm.do("add-advantage", character=character, kind="rare_tool", label=mark(f"{kind}tool"))
        gm.do("edit-sheet", character=self.guard, trade=mark("trade"))
        gm.do("check", character=self.lurker, label=mark("lurking"))
        gm.do("check", character=self.hers, label=mark("hiddencheck"), visibility="hidden")
        gm.do("strike", [1, 1, 6, 6], character=self.lurker, opponent=self.hers)
        gm.do("harm", characters=[self.guard], levels=1, label=mark("wound"))

    def stir(self):
        gm, hers = self.gm, self.hers
        gm.do("harm", characters=[self.lurker, hers], levels=1)
        gm.do("chase-end", chase=gm.board.one(Pursuit).id)
        pursuer, quarry = (
            f"{owner.public_id}:{next(iter(gm.sheet(owner).vehicles))}"
            for owner in (self.pilot, hers)
        )
        gm.do("chase", pursuer=pursuer, quarry=quarry)
        gm.do("chase-roll", [1, 1, 6, 6])
        gm.do("chase-move", role="pursuer", move="keep")

    def wager(self, world):
        gm, alice, hers = self.gm, self.alice, self.hers
        sheet = [{"rating": "average"}, {"rating": "excellent", "gear": ["heavy_protection"]}]
        foe = self.bring("A foe", shown=True, **sheet[world])
        ask = {"characters": [hers], "characteristic": "agility", "secret": True}
        for faces in ("1 1", "6 6"):
            gm.do("ask", difficulty=("medium", "hard")[world], **ask)
            self.answer(alice, hers, None, faces=faces)
        gm.do("ask", visibility="blind", **ask)
        self.answer(alice, hers, [[1, 1], [6, 6]][world])
        gm.do("check", [1, 2], character=foe)
        alice.do("strike", character=hers, opponent=foe)
        self.answer(gm, foe, [1, 1, 6, 6])
        # The foe has fallen in one world only, where it could open no duel.
        rival = self.bring("A rival", shown=True, **sheet[world])
        gm.do("duel", character=rival, opponent=hers)
        gm.do("ask", difficulty=("easy", "very_hard")[world], **ask)


PLOTS = {"fukai": Fukai, "histoire_veritable": HistoireVeritable, "reves": Reves}
