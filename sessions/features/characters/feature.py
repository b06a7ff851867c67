"""What characters bring to every game."""

from django.utils.translation import gettext_lazy as _

from sessions.features.archive import character_file
from sessions.features.characters import cards, creation, roster, sheets
from sessions.frame.games import Feature, Tab

CHARACTERS = Feature(
    actions=(
        roster.EditIdentity,
        roster.Retire,
        roster.BringBack,
        roster.Delete,
        roster.HandOver,
        roster.MarkPresent,
        roster.Show,
        roster.Conceal,
        character_file.ImportCharacter,
        creation.ConfirmCharacter,
    ),
    panels=(
        cards.card_part,
        cards.cast_card,
        sheets.my_sheets,
        sheets.sheet_page,
        sheets.one_sheet,
        sheets.signs,
        sheets.body,
        sheets.corner,
    ),
    tabs=(Tab("characters", _("Characters"), 60),),
)
