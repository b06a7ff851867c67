"""What the talk after an evening brings to every game."""

from django.urls import path

from sessions.features.fireside import card_actions, commenting, loose_ends, merging, panels, views
from sessions.features.story.hooks import Storytelling

FIRESIDE = Storytelling(
    actions=(
        card_actions.FillCard,
        card_actions.SkipCard,
        card_actions.RemoveCard,
        commenting.React,
        commenting.WriteComment,
        commenting.EditComment,
        commenting.RemoveComment,
    ),
    panels=(
        panels.closing,
        panels.closing_in_previously,
        panels.loose_ends_of_session,
        panels.on_the_session,
        panels.in_previously,
        panels.latest_comments,
        loose_ends.loose_ends,
    ),
    merging=(merging.move_cards,),
    timeline=(panels.in_a_timeline,),
    pages=(path("history/fireside/", views.fireside, name="fireside"),),
)
