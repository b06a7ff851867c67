"""What fights bring to Fukai."""

from sessions.frame.games import Feature
from sessions.games.fukai.fights import attack, attack_request, initiative, order

FIGHTS = Feature(
    actions=(
        attack_request.AskForAttack,
        attack.AttackRoll,
        initiative.InitiativeRoll,
        initiative.AskForInitiative,
        order.NextTurn,
        order.EndFight,
    ),
    panels=(order.fight_order,),
)
