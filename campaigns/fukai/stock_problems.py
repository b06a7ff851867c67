"""The names of Fukai's stock problems, and the texts that the GM reads out."""

from django.utils.translation import pgettext_lazy

PROBLEMS = {
    "torn_mask": (
        pgettext_lazy("Fukai", "Torn mask"),
        pgettext_lazy(
            "Fukai",
            "A strap snags and something gives. The air that slips in under your mask "
            "is sweet, almost pleasant. Do not breathe.",
        ),
    ),
    "spore_cloud": (
        pgettext_lazy("Fukai", "Spore cloud"),
        pgettext_lazy(
            "Fukai",
            "All at once the great fungi open. A white snow rises on the wind, and it "
            "is drifting your way.",
        ),
    ),
    "angered_swarm": (
        pgettext_lazy("Fukai", "Angered swarm"),
        pgettext_lazy(
            "Fukai",
            "Something cracks underfoot: an egg. The humming stops, then starts again, "
            "lower, on every side.",
        ),
    ),
    "ohmu_stampede": (
        pgettext_lazy("Fukai", "Ohmu stampede"),
        pgettext_lazy(
            "Fukai",
            "The pebbles begin to dance. Along the horizon a line of red eyes lights "
            "up, and it is growing fast.",
        ),
    ),
    "foul_water": (
        pgettext_lazy("Fukai", "Foul water"),
        pgettext_lazy(
            "Fukai",
            "The spring looks clear, and your flasks are empty. Nobody has yet remarked"
            " that nothing grows around it.",
        ),
    ),
    "rockfall": (
        pgettext_lazy("Fukai", "Rockfall"),
        pgettext_lazy(
            "Fukai",
            "A trickle of gravel runs across the path. Above you, the whole slope lets "
            "out a groan.",
        ),
    ),
    "sunstroke": (
        pgettext_lazy("Fukai", "Sunstroke"),
        pgettext_lazy(
            "Fukai",
            "Not a patch of shade since dawn. The horizon ripples, and the voices of "
            "the others seem very far away.",
        ),
    ),
    "engine_trouble": (
        pgettext_lazy("Fukai", "Engine trouble"),
        pgettext_lazy(
            "Fukai",
            "The engine coughs twice and spits black smoke. In the silence that "
            "follows, you hear the wind very clearly.",
        ),
    ),
    "homesickness": (
        pgettext_lazy("Fukai", "Homesickness"),
        pgettext_lazy(
            "Fukai",
            "A smell of wood smoke, from nowhere. At home, they must be sitting down to"
            " eat, and your place is empty.",
        ),
    ),
    "sandstorm": (
        pgettext_lazy("Fukai", "Sandstorm"),
        pgettext_lazy(
            "Fukai",
            "An ochre wall swallows the sun. You have a few moments to find shelter and"
            " tie down all that you own.",
        ),
    ),
    "sinking_mud": (
        pgettext_lazy("Fukai", "Sinking mud"),
        pgettext_lazy(
            "Fukai",
            "What looked like grass gives way. The mud takes you to the knees, then to "
            "the waist, and pulls at your pack.",
        ),
    ),
    "acid_spray": (
        pgettext_lazy("Fukai", "Acid spray"),
        pgettext_lazy(
            "Fukai",
            "The wind turns and tears the crest off a wave. Where the first drops land,"
            " the leather starts to smoke.",
        ),
    ),
    "turbulence": (
        pgettext_lazy("Fukai", "Turbulence"),
        pgettext_lazy(
            "Fukai",
            "The clouds ahead twist like wet linen. Suddenly there is no air under your"
            " wings at all.",
        ),
    ),
    "air_pirates": (
        pgettext_lazy("Fukai", "Air pirates"),
        pgettext_lazy(
            "Fukai",
            "Three shadows drop out of the sun, flying no colours. The first burst of "
            "fire is only a warning.",
        ),
    ),
    "thin_air": (
        pgettext_lazy("Fukai", "Thin air"),
        pgettext_lazy(
            "Fukai",
            "Each step now costs two breaths. Blood beats at your temples, and the pass"
            " comes no closer.",
        ),
    ),
    "twisted_ankle": (
        pgettext_lazy("Fukai", "Twisted ankle"),
        pgettext_lazy(
            "Fukai",
            "You look up at a flight of birds, just for a moment. The burrow was hidden"
            " right there in your path.",
        ),
    ),
    "marsh_fever": (
        pgettext_lazy("Fukai", "Marsh fever"),
        pgettext_lazy(
            "Fukai",
            "The midges have not left you since yesterday. The air is warm and heavy, "
            "so why are your teeth chattering?",
        ),
    ),
    "giant_warrior_remains": (
        pgettext_lazy("Fukai", "Remains of a giant warrior"),
        pgettext_lazy(
            "Fukai",
            "The hill that you are skirting has eye sockets. It burned the world once, "
            "and you could swear that it is still warm.",
        ),
    ),
    "sleepless_night": (
        pgettext_lazy("Fukai", "Sleepless night"),
        pgettext_lazy(
            "Fukai",
            "All night long, something circled just beyond the firelight. At dawn there"
            " are no tracks, and nobody has slept.",
        ),
    ),
    "mouldy_gear": (
        pgettext_lazy("Fukai", "Mouldy gear"),
        pgettext_lazy(
            "Fukai",
            "You open your pack to find a grey down over everything. One spore was "
            "enough. What it has touched must be scraped or burned.",
        ),
    ),
}
