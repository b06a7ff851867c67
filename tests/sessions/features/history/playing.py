import json
import re
from datetime import timedelta

from django.db.models import F

from sessions.frame.journal.derived import COLUMNS
from sessions.frame.journal.recounting import rebuild


def check(person, *dice, difficulty=9, **fields):
    """A check on two d8. Returns its entry's id."""
    fields = {"first": "AGI", "second": "VIG", **fields}
    person.do("check", difficulty=difficulty, dice=list(dice), **fields)
    return person.campaign.events.latest("id").public_id


def note(person, text, **fields):
    person.do("note", text=text, **fields)
    return person.log[0].id


def wound(person, character, amount):
    """A negative amount heals."""
    what = "lose_pv" if amount > 0 else "gain_pv"
    person.do("adjust", character=character, what=what, amount=abs(amount))
    return person.log[0].id


def listed(response):
    assert response.status_code == 200
    return re.findall(r'<article id="entry-(\w+)"', response.text)


def found(person, **filters):
    return listed(person.get("journal", **filters))


def download(response):
    return response.getvalue().decode()


def exported(person, **filters):
    return json.loads(download(person.get("export-json", **filters)))["entries"]


def last_session(campaign):
    return campaign.game_sessions.last()


def recap(person, session=None):
    return person.get("recap", (session or last_session(person.campaign)).public_id)


def days_pass(campaign, days):
    delay = timedelta(days=days)
    campaign.events.update(created=F("created") - delay)
    campaign.game_sessions.update(started=F("started") - delay, active=F("active") - delay)


def derived(campaign):
    tallies = campaign.tallies.exclude(count=0)
    return (
        sorted(tallies.values_list("period", "measure", "who", "detail", "count", "amount")),
        list(campaign.events.order_by("id", "changes").values_list(*COLUMNS, "changes__topic")),
    )


def assert_rebuilds_the_same(campaign):
    kept = derived(campaign)
    campaign.tallies.update(count=99)
    campaign.events.update(words="", open_words="", outcome="", open_outcome="", highlight=False)
    campaign.events.update(rolls="", open_rolls="", shared=False)
    for character in campaign.characters.all():
        character.changes.update(topic="")
    rebuild(campaign)
    assert kept[0]
    assert derived(campaign) == kept
