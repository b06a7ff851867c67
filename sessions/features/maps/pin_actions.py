"""Writing or moving a pin leaves no trace in the log. Revealing or deleting it is an event."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.values import Values, needed, optional
from sessions.features.maps.entries import MapChanged
from sessions.features.maps.extensions import extensions_of
from sessions.features.maps.fields import PointsField
from sessions.features.maps.pin_kinds import ICONS, PinKind
from sessions.features.maps.revealing import set_readers
from sessions.features.maps.state import TOO_MANY_PINS, Map, Pin, placed
from sessions.features.notebook.editor.picking import PARENTS
from sessions.features.notebook.pages import find_page, recent
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.models import Audience
from sessions.models.page import EVERYONE

TITLES_OFFERED = 100


def may_manage(board: Board, pin: Pin) -> bool:
    return board.is_gm or pin.author == board.seat.public_id


def managed_pin(board: Board, key: str) -> Pin:
    pin = board.get(Pin, key)
    board.get(Map, pin.map)
    if not may_manage(board, pin):
        raise Refusal(gettext("Only its author and the GM can change this pin."))
    return pin


def warning_about(board: Board, pin: Pin, *, deleting: bool) -> str:
    warnings = (one.pin_warning(board, pin, deleting) for one in extensions_of(board))
    return " ".join(filter(None, warnings))


class WritePin(Edit):
    name = "write-pin"
    title = _("New pin")
    body = "sessions/maps/pin_form.html"

    label = forms.CharField(
        label=_("Name"), max_length=limits.NAME, widget=forms.TextInput({"autofocus": True})
    )
    category = forms.ChoiceField(
        label=pgettext_lazy("of a pin", "Kind"),
        choices=PinKind.choices,
        widget=forms.RadioSelect,
        required=False,
    )
    page = forms.CharField(
        label=_("Page of the notebook"),
        help_text=_("Its title. A new pin finds the page that has its name by itself."),
        max_length=limits.NAME,
        required=False,
        widget=forms.TextInput({"list": "pin-page-titles", "autocomplete": "off"}),
    )
    shared = forms.BooleanField(label=_("Everyone sees it"), required=False)
    leads_to = forms.ChoiceField(label=_("Leads to the map"), required=False)
    icon = forms.ChoiceField(
        label=_("Icon"), choices=[("", _("That of its kind")), *ICONS.items()], required=False
    )
    point = PointsField(label=_("Position"))

    def prepare(self) -> None:
        board, wanted = self.board, self.carry("pin")
        self.pin = managed_pin(board, wanted) if wanted else None
        self.map = board.get(Map, self.pin.map if self.pin else self.carry("map"))
        others = [(one.id, one.name) for one in board.all(Map) if one.id != self.map.id]
        self.offer("leads_to", [("", "–"), *others])
        self.has_other_maps = bool(others)
        if self.pin:
            self.title = _("Edit the pin")
            del self.fields["point"]
        else:
            self._check_room()
            self.initial["category"] = PinKind.PLACE if board.is_gm else PinKind.NOTE
            self.initial["shared"] = not board.is_gm
        if not board.is_gm:
            self.fields["shared"].help_text = gettext("Otherwise, only you and the GM do.")
        elif self.pin:
            del self.fields["shared"]

    def _check_room(self) -> None:
        """A player is held only to their own count: the map's would tell of hidden pins."""
        pins = placed(self.board, Pin, self.map.id)
        if self.board.is_gm:
            count, limit = len(pins), limits.MAP_PINS
            message = str(TOO_MANY_PINS)
        else:
            count, limit = sum(may_manage(self.board, pin) for pin in pins), limits.PLAYER_PINS
            message = gettext("A player has at most %(limit)s pins on a map.")
        if count >= limit:
            raise Refusal(message % {"limit": limit})

    def titles(self) -> list[str]:
        return [page.title for page in recent(self.board, TITLES_OFFERED)]

    def current(self) -> Values:
        if (pin := self.pin) is None:
            return {}
        page = find_page(self.board, pin.page) if pin.page else None
        values = {
            "label": pin.name,
            "category": pin.category.value,
            "page": page.title if page else "",
            "shared": pin.everyone,
            "leads_to": pin.leads_to if self.board.piece(Map, pin.leads_to) else "",
            "icon": pin.icon,
        }
        return {name: value for name, value in values.items() if name in self.fields}

    def clean_page(self) -> str:
        typed: str = self.cleaned_data["page"]
        if typed and typed != self.stored.get("page"):
            PARENTS.pick(self.board, typed, "")
        return typed

    def perform(self, play: Play) -> None:
        if self.pin:
            prepare(play, self._with(self.pin, self.edits))
            return
        name, (point,) = self.cleaned_data["label"], self.cleaned_data["point"]
        author = "" if play.is_gm else play.seat.public_id
        new = self._with(
            Pin(map=self.map.id, name=name, at=point, author=author), self.cleaned_data
        )
        pin = prepare(play, replace(new, page=new.page or PARENTS.called(play, name)))
        if play.is_gm and self.cleaned_data["shared"]:
            set_readers(play, pin, [EVERYONE])

    def _with(self, pin: Pin, written: Values) -> Pin:
        """Only what was written changes: a player's form lacks what they may not know."""
        if "label" in written:
            pin = replace(pin, name=needed(written, "label", str))
        if category := optional(written, "category", str):
            pin = replace(pin, category=PinKind(category))
        if "icon" in written:
            pin = replace(pin, icon=optional(written, "icon", str, ""))
        if "leads_to" in written:
            pin = replace(pin, leads_to=optional(written, "leads_to", str, ""))
        if "page" in written:
            title = optional(written, "page", str)
            pin = replace(pin, page=PARENTS.called(self.board, title) if title else "")
        if "shared" in written and not self.board.is_gm:
            pin = replace(pin, readers={EVERYONE: True} if written["shared"] else {})
        return pin


