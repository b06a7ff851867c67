"""Two heroes and a rival. Thresholds at Moyenne: Faible 5, Moyen 7, Bon 8, Excellent 9."""

import re

from rules import reves
from sessions.frame.requests.state import Request
from sessions.games.reves.chase.state import Pursuit, Race

KEYS = ("strength", "resistance", "agility", "perception", "education", "appearance", "power")
REX_WINS, ANA_WINS = [1, 1, 6, 6], [6, 6, 1, 1]


def hero(ratings, **advantages):
    taken = {kind: reves.Advantage(kind, name) for kind, name in advantages.items()}
    return reves.create(dict(zip(KEYS, ratings.split(), strict=True)), "Smuggler", taken)


ANA = hero(
    "average good excellent good good average weak",
    contact_weapon="Sabre",
    ranged_weapon="Pistol",
    individual_vehicle="Swift",
)
BEN = hero(
    "good good average good average excellent weak",
    protection="Coat",
    collective_vehicle="Albatross",
)


def rival(rating="average", *gear):
    vehicle = reves.Advantage("individual_vehicle", "Hornet")
    return reves.quick_sheet(rating, advantages=[vehicle, *gear])


def answer(person, character, dice=None, **fields):
    request = person.board.all(Request)[-1]
    person.do(request.action, request=request.id, character=character, dice=dice, **fields)


def vehicle_of(character):
    (key,) = character.sheet.vehicles
    return f"{character.public_id}:{key}"


def hunt_of(person):
    board = person.board
    return Race(board, board.one(Pursuit)).hunt


def chase_of(person):
    return hunt_of(person).pairs[0].chase


def odds(person, action, **query):
    form = person.get("act", action, **query).context["form"]
    return [chance.chance for chance in form.odds]


def lead(gm, dice, move="keep"):
    gm.do("chase-roll", dice=dice)
    gm.do("chase-move", role=chase_of(gm).leader, move=move)


def order(gm, pursuer, quarry):
    gm.do("chase-order", role="pursuer", order=pursuer)
    gm.do("chase-order", role="quarry", order=quarry)


def solidity(gm, *owners):
    return [vehicle.solidity for owner in owners for vehicle in gm.sheet(owner).vehicles.values()]


def called(person):
    return re.findall(r'data-calls="[^"]*-((?:pursuer|quarry)\d*)"', person.get("table").text)


def journal_of(person, character):
    return person.get("journal", character=character.public_id).text
