"""What maps bring to every game."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from sessions.features.maps import map_actions, panels, pin_actions, pointing
from sessions.frame.games import Feature, Tab

MAPS = Feature(
    actions=(
        map_actions.DeleteMap,
        map_actions.HideMap,
        map_actions.PutMapAway,
        map_actions.PutMapUp,
        map_actions.ShowMap,
        map_actions.WriteMap,
        pin_actions.DeletePin,
        pin_actions.MovePin,
        pin_actions.ShowPin,
        pin_actions.WritePin,
        pointing.PointAtSpot,
    ),
    panels=(
        panels.head,
        panels.on_the_table,
        panels.one_layer,
        panels.pins_of_page,
        panels.shelf,
        panels.watched_map,
        panels.whole_sheet,
        pointing.pointers,
    ),
    tabs=(Tab("maps", _("Maps"), 32),),
    pages=(path("maps/", include("sessions.features.maps.views")),),
)
