"""What the shared screen brings to every game."""

from django.utils.translation import gettext_lazy as _

from sessions.features.shared_screen import panels, views
from sessions.frame.games import Feature, Tab

SHARED_SCREEN = Feature(
    panels=(panels.party, panels.party_card, panels.put_up),
    tabs=(Tab("screen-link", _("Shared screen"), 75, gm_only=True),),
    pages=views.campaign_patterns,
)
