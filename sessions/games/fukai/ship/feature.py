"""What the party's ship brings to Fukai."""

from django.urls import path

from sessions.frame.games import Feature
from sessions.games.fukai.ship import owning, panels, repairs, views

SHIP = Feature(
    actions=(
        owning.AddShip,
        owning.EditShip,
        owning.PartWithShip,
        repairs.RepairRoll,
        repairs.DockShip,
    ),
    panels=(
        panels.by_the_bag,
        panels.on_the_journey_tab,
        panels.one_ship,
        panels.beside_a_wreck,
        panels.at_the_market,
    ),
    pages=(path("journey/ships/<slug:ship_picture>/", views.ship_picture, name="ship-picture"),),
)
