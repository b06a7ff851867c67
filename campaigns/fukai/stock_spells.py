"""The names and descriptions of Fukai's stock spells."""

from django.utils.translation import pgettext_lazy

SPELLS = {
    "clear_water": (
        pgettext_lazy("Fukai", "Clear water"),
        pgettext_lazy("Fukai", "A mouthful as pure as the lakes under the forest."),
    ),
    "golden_feelers": (
        pgettext_lazy("Fukai", "Golden feelers"),
        pgettext_lazy("Fukai", "Threads of light close the wound, as an ohmu’s would."),
    ),
    "tailwind": (
        pgettext_lazy("Fukai", "Tailwind"),
        pgettext_lazy("Fukai", "The air leans the way that you leap."),
    ),
    "ohmu_hide": (
        pgettext_lazy("Fukai", "Strength of the shell"),
        pgettext_lazy("Fukai", "For one fight, you weigh what an insect weighs."),
    ),
    "still_air": (
        pgettext_lazy("Fukai", "Still air"),
        pgettext_lazy("Fukai", "Everything holds its breath while you aim."),
    ),
    "clinging_spores": (
        pgettext_lazy("Fukai", "Clinging spores"),
        pgettext_lazy("Fukai", "White threads climb the legs of whoever you point at."),
    ),
    "lullaby": (
        pgettext_lazy("Fukai", "Lullaby of the swarm"),
        pgettext_lazy("Fukai", "A low hum, and anger grows too heavy to carry."),
    ),
    "forest_ear": (
        pgettext_lazy("Fukai", "Ear of the forest"),
        pgettext_lazy("Fukai", "All day, every rustle has a meaning."),
    ),
    "elders_memory": (
        pgettext_lazy("Fukai", "Memory of the elders"),
        pgettext_lazy("Fukai", "Those who came before think along with you."),
    ),
    "quiet_heart": (
        pgettext_lazy("Fukai", "Quiet heart"),
        pgettext_lazy("Fukai", "A hand on the brow, and fear lets go."),
    ),
    "firefly": (
        pgettext_lazy("Fukai", "Firefly"),
        pgettext_lazy("Fukai", "A cold light follows you for an hour, and alarms no insect."),
    ),
    "wind_whisper": (
        pgettext_lazy("Fukai", "Word on the wind"),
        pgettext_lazy("Fukai", "One sentence reaches someone you know, up to a day’s walk away."),
    ),
}
