"""The names of Fukai's stock rows."""

from django.utils.translation import pgettext_lazy

LANDSCAPES = {
    "plain": pgettext_lazy("Fukai", "Plain"),
    "steppe": pgettext_lazy("Fukai", "Steppe"),
    "open_sky": pgettext_lazy("Fukai", "Open sky"),
    "woods": pgettext_lazy("Fukai", "Woods"),
    "hills": pgettext_lazy("Fukai", "Hills"),
    "rocky_ground": pgettext_lazy("Fukai", "Rocky ground"),
    "marsh": pgettext_lazy("Fukai", "Marsh"),
    "mountain": pgettext_lazy("Fukai", "Mountain"),
    "toxic_forest_edge": pgettext_lazy("Fukai", "Edge of the toxic forest"),
    "miasma_sky": pgettext_lazy("Fukai", "Miasma sky"),
    "desert": pgettext_lazy("Fukai", "Desert"),
    "toxic_forest_heart": pgettext_lazy("Fukai", "Heart of the toxic forest"),
    "acid_sea": pgettext_lazy("Fukai", "Acid sea"),
    "high_mountain": pgettext_lazy("Fukai", "High mountain"),
}
WEATHER = {
    "clear": pgettext_lazy("Fukai", "Clear"),
    "rain": pgettext_lazy("Fukai", "Rain"),
    "strong_wind": pgettext_lazy("Fukai", "Strong wind"),
    "mist": pgettext_lazy("Fukai", "Mist"),
    "heat": pgettext_lazy("Fukai", "Heat"),
    "cold": pgettext_lazy("Fukai", "Cold"),
    "storm": pgettext_lazy("Fukai", "Storm"),
    "snow": pgettext_lazy("Fukai", "Snow"),
    "fog": pgettext_lazy("Fukai", "Fog"),
    "spore_fall": pgettext_lazy("Fukai", "Spore fall"),
    "tempest": pgettext_lazy("Fukai", "Tempest"),
}
TRANSPORTS = {
    "on_foot": pgettext_lazy("Fukai", "On foot"),
    "mount": pgettext_lazy("Fukai", "Mount"),
    "cart": pgettext_lazy("Fukai", "Cart"),
    "glider": pgettext_lazy("Fukai", "Glider"),
    "airship": pgettext_lazy("Fukai", "Airship"),
}
DIFFICULTIES = {
    "very_easy": pgettext_lazy("Fukai", "Very easy"),
    "easy": pgettext_lazy("Fukai", "Easy"),
    "medium": pgettext_lazy("Fukai", "Medium"),
    "hard": pgettext_lazy("Fukai", "Hard"),
    "very_hard": pgettext_lazy("Fukai", "Very hard"),
    "heroic": pgettext_lazy("Fukai", "Heroic"),
    "legendary": pgettext_lazy("Fukai", "Legendary"),
}
QUALITIES = {
    "dire_failure": pgettext_lazy("Fukai", "Dire failure"),
    "clear_failure": pgettext_lazy("Fukai", "Clear failure"),
    "near_miss": pgettext_lazy("Fukai", "Near miss"),
    "narrow_success": pgettext_lazy("Fukai", "Narrow success"),
    "success": pgettext_lazy("Fukai", "Success"),
    "fine_success": pgettext_lazy("Fukai", "Fine success"),
    "brilliant_success": pgettext_lazy("Fukai", "Brilliant success"),
}
CHECKS = {
    "notice": pgettext_lazy("Fukai", "Notice"),
    "sneak": pgettext_lazy("Fukai", "Sneak"),
    "dodge": pgettext_lazy("Fukai", "Dodge"),
    "climb": pgettext_lazy("Fukai", "Climb or run"),
    "craft": pgettext_lazy("Fukai", "Craft or repair"),
    "pilot": pgettext_lazy("Fukai", "Pilot"),
    "forage": pgettext_lazy("Fukai", "Forage"),
    "negotiate": pgettext_lazy("Fukai", "Negotiate"),
    "recall": pgettext_lazy("Fukai", "Recall"),
    "calm_creature": pgettext_lazy("Fukai", "Calm a creature"),
    "resist_miasma": pgettext_lazy("Fukai", "Resist miasma"),
    "initiative": pgettext_lazy("Fukai", "Initiative"),
    "condition": pgettext_lazy("Fukai", "Condition"),
    "orientation": pgettext_lazy("Fukai", "Orientation"),
    "march": pgettext_lazy("Fukai", "March"),
    "camp": pgettext_lazy("Fukai", "Camp"),
}
STATUSES = {
    "injured": pgettext_lazy("Fukai", "Injured"),
    "poisoned": pgettext_lazy("Fukai", "Poisoned"),
    "sick": pgettext_lazy("Fukai", "Sick"),
    "weary": pgettext_lazy("Fukai", "Weary"),
    "overexcited": pgettext_lazy("Fukai", "Overexcited"),
    "shocked": pgettext_lazy("Fukai", "Shocked"),
}
