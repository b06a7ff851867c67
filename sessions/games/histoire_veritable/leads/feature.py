"""What leads bring to Histoire Véritable."""

from django.urls import path
from django.utils.translation import gettext_lazy as _

from sessions.features.notebook.lore.subjects import SUBJECTS
from sessions.frame.games import Feature, Tab
from sessions.games.histoire_veritable.leads import case_file, editing, gm_actions, page

SUBJECTS.append(page.leads_of)

LEADS = Feature(
    actions=(
        gm_actions.ShowLead,
        gm_actions.HideLead,
        gm_actions.DeleteLead,
        gm_actions.GiveDetail,
        editing.NewLead,
        editing.EditLead,
        page.LeadPage,
    ),
    panels=(
        case_file.leads,
        case_file.lead,
    ),
    tabs=(Tab("case-file", _("Case file"), 10),),
    pages=(path("case-file/", case_file.case_file, name="case-file"),),
)
