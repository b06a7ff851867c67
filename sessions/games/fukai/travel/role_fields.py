"""The three roles as fields, each character with their odds in it."""

from django import forms
from django.utils.translation import gettext

from campaigns.forms.rendering import described
from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Who
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.travel.drafts import staffed
from sessions.games.fukai.travel.state import travellers
from sessions.games.fukai.travel.wording import ROLES, STEPS
from sessions.games.fukai.typed import tables_at
from sessions.templatetags.play import percent


def require_travellers(board: Board) -> None:
    if not board.present:
        raise Refusal(gettext("Nobody is there to travel: the party has no character present."))


def add_role_fields(form: Action, journey: fukai.Journey, ship: fukai.Ship | None) -> None:
    """Left empty, a role stays with its holder, or else goes to whoever is best at it."""
    board, party = form.board, travellers(form.board)
    holders = staffed(board, journey).roles
    for step, role in fukai.ROLE_OF_STEP.items():
        odds = fukai.role_odds(journey, party, role, tables_at(board), bag=bag_of(board), ship=ship)
        chances = {who: percent(fukai.success_chance(odds[who])) for who in party}
        form.fields[role] = forms.ChoiceField(
            label=ROLES[role],
            help_text=gettext("%(step)s, on %(dice)s: each one’s chance against %(difficulty)s.")
            % {
                "step": gettext("Camp") if step == fukai.Step.CAMP else STEPS[step],
                "dice": " + ".join(fukai.step_attributes(journey, step, tables_at(board))),
                "difficulty": fukai.day_difficulty(journey, tables_at(board)),
            },
            choices=[(c.public_id, described(c.name, chances[c.public_id])) for c in board.present],
            initial=holders.holder(role),
            required=False,
            widget=forms.RadioSelect({"class": "role-choices"}),
        )


def with_roles(form: Action, journey: fukai.Journey) -> fukai.Journey:
    holders = (form.value(role, str, journey.roles.holder(role)) for role in fukai.Role)
    return staffed(form.board, fukai.change_roles(journey, fukai.Roles(*holders)))


def holders_of(board: Board, journey: fukai.Journey) -> tuple[Who, ...]:
    return tuple(Who.of(board.character(journey.roles.holder(role))) for role in fukai.Role)
