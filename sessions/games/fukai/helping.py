"""Help: joining someone's pending check from one's own screen."""

import msgspec
from django.utils.translation import gettext, pgettext_lazy

from campaigns.refusals import Refusal
from characters.models import Character
from rules import fukai
from rules.dice import Roller
from sessions.features.cast import widen_cast
from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request
from sessions.games.fukai.attempt_roll import OPEN_TO_HELP, AttemptRoll
from sessions.games.fukai.help_offers import free_to_help, who_may_help
from sessions.games.fukai.help_terms import help_key, helps
from sessions.games.fukai.terms import attempt_of, describe_dice
from sessions.games.fukai.throws import Checked

SHARED_TERMS = ("common", "label", "first", "second", "landscape")


class Helped(Checked, frozen=True, kw_only=True):
    kind = "fukai.help"
    heading = pgettext_lazy("Fukai", "Help")
    template = "sessions/fukai/entries/help.html"

    helped: Who


class Help(AttemptRoll):
    """Always in the open, since everyone sees the bonus arrive."""

    name = "help"
    title = pgettext_lazy("Fukai", "Help")
    rule = "help"

    def prepare(self) -> None:
        self.call = self.board.get(Request, self.carry("call"))
        helped, roll = self.carry("helped"), roll_named(self.board.campaign.game, self.call.action)
        self.helped = self.board.character(helped, self.board.among([helped]))
        waits = roll.request_extra == OPEN_TO_HELP and self.call.awaits(helped)
        if not (issubclass(roll, AttemptRoll) and waits):
            raise Refusal(gettext("This check is not waiting for help."))
        if obstacle := roll.obstacle(self.board, self.call, self.helped):
            raise Refusal(obstacle)
        terms = roll.terms_for(self.call, helped)
        self.terms = {name: terms[name] for name in SHARED_TERMS if name in terms}
        self.intro = gettext("%(check)s against %(difficulty)s. A success gives %(name)s +1.") % {
            "check": describe_dice(self.terms),
            "difficulty": fukai.HELP_DIFFICULTY,
            "name": self.helped.name,
        }
        super().prepare()
        del self.fields["visibility"]

    def candidates(self) -> list[Character]:
        helped = self.helped.public_id
        widen_cast(self.board, free_to_help(self.call, helped), self.search)
        free = who_may_help(self.board.playable, self.call, helped)
        if not free:
            for character in self.board.playable:
                tried = helps(self.call.terms, helped)
                fukai.require_helper(character.public_id, helped=helped, helpers=tried)
        return free

    def declared(self) -> fukai.Attempt | None:
        main = attempt_of(self.terms, self.value("second", str))
        return main and fukai.help_attempt(self.sheet, main)

    def roll(self, play: Play, roller: Roller) -> Facts:
        throw = self.throw(play, roller)
        self.succeeded = throw.result.succeeded
        return Helped(who=self.who, throw=throw, helped=Who.of(self.helped))

    def pay(self, play: Play) -> None:
        super().pay(play)
        key = help_key(self.helped.public_id, self.character.public_id)
        play.group = self.call.group
        play.put(msgspec.structs.replace(self.call, terms={**self.call.terms, key: self.succeeded}))
