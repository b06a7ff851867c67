"""Where the journey stands, as every player knows it."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from campaigns.routes import route
from sessions.features.story.phrases import Name, flowing, plain, say
from sessions.frame.journal.board import Board
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import km, place_here, title_of


def on_the_road(board: Board) -> SafeString:
    trip = board.one(Trip)
    if trip is None:
        return SafeString()
    trip = trip.public if board.is_gm else trip
    journey, town = trip.journey, place_here(trip)
    if journey.in_town and town:
        words = gettext("Day %(day)s: the party is at %(place)s, with %(distance)s behind it.")
    else:
        words = gettext("Day %(day)s: the party is on the road, with %(distance)s behind it.")
    where = say(words, day=str(journey.day), place=Name(town), distance=km(journey.position))
    address = route("journey", board.campaign.public_id)
    html = '<p><a href="{}"><bdi>{}</bdi></a><br>{}</p>'
    return format_html(html, address, title_of(trip), plain(flowing(where)))
