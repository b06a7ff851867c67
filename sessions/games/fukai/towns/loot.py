"""Loot goes to the party's bag, whose coins can then be split."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.models import new_id
from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.draws.entries import Rolled
from sessions.features.notebook.lore.buttons import Button, Written
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Text
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet.bag import bag_of, keep_bag
from sessions.games.fukai.sheet.holders import Holder
from sessions.games.fukai.towns.entries import CoinsSplit, Find, Looted
from sessions.games.fukai.towns.loot_lines import LONGEST, Line, read_loot
from sessions.games.fukai.towns.opening import TOWN
from sessions.games.fukai.typed import sheet_of, tables_at


class GiveLoot(Action):
    name = "loot"
    title = _("Give loot")
    verb = _("Put it in the party bag")
    body = "sessions/fukai/towns/loot.html"
    gm_only = True
    live = True
    menu = 61
    shelf = TOWN

    loot = Text(
        label=_("What do they find?"),
        help_text=_("Such as: 2d6 coins, 2 knives, a silver locket"),
        rows=2,
        max_length=LONGEST,
        required=True,
    )

    @property
    def preview(self) -> list[Line]:
        with suppress(Refusal):
            return read_loot(self.value("loot", str, ""), tables_at(self.board))
        return []

    def clean_loot(self) -> str:
        text: str = self.cleaned_data["loot"]
        try:
            self.found = read_loot(text, tables_at(self.board))
        except Refusal as refusal:
            raise ValidationError(refusal.message) from refusal
        return text

    def perform(self, play: Play) -> None:
        lines = [line.rolled(play.roller) for line in self.found]
        coins, finds = sum(line.count for line in lines if line.row is None), []
        bag = fukai.earn(bag_of(play), coins)
        for line in lines:
            if line.row and line.count:
                item = fukai.new_item(line.row, line.count)
                bag = fukai.add_item(bag, line.key or new_id(), item)
                finds.append(Find(item.name, item.quantity))
        Holder(play, None).keep(play, bag)
        rolls = tuple(Rolled(line.dice, line.count) for line in lines if line.dice)
        play.record(Looted(finds=tuple(finds), coins=coins, rolls=rolls))


def loot_button(written: Written) -> Button:
    """`{loot: 30 coins, 2 Knife}`. Refused, it stays text."""
    board = written.board
    if not (board.is_gm and isinstance(board.tables, fukai.Tables)):
        raise Refusal(gettext("Only the GM of a Fukai campaign gives loot."))
    read_loot(written.words, board.tables)
    hint, fields = gettext("Give loot"), {"loot": written.words}
    return Button(written.words, hint, "package-open", GiveLoot.name, fields)


class SplitCoins(Action):
    name = "split-coins"
    title = _("Split the coins")
    verb = title
    intro = _("Equal shares for those present. What does not divide stays in the bag.")

    def prepare(self) -> None:
        if not (self.board.is_gm or self.board.playable):
            raise Refusal(gettext("This character is not available."))

    def perform(self, play: Play) -> None:
        party = {character.public_id: sheet_of(character) for character in play.present}
        bag, richer, share = fukai.split_coins(bag_of(play), party)
        for character in play.present:
            character.sheet = richer[character.public_id]
        keep_bag(play, bag)
        play.record(CoinsSplit(share=share, left=bag.coins))
