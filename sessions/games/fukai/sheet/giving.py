"""The purse, and handing items or coins to someone, to the bag or to a hold."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.fukai.columns import MAX_COINS
from rules import fukai
from sessions.frame.actions.base import named
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import BAG, HOLD, Holder, HolderAction, SomeOfItem
from sessions.games.fukai.ship.state import PartyShip
from sessions.models import Audience


class Given(Facts, frozen=True, kw_only=True):
    """No `who`, or no `to`, is the party's bag or a named ship's hold. No `name` means coins."""

    kind = "fukai.given"
    heading = _("Gift")
    template = "sessions/fukai/sheet/given.html"

    to: Who | None
    name: str
    quantity: int
    from_ship: str = ""
    to_ship: str = ""


class Giving(HolderAction):
    verb = _("Give")

    to = fields.one_of(_("To whom?"))

    def prepare(self) -> None:
        super().prepare()
        others = [c for c in self.board.at_hand if c is not self.holder.character]
        shared = {BAG: gettext("Party bag")} | {
            HOLD + owned.id: gettext("Hold of %(ship)s") % {"ship": owned.name}
            for owned in self.board.all(PartyShip)
        }
        shared.pop(self.given("character"), None)
        self.offer("to", [*named(sorted(others, key=lambda c: c.is_npc)), *shared.items()])
        mine = [c.public_id for c in others if c.seat_id == self.board.seat.pk]
        if mine and not self.holder.character:
            self.initial["to"] = mine[0]

    @property
    def receiver(self) -> Holder:
        to = self.cleaned_data["to"]
        return Holder.shared(self.board, to) or Holder(self.board, self.board.find(to))

    def hand(
        self, play: Play, after: tuple[fukai.Bag, fukai.Bag], name: str, quantity: int
    ) -> None:
        """Where one side is hidden, players learn only of the change on their own side."""
        giver, receiver = self.holder, self.receiver
        apart = giver.hidden or receiver.hidden
        for side, held in zip((giver, receiver), after, strict=True):
            side.keep(play, held)
            if apart:
                side.record(play)
        if not apart:
            unseen = all(side.character and side.character.is_npc for side in (giver, receiver))
            given = Given(
                who=giver.who,
                to=receiver.who,
                name=name,
                quantity=quantity,
                from_ship=giver.ship_name,
                to_ship=receiver.ship_name,
            )
            play.record(given, Audience.GM if unseen else Audience.ALL)


class GiveItem(Giving, SomeOfItem):
    name = "give-item"
    title = _("Hand this item over")

    def perform(self, play: Play) -> None:
        quantity = self.cleaned_data["quantity"] or self.item.quantity
        after = fukai.give_item(self.holder.held, self.receiver.held, self.key, quantity)
        self.hand(play, after, self.item.name, quantity)


class GiveCoins(Giving):
    name = "give-coins"
    title = _("Hand coins over")

    coins = fields.number(_("Coins"), 1, MAX_COINS)

    def prepare(self) -> None:
        super().prepare()
        self.intro = _in_purse(self.holder)

    def perform(self, play: Play) -> None:
        coins = self.cleaned_data["coins"]
        self.hand(play, fukai.give_coins(self.holder.held, self.receiver.held, coins), "", coins)


class Purse(HolderAction):
    name = "purse"
    title = _("Spend or earn coins")

    what = fields.one_of("", choices=[("spend", _("Spend")), ("earn", _("Earn"))], initial="spend")
    coins = fields.number(_("Coins"), 1, MAX_COINS)

    def prepare(self) -> None:
        super().prepare()
        self.intro = _in_purse(self.holder)

    def perform(self, play: Play) -> None:
        move = fukai.spend if self.cleaned_data["what"] == "spend" else fukai.earn
        self.holder.change(play, move(self.holder.held, self.cleaned_data["coins"]))


def _in_purse(holder: Holder) -> str:
    return gettext("In the purse: %(coins)s") % {"coins": holder.held.coins}
