import json
from urllib.parse import urlencode

from django.test import Client
from django.urls import reverse

from campaigns.models import ScreenLink
from campaigns.screen_links import COOKIE
from rules.dice import Scripted
from sessions.features.notebook.pages import listing
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.live import feed
from sessions.frame.live.screen import admit
from sessions.frame.screens import log
from sessions.frame.screens.panels import SHARED_SCREEN


class Person:
    """A signed-in member, with a browser of their own."""

    def __init__(self, seat):
        self.seat = seat
        self.user = seat.user
        self.campaign = seat.campaign
        self.client = Client()
        self.client.force_login(seat.user, "campaigns.signing_in.Accounts")

    def url(self, route, *arguments):
        return reverse(route, args=[self.campaign.public_id, *arguments])

    def get(self, route, /, *arguments, **query):
        return self.client.get(self.url(route, *arguments), query)

    def post(self, route, /, *arguments, **data):
        return self.client.post(self.url(route, *arguments), data)

    def do(self, action, /, dice=None, **fields):
        """Perform an action, the server's dice showing `dice`. Raises `Refusal`."""
        roller = None if dice is None else Scripted(dice)
        data = form_data(**{name: _plain(value) for name, value in fields.items()})
        location = perform(self.board.seat, action, data, roller=roller)
        assert not roller or not roller.remaining, "some dice were never rolled"
        return location

    @property
    def board(self):
        seats = type(self.seat).objects.select_related("campaign")
        return Board(seats.get(pk=self.seat.pk))

    @property
    def pages(self):
        """The latest pages of this person's notebook, oldest first."""
        return listing(self.board).pages[::-1]

    @property
    def log(self):
        """The entries that this person sees, newest first."""
        board = self.board
        return log.latest(board.seat, board.campaign.revision)

    def sheet(self, character):
        return self.board.find(character.public_id).sheet

    @property
    def screen_link(self):
        return ScreenLink.objects.get_or_create(campaign=self.campaign)[0]

    def screen(self, page="table", subject="", cursor="", **more):
        if page == SHARED_SCREEN:
            self.client.cookies[COOKIE] = self.screen_link.token
        query = {"page": page, "subject": subject, "cursor": cursor, "language": "en"}
        return Watcher(self, urlencode(query | more))


def _plain(value):
    if isinstance(value, list | tuple):
        return [_plain(one) for one in value]
    return getattr(value, "public_id", value)


class Watcher:
    """A live page's stream, without a socket."""

    def __init__(self, person, query):
        cookies = "; ".join(f"{name}={c.value}" for name, c in person.client.cookies.items())
        self.screen = admit(person.campaign.public_id, cookies, query)

    def receive(self, beat=False):
        """The bytes that the stream would send now, as text."""
        messages = feed.updates(self.screen.seat.campaign_id, [self.screen], beat=beat)
        message = messages.get(self.screen)
        return message.data.decode() if message else ""

    def update(self, beat=False):
        text = self.receive(beat)
        return json.loads(text.partition("data: ")[2]) if text else {}


def everyone(board):
    """Every character that the viewer knows of, retired ones included."""
    return board.known(board.campaign.characters.values_list("public_id", flat=True))