class PinAction(Action):
    def prepare(self) -> None:
        self.pin = managed_pin(self.board, self.carry("pin"))
        self.intro = self.pin.name


class MovePin(PinAction):
    name = "move-pin"
    title = _("Move the pin")

    point = PointsField(label=_("Position"))

    def prepare(self) -> None:
        super().prepare()
        self.initial["point"] = str(self.pin.at)
        self.warning = warning_about(self.board, self.pin, deleting=False)

    def perform(self, play: Play) -> None:
        prepare(play, replace(self.pin, at=self.cleaned_data["point"][0]))


class ShowPin(PinAction):
    name = "show-pin"
    title = _("Who sees this pin?")
    gm_only = True

    readers = forms.MultipleChoiceField(
        label=_("Seen by"),
        help_text=_("Tick nobody to hide it."),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def prepare(self) -> None:
        super().prepare()
        names = [(seat.public_id, seat.name) for seat in self.board.players]
        self.offer("readers", [(EVERYONE, gettext("Everyone")), *names])
        self.initial["readers"] = [EVERYONE] if self.pin.everyone else list(self.pin.readers)
        if not self.board.get(Map, self.pin.map).shown:
            self.warning = gettext(
                "The map is hidden: they will see the pin once you show the map."
            )

    def perform(self, play: Play) -> None:
        set_readers(play, self.pin, self.cleaned_data["readers"])


class DeletePin(PinAction):
    name = "delete-pin"
    title = _("Delete this pin?")
    verb = _("Delete")
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        self.warning = warning_about(self.board, self.pin, deleting=True)

    def perform(self, play: Play) -> None:
        play.put(replace(self.pin, closed=True))
        for extension in extensions_of(play):
            extension.pin_deleted(play, self.pin)
        audience = Audience.GM if play.is_gm else Audience.OWNER
        play.record(MapChanged(name=self.pin.name, how="deleted"), audience)
