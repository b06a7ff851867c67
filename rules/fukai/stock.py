"""The stock tables. Apart from the dice of the four travel checks, all are house defaults."""

from dataclasses import replace
from fractions import Fraction

from rules.fukai.attributes import Attribute
from rules.fukai.tables import (
    CommonCheck,
    Difficulty,
    Equipment,
    Landscape,
    Problem,
    Quality,
    Spell,
    StatusKind,
    StatusRule,
    Tables,
    Talent,
    Transport,
    Until,
    Weapon,
    Weather,
)

AGI, DEX, ESP, INS, INT, VIG = Attribute

_TOXIC = ("toxic_forest_edge", "toxic_forest_heart")
_SKIES = ("open_sky", "miasma_sky")
_HEIGHTS = ("rocky_ground", "mountain", "high_mountain")
_LOWLANDS = ("plain", "steppe", "woods", "hills")

_DIFFICULTIES = {
    "very_easy": Difficulty(4),
    "easy": Difficulty(5),
    "medium": Difficulty(7),
    "hard": Difficulty(9),
    "very_hard": Difficulty(12),
    "heroic": Difficulty(15),
    "legendary": Difficulty(18),
}

_QUALITIES = {
    "dire_failure": Quality(None, -6),
    "clear_failure": Quality(-5, -3),
    "near_miss": Quality(-2, -1),
    "narrow_success": Quality(0, 0),
    "success": Quality(1, 3),
    "fine_success": Quality(4, 6),
    "brilliant_success": Quality(7, None),
}

_CHECKS = {
    "notice": CommonCheck(INS, INT),
    "sneak": CommonCheck(AGI, INS),
    "dodge": CommonCheck(AGI, AGI),
    "climb": CommonCheck(VIG, AGI),
    "craft": CommonCheck(DEX, INT),
    "pilot": CommonCheck(DEX, INS),
    "forage": CommonCheck(VIG, INS),
    "negotiate": CommonCheck(INT, ESP),
    "recall": CommonCheck(INT, INT),
    "calm_creature": CommonCheck(INS, ESP),
    "resist_miasma": CommonCheck(VIG, VIG),
    "initiative": CommonCheck(AGI, INS),
    "condition": CommonCheck(VIG, ESP),
    "orientation": CommonCheck(INS, INT),
    "march": CommonCheck(VIG, AGI),
    "camp": CommonCheck(DEX, INT),
}

_STATUSES = {
    "injured": StatusRule(StatusKind.PHYSICAL, (AGI, DEX)),
    "poisoned": StatusRule(StatusKind.PHYSICAL, (VIG,)),
    "sick": StatusRule(StatusKind.PHYSICAL, (VIG, AGI, DEX)),
    "weary": StatusRule(StatusKind.PSYCHOLOGICAL, (ESP,)),
    "overexcited": StatusRule(StatusKind.PSYCHOLOGICAL, (INT, INS)),
    "shocked": StatusRule(StatusKind.PSYCHOLOGICAL, (ESP, INT, INS)),
}

_TALENTS = {
    "wind_rider": Talent(1, ("pilot",)),
    "insect_friend": Talent(1, ("calm_creature",)),
    "star_reader": Talent(1, ("orientation",)),
    "trail_guide": Talent(1, ("march",)),
    "camp_keeper": Talent(1, ("camp",)),
    "herbalist": Talent(1, ("forage",)),
    "mechanic": Talent(1, ("craft",)),
    "keen_eyed": Talent(1, ("notice",)),
    "light_footed": Talent(1, ("sneak", "dodge")),
    "silver_tongued": Talent(1, ("negotiate",)),
    "lore_keeper": Talent(1, ("recall",)),
    "forest_hardened": Talent(1, ("resist_miasma",)),
}

_EQUIPMENT = {
    "miasma_mask": Equipment(1, ("resist_miasma",), 3),
    "compass": Equipment(1, ("orientation",), 3),
    "spyglass": Equipment(1, ("notice",), 1),
    "walking_boots": Equipment(1, ("march",), 5),
    "rope_and_grapnel": Equipment(1, ("climb",), 3),
    "tool_kit": Equipment(1, ("craft",), 5),
    "flight_goggles": Equipment(1, ("pilot",), 1),
    "insect_whistle": Equipment(1, ("calm_creature",), 1),
    "travel_cloak": Equipment(1, ("sneak",), 3),
    "cooking_kit": Equipment(1, ("camp",), 3),
    "bedroll": Equipment(sleepers=1),
    "tent": Equipment(sleepers=4),
    "ceramic_sword": Equipment(resistance=5, weapon=Weapon(VIG, AGI, VIG, 1)),
    "knife": Equipment(weapon=Weapon(AGI, DEX, DEX, 0)),
    "long_rifle": Equipment(weapon=Weapon(DEX, INS, DEX, 2)),
    "padded_coat": Equipment(armour=1),
    "ohmu_shell_armour": Equipment(resistance=5, armour=2),
    "antidote_herb": Equipment(resistance=1, cures=("poisoned", "sick")),
    "healing_moss": Equipment(resistance=1, cures=("injured",)),
    "chiko_nuts": Equipment(resistance=1, cures=("weary",)),
}

