"""Everything that one person can get, found by following the site's own links and buttons."""

import re
from collections import Counter, deque
from html import unescape
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.urls import URLResolver, get_resolver, resolve

from sessions.frame.games import INSTALLED
from tests.guards.effort import THOROUGH
from tests.guards.groups import body

LINK = re.compile(r'(?:href|src|hx-get)="([/?][^"#]*)')
ACTING_FORM = re.compile(r'<form[^>]* action="([^"]*/do/[^"]*)"[^>]*>(.*?)</form>', re.DOTALL)
HIDDEN_FIELD = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')
PLUMBING = re.compile(r"csrfmiddlewaretoken|token|place|next|initial-.*")


def routes(patterns=None, inherited=()):
    """The name of each route of the site, with the names of its arguments."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        arguments = (*inherited, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, arguments)
        else:
            yield entry.name, arguments


def addresses_in(html, here=""):
    """Its links, and for each button that acts, the address of the same action's form."""
    for link in map(unescape, LINK.findall(html)):
        yield urlsplit(here).path + link if link.startswith("?") else link
    for action, inside in ACTING_FORM.findall(html):
        hidden = HIDDEN_FIELD.findall(inside)
        fields = {name: unescape(value) for name, value in hidden if not PLUMBING.fullmatch(name)}
        yield f"{action}?{urlencode(fields)}" if fields else action


def action_at(address):
    """The action that an address opens, if any, and what the address fills in."""
    parts = urlsplit(address)
    name = re.search(r"/do/([-\w]+)/$", parts.path)
    return name and name[1], dict(parse_qsl(parts.query))


def _sort_of(address):
    match = resolve(urlsplit(address).path)
    action, query = action_at(address)
    return match.url_name, action, *query


def crawl(person, *, also=(), each=1, forms=True):
    """Responses by address: all of `also`, and `each` of every sort that pages link to."""
    home, pages, sorts = person.url("table"), {}, Counter()
    queue = deque([home, *also])
    while queue:
        address = queue.popleft()
        if address in pages:
            continue
        in_dialog = {"HX-Request": "true"} if "/do/" in address and not THOROUGH else {}
        response = pages[address] = person.client.get(address, headers=in_dialog)
        response.said = body(response)
        found = [response["Location"]] if response.has_header("Location") else []
        for link in dict.fromkeys([*found, *addresses_in(response.said, address)]):
            inside = link.startswith(home) and not link.startswith(person.url("tables"))
            if inside and (forms or "/do/" not in link) and link not in pages and link not in queue:
                sorts[sort := _sort_of(link)] += 1
                if sorts[sort] <= each:
                    queue.append(link)
    return pages


def screens(person, subjects):
    """A stream for each page that has panels, and for each sheet."""
    pages = sorted(
        {panel.page for panel in INSTALLED[person.campaign.game].panels.values()} - {"sheet"}
    )
    return [*map(person.screen, pages), *(person.screen("sheet", one) for one in subjects)]
