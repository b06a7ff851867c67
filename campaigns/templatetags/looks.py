"""`{% look campaign %}`: the stylesheet of a campaign's game, for the head of any of its pages."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html

from campaigns.games import GAMES
from campaigns.models import Campaign

register = template.Library()


@register.simple_tag
def look(campaign: Campaign) -> str:
    path = GAMES[campaign.game].look
    return format_html('<link rel="stylesheet" href="{}">', static(path)) if path else ""
