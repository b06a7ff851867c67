"""What roads and routes bring to Fukai."""

from django.urls import path

from campaigns.tables.usage import guards
from sessions.features.maps.extensions import EXTENSIONS
from sessions.frame.games import Feature
from sessions.games.fukai.roads import drawing, panels, road_events, route_actions, scale, views
from sessions.games.fukai.roads.on_the_map import ROADS_ON_MAPS
from sessions.games.fukai.roads.rows_in_use import used_by_roads

EXTENSIONS.append(ROADS_ON_MAPS)
guards.append(used_by_roads)

ROADS = Feature(
    actions=(
        scale.SetScale,
        drawing.WriteRoad,
        drawing.BendRoad,
        road_events.RevealRoad,
        road_events.HideRoad,
        road_events.RemoveRoad,
        route_actions.FollowRoute,
        route_actions.ProposeRoute,
        route_actions.SaveRoute,
        route_actions.ReverseRoute,
        route_actions.RemoveRoute,
    ),
    panels=(panels.on_the_journey_tab, panels.beside_the_map),
    pages=(path("journey/routes/<slug:map>/", views.routes, name="routes"),),
)
