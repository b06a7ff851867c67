"""What counters and clocks bring to every game."""

from sessions.features.counters import actions, buttons
from sessions.features.counters.state import Counter
from sessions.features.notebook.offers import OFFERS
from sessions.features.notebook.plugins import WIDGETS, Widget
from sessions.frame.games import Feature
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context, panel

OFFERS.append(buttons.offer)
WIDGETS.append(Widget(buttons.NOTATION, buttons.written))


@panel("counters", "sessions/counters/panel.html", order=1)
def on_the_table(board: Board, subject: str) -> Context | None:
    return {"counters": counters} if (counters := board.all(Counter)) else None


COUNTERS = Feature(
    actions=(actions.MoveCounter, actions.RemoveCounter, actions.WriteCounter),
    panels=(on_the_table,),
    stylesheets=("css/counters.css",),
)
