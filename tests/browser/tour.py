"""Every kind of page and every action's form, found by following links through the demo.

It runs beside the server, through `server.run`.
"""

from collections import deque
from html.parser import HTMLParser
from itertools import chain
from urllib.parse import urlencode, urljoin, urlsplit

from django.conf import settings
from django.test import Client
from django.urls import get_resolver, resolve, reverse

from campaigns import account_links, invitations
from campaigns.games import GAMES
from campaigns.models import Campaign, Seat
from characters.creation.drafts import save_steps
from characters.creation.steps import CREATIONS
from config.commands.demo_site import populate
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from tests.browser.passing_pages import after_a_form, failures, first_visit
from tests.browser.staging import SCENES
from tests.cast import Person
from tests.catalogue import DECLARED
from tests.guards.features import declared

BY_GAME = {"table", "sheet", "rules", "recap", "luck", "creation-step"}
BY_GAME |= {"tables", "table-rows", "table-row"}
BY_ROLE = {"table", "case-file", "journey", "members"}
READ_AGAIN = {"sheet", "history", "home", "members", "member", "recap", "characters"}
"""The pages whose links depend on the reader or on the subject."""


class Links(HTMLParser):
    """A page's links, and its one-tap buttons as the forms that they open when refused."""

    def __init__(self, html):
        super().__init__()
        self.found, self.in_button = [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "a" and given.get("href", "").startswith(("/", "?")):
            self.found.append(given["href"].partition("#")[0])
        elif tag == "form":
            self.in_button = given.get("class") == "act"
            if self.in_button:
                self.found.append(given["action"] + "?")
        elif tag == "input" and self.in_button and "token" not in given["name"]:
            self.found[-1] += urlencode({given["name"]: given["value"]}) + "&"

    def handle_endtag(self, tag):
        self.in_button &= tag != "form"


class Tour:
    """Pages are kept as addresses. Dialogs are kept as HTML, since many last only a moment."""

    def __init__(self):
        self.pages, self.dialogs = {}, {}

    def explore(self, seat, *starts, far=True):
        """Unless `far`, open only these addresses and the forms that they lead to."""
        client = Client(headers={"Accept-Language": "fr"})
        if seat:
            client.force_login(seat.user, "campaigns.signing_in.Accounts")
        home = seat.campaign.get_absolute_url() if seat else "/"
        waiting, tried = deque(starts), set()
        while waiting:
            url = waiting.popleft()
            if url not in tried and (url.startswith(home) or not url.startswith("/c/")):
                tried.add(url)
                match = resolve(urlsplit(url).path)
                if match.url_name == "act":
                    found = self._dialog(client, seat, url, match)
                else:
                    found = self._page(client, seat, url, match, again=url in starts)
                waiting.extend(urljoin(url, link) for link in found if far or "/do/" in link)

    def _dialog(self, client, seat, url, match):
        game, name = seat.campaign.game, match.kwargs["name"]
        kind = game if name in DECLARED[game] else None, name
        if kind in self.dialogs:
            return []
        answer = client.get(url, headers={"HX-Request": "true"})
        if answer.status_code != 200:
            return []
        self.dialogs[kind] = {"game": game, "name": name, "html": answer.text}
        return Links(answer.text).found

    def _page(self, client, seat, url, match, again):
        route, game = match.url_name, seat.campaign.game if seat else ""
        kind = (
            route,
            game if route in BY_GAME else "",
            seat.role if route in BY_ROLE else "",
            match.kwargs["key"] if route == "creation-step" else "",
        )
        if kind in self.pages and not again and route not in READ_AGAIN:
            return []
        answer = client.get(url)
        if answer.status_code != 200 or answer.streaming or "html" not in answer["Content-Type"]:
            return []
        user = seat.user.username if seat else ""
        stop = {"game": game, "route": route, "url": url, "user": user}
        self.pages.setdefault(kind, stop | {"is_gm": bool(seat and seat.is_gm)})
        return Links(answer.text).found


def _routes(patterns):
    for pattern in patterns:
        inner = getattr(pattern, "url_patterns", None)
        yield from [pattern.name] if inner is None else _routes(inner)


def _draft(seat):
    """The summary of a suggested character, from which every step can be reached."""
    suggestion = CREATIONS[seat.campaign.game].suggestions(Board(seat).tables)[0]
    last = CREATIONS[seat.campaign.game].steps[-1].key
    answers = {**suggestion.answers, last: {**suggestion.answers.get(last, {}), "name": "Zoé"}}
    save_steps(seat, seat, answers)
    return reverse("creation-step", args=[seat.campaign.public_id, "summary"])


def plan():
    settings.ALLOWED_HOSTS = ["testserver"]
    tour = Tour()
    passing = [*first_visit(), *failures()]
    gm, player, *_ = populate("fr")
    Campaign.objects.update(typed_dice=True)
    tour.explore(
        None,
        reverse("sign-in"),
        reverse("join", args=[invitations.invite(gm=gm).token]),
        account_links.sign_in_path(player.user),
        account_links.reset_path(player.user, issuer=None),
    )
    for game in GAMES:
        gm, *players = Seat.objects.filter(campaign__game=game).order_by("pk")
        table = gm.campaign.get_absolute_url()
        tour.explore(players[0], table, _draft(players[0]))
        tour.explore(gm, table)
        tour.explore(gm, *(f"{table}do/{name}/" for name in INSTALLED[game].actions), far=False)
        people = Person(gm), Person(players[0])
        scenes = [scenes(game, *people) for scenes in declared("scenes")]
        for person, *starts in chain(*scenes, SCENES[game](*people)):
            tour.explore(person.seat, *starts, far=False)
    passing += after_a_form(*Seat.objects.filter(campaign__game="fukai").order_by("pk")[:2])
    actions = [(game, name) for game, names in DECLARED.items() for name in names]
    reached = {page["route"] for page in tour.pages.values()} | {"act"}
    reached |= {route for route, _ in passing}
    return {
        "pages": list(tour.pages.values()),
        "passing": passing,
        "dialogs": list(tour.dialogs.values()),
        "missed_actions": [action for action in actions if action not in tour.dialogs],
        "missed_routes": sorted(set(_routes(get_resolver().url_patterns)) - reached),
    }
