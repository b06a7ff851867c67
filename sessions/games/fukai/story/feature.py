"""What Fukai adds to the story."""

from sessions.features.story.fights import at_zero
from sessions.features.story.hooks import Storytelling
from sessions.games.fukai.story import deeds, road, whereabouts

STORY = Storytelling(
    narrators={**road.NARRATORS, **deeds.NARRATORS},
    watchers={"pv": at_zero},
    whereabouts=(whereabouts.on_the_road,),
)
