from campaigns.models.campaign import Campaign, Role, Seat
from campaigns.models.ids import new_id, public_id_field
from campaigns.models.links import Invitation, ScreenLink
from campaigns.models.people import User
from campaigns.models.picture import Picture

__all__ = [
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
