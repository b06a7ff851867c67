"""No one where they don't belong: every route, action and method, as every kind of person."""

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse

from campaigns import membership
from campaigns.games import GAMES
from sessions.frame.games import INSTALLED
from sessions.frame.live import rooms, stream
from tests.cast import Person
from tests.catalogue import DECLARED
from tests.factories import SeatFactory, UserFactory
from tests.guards import expectations
from tests.guards.crawling import routes
from tests.guards.effort import THOROUGH
from tests.guards.expectations import ADMITTED, GM_ACTIONS, ONE_GAME, PLAYERS_ACTIONS
from tests.guards.furnishing import addresses, arguments_of, furnish
from tests.guards.groups import ID, Group, body, rolled_back, writes

METHODS = ("GET", "POST", "DELETE", *(("HEAD", "PUT", "PATCH", "OPTIONS") if THOROUGH else ()))
FIRST_GAME = next(iter(GAMES))


def browser_of(user):
    client = Client()
    client.force_login(user, settings.AUTHENTICATION_BACKENDS[-1])
    return client


@pytest.fixture
def people(demo):
    removed = Person(SeatFactory(campaign=demo.campaign, name="Remy"))
    membership.remove_member(gm=demo.gm.board.seat, seat=removed.seat)
    rival = SeatFactory(role="gm", user=UserFactory(may_create_campaigns=True))
    return {
        "visitor": Client(),
        "outsider": browser_of(UserFactory()),
        "rival": Person(rival).client,
        "removed": removed.client,
        "host": browser_of(UserFactory(is_superuser=True)),
        "player": demo.players[0].client,
        "gm": demo.gm.client,
    }


def knock(client, method, address):
    """The response and the tables that it wrote to. Nothing of it is kept."""
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    with rolled_back(), writes() as written:
        response = client.generic(method, address)
        response.said = body(response)
    client.cookies.clear()
    client.cookies.load(cookies)
    return response, written


def turned_away(response, who):
    to_sign_in = response.get("Location", "").startswith(reverse("sign-in"))
    return response.status_code in {403, 404} or (who == "visitor" and to_sign_in)


def faults_at(address, admitted, people, methods=METHODS):
    for who, client in people.items():
        for method in methods if THOROUGH or who in {"rival", "player", "gm"} else methods[:2]:
            response, written = knock(client, method, address)
            status = response.status_code
            if who in admitted:
                right = status < 500 and (method != "GET" or not turned_away(response, who))
                # Opening guided creation makes one's own empty draft.
                right &= method == "POST" or written <= {"characters_draft"}
            else:
                right = not written and (turned_away(response, who) or status == 405)
                right &= who in {"player", "gm"} or "Gabyland" not in response.said
            if not right:
                yield f"{who}: {method} {address} gave {status} and wrote {written}"


def test_every_route_and_action_states_who_may_use_it():
    assert {name for name, _ in routes()} == set(ADMITTED)
    for game, actions in DECLARED.items():
        for stated, gm_only in ((PLAYERS_ACTIONS, False), (GM_ACTIONS, True)):
            declared = {name for name, action in actions.items() if action.gm_only == gm_only}
            assert declared == set(stated[game].split()), game


def test_each_route_and_action_admits_those_stated_and_nobody_else(demo, people):
    faults, game = [], demo.game
    shared = THOROUGH or game == FIRST_GAME
    for route, address in addresses(furnish(demo)):
        if shared or route in ONE_GAME:
            admitted = ADMITTED[route] if ONE_GAME.get(route, game) == game else set()
            faults += faults_at(address, admitted, people)
    for scope in (game, None) if shared else (game,):
        for stated, admitted in ((PLAYERS_ACTIONS, {"player", "gm"}), (GM_ACTIONS, {"gm"})):
            for name in stated[scope].split():
                # They all share one route, at which each method was tried above.
                methods = METHODS if THOROUGH else ("POST",)
                address = demo.gm.url("act", name)
                faults += faults_at(address, admitted, people, methods)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", [FIRST_GAME])
def test_another_game_s_actions_do_not_exist(gm):
    ours = INSTALLED[gm.campaign.game].actions
    theirs = {name for actions in DECLARED.values() for name in actions} - set(ours)
    assert {gm.post("act", name).status_code for name in theirs} == {404}


@pytest.mark.parametrize("game", [FIRST_GAME])
def test_another_campaign_s_id_in_an_address_finds_nothing(demo):
    elsewhere = Group(demo.game, ("Oscar", "Olga", "Omar", "Otto")).play_demo()
    ours, theirs = (dict(arguments_of(furnish(group))) for group in (demo, elsewhere))
    faults, tried = [], 0
    for route, arguments in ours.items():
        for name, value in arguments.items():
            if ID.fullmatch(value) and route not in expectations.HOST.split():
                address = reverse(route, kwargs=arguments | {name: theirs[route][name]})
                faults += faults_at(address, set(), {"gm": demo.gm.client}, ("GET", "POST"))
                tried += 1
    for route in ("create-character", "luck", "journal"):
        ids = {"seat": elsewhere.gm.seat.public_id, **theirs["recap"], **theirs["sheet"]}
        page = demo.gm.get(route, **ids)
        assert page.status_code == 404 or "not in the campaign’s history" in page.text
    assert not faults, "\n".join(faults)
    assert tried > len(ours) / 2


@pytest.mark.parametrize("game", [FIRST_GAME])
def test_the_stream_admits_members_and_nobody_else(demo, people, monkeypatch):
    async def here(job, *arguments):
        """Another thread would not see this test's transaction."""
        return job(*arguments)

    async def opened(screen, receive, send):
        await send({"status": 200})

    monkeypatch.setattr(rooms, "in_thread", here)
    monkeypatch.setattr(stream, "_stream", opened)

    def status(client, method):
        sent = []

        async def send(message):
            sent.append(message)

        cookies = "; ".join(f"{name}={c.value}" for name, c in client.cookies.items())
        scope = {"method": method, "headers": [(b"cookie", cookies.encode())], "query_string": b""}
        with pytest.raises(StopIteration):
            stream.serve(scope, None, send, demo.campaign.public_id).send(None)
        return sent[0]["status"]

    answers = {who: status(client, "GET") for who, client in people.items()}
    assert answers == dict.fromkeys(people, 404) | {"player": 200, "gm": 200}
    assert {status(client, "POST") for client in people.values()} == {405}
