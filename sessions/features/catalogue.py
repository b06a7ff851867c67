"""What every game gets without writing it."""

from sessions.features.book.feature import BOOK
from sessions.features.characters.feature import CHARACTERS
from sessions.features.counters.feature import COUNTERS
from sessions.features.dates.feature import DATES
from sessions.features.discord.feature import DISCORD
from sessions.features.draws.feature import DRAWS
from sessions.features.fights.feature import FIGHTS
from sessions.features.finder.feature import FINDER
from sessions.features.fireside.feature import FIRESIDE
from sessions.features.history.feature import HISTORY
from sessions.features.log.feature import LOG
from sessions.features.maps.feature import MAPS
from sessions.features.notebook.editor.feature import EDITOR
from sessions.features.notebook.feature import NOTEBOOK
from sessions.features.notebook.lore.feature import LORE
from sessions.features.notebook.vault.feature import VAULT
from sessions.features.requests.feature import REQUESTS
from sessions.features.seats.feature import SEATS
from sessions.features.shared_screen.feature import SHARED_SCREEN
from sessions.features.story.feature import STORY
from sessions.features.table.feature import TABLE
from sessions.features.workshop.feature import WORKSHOP

EVERY_GAME = (
    TABLE,
    LOG,
    REQUESTS,
    CHARACTERS,
    FIGHTS,
    WORKSHOP,
    SHARED_SCREEN,
    NOTEBOOK,
    EDITOR,
    LORE,
    DRAWS,
    COUNTERS,
    VAULT,
    FINDER,
    MAPS,
    HISTORY,
    STORY,
    FIRESIDE,
    DATES,
    BOOK,
    DISCORD,
    SEATS,
)
