"""The GM gives the party a ship, edits it, and sells it or takes it away."""

from dataclasses import replace as changed

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.forms.fields import NameField
from campaigns.fukai.columns import MAX_COINS
from campaigns.fukai.travel_tables import MAX_BERTHS, MAX_CAPACITY, MAX_HULL
from campaigns.models.people import name_key
from campaigns.pictures import PictureField, store
from campaigns.refusals import Refusal
from campaigns.values import Values, optional
from rules import fukai
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.holders import Holder
from sessions.games.fukai.ship.entries import Acquired, Parted, Refitted, about, join_the_day
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.travel.state import TRANSPORT, Trip
from sessions.games.fukai.travel.trip_entries import Named
from sessions.games.fukai.travel.wording import transport_choices
from sessions.games.fukai.typed import tables_at

MOST_SHIPS = 12
PICTURE_SIZE = 800


class ShipFields(Action):
    gm_only = True
    body = "sessions/fukai/ship/form.html"

    label = NameField(label=_("Name"))
    transport = forms.ChoiceField(label=_("Means of transport"))
    picture = PictureField(size=PICTURE_SIZE, label=_("Picture"), required=False)
    max_resistance = fields.number(_("Resistance when new"), 1, MAX_HULL, required=False)
    resistance = fields.number(_("Resistance left"), 0, MAX_HULL, required=False)
    berths = fields.number(_("Berths"), 0, MAX_BERTHS, required=False)
    capacity = fields.number(_("Room in the hold"), 0, MAX_CAPACITY, required=False)

    def written(self, owned: PartyShip, values: Values) -> PartyShip:
        """What is left empty stays as it is."""
        ship = owned.ship
        new = optional(values, "max_resistance", int, ship.max_resistance)
        left = optional(
            values, "resistance", int, min(ship.resistance, new) if ship.damage else new
        )
        if left > new:
            raise Refusal(gettext("This cannot be above its maximum."), field="resistance")
        ship = changed(
            ship,
            name=optional(values, "label", str, ship.name),
            transport=optional(values, "transport", str, ship.transport),
            resistance=left,
            max_resistance=new,
            berths=optional(values, "berths", int, ship.berths),
            capacity=optional(values, "capacity", int, ship.capacity),
        )
        others = (other for other in self.board.all(PartyShip) if other.id != owned.id)
        if any(name_key(other.name) == name_key(ship.name) for other in others):
            raise Refusal(gettext("Another of the party’s ships has this name."), field="label")
        if picture := self.cleaned_data["picture"]:
            owned = replace(owned, picture=store(self.board.campaign, picture).public_id)
        return owned.as_now(ship)


class AddShip(ShipFields):
    name = "add-ship"
    title = _("Give the party a ship")
    verb = _("Give")
    intro = _("Or a cart, or a glider: any vehicle that has a name, and that can be damaged.")
    menu = 33
    shelf = _("Journey")

    def prepare(self) -> None:
        tables = tables_at(self.board)
        if len(self.board.all(PartyShip)) >= MOST_SHIPS:
            message = gettext("A party owns at most %(limit)s ships.")
            raise Refusal(message % {"limit": MOST_SHIPS})
        self.offer("transport", transport_choices(tables))
        kinds = sorted(tables.transports.items(), key=lambda pair: (pair[1].vehicle, pair[1].pace))
        self.initial.update(
            transport=kinds[-1][0] if kinds else "",
            max_resistance=tables.ships.resistance,
            berths=tables.ships.berths,
            capacity=tables.ships.capacity,
        )
        self.fields["resistance"].help_text = gettext("Leave it empty for a ship that is sound.")

    def perform(self, play: Play) -> None:
        tables, transport = tables_at(play), self.needed("transport", str)
        usual = PartyShip(ship=fukai.new_ship(transport, tables=tables))
        owned = play.put(self.written(usual, self.cleaned_data))
        kind = Named(tables.transports[transport].name)
        play.record(Acquired(transport=kind, **about(play, owned.ship)))


class ShipAction(Action):
    def prepare(self) -> None:
        self.owned = self.board.get(PartyShip, self.carry("ship"))

    @property
    def journey(self) -> Trip | None:
        """The one under way, if it uses this ship."""
        trip = self.board.one(Trip)
        return trip if trip and trip.ship == self.owned.id else None


class EditShip(Edit, ShipFields, ShipAction):
    name = "edit-ship"
    title = _("Edit this ship")

    no_picture = forms.BooleanField(label=_("Remove the picture"), required=False)

    def prepare(self) -> None:
        super().prepare()
        self.offer("transport", transport_choices(tables_at(self.board)))
        if not self.owned.picture:
            del self.fields["no_picture"]

    def current(self) -> Values:
        same = ("transport", "max_resistance", "resistance", "berths", "capacity")
        return {"label": self.owned.name, **{key: getattr(self.owned.ship, key) for key in same}}

    def perform(self, play: Play) -> None:
        before, trip = self.owned, self.journey
        bare = replace(before, picture="") if self.value("no_picture") else before
        owned = self.written(bare, self.edits)
        if trip and owned.ship.transport != before.ship.transport:
            message = gettext("The journey under way uses this ship: its kind cannot change.")
            raise Refusal(message, field="transport")
        if owned == before:
            return
        if trip:
            play.put(replace(trip, names={**trip.names, TRANSPORT: owned.name}))
        if self.edits.keys() & {"resistance", "max_resistance"}:
            join_the_day(play, owned.id)
            play.use(owned, "ship/resistance", "ship/max_resistance")
        play.use(play.put(owned), "closed")
        play.record(Refitted(**about(play, owned.ship)))


class PartWithShip(ShipAction):
    name = "part-with-ship"
    title: StrOrPromise = _("Sell or give up this ship?")
    verb = _("Part with it")
    gm_only = True
    dangerous = True

    price = fields.number(
        _("Price, in coins"),
        0,
        MAX_COINS,
        required=False,
        help_text=_("It goes into the party bag. Leave it empty for a ship that is lost or left."),
    )
    lose_hold = forms.BooleanField(
        label=_("What is in the hold is lost with it"),
        help_text=_("Otherwise it goes into the party bag."),
        required=False,
    )

    def prepare(self) -> None:
        super().prepare()
        self.intro = self.owned.name
        if (trip := self.journey) and trip.journey.remaining:
            line = gettext(
                "The journey under way uses %(ship)s. It will need other means to go on."
            )
            self.intro = line % {"ship": self.owned.name}
        if self.owned.ship.hold == fukai.Bag():
            del self.fields["lose_hold"]

    def perform(self, play: Play) -> None:
        owned, price, bag = self.owned, self.value("price", int, 0), Holder(play, None)
        saved = fukai.Bag() if self.value("lose_hold") else owned.ship.hold
        held = fukai.earn(bag.held, price + saved.coins)
        for key, item in saved.items.items():
            held = fukai.add_item(held, key, item)
        bag.keep(play, held)
        join_the_day(play, owned.id)
        play.use(play.put(replace(owned, closed=True)), "ship/hold")
        play.record(Parted(coins=price, unloaded=saved != fukai.Bag(), **about(play, owned.ship)))
