"""Fukai's stock creatures and people. The original has none: all are house values."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rules.fukai import Attribute, Weapon

AGI, DEX, ESP, INS, INT, VIG = ORDER = tuple(
    map(Attribute, ["AGI", "DEX", "ESP", "INS", "INT", "VIG"])
)


class Creature(NamedTuple):
    name: StrOrPromise
    behaviour: StrOrPromise
    dice: tuple[int, ...]
    """In `ORDER`."""
    pv: int
    armour: int
    weapon: tuple[StrOrPromise, Weapon]


CREATURES = {
    "fox_squirrel": Creature(
        pgettext_lazy("bestiary", "Fox-squirrel"),
        _("Bites the first hand held out, steals what shines, and adopts whoever does not flinch."),
        dice=(10, 8, 4, 8, 4, 4),
        pv=3,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Teeth"), Weapon(AGI, DEX, VIG, -1)),
    ),
    "horseclaw": Creature(
        pgettext_lazy("bestiary", "Wild horseclaw"),
        _("Outruns any danger, and kicks only when cornered or beside its chicks."),
        dice=(8, 4, 6, 8, 4, 8),
        pv=14,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Talons"), Weapon(VIG, AGI, VIG, 0)),
    ),
    "dust_dog": Creature(
        pgettext_lazy("bestiary", "Dust dog"),
        _(
            "The pack trails travellers for days, goes for the straggler, and scatters once two "
            "are down."
        ),
        dice=(6, 4, 4, 8, 4, 6),
        pv=7,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Teeth"), Weapon(VIG, AGI, VIG, 0)),
    ),
    "spore_moth": Creature(
        pgettext_lazy("bestiary", "Spore moth"),
        _("Drawn to lamps by the dozen. It clings to masks, and each wingbeat sheds spores."),
        dice=(8, 4, 4, 6, 4, 4),
        pv=3,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Barbed legs"), Weapon(AGI, AGI, VIG, 0)),
    ),
    "sentinel_fly": Creature(
        pgettext_lazy("bestiary", "Sentinel dragonfly"),
        _(
            "Circles intruders without striking. Once hurt, it shrills, and others answer in "
            "three rounds."
        ),
        dice=(10, 6, 4, 8, 4, 6),
        pv=10,
        armour=1,
        weapon=(pgettext_lazy("bestiary", "Mandibles"), Weapon(AGI, INS, VIG, 0)),
    ),
    "leaping_tick": Creature(
        pgettext_lazy("bestiary", "Leaping tick"),
        _("Drops from the canopy on warm bodies. Smoke makes it let go."),
        dice=(6, 6, 4, 6, 4, 4),
        pv=4,
        armour=1,
        weapon=(pgettext_lazy("bestiary", "Sting"), Weapon(AGI, DEX, VIG, 1)),
    ),
    "burrow_beetle": Creature(
        pgettext_lazy("bestiary", "Burrowing beetle"),
        _("Waits under the sand for footsteps, and never follows its prey onto rock."),
        dice=(4, 4, 4, 6, 4, 10),
        pv=16,
        armour=3,
        weapon=(pgettext_lazy("bestiary", "Mandibles"), Weapon(VIG, INS, VIG, 0)),
    ),
    "pale_mantis": Creature(
        pgettext_lazy("bestiary", "Pale mantis"),
        _("Passes for a stalk of fungus, seizes one victim, and tries to carry them off."),
        dice=(8, 10, 4, 10, 4, 8),
        pv=22,
        armour=1,
        weapon=(pgettext_lazy("bestiary", "Scythes"), Weapon(DEX, INS, VIG, 2)),
    ),
    "sky_centipede": Creature(
        pgettext_lazy("bestiary", "Sky centipede"),
        _("Takes any glider for a rival, and gives up the chase at the forest’s edge."),
        dice=(8, 6, 4, 8, 4, 12),
        pv=36,
        armour=2,
        weapon=(pgettext_lazy("bestiary", "Mandibles"), Weapon(VIG, AGI, VIG, 1)),
    ),
    "acid_eel": Creature(
        pgettext_lazy("bestiary", "Acid eel"),
        _("Rams hulls from below, to feed on whatever falls in."),
        dice=(8, 4, 4, 8, 4, 8),
        pv=18,
        armour=1,
        weapon=(pgettext_lazy("bestiary", "Teeth"), Weapon(AGI, INS, VIG, 1)),
    ),
    "creeping_mould": Creature(
        pgettext_lazy("bestiary", "Creeping mould"),
        _("Flows toward warmth at a walking pace. It feels no pain, and only fire turns it back."),
        dice=(4, 4, 4, 4, 4, 10),
        pv=40,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Burning touch"), Weapon(VIG, VIG, VIG, 0)),
    ),
    "young_ohmu": Creature(
        pgettext_lazy("bestiary", "Young ohmu"),
        _("Curious and harmless until hurt. Its cries bring the whole herd."),
        dice=(4, 4, 10, 8, 6, 8),
        pv=24,
        armour=3,
        weapon=(pgettext_lazy("bestiary", "Charge"), Weapon(VIG, AGI, VIG, 0)),
    ),
    "ohmu": Creature(
        pgettext_lazy("bestiary", "Ohmu"),
        _("Blue-eyed, it studies you. Red-eyed, it charges until it is spent. Calm it or flee."),
        dice=(6, 4, 12, 10, 10, 12),
        pv=120,
        armour=8,
        weapon=(pgettext_lazy("bestiary", "Charge"), Weapon(VIG, VIG, VIG, 6)),
    ),
    "relic_guardian": Creature(
        pgettext_lazy("bestiary", "Guardian of the ruins"),
        _(
            "Warns twice in a dead tongue, then fires. It never crosses the threshold that it "
            "guards."
        ),
        dice=(4, 10, 4, 6, 6, 10),
        pv=30,
        armour=4,
        weapon=(pgettext_lazy("bestiary", "Ray of light"), Weapon(DEX, DEX, DEX, 2)),
    ),
    "villager": Creature(
        pgettext_lazy("bestiary", "Valley farmer"),
        _("Offers soup before questions, but burns whatever may carry spores."),
        dice=(6, 6, 6, 6, 4, 6),
        pv=10,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Pitchfork"), Weapon(VIG, DEX, VIG, 0)),
    ),
    "bandit": Creature(
        pgettext_lazy("bestiary", "Road bandit"),
        _("Wants water and filters rather than blood, and runs when the fight turns."),
        dice=(6, 6, 4, 6, 4, 6),
        pv=10,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Cutlass"), Weapon(VIG, AGI, VIG, 1)),
    ),
    "air_pirate": Creature(
        pgettext_lazy("bestiary", "Air pirate"),
        _("Boards with the sun behind, takes the cargo, and leaves the crew enough to reach land."),
        dice=(8, 8, 6, 6, 6, 6),
        pv=12,
        armour=0,
        weapon=(pgettext_lazy("bestiary", "Carbine"), Weapon(DEX, INS, DEX, 1)),
    ),
    "worm_handler": Creature(
        pgettext_lazy("bestiary", "Worm handler"),
        _("Sells to both sides, and lets the worms track a scent for whoever pays."),
        dice=(6, 6, 6, 10, 6, 6),
        pv=12,
        armour=1,
        weapon=(pgettext_lazy("bestiary", "Hooked pole"), Weapon(DEX, INS, VIG, 0)),
    ),
    "soldier": Creature(
        pgettext_lazy("bestiary", "Imperial soldier"),
        _("Holds the line while an officer stands, and panics at the sight of an insect."),
        dice=(6, 6, 6, 6, 4, 8),
        pv=14,
        armour=2,
        weapon=(pgettext_lazy("bestiary", "Rifle"), Weapon(DEX, INS, DEX, 2)),
    ),
    "officer": Creature(
        pgettext_lazy("bestiary", "Armoured officer"),
        _("Offers surrender once, then seeks out the strongest foe. Keeps any promise made."),
        dice=(8, 8, 8, 6, 8, 10),
        pv=24,
        armour=3,
        weapon=(pgettext_lazy("bestiary", "Sabre"), Weapon(VIG, AGI, VIG, 2)),
    ),
    "forest_dweller": Creature(
        pgettext_lazy("bestiary", "Forest dweller"),
        _("Watches for a day before being seen, and guides those who have harmed no insect."),
        dice=(8, 6, 10, 10, 8, 6),
        pv=12,
        armour=1,
        weapon=(pgettext_lazy("bestiary", "Staff"), Weapon(AGI, DEX, VIG, 0)),
    ),
}
