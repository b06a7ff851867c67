"""Chases of many vehicles, against a referee who works from the rules help with plain numbers."""

import random
from collections import Counter

import pytest

from rules import reves
from rules.dice import Scripted
from rules.reves import hunting
from rules.reves.checks import judge_check
from rules.reves.hunt import MAX_VEHICLES, Hunt, join, start_hunt, withdraw
from tests.rules.refusals import refusal

RATINGS = [None, "weak", "average", "good", "excellent"]
DISTANCES = ["near", "medium", "far", "very_far"]
THRESHOLDS = [None, (7, 5, 3, 2), (9, 7, 5, 3), (10, 8, 6, 4), (11, 9, 7, 5)]
STEPS = {"closer": -1, "keep": 0, "farther": 1}


def side(steering=2, perception=2, solidity=3):
    vehicle = reves.Vehicle("individual_vehicle", RATINGS[solidity])
    return reves.Side(vehicle, RATINGS[steering], RATINGS[perception])


def checks(hunt, faces):
    """The dice of those whom the phase asks for, as it asks."""
    thrown = {}
    while asked := hunting.throwers(hunt, thrown):
        thrown[asked[0]] = judge_check(hunting.stakes(hunt)[asked[0]], faces[asked[0]])
    return thrown


class Referee:
    def __init__(self, crews, gaps):
        self.steering = {key: crew[0] for key, crew in crews.items()}
        self.eye = {key: crew[1] for key, crew in crews.items()}
        self.hull = {key: crew[2] for key, crew in crews.items()}
        self.gaps, self.seen = gaps, Counter()

    def score(self, rating, difficulty, faces):
        return THRESHOLDS[rating][difficulty] - sum(faces), rating

    def clear_wrecks(self):
        self.gaps = {ends: gap for ends, gap in self.gaps.items() if all(map(self.hull.get, ends))}

    def rivals(self, key):
        return {p if key == q else q: (p, q) for p, q in self.gaps if key in (p, q)}

    def duel(self, faces):
        self.rank = {key: self.score(self.steering[key], 1, faces[key]) for key in faces}

    def winner(self, ends):
        return None if self.rank[ends[0]] == self.rank[ends[1]] else max(ends, key=self.rank.get)

    def move(self, ends, choice):
        """Whether they collide."""
        gap = self.gaps[ends] + STEPS[choice]
        self.gaps[ends] = max(gap, 0)
        if gap == len(DISTANCES):
            del self.gaps[ends]
            self.seen["escape"] += 1
        return gap < 0

    def collide(self, ends, faces):
        for key in ends:
            holds = self.score(self.hull[key], 2, faces[key])[0] >= 0
            self.hull[key] = self.hull[key] - 1 if holds else 0
        self.seen["collision"] += 1
        self.clear_wrecks()

    def fire(self, targets, evaders, faces):
        hits, parted = [], []
        for key in sorted(targets, key=self.rank.get, reverse=True):
            before = (n for by, on, n in hits if on == key and self.rank[by] > self.rank[key])
            if sum(before) >= self.hull[key]:
                self.seen["silenced"] += 1
                continue
            target = targets[key]
            ends = self.rivals(key)[target]
            aim = self.score(self.eye[key], self.gaps[ends], faces[key])
            swerve = self.score(self.steering[target], 1, faces[target])
            if target in evaders and swerve >= aim:
                parted.append(ends)
                self.seen["broke off"] += 1
            elif aim[0] >= 0:
                hits.append((key, target, 1 if target in evaders and swerve[0] >= 0 else 2))
        for _, target, levels in hits:
            self.hull[target] = max(self.hull[target] - levels, 0)
        self.gaps = {ends: gap for ends, gap in self.gaps.items() if ends not in parted}
        self.clear_wrecks()


def agree(hunt, referee):
    gaps = {pair.keys: DISTANCES.index(pair.chase.distance) for pair in hunt.running}
    hulls = {key: RATINGS.index(hunt.side(key).vehicle.solidity) for key in hunt.keys}
    assert (gaps, hulls) == (referee.gaps, {key: referee.hull[key] for key in hunt.keys})


def play_a_turn(hunt, referee, pick):
    def dice():
        return {key: (pick.randint(1, 6), pick.randint(1, 6)) for key in referee.hull}

    faces = dice()
    referee.duel(faces)
    hunt, collisions = hunting.settle_duels(hunt, checks(hunt, faces)), []
    for ends in [pair.keys for pair in hunt.running]:
        if winner := referee.winner(ends):
            choice, (loser,) = pick.choice(list(STEPS)), set(ends) - {winner}
            hunt = hunting.manoeuvre(hunt, winner, choice, loser)
            collisions += [ends] * referee.move(ends, choice)
    for ends in collisions:
        if ends in referee.gaps:
            faces = dice()
            referee.collide(ends, faces)
            hunt = hunting.settle_collision(hunt, checks(hunt, faces))
    agree(hunt, referee)
    targets, evaders = {}, set()
    for key in pick.sample(list(referee.hull), len(referee.hull)):
        if rivals := list(referee.rivals(key)):
            order, target = pick.choice(["fire", "fire", "evade", "hold"]), pick.choice(rivals)
            hunt = hunting.command(hunt, key, order, target)
            targets |= {key: target} if order == "fire" else {}
            evaders |= {key} if order == "evade" else set()
    if targets:
        faces = dice()
        referee.fire(targets, evaders, faces)
        hunt = hunting.land_salvo(hunt, hunting.judge_salvo(hunt, checks(hunt, faces)))
    agree(hunt, referee)
    return hunt


