"""What the log brings to every game."""

from sessions.features.log import notes
from sessions.frame.actions import reveal_and_hide, undoing
from sessions.frame.games import Feature

LOG = Feature(
    actions=(
        reveal_and_hide.Reveal,
        reveal_and_hide.HideNote,
        notes.WriteNote,
        undoing.Undo,
    ),
    stylesheets=("css/log.css", "css/dice.css", "css/avatars.css"),
    scripts=("js/sound.js", "js/dice.js", "js/folds.js", "js/pickers.js"),
)
