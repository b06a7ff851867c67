"""All that the site knows of Fukai."""

from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from campaigns.fukai.stock import book
from campaigns.fukai.tables import TABLES, playable
from campaigns.tables.table import TableSet
from campaigns.tables.usage import guards
from characters.fukai.creation import CREATION
from characters.fukai.reasons import REASONS
from characters.fukai.sheet import SHEET
from sessions.features.catalogue import EVERY_GAME
from sessions.frame.games import Demo, Feature, Game, Tab
from sessions.games.fukai import check, condition, demo, helping, new_day
from sessions.games.fukai.fights import attack, attack_request, initiative, order
from sessions.games.fukai.opposed import challenge, declining, rolling
from sessions.games.fukai.sheet import (
    affecting,
    bag,
    care,
    editing,
    giving,
    items,
    levels,
    morning_choices,
    npcs,
    spells,
    statuses,
    talents,
)
from sessions.games.fukai.travel import (
    adjustments,
    auto_days,
    day_buttons,
    day_rolls,
    diary,
    diary_panels,
    panels,
    planning,
    problem_rolls,
    problems,
    undoing,
)
from sessions.games.fukai.travel.rows_in_use import used_by_journey
from sessions.games.fukai.travel.views import urlpatterns as journey_pages

guards.append(used_by_journey)

PLAY = Feature(
    actions=(
        check.CheckRoll,
        check.AskForCheck,
        condition.ConditionRoll,
        attack_request.AskForAttack,
        attack.AttackRoll,
        initiative.InitiativeRoll,
        initiative.AskForInitiative,
        order.NextTurn,
        order.EndFight,
        helping.Help,
        new_day.StartNewDay,
        new_day.AskForCondition,
        challenge.Challenge,
        declining.Decline,
        rolling.OpposedRoll,
        rolling.OpposedReroll,
        affecting.Affect,
        care.UsePlant,
        care.TownCare,
        editing.EditSheet,
        editing.Adjust,
        giving.GiveItem,
        giving.GiveCoins,
        giving.Purse,
        items.AddItem,
        items.WriteItem,
        items.EditItem,
        items.RemoveItem,
        items.WearItem,
        items.RepairItem,
        levels.GrantLevel,
        levels.LevelUp,
        morning_choices.RaiseAttribute,
        morning_choices.SufferStatus,
        npcs.NewNpc,
        spells.AddSpell,
        spells.EditSpell,
        spells.RemoveSpell,
        spells.Cast,
        spells.EndEffect,
        statuses.Inflict,
        statuses.EndStatus,
        talents.AddTalent,
        talents.WriteTalent,
        talents.EditTalent,
        talents.RemoveTalent,
        adjustments.ChangeRoles,
        adjustments.AdjustDay,
        adjustments.EndJourney,
        diary.WriteDiary,
        auto_days.ChooseForPlayers,
        auto_days.PlayDays,
        day_buttons.BeginDay,
        day_buttons.StayInTown,
        day_buttons.Resume,
        day_buttons.SleepAtInn,
        problem_rolls.ProblemRoll,
        planning.PlanJourney,
        planning.ChangeRoute,
        problems.BringProblem,
        day_rolls.MorningRoll,
        day_rolls.StepRoll,
        undoing.UndoStep,
        undoing.UndoDay,
    ),
    panels=(
        order.fight_order,
        bag.bag_panel,
        levels.levels,
        morning_choices.morning,
        panels.on_the_table,
        panels.in_full,
        diary_panels.latest_pages,
        diary_panels.one_page,
    ),
    tabs=(Tab("journey", _("Journey"), 10),),
    stylesheets=(
        "css/fukai-rolls.css",
        "css/fukai.css",
        "css/fukai-travel.css",
    ),
    pages=(path("journey/", include(journey_pages)),),
)

FUKAI = Game(
    key="fukai",
    name="Fukai",
    pitch=_("Journeys at the edge of the toxic forest."),
    tables=TableSet(TABLES, book, playable),
    sheet=SHEET,
    creation=CREATION,
    reasons=REASONS,
    features=(EVERY_GAME, PLAY),
    rulebook="rulebook/fukai.html",
    demo=Demo(demo.NAME, demo.play),
)
