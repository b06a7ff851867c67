"""The headings of the GM's buttons, for `Action.shelf`. A game may add its own."""

from django.utils.translation import pgettext_lazy

CHECKS = pgettext_lazy("shelf", "Checks")
FIGHT = pgettext_lazy("shelf", "Fight")
CHARACTERS = pgettext_lazy("shelf", "Characters")
PROPS = pgettext_lazy("shelf", "Props")
