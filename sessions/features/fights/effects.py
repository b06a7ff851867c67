"""Effects that last some rounds, and end by themselves."""

from collections.abc import Iterable

from msgspec.structs import replace

from campaigns.tables.spelling import unaccented
from characters.models import Character
from rules import turns
from sessions.features.fights.entries import EffectEnded
from sessions.features.fights.game_rules import fight_of, fight_under_way, rules_of
from sessions.features.fights.joining import without
from sessions.features.fights.state import Fight, Timed
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import join
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.models import Audience

MOST_ROUNDS = 99


def time_effect(
    play: Play,
    character: Character,
    name: str,
    rounds: int | None,
    *,
    on_sheet: str = "",
    secret: bool = False,
) -> None:
    """Have an effect end in so many rounds, if a fight is under way; with None, not by itself.

    The same effect again is renewed. The caller records the event.
    """
    fight = fight_of(play)
    if fight is None:
        return
    key = f"{character.public_id} {on_sheet or unaccented(name)}"
    effects = without(fight.effects, [key])
    if rounds:
        order = fight.fighters(play, play.fallen)
        clock = fight.clock(order)
        effects[key] = Timed(
            who=character.public_id,
            name=name,
            until=turns.rounds_after(clock.seen if any_in_sight(order) else clock.now, rounds),
            secret=secret or bool(on_sheet and character.is_npc),
            on_sheet=on_sheet,
        )
    if rounds or key in fight.effects:
        play.use(play.put(replace(fight, effects=effects)), join(("effects", key)), "closed")


def any_in_sight(order: turns.Order) -> bool:
    """If so, effects keep time by the turns that players see, so that none ends in a hidden one."""
    return not all(fighter.hidden or fighter.down for fighter in order)


def still_holds(board: Board, effect: Timed, character: Character) -> bool:
    """What it times on a sheet may have been ended by hand, or cured."""
    return not effect.on_sheet or effect.on_sheet in rules_of(board).lasting(board, character)


def run_out(play: Play, fight: Fight, clock: turns.Clock) -> None:
    """End those whose time has come, as the fight moves on to this clock.

    During a hidden turn, only those that players do not see can end. They alone are brought nearer
    to their end by a round that went uncounted.
    """
    hidden = {c.public_id for c in play.rows.among(fight.totals) if c.hidden}
    unseen = {key: e for key, e in fight.effects.items() if e.secret or e.who in hidden}
    if unseen and clock.repeats > fight.repeats:
        unseen = {key: replace(e, until=turns.round_before(e.until)) for key, e in unseen.items()}
        play.put(replace(fight_under_way(play), effects=fight.effects | unseen))
        play.account()
    in_sight = any_in_sight(fight.fighters(play, play.fallen))
    running = fight.effects | unseen if in_sight else unseen
    end_effects(play, [key for key, e in running.items() if turns.has_come(e.until, clock)])


def end_effects(play: Play, keys: Iterable[str]) -> None:
    """Each has its entry. One that no longer holds goes silently, with the event before it."""
    for key in sorted(keys):
        fight = fight_under_way(play)
        effect = fight.effects[key]
        play.put(replace(fight, effects=without(fight.effects, [key])))
        character = play.find(effect.who)
        if character and still_holds(play, effect, character):
            if effect.on_sheet:
                rules_of(play).end_lasting(character, effect.on_sheet)
            ended = EffectEnded(who=Who.of(character), name=effect.name)
            play.record(ended, Audience.GM if effect.secret else Audience.ALL)
        elif play.events:
            play.account()
