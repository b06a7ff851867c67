"""Odd text in the pages that are no action: their forms, their queries and the stream's."""

import re
from itertools import cycle
from urllib.parse import quote, urlencode

import pytest
from django.test import Client
from django.urls import reverse

from campaigns import invitations
from characters.creation.steps import CREATIONS
from tests.cast import Watcher
from tests.guards.effort import THOROUGH
from tests.guards.expectations import ONE_GAME
from tests.guards.furnishing import addresses, arguments_of, furnish
from tests.guards.groups import begin_draft, body, rolled_back
from tests.guards.odd import ODD, check_answer
from tests.guards.test_doors import FIRST_GAME

FIELD = re.compile(r'<(?:input|select|textarea|button)\b[^>]* name="([^"]+)"')
IN_A_LINK = re.compile(r'href="[^"]*?[?;]([-\w]+)=')
UNLINKED = {
    "journal": ("before", "after", "page"),
    "story": ("before", "after", "value"),
    "export-csv": ("q", "session", "character", "since", "separator"),
    "export-json": ("q", "session", "until"),
    "luck": ("session", "character", "page"),
    "history": ("page",),
    "diary": ("page",),
    "journey": ("page",),
    "forecast": ("transport", "landscape-1", "length-1", "more"),
    "host": ("page",),
    "arrivals": ("since",),
    "create-character": ("seat",),
    "table-rows": ("q", "o", "p"),
    "table-history": ("p",),
    "set-language": ("language", "next"),
    "set-theme": ("theme", "next"),
    "table-apply": ("rows", "proposal", "stamp"),
}
"""Parameters that a page reads without always showing a field or a link for them."""
ON_EVERY_PAGE = {"csrfmiddlewaretoken", "language", "theme"}


@pytest.fixture
def odd(chance):
    return cycle(chance.sample(ODD, len(ODD)))


def pester(client, address, odd, unlinked=()):
    """Each name that the page uses gets odd text: in the query, and in a form."""
    page = body(client.get(address))
    shown = {*FIELD.findall(page), *IN_A_LINK.findall(page)} - ON_EVERY_PAGE
    names = sorted({*shown, *unlinked})
    sendings = [dict.fromkeys(names, value) for value in (ODD if THOROUGH else ODD[:2])]
    if THOROUGH:
        sendings += [{name: next(odd)} for name in names * 4]
    else:
        sendings += [{name: next(odd)} for name in unlinked]
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}
    for fields in sendings if names else ():
        for send in (client.get, client.post):
            with rolled_back():
                response = send(address, fields)
                check_answer(response, (address, str(fields)[:200]))
                body(response)
                if send == client.post and response.status_code in {302, 303}:
                    check_answer(client.get(address), (address, str(fields)[:200]))
            client.cookies.load(cookies)


def test_odd_text_in_any_page_s_fields_or_query_gives_a_message_or_stays_text(demo, odd):
    gm = demo.gm
    type(gm.user).objects.filter(pk=gm.user.pk).update(is_superuser=True)
    values = furnish(demo)
    begin_draft(gm, gm.seat, "Tess")
    for route, address in addresses(values):
        particular = ONE_GAME.get(route) == demo.game or route in {"table-add", "story"}
        if route != "table" and (THOROUGH or particular or demo.game == FIRST_GAME):
            pester(gm.client, address, odd, UNLINKED.get(route, ()))
    for step in CREATIONS[demo.game].steps:
        pester(gm.client, gm.url("creation-step", step.key), odd)


@pytest.mark.parametrize("game", [FIRST_GAME])
def test_odd_text_from_a_visitor_gives_a_message(odd, gm):
    invitations.invite(gm=gm.board.seat, seat=None)
    link = invitations.standing_invitation(gm.campaign, None).get_absolute_url()
    for address in (reverse("sign-in"), link):
        pester(Client(), address, odd, ("next",))


@pytest.mark.parametrize("game", [FIRST_GAME])
def test_odd_text_in_an_address_or_a_stream_s_query_finds_nothing(demo):
    gm, placeholder = demo.gm, "9081726354"
    for route, arguments in arguments_of(furnish(demo)):
        for name in arguments.keys() - {"extension", "campaign"}:
            address = reverse(route, kwargs=arguments | {name: placeholder})
            for value in ODD if THOROUGH else ODD[:2]:
                check_answer(gm.client.get(address.replace(placeholder, quote(value))), address)
    for value in ODD:
        for names in (("page", "language", "cursor"), ("subject",)):
            query = urlencode({"page": "sheet", **dict.fromkeys(names, value)})
            assert "<odd" not in Watcher(gm, query).receive()


@pytest.mark.parametrize("game", ["fukai"])
@pytest.mark.parametrize("seen", ["9" * 5000, "[" * 100_000], ids=["huge", "deep"])
def test_a_row_s_hidden_json_may_hold_anything(gm, seen):
    assert gm.post("table-add", "problems", seen=seen).status_code == 200
