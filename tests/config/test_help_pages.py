"""The manual, as the site serves it."""

import re

import pytest
from django.test.utils import override_script_prefix
from django.urls import reverse

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("accepted", "title"), [("fr-CA", "Guide du MJ"), ("en-GB", "GM’s guide"), ("de", "GM’s guide")]
)
def test_a_visitor_reads_in_their_own_language(client, accepted, title):
    page = client.get("/help/gm-guide/", headers={"Accept-Language": accepted})
    assert title in re.search(r"<h1>(.*)</h1>", page.text)[1]
    assert "Accept-Language" in page["Vary"]


def test_a_link_between_files_leads_to_a_page_and_its_heading(client):
    assert 'href="/help/journeys/#the-ship"' in client.get("/help/gm-guide/").text
    journeys = client.get("/help/journeys/").text
    assert '<h2 id="the-ship">' in journeys
    assert "<table>" in journeys


def test_every_link_keeps_the_sub_path(client):
    with override_script_prefix("/jdr/"):
        main = client.get("/help/gm-guide/").text.partition("<main")[2]
    links = re.findall(r'href="([^"#]+)', main)
    assert links
    assert [link for link in links if not link.startswith("/jdr/help/")] == []


@pytest.mark.parametrize("topic", ["nothing", "formats", "gm-guide.md"])
def test_only_the_manual_is_served(client, topic):
    assert client.get(f"/help/{topic}/").status_code == 404


def test_the_sign_in_page_and_the_account_menu_lead_to_it(client, alice):
    assert 'href="/help/"' in client.get(reverse("sign-in")).text
    assert 'href="/help/"' in alice.client.get(reverse("home")).text
