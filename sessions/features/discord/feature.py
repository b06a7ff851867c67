"""What Discord brings to every game."""

from sessions.features.discord import outbox, status, views
from sessions.frame.games import Feature
from sessions.frame.journal.storage import OUTBOXES

OUTBOXES.append(outbox.write)

DISCORD = Feature(panels=(status.stopped,), pages=views.campaign_patterns)
