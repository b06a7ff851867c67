from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

REASONS: dict[str, StrOrPromise] = {
    "bad_average": _("An average takes at most %(limit)s characteristics, and at least one."),
    "bad_multiplier": _("A weapon’s multiplier is above 0, and at most %(limit)s."),
    "cannot_act": _("An unconscious or dead character cannot attack."),
    "character_is_alive": _("This character is alive: there is no death to overrule."),
    "character_is_dead": _("This character is dead. The GM can spare them first."),
    "characteristic_points_left": _("Spend all the points. Still to place: %(points)s."),
    "lead_destroyed": _("This lead was destroyed: there is nothing more to learn from it."),
    "missing_characteristic": _("Give %(characteristic)s a score."),
    "repeated_characteristic": _("A characteristic counts only once."),
    "skill_past_six": _("No skill goes past 6. Hobby points that this one can take: %(room)s."),
    "skill_without_characteristic": _("A skill rests on at least one characteristic."),
    "too_many_characteristic_points": _("That is too many points. To take back: %(points)s."),
    "too_many_hobby_points": _("Hobbies take %(limit)s points at most. To take back: %(points)s."),
    "unknown_armour": _("This armour is no longer in the campaign’s tables."),
    "unknown_detail": _("This lead no longer has that detail."),
    "unknown_profession": _("This profession is no longer in the campaign’s tables."),
    "unknown_skill": _("This skill is no longer in the campaign’s tables."),
    "unknown_weapon": _("This weapon is no longer in the campaign’s tables."),
}
