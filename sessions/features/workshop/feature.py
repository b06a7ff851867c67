"""What the workshop brings to every game."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from sessions.features.notebook.offers import OFFERS
from sessions.features.workshop import (
    bestiary_file,
    encounters,
    entering,
    filing,
    launching,
    leaving,
    offers,
    panels,
    plan,
    views,
    weeding,
)
from sessions.frame.games import Feature, Tab

OFFERS.append(offers.offer)

WORKSHOP = Feature(
    actions=(
        bestiary_file.ImportBestiary,
        encounters.WriteEncounter,
        entering.BringOn,
        filing.MakeEntry,
        filing.TagCharacter,
        launching.SpringAmbush,
        launching.StartEncounter,
        leaving.ClearStage,
        leaving.SendToReserve,
        plan.WritePlan,
        weeding.WeedReserve,
    ),
    panels=(panels.bestiary, panels.encounters, panels.page_card, panels.reserve),
    tabs=(Tab("workshop", _("Workshop"), 25, gm_only=True),),
    stylesheets=("css/workshop.css",),
    pages=(path("workshop/", include(views.urlpatterns)),),
)
