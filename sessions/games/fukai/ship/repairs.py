"""Repairing a ship: by a character's check, or at a town's market."""

from fractions import Fraction

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.fukai.travel_tables import MAX_HULL
from campaigns.refusals import Refusal
from characters.fukai.display import coins
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.games.fukai import days
from sessions.games.fukai.attempt_roll import AttemptRoll
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import BAG, Holder
from sessions.games.fukai.ship.entries import Docked, Mended, about, join_the_day
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.throws import Throw
from sessions.games.fukai.towns.opening import AtMarket
from sessions.games.fukai.typed import sheet_of, tables_at


def was_tried_today(board: Board, owned: PartyShip) -> bool:
    return owned.tried_on == days.today(board).number


def crew(board: Board) -> list[Character]:
    """Those of the party who are there, and for whom the seat may act."""
    return [character for character in board.present if plays(board.seat, character)]


def _damaged(board: Board, ship_id: str) -> PartyShip:
    """With no id, the first that needs it."""
    ships = [board.get(PartyShip, ship_id)] if ship_id else board.all(PartyShip)
    for owned in ships:
        if owned.ship.damage:
            return owned
    raise Refusal(gettext("No ship needs repairing."))


class RepairRoll(AttemptRoll):
    name = "repair-ship"
    title = _("Repair the ship")
    rule = "ships"

    def candidates(self) -> list[Character]:
        """The best at it comes first, since there is one try a day."""
        tables = tables_at(self.board)

        def chance(character: Character) -> Fraction:
            sheet = sheet_of(character)
            attempt = fukai.repair_attempt(sheet, tables)
            return fukai.success_chance(fukai.plan(sheet, attempt, tables).odds)

        return sorted(crew(self.board), key=chance, reverse=True)

    def prepare(self) -> None:
        super().prepare()
        # Everyone sees the ship's resistance, which would give a hidden roll away.
        del self.fields["visibility"]

    def prepare_check(self) -> None:
        self.owned = _damaged(self.board, self.carry("ship"))
        self.initial["ship"] = self.owned.id
        if was_tried_today(self.board, self.owned):
            message = gettext("Someone has already tried to repair %(ship)s today.")
            raise Refusal(message % {"ship": self.owned.name})
        self.intro = gettext(
            "One try a day. A success gives %(ship)s back %(points)s resistance."
        ) % {
            "ship": self.owned.name,
            "points": tables_at(self.board).ships.repair_points,
        }

    def declared(self) -> fukai.Attempt:
        return fukai.repair_attempt(self.sheet, tables_at(self.board))

    def throw(self, play: Play, roller: Roller) -> Throw:
        self.thrown = super().throw(play, roller)
        return self.thrown

    def perform(self, play: Play) -> None:
        owned, today = self.owned, days.today(play)
        join_the_day(play, owned.id)
        super().perform(play)
        assert self.thrown.result.outcome is not None
        points = fukai.repair_points(self.thrown.result.outcome, tables_at(play))
        ship = fukai.repair_ship(owned.ship, points)
        play.put(replace(owned, ship=ship, tried_on=today.number))
        play.use(owned, "closed", "ship/resistance", "ship/max_resistance")
        play.use(today, "number")
        play.record(Mended(who=self.who, points=points, **about(play, ship)))


class DockShip(AtMarket):
    name = "dock-ship"
    title = _("Have the ship repaired")
    verb = _("Repair")

    points = fields.number(_("Resistance regained"), 1, MAX_HULL)
    payer = fields.one_of(_("Who pays?"))
    rate = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def prepare(self) -> None:
        super().prepare()
        board = self.board
        self.owned = _damaged(board, self.carry("ship"))
        if not (board.is_gm or board.playable):
            raise Refusal(gettext("It takes a character of the party to trade here."))
        if self.terms.repair is None:
            raise Refusal(gettext("This market does not offer that."))
        self.price = fukai.dock_price(self.terms, tables=tables_at(board))
        self.payers = {BAG: Holder(board, None)} | {
            c.public_id: Holder(board, c) for c in crew(board)
        }
        self.offer("payer", [(key, _purse(holder)) for key, holder in self.payers.items()])
        ship = self.owned.ship
        self.initial.update(ship=self.owned.id, points=ship.damage, payer=BAG, rate=self.price)
        self.intro = gettext("%(ship)s: %(price)s a point, or %(total)s for it all.") % {
            "ship": ship.name,
            "price": coins(self.price),
            "total": coins(fukai.dock_price(self.terms, ship.damage, tables_at(board))),
        }

    def clean(self) -> None:
        if self.value("rate", int, self.price) != self.price:
            self.add_error(None, gettext("The price has changed since you looked. Check it."))
            self.replace_sent("rate", self.price)
        if self.value("points", int, 0) > (missing := self.owned.ship.damage):
            self.add_error("points", gettext("It lacks only %(points)s.") % {"points": missing})
        super().clean()

    def perform(self, play: Play) -> None:
        points, payer = self.needed("points", int), self.payers[self.needed("payer", str)]
        bill = fukai.dock_price(self.terms, points, tables_at(play))
        payer.keep(play, fukai.spend(payer.held, bill))
        owned = play.put(self.owned.as_now(fukai.repair_ship(self.owned.ship, points)))
        join_the_day(play, owned.id)
        play.use(owned, "closed", "ship/max_resistance")
        play.use(self.trade, "closed")
        play.record(Docked(who=payer.who, coins=bill, **about(play, owned.ship)))


def _purse(holder: Holder) -> str:
    if holder.character:
        return f"{holder.character.name} ({holder.held.coins})"
    return gettext("The party (%(coins)s)") % {"coins": holder.held.coins}
