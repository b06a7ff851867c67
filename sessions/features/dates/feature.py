"""What finding the next date brings to every game."""

from django.utils.translation import gettext_lazy as _

from sessions.features.dates import answering, attendance, panels, planning, views
from sessions.frame.games import Feature, Tab

DATES = Feature(
    actions=(
        planning.ProposeEvenings,
        planning.SetDate,
        planning.FixDate,
        planning.CallOff,
        answering.Answer,
        answering.AnswerFor,
        attendance.CallTheRoll,
    ),
    panels=(
        panels.card,
        panels.between_sessions,
        panels.in_previously,
        panels.on_its_page,
        attendance.roll_call,
    ),
    tabs=(Tab("next-date", _("Next date"), 65),),
    pages=views.campaign_patterns,
)
