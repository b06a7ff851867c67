"""What the story of each evening brings to every game."""

from django.urls import path

from sessions.features.notebook.pages import EDITORS
from sessions.features.story import editing, fights, goals, narrators, previously, timelines
from sessions.features.story.hooks import Storytelling
from sessions.features.story.state import edits_as_chronicler

EDITORS.append(edits_as_chronicler)

STORY = Storytelling(
    actions=(
        editing.NameChronicler,
        editing.EditRecap,
        editing.KeepRecap,
        goals.AchieveGoal,
        previously.ShowPreviously,
        previously.PutPreviouslyAway,
    ),
    panels=(
        editing.chronicler_button,
        editing.way_back,
        goals.goal_part,
        previously.way_in,
        previously.scene,
        previously.told_part,
        previously.standing_part,
    ),
    pages=(
        path("history/previously/", previously.previously, name="previously"),
        path("history/timeline/<slug:character>/", timelines.timeline, name="timeline"),
    ),
    narrators={**narrators.NARRATORS, **fights.NARRATORS},
    merging=(editing.merge_chronicles,),
)