def test_random_hunts_go_as_the_referee_says():
    pick, seen = random.Random(17), Counter()
    for _ in range(120):
        pursuers = [f"p{n}" for n in range(pick.randint(1, 3))]
        quarries = [f"q{n}" for n in range(pick.randint(1, 2))]
        crews = {key: pick.choices(range(1, 5), k=3) for key in [*pursuers, *quarries, "late"]}
        gap = pick.randrange(4)
        referee = Referee(crews, {(p, q): gap for p in pursuers for q in quarries})
        teams = ({key: side(*crews[key]) for key in team} for team in (pursuers, quarries))
        hunt = start_hunt(*teams, DISTANCES[gap])
        while not hunt.over:
            if hunt.turn == 2:
                quarry = hunt.running[0].quarry
                hunt = join(hunt, "late", "pursuer", side(*crews["late"]), "far", [quarry])
                referee.gaps["late", quarry] = 2
            hunt = play_a_turn(hunt, referee, pick)
        seen += referee.seen
    assert min(seen[what] for what in ("escape", "collision", "silenced", "broke off")) > 10


def test_a_hunt_of_two_is_the_books_chase_die_for_die():
    pick, endings = random.Random(2), set()
    for _ in range(150):
        sides = [side(*pick.choices(range(1, 5), k=3)) for _ in range(2)]
        opening = pick.choice(DISTANCES), pick.choice([None, "hard"])
        chase = reves.start_chase(*sides, *opening)
        hunt = start_hunt({"pursuer": sides[0]}, {"quarry": sides[1]}, *opening)
        while not chase.over:
            faces = {role: (pick.randint(1, 6), pick.randint(1, 6)) for role in reves.Role}
            thrown = checks(hunt, faces)
            roller = Scripted([face for check in thrown.values() for face in check.faces])
            if chase.phase == "duel":
                chase = reves.land_pursuit(chase, reves.roll_pursuit(chase, roller=roller))
                hunt = hunting.settle_duels(hunt, thrown)
            elif chase.phase == "move":
                choice = pick.choice(list(STEPS))
                hunt = hunting.manoeuvre(hunt, chase.leader, choice)
                chase = reves.move(chase, choice)
            elif chase.phase == "collision":
                chase = reves.land_collision(chase, reves.roll_collision(chase, roller=roller))
                hunt = hunting.settle_collision(hunt, thrown)
            elif chase.phase == "orders":
                role, order = pick.choice(chase.awaited), pick.choice(list(reves.Order))
                chase = reves.give_order(chase, role, order)
                hunt = hunting.command(hunt, role, order)
            else:
                volley, salvo = (
                    reves.roll_fire(chase, roller=roller),
                    hunting.judge_salvo(hunt, thrown),
                )
                assert tuple(aimed.shot for aimed in salvo.shots) == volley.shots
                assert salvo.simultaneous == volley.simultaneous
                chase, hunt = reves.land_fire(chase, volley), hunting.land_salvo(hunt, salvo)
            assert (hunt.pairs[0].chase, roller.remaining) == (chase, 0)
        endings.add(chase.ending)
    assert endings == {"escaped", "broke_off", "crashed", "shot_down"}


@pytest.fixture
def hunt():
    return start_hunt({"a": side(), "b": side()}, {"x": side(), "y": side()}, "medium")


def after_a_tie(hunt):
    return hunting.settle_duels(hunt, checks(hunt, dict.fromkeys(hunt.keys, (3, 4))))


def test_each_vehicle_has_its_own_fate(hunt):
    hunt = withdraw(withdraw(hunt, "a"), "x", caught=True)
    assert [hunt.fate(key) for key in "abxy"] == ["gave_up", None, "caught", None]
    hunt = withdraw(hunt, "y")
    assert (hunt.fate("b"), hunt.fate("y"), hunt.over) == ("idle", "got_away", True)


def test_a_latecomer_waits_for_the_next_turn_once_the_duel_is_settled(hunt):
    assert "c" in hunting.stakes(join(hunt, "c", "pursuer", side(), "far"))
    hunt = join(after_a_tie(hunt), "c", "pursuer", side(), "far")
    assert set(hunt.awaited) == set("abxy")
    with refusal("no_target"):
        hunting.command(hunt, "x", "fire", "c")
    for key in "abxy":
        hunt = hunting.command(hunt, key, "hold")
    assert (hunt.turn, set(hunting.stakes(hunt))) == (2, set("abcxy"))


def test_a_pursuer_who_gave_up_can_come_back_but_not_on_the_other_side(hunt):
    hunt = withdraw(hunt, "a")
    with refusal("changing_sides"):
        join(hunt, "a", "quarry", side(), "far")
    back = join(hunt, "a", "pursuer", side(), "far", ["y"])
    assert [pair.keys for pair in back.running] == [("a", "y"), ("b", "x"), ("b", "y")]


def test_what_makes_no_sense_is_refused(hunt):
    with refusal("no_such_rival"):
        join(hunt, "a", "pursuer", side(), "far")
    with refusal("no_such_rival"):
        join(hunt, "c", "pursuer", side(), "far", ["a"])
    with refusal("vehicle_destroyed"):
        join(hunt, "c", "pursuer", side(solidity=0), "far")
    with refusal("out_of_the_chase"):
        withdraw(withdraw(hunt, "a"), "a")
    with refusal("no_target"):
        hunting.command(after_a_tie(hunt), "a", "fire")
    with refusal("wrong_chase_phase"):
        hunting.settle_duels(hunt, {})
    with refusal("bad_value"):
        Hunt(hunt.pairs * 2)
    crowd = {str(number): side() for number in range(MAX_VEHICLES)}
    with refusal("too_many_vehicles"):
        start_hunt(crowd, {"x": side()}, "far")
