"""Forms that open on the game's common checks, any of which acts at one tap."""

from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from sessions.frame.actions.base import Action
from sessions.frame.actions.rolling import Roll
from sessions.frame.requests.shortcuts import Dial, Option, Shortcut, Shortcuts, options_of

QUICK = "quick"
ASK_BODY = "sessions/forms/quick_ask.html"


class QuickForm(Action):
    """A button stands for one choice of `quick_field`, and the other fields count as they are."""

    body = "sessions/forms/quick_check.html"
    full_body: ClassVar[str]
    """The template of the other fields, which wait in a drawer."""
    quick_field: ClassVar[str]
    dial_field: ClassVar[str]
    """The difficulty, drawn above the buttons."""
    named_by: ClassVar[tuple[str, ...]] = ()
    """A link that fills one of these fields, or `quick_field`, opens the drawer."""

    def prepare(self) -> None:
        if QUICK in self.data:
            self.replace_sent(self.quick_field, self.given(QUICK))
        super().prepare()

    def quick_options(self) -> list[Option]:
        return options_of(self.fields[self.quick_field])

    def dial_options(self) -> list[Option]:
        return options_of(self.fields[self.dial_field])

    @cached_property
    def dial(self) -> Dial | None:
        if self.dial_field not in self.fields or (field := self[self.dial_field]).is_hidden:
            return None
        options = tuple(self.dial_options())
        return Dial(self.dial_field, str(field.label), options, str(field.value() or ""))

    def dial_errors(self) -> list[str]:
        return [str(error) for error in self.errors.get(self.dial_field, ())]

    def shortcut(self, option: Option) -> Shortcut:
        return Shortcut(option)

    def shortcuts(self) -> Shortcuts:
        return Shortcuts(QUICK, tuple(map(self.shortcut, self.quick_options())), self.dial)

    @property
    def drawn_above(self) -> tuple[str, ...]:
        return "character", self.dial_field

    @property
    def unfolded(self) -> bool:
        return self.is_bound or any(map(self.given, (self.quick_field, *self.named_by)))


class QuickCheck(QuickForm, Roll):
    """Each button has the odds of its check at every difficulty."""

    def chances_by(self, settings: list[str]) -> list[Fraction | None]:
        """Of success, as the form stands, with each of these values in `dial_field`."""
        raise NotImplementedError

    def quick_options(self) -> list[Option]:
        return self.options(self.quick_field)

    def shortcut(self, option: Option) -> Shortcut:
        form = self.supposing(**{self.quick_field: option.value})
        option = option._replace(note=option.note or form.effective.dice_words)
        if form.as_answer:
            headline = form.as_answer.headline()
            return Shortcut(option, (headline and headline.chance,), requested=True)
        return Shortcut(option, tuple(form.chances_by(self.dial.settings if self.dial else [""])))

    @property
    def warning(self) -> str:
        """That the roll answers a request holds for the drawer's check alone, and is said there."""
        return "" if self.as_answer else super().warning

    @property
    def answering(self) -> str:
        return super().warning if self.as_answer else ""
