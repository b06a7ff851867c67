"""Each step of a day: the rules' result is stored, the next roll asked for, and the story told."""

from msgspec.structs import replace

from rules import fukai
from rules.fukai import Step
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.games.fukai import days
from sessions.games.fukai.draws.supplies import move_counters
from sessions.games.fukai.sheet.bag import bag_of, keep_bag
from sessions.games.fukai.travel.day_entries import Dawned, Lodged, Stayed, Travelled, Woke
from sessions.games.fukai.travel.day_requests import awaited, prompt
from sessions.games.fukai.travel.state import Trip, this_morning, travellers
from sessions.games.fukai.travel.trip_entries import Named, Prompted
from sessions.games.fukai.travel.way_hooks import MOVED, halted, with_fewer_secrets
from sessions.games.fukai.travel.wording import landscape_name, place_here, weather_name
from sessions.games.fukai.typed import tables_at

# The values of each sheet that a step reads, even where it leaves them as they were.
READS = {
    Step.DAWN: ("condition",),
    Step.MARCH: ("pv", "condition"),
    Step.CAMP: ("pv", "pe", "max_pv", "max_pe", "condition", "next_condition"),
}


def _move_on(play: Play, trip: Trip, progress: fukai.Progress) -> Trip:
    play.group = trip.group
    play.use(trip, "journey", "closed")
    if trip.journey.step == Step.CAMP:
        days.end_day(play)
    for character in play.present:
        character.sheet = progress.party[character.public_id]
        play.use(character, *READS.get(trip.journey.step, ()))
        if character.public_id in progress.report.mornings:
            play.use(character, "statuses", "raised")
        if progress.report.inn_bill:
            play.use(character, "coins")
    if progress.bag is not None:
        keep_bag(play, progress.bag)
    if trip.ship:
        play.depend_on(f"{trip.ship}/closed", f"{trip.ship}/ship/resistance")
    moved = halted(play, with_fewer_secrets(play, trip.at(progress.journey)), trip.journey.position)
    if trip.journey.step == Step.CAMP:
        nights = {**trip.nights, str(trip.journey.day): trip.journey.position}
        moved = replace(moved, nights=nights)
    prompt(play, play.put(moved))
    return moved


def begin_day(play: Play, trip: Trip, weather: str | None = None) -> None:
    tables = tables_at(play)
    days.start_day(play)
    progress = fukai.begin_day(this_morning(play, trip), travellers(play), weather, tables)
    trip = _move_on(play, trip, progress)
    journey = trip.journey
    play.record(
        Dawned(
            day=journey.day,
            landscape=Named(landscape_name(trip, journey.landscape, tables)),
            weather=Named(weather_name(journey.weather, tables)),
            difficulty=fukai.day_difficulty(journey, tables),
        )
    )
    move_counters(play)
    if not awaited(play, trip):
        end_morning(play, trip)


def stay(play: Play, trip: Trip, weather: str | None = None, *, for_repairs: bool = False) -> None:
    """A day without travel: in a town, or else `for_repairs`."""
    if trip.journey.step == Step.DAWN:
        days.start_day(play)
    journey = this_morning(play, trip)
    journey = fukai.change_weather(journey, weather or journey.weather, tables_at(play))
    staying = fukai.stay_put if for_repairs else fukai.stay_in_town
    place = Named(place_here(_move_on(play, trip, staying(journey, travellers(play))).public))
    sky = Named(weather_name(journey.weather, tables_at(play)))
    play.record(Stayed(day=journey.day, place=place, weather=sky, for_repairs=for_repairs))
    if trip.journey.step == Step.DAWN:
        move_counters(play)


def end_morning(play: Play, trip: Trip) -> None:
    """Once no traveller has a condition left to roll."""
    journey = this_morning(play, trip)
    if journey.step == Step.CONDITION:
        journey = fukai.close_conditions(journey)
    play.use(trip, "journey", "closed")
    prompt(play, play.put(trip.at(journey)))
    totals = ((Who.of(c), journey.conditions.get(c.public_id)) for c in play.party)
    rolled = tuple((who, total) for who, total in totals if total is not None)
    play.record(Woke(day=journey.day, conditions=rolled) if rolled else Prompted())


def resume(play: Play, trip: Trip) -> None:
    """Bring the day in line with who now travels. At night in a town, it chooses to camp.

    After a pause, the party goes past the hidden stops that it had met.
    """
    play.group = trip.group
    if trip.paused:
        trip = play.put(replace(trip, halts={}, paused=False))
    if trip.journey.step == Step.CONDITION and not awaited(play, trip):
        end_morning(play, trip)
        return
    prompt(play, trip, camping=True)
    play.record(Prompted())


def apply_check(play: Play, trip: Trip, who: Who, result: fukai.Check) -> None:
    """Land an orientation, a march or a camp."""
    progress = fukai.apply_step(trip.journey, travellers(play), who.id, result, tables_at(play))
    moved, report = _move_on(play, trip, progress), progress.report
    assert report.outcome is not None
    last = not moved.journey.remaining
    stopped = report.distance and (last or moved.journey.in_town)
    play.record(
        Travelled(
            day=report.day,
            by=who,
            step=report.step,
            outcome=report.outcome,
            distance=moved.journey.position - trip.journey.position,
            reached=Named(place_here(moved.public)) if stopped else None,
            last=last,
            position=moved.journey.position,
            for_nothing=_for_nothing(report),
        )
    )
    for follow in MOVED if report.distance else ():
        follow(play)


def lodge(play: Play, trip: Trip, price: int | None = None) -> None:
    party, bag = travellers(play), bag_of(play)
    progress = fukai.sleep_at_inn(trip.journey, party, tables_at(play), bag=bag, price=price)
    _move_on(play, trip, progress)
    report = progress.report
    play.record(Lodged(day=report.day, bill=report.inn_bill or 0, for_nothing=_for_nothing(report)))


def _for_nothing(report: fukai.StepReport) -> bool:
    return not any(change.pv or change.pe for change in report.changes.values())
