"""A campaign with one of everything that an address can name, and so an address for each route."""

from django.urls import reverse

from campaigns.tables.storage import read_rows
from campaigns.tables.table import tables_for
from sessions.games.fukai.travel.state import Trip
from tests.guards.crawling import routes
from tests.guards.features import declared
from tests.sessions.features.test_roster import picture


def furnish(group):
    """The value of each argument of the routes, by its name or by its route and name."""
    gm, player = group.gm, group.players[0]
    hers = player.board.playable[0].public_id
    player.post("act", "identity", character=hers, label="Tess", portrait=picture())
    theirs = {key: value for more in declared("furnish") for key, value in more(group).items()}
    board = gm.board
    table = next(iter(tables_for(group.game).values()))
    account = group.players[1].user.public_id
    return {
        "campaign": group.campaign.public_id,
        "character": hers,
        "picture": board.find(hers).portrait,
        "public_id": group.players[1].seat.public_id,
        ("allow-campaigns", "public_id"): account,
        ("host-reset-link", "public_id"): account,
        "account": account,
        "session": board.rows.last_session.public_id,
        "event": player.log[0].id,
        "trip": trip.id if (trip := board.one(Trip)) else "none",
        "table": table.name,
        "key": read_rows(group.campaign.pk, table)[0]["key"],
        ("creation-step", "key"): "name",
        "extension": "csv",
        "name": "dice",
        "token": "not-a-real-link",
        **theirs,
    }


def arguments_of(values):
    """Each route's name, with its arguments."""
    for route, names in routes():
        yield route, {name: values.get((route, name)) or values[name] for name in names}


def addresses(values):
    return [(route, reverse(route, kwargs=kwargs)) for route, kwargs in arguments_of(values)]