_SPELLS = {
    "clear_water": Spell(cost=2, healing=4),
    "golden_feelers": Spell(cost=5, healing=12),
    "tailwind": Spell(cost=2, attribute=AGI, until=Until.FIGHT, rounds=3),
    "ohmu_hide": Spell(cost=3, attribute=VIG, until=Until.FIGHT),
    "still_air": Spell(cost=2, attribute=DEX, steps=2, until=Until.FIGHT, rounds=1),
    "clinging_spores": Spell(cost=3, attribute=AGI, steps=-1, until=Until.FIGHT, rounds=3),
    "lullaby": Spell(cost=4, attribute=VIG, steps=-1, until=Until.FIGHT),
    "forest_ear": Spell(cost=4, attribute=INS, until=Until.MORNING),
    "elders_memory": Spell(cost=4, attribute=INT, until=Until.MORNING),
    "quiet_heart": Spell(cost=4, attribute=ESP, healing=4, until=Until.MORNING),
    "firefly": Spell(cost=1),
    "wind_whisper": Spell(cost=2),
}

_LANDSCAPES = {
    key: Landscape(difficulty, multiplier)
    for difficulty, multiplier, keys in (
        (6, Fraction(1), ("plain", "steppe", "open_sky")),
        (8, Fraction(1), ("woods", "hills", "rocky_ground")),
        (10, Fraction(1, 2), ("marsh", "mountain", "toxic_forest_edge", "miasma_sky")),
        (12, Fraction(1, 3), ("desert", "toxic_forest_heart", "acid_sea")),
        (14, Fraction(1, 4), ("high_mountain",)),
    )
    for key in keys
}

_WEATHER = {
    "clear": Weather(0),
    **dict.fromkeys(("rain", "strong_wind", "mist", "heat", "cold"), Weather(1)),
    **dict.fromkeys(("storm", "snow", "fog", "spore_fall"), Weather(3)),
    "tempest": Weather(5),
}

_TRANSPORTS = {
    "on_foot": Transport(30),
    "mount": Transport(50),
    "cart": Transport(40, vehicle=True),
    "glider": Transport(150, vehicle=True, flies=True),
    "airship": Transport(300, vehicle=True, flies=True),
}

# Landscapes, weight, the check and its difficulty, the status and its difficulty, other costs.
_PROBLEMS = {
    "torn_mask": Problem((*_TOXIC, "miasma_sky"), 3, VIG, VIG, 9, "poisoned", 8, resistance=1),
    "spore_cloud": Problem((*_TOXIC, "miasma_sky"), 3, VIG, VIG, 7, "poisoned", 6, pv=1),
    "angered_swarm": Problem(_TOXIC, 3, INS, ESP, 9, "injured", 6, pv=3),
    "ohmu_stampede": Problem((*_TOXIC, "desert", "steppe"), 1, VIG, AGI, 12, "shocked", 8, pv=4),
    "foul_water": Problem((*_LOWLANDS, "marsh", "desert"), 2, VIG, INS, 7, "sick", 6),
    "rockfall": Problem(("hills", *_HEIGHTS), 3, AGI, AGI, 9, "injured", 7, pv=3),
    "sunstroke": Problem(("plain", "steppe", "desert"), 2, VIG, ESP, 7, "weary", 6, pe=2),
    "engine_trouble": Problem(_SKIES, 3, DEX, INT, 9, pe=2, resistance=1),
    "homesickness": Problem((), 1, ESP, ESP, 7, "weary", 5),
    "sandstorm": Problem(("steppe", "desert"), 3, VIG, INS, 9, pv=2, resistance=1),
    "sinking_mud": Problem(("marsh",), 3, VIG, AGI, 7, pe=2, resistance=1),
    "acid_spray": Problem(("acid_sea",), 3, AGI, AGI, 9, "injured", 6, pv=2, resistance=1),
    "turbulence": Problem(_SKIES, 3, DEX, INS, 7, pv=2),
    "air_pirates": Problem(_SKIES, 1, DEX, INS, 12, "overexcited", 6, pv=3),
    "thin_air": Problem(("mountain", "high_mountain"), 2, VIG, ESP, 9, "weary", 7, pe=2),
    "twisted_ankle": Problem((*_LOWLANDS, *_HEIGHTS), 2, AGI, INS, 5, "injured", 5, pv=1),
    "marsh_fever": Problem(("marsh",), 2, VIG, ESP, 9, "sick", 8),
    "giant_warrior_remains": Problem(("desert", *_TOXIC), 1, INT, ESP, 7, "shocked", 6),
    "sleepless_night": Problem((), 2, status="overexcited", status_difficulty=7, pe=1),
    "mouldy_gear": Problem(("woods", "marsh", *_TOXIC), 2, resistance=1),
}
# What those that can hurt a ship take from its resistance.
_HULL = {
    "angered_swarm": 2,
    "ohmu_stampede": 4,
    "rockfall": 2,
    "engine_trouble": 3,
    "sandstorm": 1,
    "sinking_mud": 1,
    "acid_spray": 2,
    "turbulence": 2,
    "air_pirates": 4,
}

STOCK = Tables(
    difficulties=_DIFFICULTIES,
    qualities=_QUALITIES,
    checks=_CHECKS,
    statuses=_STATUSES,
    talents=_TALENTS,
    equipment=_EQUIPMENT,
    landscapes=_LANDSCAPES,
    weather=_WEATHER,
    transports=_TRANSPORTS,
    problems={key: replace(one, hull=_HULL.get(key, 0)) for key, one in _PROBLEMS.items()},
    spells=_SPELLS,
)
