"""Whoever holds items and coins: a character, the party's bag, or the hold of its ship."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self, TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.codec import JsonObject, encode
from campaigns.refusals import Refusal
from characters.fukai.bounds import MAX_QUANTITY, MAX_THINGS
from characters.fukai.changes import describe
from characters.models import Character
from characters.sheets import Delta
from rules.fukai import Bag, Item, load_ship
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import differences, join, name_along
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.bag import PartyBag, bag_of, keep_bag
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.typed import sheet_of

BAG = "bag"
"""Stands where a form takes a character's id."""
HOLD = "hold-"
"""The same, before a ship's id."""

Thing = TypeVar("Thing")


class BagChanged(Facts, frozen=True, kw_only=True):
    """The log lists a character's changes by itself, but not a piece's."""

    kind = "fukai.bag"
    heading = _("Party bag")
    template = "sessions/fukai/sheet/bag_changed.html"
    minor = True

    deltas: tuple[Delta, ...]
    ship: str = ""
    """The name of the one whose hold it was, in place of the bag."""

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(map(describe, self.deltas)))


class Holder:
    def __init__(self, board: Board, character: Character | None, ship: str = "") -> None:
        self.board, self.character, self._ship = board, character, ship
        self.before = self.held

    @classmethod
    def shared(cls, board: Board, key: str) -> Self | None:
        """The bag or the hold that a form names, if it names one."""
        if key.startswith(HOLD):
            return cls(board, None, board.get(PartyShip, key.removeprefix(HOLD)).id)
        return cls(board, None) if key == BAG else None

    @property
    def ship(self) -> PartyShip | None:
        return self.board.piece(PartyShip, self._ship)

    @property
    def ship_name(self) -> str:
        return self.ship.name if self.ship else ""

    @property
    def held(self) -> Bag:
        if owned := self.ship:
            return owned.ship.hold
        if self.character is None:
            return bag_of(self.board)
        sheet = sheet_of(self.character)
        return Bag(sheet.items, sheet.coins)

    @property
    def who(self) -> Who | None:
        return Who.of(self.character) if self.character else None

    @property
    def hidden(self) -> bool:
        return bool(self.character and self.character.hidden)

    def keep(self, play: Play, held: Bag) -> None:
        within_limit(held.items)
        if any(item.quantity > MAX_QUANTITY for item in held.items.values()):
            message = gettext("Nobody carries more than %(limit)s of one item.")
            raise Refusal(message % {"limit": MAX_QUANTITY})
        if self.character:
            sheet = sheet_of(self.character)
            self.character.sheet = replace(sheet, items=held.items, coins=held.coins)
        elif owned := self.ship:
            play.use(play.put(owned.as_now(load_ship(owned.ship, held))), "closed")
        else:
            keep_bag(play, held)

    def use(self, play: Play, *path: str) -> None:
        if owned := self.ship:
            play.use(owned, join(("ship", "hold", *path)))
        elif target := self.character or play.one(PartyBag):
            play.use(target, join(path))

    def record(self, play: Play) -> None:
        """Log what changed since the action began, as a change made by hand."""
        if self.held == self.before:
            return
        if self.character:
            record_edit(play, self.character)
            return
        old, new = encode(vars(self.before)), encode(vars(self.held))
        deltas = (
            Delta(path, sides.get("before"), sides.get("after"), _name(old, new, path))
            for path, sides in differences(old, new)
        )
        play.record(BagChanged(deltas=tuple(deltas), ship=self.ship_name))

    def change(self, play: Play, held: Bag) -> None:
        self.keep(play, held)
        self.record(play)


def _name(old: JsonObject, new: JsonObject, path: tuple[str, ...]) -> str:
    return name_along(new, path) or name_along(old, path)


def within_limit(things: Mapping[str, object]) -> None:
    if len(things) > MAX_THINGS:
        message = gettext("This list is full: it holds at most %(limit)s entries.")
        raise Refusal(message % {"limit": MAX_THINGS})


def still_there(things: Mapping[str, Thing], key: str) -> Thing:
    if key not in things:
        raise Refusal(gettext("This is no longer there: someone removed it meanwhile."))
    return things[key]


class HolderAction(Action):
    """An action on what one's own character holds, or on the bag or a hold, which all share."""

    def prepare(self) -> None:
        board, wanted = self.board, self.carry("character")
        shared = Holder.shared(board, wanted)
        if shared and (board.is_gm or board.playable):
            self.holder = shared
        else:
            self.holder = Holder(board, board.character(wanted))


class ItemAction(HolderAction):
    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry("item")
        self.item: Item = still_there(self.holder.held.items, self.key)
        self.intro = self.item.name


class SomeOfItem(ItemAction):
    """Asks how many, unless there is only one."""

    quantity = fields.number(_("How many?"), 1, MAX_QUANTITY, initial=1, required=False)

    def prepare(self) -> None:
        super().prepare()
        if self.item.quantity == 1:
            self.fields["quantity"].widget = forms.HiddenInput()
