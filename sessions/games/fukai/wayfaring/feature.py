"""What a journey on a map brings to Fukai."""

from sessions.features.maps.extensions import EXTENSIONS
from sessions.features.story.hooks import Storytelling
from sessions.games.fukai.roads.on_the_map import ROAD_BUTTONS
from sessions.games.fukai.travel import way_hooks
from sessions.games.fukai.wayfaring import arriving, excerpts, on_the_map, panels, stop_writing
from sessions.games.fukai.wayfaring.secrets import secrets_of
from sessions.games.fukai.wayfaring.stop_playing import BringStop
from sessions.games.fukai.wayfaring.stop_state import stops_met
from sessions.games.fukai.wayfaring.turning_back import TurnBack

EXTENSIONS.append(on_the_map.JOURNEYS_ON_MAPS)
ROAD_BUTTONS.append(on_the_map.road_button)
way_hooks.SECRETS.append(secrets_of)
way_hooks.STOPS.append(stops_met)

WAYFARING = Storytelling(
    actions=(
        stop_writing.WriteStop,
        stop_writing.DeleteStop,
        BringStop,
        TurnBack,
    ),
    panels=(panels.journey_map, panels.stops_met, arriving.arrival),
    pictures=(excerpts.covered_during,),
    whereabouts=(excerpts.whereabouts,),
)
