"""What requests bring to every game."""

from sessions.features.requests import cards, finished, roll_for_all
from sessions.frame.games import Feature
from sessions.frame.requests import asking

REQUESTS = Feature(
    actions=(
        asking.Cancel,
        roll_for_all.RollForAll,
        finished.RevealRequest,
        finished.PutRequestAway,
    ),
    panels=(cards.requests, cards.next_call, cards.frame, cards.own, cards.others, cards.gm_card),
    stylesheets=("css/shortcuts.css", "css/requests.css"),
    scripts=("js/shortcuts.js",),
)
