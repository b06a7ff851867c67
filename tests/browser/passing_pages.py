"""Pages with no address to open: answers to a POST, failures, the book, and a moment's progress.

Each is yielded as the route that it stands for, and its HTML. It runs beside the server.
"""

import re

from django.contrib.auth.models import AnonymousUser
from django.core.cache import cache
from django.template.loader import render_to_string
from django.test import Client, RequestFactory
from django.urls import reverse
from django.utils import translation

from campaigns import account_links
from campaigns.membership import add_seat
from tests.cast import Person
from tests.guards.groups import body

FRENCH = {"Accept-Language": "fr"}


def _html(response, status=200):
    assert response.status_code == status, response
    return body(response)


def first_visit():
    """Only while the site has no host."""
    visitor, link = Client(headers=FRENCH), account_links.host_setup_path()
    yield "host-setup", _html(visitor.get(link))
    yield "host-setup", _html(visitor.post(link, {"username": "", "password": "a"}))


def failures():
    visitor = Client(headers=FRENCH, enforce_csrf_checks=True)
    yield "404", _html(visitor.get("/nowhere/"), 404)
    yield "405", _html(visitor.get(reverse("sign-out")), 405)
    yield "403_csrf", _html(visitor.post(reverse("sign-in")), 403)
    dead = visitor.get(reverse("join", args=["no-longer"]))
    assert dead.status_code >= 400
    yield "dead link", dead.text
    request = RequestFactory().get("/")
    request.user = AnonymousUser()
    for status in ("400", "403", "500"):
        with translation.override("fr"):
            html = render_to_string(f"{status}.html", request=None if status == "500" else request)
        yield status, html


def after_a_form(gm_seat, player_seat):
    """The GM is the host, in a campaign of Fukai."""
    gm = Person(gm_seat)
    gm.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    for_host = reverse("host-reset-link", args=[player_seat.user.public_id])
    yield "host-reset-link", _html(gm.client.post(for_host))
    yield "member-reset-link", _html(gm.post("member-reset-link", player_seat.public_id))
    empty = add_seat(gm=gm.seat, name="Tonton").public_id
    for route, *seat in (("invite",), ("invite-to-seat", empty)):
        yield route, _html(gm.client.post(gm.url(route, *seat), follow=True))
    yield "table-delete", _html(gm.post("table-delete", "problems", "rockfall"))
    for pasted in ("Name\tModifier\nGrêle\t2", "Grêle\tbeaucoup"):
        yield "table-import", _html(gm.post("table-import", "weather", pasted=pasted))
    yield "export-book", _html(gm.get("export-book"))
    yield "import-progress", _import_under_way(gm)


def _import_under_way(gm):
    """The page as it is once its first poll is answered, and with no further one."""
    cache.set(f"import/{gm.user.pk}", {"done": 40, "total": 100})
    progress = _html(gm.client.get(reverse("import-progress")))
    assert "<progress" in progress
    page = _html(gm.client.get(reverse("import-campaign")))
    page, polls = re.subn(r'hx-get="[^"]*/progress/"[^>]*>', lambda _: ">" + progress, page)
    assert polls == 1
    return page
