"""What the notebook brings to every game."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from sessions.features.notebook import actions, panels, passage_actions
from sessions.frame.games import Feature, Tab

NOTEBOOK = Feature(
    actions=(
        actions.WritePage,
        actions.ShowPage,
        actions.PutPageAway,
        actions.DeletePage,
        actions.RestorePage,
        actions.PinPage,
        passage_actions.RevealPassage,
        passage_actions.HidePassage,
    ),
    panels=(
        panels.notebook,
        panels.reading,
        panels.page_part,
        panels.handouts,
        panels.handout_part,
    ),
    tabs=(Tab("notebook", _("Notebook"), 30),),
    stylesheets=("css/pages.css",),
    pages=(path("notebook/", include("sessions.features.notebook.views")),),
)
