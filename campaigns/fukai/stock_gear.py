"""The names and descriptions of Fukai's stock talents and items."""

from django.utils.translation import pgettext_lazy

TALENTS = {
    "wind_rider": (
        pgettext_lazy("Fukai", "Wind rider"),
        pgettext_lazy("Fukai", "You feel a current of air before it reaches the wing."),
    ),
    "insect_friend": (
        pgettext_lazy("Fukai", "Friend of insects"),
        pgettext_lazy("Fukai", "Where others reach for a weapon, you hold out your hand."),
    ),
    "star_reader": (
        pgettext_lazy("Fukai", "Star reader"),
        pgettext_lazy("Fukai", "A patch of night sky is all the map that you need."),
    ),
    "trail_guide": (
        pgettext_lazy("Fukai", "Trail guide"),
        pgettext_lazy("Fukai", "You find the ford, the pass and a pace that all can keep."),
    ),
    "camp_keeper": (
        pgettext_lazy("Fukai", "Camp keeper"),
        pgettext_lazy("Fukai", "Three stones and a sheet of canvas, and it feels like home."),
    ),
    "herbalist": (
        pgettext_lazy("Fukai", "Herbalist"),
        pgettext_lazy("Fukai", "You know what feeds, what heals and what kills."),
    ),
    "mechanic": (
        pgettext_lazy("Fukai", "Mechanic"),
        pgettext_lazy("Fukai", "Engines older than any kingdom still turn for you."),
    ),
    "keen_eyed": (
        pgettext_lazy("Fukai", "Keen-eyed"),
        pgettext_lazy("Fukai", "A speck on the horizon is already a ship to you."),
    ),
    "light_footed": (
        pgettext_lazy("Fukai", "Light-footed"),
        pgettext_lazy("Fukai", "You cross a carpet of spores without raising one."),
    ),
    "silver_tongued": (
        pgettext_lazy("Fukai", "Silver-tongued"),
        pgettext_lazy("Fukai", "Merchants and soldiers alike end up seeing it your way."),
    ),
    "lore_keeper": (
        pgettext_lazy("Fukai", "Lore keeper"),
        pgettext_lazy("Fukai", "You have by heart the songs from before the forest."),
    ),
    "forest_hardened": (
        pgettext_lazy("Fukai", "Forest-hardened"),
        pgettext_lazy("Fukai", "You grew up downwind of the forest, and your lungs remember."),
    ),
}
EQUIPMENT = {
    "miasma_mask": (
        pgettext_lazy("Fukai", "Miasma mask"),
        pgettext_lazy(
            "Fukai", "Leather and charcoal filters. Nobody enters the forest without one."
        ),
    ),
    "compass": (
        pgettext_lazy("Fukai", "Compass"),
        pgettext_lazy("Fukai", "Its needle trembles near buried ruins."),
    ),
    "spyglass": (
        pgettext_lazy("Fukai", "Spyglass"),
        pgettext_lazy("Fukai", "Precious lenses, easily cracked."),
    ),
    "walking_boots": (
        pgettext_lazy("Fukai", "Walking boots"),
        pgettext_lazy("Fukai", "Resoled many times, and never once a blister."),
    ),
    "rope_and_grapnel": (
        pgettext_lazy("Fukai", "Rope and grapnel"),
        pgettext_lazy("Fukai", "Twenty metres of braided fibre."),
    ),
    "tool_kit": (
        pgettext_lazy("Fukai", "Tool kit"),
        pgettext_lazy("Fukai", "Spanners, wire and a pot of resin."),
    ),
    "flight_goggles": (
        pgettext_lazy("Fukai", "Flight goggles"),
        pgettext_lazy("Fukai", "They keep wind and sand out of a pilot’s eyes."),
    ),
    "insect_whistle": (
        pgettext_lazy("Fukai", "Insect whistle"),
        pgettext_lazy("Fukai", "Whirled on its cord, it sings a note that soothes them."),
    ),
    "travel_cloak": (
        pgettext_lazy("Fukai", "Travel cloak"),
        pgettext_lazy("Fukai", "The colour of dust, from any distance."),
    ),
    "cooking_kit": (
        pgettext_lazy("Fukai", "Cooking kit"),
        pgettext_lazy("Fukai", "A pot, a flint and a pinch of salt."),
    ),
    "bedroll": (pgettext_lazy("Fukai", "Bedroll"), pgettext_lazy("Fukai", "A dry night for one.")),
    "tent": (
        pgettext_lazy("Fukai", "Tent"),
        pgettext_lazy("Fukai", "Waxed canvas, with seams that keep spores out."),
    ),
    "ceramic_sword": (
        pgettext_lazy("Fukai", "Ceramic sword"),
        pgettext_lazy("Fukai", "Cut from the hull of an ancient ship. It never rusts."),
    ),
    "knife": (
        pgettext_lazy("Fukai", "Knife"),
        pgettext_lazy("Fukai", "For bread, for rope and for the worst."),
    ),
    "long_rifle": (
        pgettext_lazy("Fukai", "Long rifle"),
        pgettext_lazy("Fukai", "It carries far, and so does its noise."),
    ),
    "padded_coat": (
        pgettext_lazy("Fukai", "Padded coat"),
        pgettext_lazy("Fukai", "Warm at altitude, and thick enough to dull a blow."),
    ),
    "ohmu_shell_armour": (
        pgettext_lazy("Fukai", "Ohmu shell armour"),
        pgettext_lazy("Fukai", "Plates from a cast-off shell, lighter than steel and harder."),
    ),
    "antidote_herb": (
        pgettext_lazy("Fukai", "Antidote herb"),
        pgettext_lazy("Fukai", "A bitter brew that purges poison and fever."),
    ),
    "healing_moss": (
        pgettext_lazy("Fukai", "Healing moss"),
        pgettext_lazy("Fukai", "Bound over a wound, it closes it overnight."),
    ),
    "chiko_nuts": (
        pgettext_lazy("Fukai", "Chiko nuts"),
        pgettext_lazy("Fukai", "They taste strange, and put you back on your feet."),
    ),
}
