"""What requests bring to every game."""

from sessions.frame.games import Feature
from sessions.frame.requests import asking, panel

REQUESTS = Feature(
    actions=(asking.Cancel,),
    panels=(panel.requests,),
)
