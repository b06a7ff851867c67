"""Passing, delaying and taking back turns, and ending the fight."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import turns
from rules.turns import Clock, Order, Turn
from sessions.features.fights.effects import any_in_sight, end_effects, run_out
from sessions.features.fights.entries import Delayed, EffectEnded, FightEnded, TurnBegun
from sessions.features.fights.game_rules import fight_under_way, fighters_of, rules_of
from sessions.features.fights.health import KnownHealth
from sessions.features.fights.joining import initiative_requests, known_to_players
from sessions.features.fights.state import CLOCK, Fight
from sessions.frame.actions.base import Action
from sessions.frame.actions.undoing import Undoing
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import plays
from sessions.models import Audience, Event


def token(fight: Fight) -> str:
    """Names the turn that a button was drawn for."""
    return f"{fight.round + fight.repeats}-{fight.turn}{'-late' * fight.late}"


def can_delay(board: Board, fight: Fight) -> bool:
    """As far as the viewer knows."""
    order = fight.fighters(board, KnownHealth(board).down)
    return turns.can_delay(order, fight.clock(order))


def pass_turn(play: Play, fight: Fight, step: Callable[[Order, Clock], Clock]) -> None:
    """Move the clock on, tell players and the GM of the turn that each sees, and end effects."""
    order = fight.fighters(play, play.fallen)
    before = fight.clock(order)
    after = step(order, before)
    play.use(play.put(fight.at(after)), *CLOCK, "closed")
    moved_in_sight = after.seen not in (turns.seen_turn(order, before), Turn())
    if moved_in_sight:
        play.record(_begun(play, fight, after.seen))
    if not moved_in_sight or after.now not in (after.seen, before.now):
        play.record(_begun(play, fight, after.now), Audience.GM)
    if moved_in_sight or not any_in_sight(order):
        run_out(play, fight, after)


def _begun(play: Play, fight: Fight, turn: Turn) -> TurnBegun:
    (leader,) = play.rows.among([turn.who])
    unit = (key for key in fight.totals if fight.unit(key) == fight.unit(turn.who))
    alike = (c for c in play.rows.among(unit) if c != leader and c.hidden == leader.hidden)
    mates = play.standing(c for c in alike if not (c.retired or c.removed))
    return TurnBegun(who=Who.of(leader), round=turn.round, mates=tuple(map(Who.of, mates)))


class TurnAction(Action):
    """Sent from a screen that is behind, or twice, it is refused and skips nobody."""

    def prepare(self) -> None:
        self.fight = fight_under_way(self.board)
        # Under the lock a player's board gives the whole fight.
        self.seen = self.fight if self.board.is_gm else self.fight.seen_by(self.board) or Fight()
        if self.carry("turn") not in {"", token(self.seen)}:
            raise Refusal(gettext("The turn has already moved on."))
        super().prepare()


class NextTurn(TurnAction):
    name = "next-turn"
    title = _("Next turn")
    verb = title
    gm_only = True

    def perform(self, play: Play) -> None:
        if not fighters_of(play):
            raise Refusal(gettext("Nobody has rolled initiative yet."))
        pass_turn(play, self.fight, turns.next_turn)


class EndTurn(TurnAction):
    name = "end-turn"
    title = _("End my turn")
    verb = title

    def prepare(self) -> None:
        super().prepare()
        acting = [c for c in self.board.among([self.seen.turn]) if plays(self.board.seat, c)]
        if not acting:
            raise Refusal(gettext("It is not your turn."))
        self.character = acting[0]
        self.step = turns.next_turn if self.board.is_gm else turns.end_turn

    def perform(self, play: Play) -> None:
        pass_turn(play, self.fight, self.step)


class DelayTurn(EndTurn):
    name = "delay-turn"
    title = _("Act last this round")
    verb = title

    def prepare(self) -> None:
        super().prepare()
        if not can_delay(self.board, self.seen):
            raise Refusal(gettext("This turn cannot be delayed any further."))

    def perform(self, play: Play) -> None:
        key = self.character.public_id
        play.record(Delayed(who=Who.of(self.character)))
        pass_turn(play, self.fight, lambda o, clock: self.step(o, turns.delay(o, clock, key)))


class StepBack(TurnAction, Undoing):
    """It undoes the last change of turn, so the effects that ended with it come back."""

    name = "undo-turn"
    title = _("Step back a turn")

    def chosen(self) -> QuerySet[Event]:
        passings = self.standing.filter(changes__target=self.fight.id, changes__path__in=CLOCK)
        turn_entries = passings.filter(facts__has_key="round")
        return self.standing.filter(step=turn_entries.values_list("step", flat=True).last())


class EndFight(Action):
    name = "end-fight"
    title = _("End the fight")
    verb = title
    intro = _("The order is put away, and timed effects end.")
    gm_only = True

    def prepare(self) -> None:
        self.fight = fight_under_way(self.board)

    def perform(self, play: Play) -> None:
        audience = Audience.ALL if known_to_players(play, self.fight) else Audience.GM
        end_effects(play, self.fight.effects)
        self._end_what_lasts_a_fight(play, known=audience == Audience.ALL)
        for piece in (fight_under_way(play), *initiative_requests(play)):
            play.put(replace(piece, closed=True))
        play.record(FightEnded(), audience)

    def _end_what_lasts_a_fight(self, play: Play, *, known: bool) -> None:
        """A fight that players know nothing of ends nothing outside it."""
        rules = rules_of(play)
        for character, key in rules.ending_with_fight(play):
            if known or character.public_id in self.fight.totals:
                ended = EffectEnded(who=Who.of(character), name=rules.lasting(play, character)[key])
                rules.end_lasting(character, key)
                play.record(ended, Audience.GM if character.is_npc else Audience.ALL)
