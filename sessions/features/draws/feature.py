"""What random tables bring to every game."""

from sessions.features.draws import actions, adding, buttons, handouts
from sessions.features.draws.last_draw import last_draw
from sessions.features.notebook.offers import LAST_OFFERS, OFFERS
from sessions.features.notebook.plugins import BLOCK_TOOLS, WIDGETS, Widget
from sessions.frame.games import Feature

BLOCK_TOOLS.append(buttons.above_tables)
OFFERS.append(buttons.offer)
LAST_OFFERS.append(handouts.offer)
WIDGETS.append(Widget(buttons.NOTATION, buttons.written))

DRAWS = Feature(
    actions=(
        actions.AvoidRepeats,
        actions.DrawRow,
        actions.PutDrawAway,
        actions.PutRowsBack,
        actions.ShowDraw,
        adding.AddStockTables,
        adding.RandomTables,
    ),
    panels=(last_draw,),
    stylesheets=("css/draws.css",),
)
