"""The GM prepares a map with no trace in the log. Showing, hiding or deleting it is an event."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.models import Picture, new_id
from campaigns.refusals import Refusal
from campaigns.routes import route
from campaigns.values import Values, checked, needed
from sessions.features.maps.entries import MapChanged, MapPutUp, MapShown
from sessions.features.maps.extensions import extensions_of
from sessions.features.maps.fields import MapAction
from sessions.features.maps.revealing import sight_changed
from sessions.features.maps.state import Map
from sessions.features.maps.tiles import CutPicture, picture_ids
from sessions.features.maps.uploading import MapPictureField
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.room import check_room
from sessions.models import Audience

FILES_AT_ONCE = 24
SEEN_WHOLE = _(
    "Players see the whole picture, with all that is drawn or written on it. Only pins can be "
    "hidden."
)


def _warning(board: Board, sheet: Map, *, deleting: bool) -> str:
    warnings = (one.map_warning(board, sheet, deleting) for one in extensions_of(board))
    return " ".join(filter(None, warnings))


class WriteMap(Edit):
    """A large picture is stored a few tiles at a time, and the map takes it with the last."""

    name = "write-map"
    title = _("New map")
    gm_only = True

    label = forms.CharField(label=_("Name"), max_length=limits.NAME)
    picture = MapPictureField(label=_("Picture or PDF"), required=False)
    pdf_page = forms.IntegerField(
        label=_("Page of the PDF"),
        help_text=_("The first, if you leave this empty."),
        required=False,
        min_value=1,
    )

    def prepare(self) -> None:
        wanted = self.carry("map")
        self.map = self.board.get(Map, wanted) if wanted else None
        field = checked(self.fields["picture"], MapPictureField)
        field.page = self.value("pdf_page", int, 1)
        self.intro = SEEN_WHOLE
        if self.map:
            self.title = _("Edit the map")
            self.warning = _warning(self.board, self.map, deleting=False)
            field.help_text = gettext("A new picture keeps the pins where they are on the sheet.")
        else:
            check_room([*self.board.all(Map), Map(name="")])
            field.help_text = gettext("Without one, you start on a blank sheet.")

    def current(self) -> Values:
        return {"label": self.map.name} if self.map else {}

    def perform(self, play: Play) -> str | None:
        name = needed(self.stored | self.edits if self.map else self.cleaned_data, "label", str)
        self.written = prepare(play, replace(self.map or Map(name=name), name=name))
        self.cut: CutPicture | None = self.cleaned_data["picture"]
        if self.cut:
            self.key = new_id()
            self.to_store = list(self.cut.files(self.key))
            self.to_delete: list[str] = []
            self.carry_on(play)
        return None if self.map else route("map", play.campaign.public_id, self.written.id)

    def carry_on(self, play: Play) -> None:
        if self.to_store:
            files, self.to_store = self.to_store[:FILES_AT_ONCE], self.to_store[FILES_AT_ONCE:]
            rows = (Picture(campaign=play.campaign, public_id=k, data=data) for k, data in files)
            Picture.objects.bulk_create(rows)
            if not self.to_store:
                self._take_picture(play)
        else:
            ids, self.to_delete = self.to_delete[:FILES_AT_ONCE], self.to_delete[FILES_AT_ONCE:]
            play.campaign.pictures.filter(public_id__in=ids).only("pk").delete()
        self.unfinished = bool(self.to_store or self.to_delete)

    def _take_picture(self, play: Play) -> None:
        """The map may have been changed, or deleted, since the first tiles were stored."""
        cut, sheet = checked(self.cut, CutPicture), play.piece(Map, self.written.id)
        new = replace(sheet or self.written, picture=self.key, width=cut.width, height=cut.height)
        self.to_delete = picture_ids(sheet or new)
        if sheet:
            prepare(play, new)


class GmMapAction(MapAction):
    gm_only = True


def _put_up(play: Play, sheet: Map) -> None:
    """It takes the place of any other, so no undo can leave two on the table."""
    for other in play.all(Map):
        play.use(other, "on_table")
        if other.on_table:
            play.put(replace(other, on_table=False))
    play.use(sheet, "shown", "closed")
    play.put(replace(sheet, shown=True, on_table=True))


class ShowMap(GmMapAction):
    name = "show-map"
    title = _("Show the map to the players")
    verb = _("Show")
    intro = SEEN_WHOLE

    on_table = forms.BooleanField(
        label=_("Put it on the table and on the shared screen"), required=False, initial=True
    )

    def prepare(self) -> None:
        super().prepare()
        if self.map.shown:
            raise Refusal(gettext("The players already see this map."))

    def perform(self, play: Play) -> None:
        if self.cleaned_data["on_table"]:
            _put_up(play, self.map)
        else:
            play.put(replace(self.map, shown=True))
        sight_changed(play, self.map.id, self.map.id)
        play.record(MapShown(map=self.map.id, name=self.map.name))


class ShownMapAction(GmMapAction):
    def prepare(self) -> None:
        super().prepare()
        if not self.map.shown:
            raise Refusal(gettext("The players do not see this map."))


class HideMap(ShownMapAction):
    name = "hide-map"
    title = _("Hide the map from the players")

    def perform(self, play: Play) -> None:
        play.put(replace(self.map, shown=False, on_table=False))
        play.record(MapChanged(name=self.map.name, how="readers"), Audience.GM)


class PutMapUp(ShownMapAction):
    name = "put-map-up"
    title = _("Put the map on the table")

    def perform(self, play: Play) -> None:
        if not self.map.on_table:
            _put_up(play, self.map)
            play.record(MapPutUp(map=self.map.id, name=self.map.name))


class PutMapAway(ShownMapAction):
    name = "put-map-away"
    title = _("Take the map off the table")

    def perform(self, play: Play) -> None:
        if self.map.on_table:
            play.put(replace(self.map, on_table=False))
            play.record(MapChanged(name=self.map.name, how="put-away"), Audience.GM)


class DeleteMap(GmMapAction):
    name = "delete-map"
    title = _("Delete this map?")
    verb = _("Delete")
    intro = _("Its pins go with it. Undoing the entry in the log brings it all back.")
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        self.warning = _warning(self.board, self.map, deleting=True)

    def perform(self, play: Play) -> str:
        play.put(replace(self.map, closed=True, on_table=False))
        play.record(MapChanged(name=self.map.name, how="deleted"), Audience.GM)
        return route("maps", play.campaign.public_id)
