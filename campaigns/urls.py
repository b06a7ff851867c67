from django.urls import URLPattern, URLResolver, include, path, re_path

from campaigns.models import Role
from campaigns.views import account, campaign, host, link_pages, members, preferences, seat_requests

TOKEN = r"(?P<token>[-:\w]{1,200})"

member_patterns = [
    path("", members.edit_member, name="member"),
    path("invite/", members.invite, name="invite-to-seat"),
    path("revoke/", members.revoke, name="revoke-seat-invitation"),
    path("promote/", members.set_role, {"role": Role.GM}, name="promote-member"),
    path("demote/", members.set_role, {"role": Role.PLAYER}, name="demote-member"),
    path("remove/", members.remove_member, name="remove-member"),
    path("restore/", members.restore_seat, name="restore-seat"),
    path("reset-link/", members.give_reset_link, name="member-reset-link"),
    path("turn-down/", seat_requests.turn_down, name="turn-down-seat-request"),
]

campaign_patterns: list[URLPattern | URLResolver] = [
    path("members/", members.list_members, name="members"),
    path("members/arrivals/", members.watch_arrivals, name="arrivals"),
    path("members/waiting/", seat_requests.ask_for_seat, name="ask-for-seat"),
    path("members/<slug:public_id>/", include(member_patterns)),
    path("invitation/", members.invite, name="invite"),
    path("invitation/revoke/", members.revoke, name="revoke-invitation"),
    path("leave/", members.leave, name="leave-campaign"),
    path("settings/", campaign.edit_settings, name="campaign-settings"),
    path("settings/delete/", campaign.delete_campaign, name="delete-campaign"),
]

urlpatterns = [
    path("", campaign.home, name="home"),
    path("new/", campaign.new_campaign, name="new-campaign"),
    path("language/", preferences.set_language, name="set-language"),
    path("theme/", preferences.set_theme, name="set-theme"),
    path("sign-in/", account.sign_in, name="sign-in"),
    path("sign-out/", account.sign_out, name="sign-out"),
    path("account/", account.edit_account, name="account"),
    path("account/password/", account.change_password, name="change-password"),
    path(
        "account/<slug:account>/revoke-link/", account.revoke_reset_link, name="revoke-reset-link"
    ),
    path("host/", host.list_accounts, name="host"),
    path("host/<slug:public_id>/campaigns/", host.allow_campaigns, name="allow-campaigns"),
    path("host/<slug:public_id>/reset-link/", host.give_reset_link, name="host-reset-link"),
    re_path(rf"^setup/{TOKEN}/$", link_pages.set_up_host, name="host-setup"),
    re_path(rf"^enter/{TOKEN}/$", link_pages.sign_in_by_link, name="sign-in-link"),
    re_path(rf"^reset/{TOKEN}/$", link_pages.reset_password, name="reset-password"),
    re_path(rf"^join/{TOKEN}/$", link_pages.join, name="join"),
    path("c/<slug:campaign>/", include(campaign_patterns)),
]
