"""A long campaign in seconds: what was really played is copied, inside the database.

demo.play(gm, players)  # or any other actions
fill(campaign, 100_000)
"""

from datetime import timedelta

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import F, Max
from django.utils import timezone

from sessions.frame.journal.facts import read
from sessions.frame.journal.tallies import Sums
from sessions.models import Change, Event
from sessions.models.tally import WHOLE_CAMPAIGN

SESSION = 200
"""About how many events a copied session holds."""
PATTERN = 200
EVENING = timedelta(hours=4)


@transaction.atomic
def fill(campaign, total):
    """Repeat the campaign's first events, in weekly closed sessions, until it holds `total`.

    What was there is moved back in time. Sheets are left as they are.
    """
    pattern = list(campaign.events.order_by("id")[:PATTERN])
    whole, rest = divmod(max(0, total - campaign.events.count()), len(pattern))
    lengths = [len(pattern)] * whole + [rest] * bool(rest)
    each = max(1, SESSION // len(pattern))
    evenings = [lengths[start : start + each] for start in range(0, len(lengths), each)]
    _move_back(campaign, timedelta(weeks=len(evenings) + 1))
    worth = {length: _worth(pattern[:length]) for length in set(lengths)}
    top, sums = Event.objects.aggregate(top=Max("id"))["top"], Sums()
    for week, copies in enumerate(evenings):
        session = _session(campaign, timezone.now() - timedelta(weeks=len(evenings) - week))
        for rank, length in enumerate(copies):
            created = session.started + EVENING * rank / len(copies)
            top = _copy(pattern[:length], top, session, created)
            _count(sums, worth[length], session)
    sums.save(campaign)
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), [Event]):
            cursor.execute(statement)
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # As autovacuum would have done over the years.


def _move_back(campaign, delay):
    campaign.events.update(created=F("created") - delay)
    campaign.game_sessions.update(started=F("started") - delay, active=F("active") - delay)


def _session(campaign, started):
    last = campaign.game_sessions.last()
    return campaign.game_sessions.create(
        number=last.number + 1 if last else 1,
        started=started,
        active=started + EVENING,
        closed=True,
    )


def _worth(events):
    sums = Sums()
    for event in events:
        event.session_id = -1
        sums.add(event, read(event.kind, event.veiled or event.facts))
    return sums


def _count(sums, worth, session):
    for (period, *rest), count in worth.counts.items():
        key = (period if period == WHOLE_CAMPAIGN else session.pk, *rest)
        sums.counts[key] += count
        sums.amounts[key] += worth.amounts[period, *rest]


def _copy(events, top, session, created):
    """Copy the events and their changes above the id `top`. Returns the new highest id."""
    shift, mark = top + 1 - events[0].pk, f"{top:08x}"
    ids = ", ".join(str(event.pk) for event in events)
    replaced = {
        "id": f"id + {shift}",
        "public_id": f"CAST(id + {shift + 10**15} AS TEXT)",
        "session_id": str(session.pk),
        "created": "%s",
        "step": f"substr(step, 1, 4) || substr(step, 13) || '{mark}'",
        "group": f"""CASE "group" WHEN '' THEN '' ELSE substr("group", 1, 30) || '{mark}' END""",
    }
    _insert(Event, replaced, f"id IN ({ids})", connection.ops.adapt_datetimefield_value(created))
    _insert(Change, {"event_id": f"event_id + {shift}"}, f"event_id IN ({ids})")
    return events[-1].pk + shift


def _insert(model, replaced, where, *values):
    table = model._meta.db_table
    names = [f.column for f in model._meta.fields if not f.primary_key or f.column in replaced]
    columns = ", ".join(f'"{name}"' for name in names)
    copied = ", ".join(replaced.get(name, f'"{name}"') for name in names)
    with connection.cursor() as cursor:
        select = f"SELECT {copied} FROM {table} WHERE {where} ORDER BY id"
        cursor.execute(f"INSERT INTO {table} ({columns}) {select}", values)
