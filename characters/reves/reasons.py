"""What the rules of REVES refuse, in words."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

REASONS: dict[str, StrOrPromise] = {
    "anecdote_on_average": _("An Average rating needs no explaining, so it takes no anecdote."),
    "cannot_act": _("Someone who is out of action cannot do this."),
    "cannot_dodge_point_blank": _("A shot at point blank cannot be dodged."),
    "changing_sides": _("A vehicle stays on its side for the whole chase."),
    "chase_over": _("This chase is over."),
    "defender_out_of_action": _("The target is out of action, and can neither fight nor dodge."),
    "missing_characteristic": _("Give a rating to each of the seven characteristics."),
    "missing_row": _("One of the game’s tables lacks the row “%(key)s”."),
    "no_contact_weapon": _("This character has no contact weapon."),
    "no_ranged_weapon": _("This character has no ranged weapon."),
    "no_such_rival": _("Choose vehicles of the other side that this one is not already racing."),
    "no_target": _("Choose which vehicle to fire at."),
    "out_of_the_chase": _("This vehicle is no longer in the chase."),
    "oversized_sheet": _("This sheet has a text that is too long, or too many advantages."),
    "rating_overused": _("Give one Excellent, three Good, two Average and one Weak."),
    "stray_vehicle": _("The vehicles on this sheet do not match its advantages."),
    "superhuman_is_for_creatures": _("Only a creature can be Superhuman."),
    "threshold_falls_with_rating": _("A better rating cannot have a lower threshold."),
    "threshold_rises_with_difficulty": _("A harder difficulty cannot have a higher threshold."),
    "too_many_advantage_points": _(
        "Advantages are limited to %(limit)s points: that is %(points)s too many."
    ),
    "too_many_vehicles": _("A chase takes at most %(maximum)s vehicles."),
    "unknown_vehicle": _("This vehicle is no longer on the sheet."),
    "unnamed_advantage": _("Give each advantage a name."),
    "vehicle_destroyed": _("A wreck cannot take part in a chase."),
    "wrong_chase_phase": _("The chase has moved on: see what it waits for now."),
}
