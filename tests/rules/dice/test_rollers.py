from collections import Counter

import pytest

from rules import RuleError
from rules.dice import Scripted, Secure, Seeded


def test_a_seed_gives_the_same_faces_again():
    def faces(roller):
        return [roller.face(20) for _ in range(30)]

    assert faces(Seeded(1)) == faces(Seeded(1)) != faces(Seeded(2))


@pytest.mark.parametrize("sides", [1, 4, 6, 10, 12])
def test_the_secure_roller_shows_every_face_and_no_other(sides):
    roller = Secure()
    assert {roller.face(sides) for _ in range(1000)} == set(range(1, sides + 1))


def test_no_face_is_favoured():
    roller = Seeded(3)
    counts = Counter(roller.face(6) for _ in range(6000))
    assert all(880 < counts[face] < 1120 for face in range(1, 7))


@pytest.mark.parametrize("face", [0, 7, "3", 2.0, True, None])
def test_a_scripted_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(RuleError, match="bad_face") as refusal:
        Scripted([face]).face(6)
    assert refusal.value.details == {"face": face, "sides": 6}


def test_scripted_faces_come_in_order_until_they_run_out():
    roller = Scripted([4, 5])
    assert (roller.face(6), roller.remaining, roller.face(6), roller.remaining) == (4, 1, 5, 0)
    with pytest.raises(RuleError, match=r"out_of_faces \(sides=8"):
        roller.face(8)
