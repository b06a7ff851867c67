from campaigns.models.campaign import Campaign, Role, Seat
from campaigns.models.ids import new_id, public_id_field
from campaigns.models.links import CalendarLink, Invitation, ScreenLink
from campaigns.models.people import User
from campaigns.models.picture import Picture

__all__ = [
    "CalendarLink",
    "Campaign",
    "Invitation",
    "Picture",
    "Role",
    "ScreenLink",
    "Seat",
    "User",
    "new_id",
    "public_id_field",
]
