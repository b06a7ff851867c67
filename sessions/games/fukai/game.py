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
from sessions.games.fukai import check, condition, demo, helping, mornings
from sessions.games.fukai.fights import asking, attack, initiative, order
from sessions.games.fukai.opposed import challenge, declining, rolling
from sessions.games.fukai.sheet import (
    affecting,
    bag,
    care,
    editing,
    giving,
    items,
    levels,
    morning,
    npcs,
    spells,
    statuses,
    talents,
)
from sessions.games.fukai.travel import (
    arrangements,
    diary,
    hurrying,
    leading,
    mishaps,
    panels,
    planning,
    problems,
    rolls,
    undoing,
)
from sessions.games.fukai.travel.guards import used_by_journey
from sessions.games.fukai.travel.views import urlpatterns as journey_pages

guards.append(used_by_journey)

PLAY = Feature(
    actions=(
        check.CheckRoll,
        check.AskForCheck,
        condition.ConditionRoll,
        asking.AskForAttack,
        attack.AttackRoll,
        initiative.InitiativeRoll,
        initiative.AskForInitiative,
        order.NextTurn,
        order.EndFight,
        helping.Help,
        mornings.StartNewDay,
        mornings.AskForCondition,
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
        morning.RaiseAttribute,
        morning.SufferStatus,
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
        arrangements.ChangeRoles,
        arrangements.AdjustDay,
        arrangements.EndJourney,
        diary.WriteDiary,
        hurrying.ChooseForPlayers,
        hurrying.PlayDays,
        leading.BeginDay,
        leading.StayInTown,
        leading.Resume,
        leading.SleepAtInn,
        mishaps.ProblemRoll,
        planning.PlanJourney,
        planning.ChangeRoute,
        problems.BringProblem,
        rolls.MorningRoll,
        rolls.StepRoll,
        undoing.UndoStep,
        undoing.UndoDay,
    ),
    panels=(
        order.fight_order,
        bag.bag_panel,
        levels.levels,
        morning.morning,
        panels.on_the_table,
        panels.in_full,
        panels.latest_pages,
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
