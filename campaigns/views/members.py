"""A campaign's members, and what its GM can do for each."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import account_links, invitations, membership, seat_requests
from campaigns.access import gm_view, member_view
from campaigns.forms.campaigns import SeatForm
from campaigns.models import Role, Seat
from campaigns.views.form_handling import posted, refusal_as_message, refusal_in, signed_in
from campaigns.views.shared_links import share, show_reset_link


def _member(gm: Seat, public_id: str) -> Seat:
    return get_object_or_404(membership.members(gm.campaign), public_id=public_id)


def _page(gm: Seat, member: Seat | None = None) -> str:
    if member is None:
        return reverse("members", args=[gm.campaign.public_id])
    return reverse("member", args=[gm.campaign.public_id, member.public_id])


def _invitation(request: HttpRequest, gm: Seat, member: Seat | None = None) -> dict[str, object]:
    invitation = invitations.standing_invitation(gm.campaign, member)
    link = share(request, invitation.get_absolute_url()) if invitation else None
    return {"invitation": invitation, "link": link}


def _roster(seat: Seat) -> dict[str, object]:
    members = list(membership.members(seat.campaign))
    return {
        "campaign": seat.campaign,
        "seat": seat,
        "members": members,
        "some_wait": any(member.is_waiting for member in members),
        "pending": seat_requests.pending(members) if seat.is_gm else [],
    }


@member_view
def list_members(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not seat.is_gm:
        if request.method == "POST":
            raise Http404
        return render(request, "campaigns/members.html", _roster(seat))
    form = SeatForm(posted(request))
    if form.is_valid():
        with refusal_in(form):
            added = membership.add_seat(gm=seat, name=form.cleaned_data["name"])
            messages.success(request, _("%(name)s has a seat.") % {"name": added.name})
            return redirect(_page(seat))
    former = seat.campaign.seats.filter(removed=True)
    context = {**_roster(seat), **_invitation(request, seat), "form": form, "former": former}
    return render(request, "campaigns/members.html", context)


@gm_view
def watch_arrivals(request: HttpRequest, gm: Seat) -> HttpResponse:
    """The list of members again, if it may have changed while the GM holds up the QR code."""
    if request.GET.get("since") == str(gm.campaign.board_revision):
        return HttpResponse(status=204)
    return render(request, "campaigns/members.html#roster", _roster(gm))


@gm_view
def edit_member(request: HttpRequest, gm: Seat, public_id: str) -> HttpResponse:
    member = _member(gm, public_id)
    form = SeatForm(posted(request), initial={"name": member.name})
    if form.is_valid():
        with refusal_in(form):
            membership.rename_seat(gm=gm, seat=member, name=form.cleaned_data["name"])
            return redirect(_page(gm))
    context = {
        "campaign": gm.campaign,
        "member": member,
        "is_me": member == gm,
        "form": form,
        "others": gm.campaign.seats.exclude(pk=member.pk).order_by("removed", "id"),
        "may_reset": member.user and account_links.may_reset(signed_in(request), member.user),
        **_invitation(request, gm, member),
    }
    return render(request, "campaigns/member.html", context)


@gm_view
@require_POST
def invite(request: HttpRequest, gm: Seat, public_id: str = "") -> HttpResponse:
    member = _member(gm, public_id) if public_id else None
    with refusal_as_message(request):
        invitations.invite(gm=gm, seat=member)
    return redirect(_page(gm, member))


@gm_view
@require_POST
def revoke(request: HttpRequest, gm: Seat, public_id: str = "") -> HttpResponse:
    member = _member(gm, public_id) if public_id else None
    with refusal_as_message(request):
        invitations.revoke(gm=gm, seat=member)
        messages.success(request, _("The link is revoked: nobody can use it any more."))
    return redirect(_page(gm, member))


@gm_view
def set_role(request: HttpRequest, gm: Seat, public_id: str, role: Role) -> HttpResponse:
    member = _member(gm, public_id)
    if request.method != "POST":
        page = "promote" if role == Role.GM else "demote"
        context = {"member": member, "back": _page(gm, member)}
        return render(request, f"campaigns/confirm_{page}.html", context)
    with refusal_as_message(request):
        membership.set_role(gm=gm, seat=member, role=role)
    return redirect(_page(gm))


@gm_view
def remove_member(request: HttpRequest, gm: Seat, public_id: str) -> HttpResponse:
    member = get_object_or_404(gm.campaign.seats.exclude(pk=gm.pk), public_id=public_id)
    if member.removed:
        return redirect(_page(gm))
    if request.method != "POST":
        context = {"member": member, "back": _page(gm, member)}
        return render(request, "campaigns/confirm_remove.html", context)
    with refusal_as_message(request):
        membership.remove_member(gm=gm, seat=member)
        messages.success(request, _("%(name)s is no longer a member.") % {"name": member.name})
    return redirect(_page(gm))


@gm_view
@require_POST
def restore_seat(request: HttpRequest, gm: Seat, public_id: str) -> HttpResponse:
    member = get_object_or_404(gm.campaign.seats, public_id=public_id)
    with refusal_as_message(request):
        membership.restore_seat(gm=gm, seat=member)
        return redirect(_page(gm, member))
    return redirect(_page(gm))


@gm_view
@require_POST
def give_reset_link(request: HttpRequest, gm: Seat, public_id: str) -> HttpResponse:
    member = _member(gm, public_id)
    if member.user is None or not account_links.may_reset(signed_in(request), member.user):
        messages.error(request, _("Only the site’s host can reset this password."))
        return redirect(_page(gm, member))
    return show_reset_link(request, member.user, back=_page(gm))


@member_view
def leave(request: HttpRequest, seat: Seat) -> HttpResponse:
    if request.method != "POST":
        return render(request, "campaigns/confirm_leave.html", {"back": _page(seat)})
    with refusal_as_message(request):
        membership.leave(seat=seat)
        messages.success(request, _("You have left the campaign."))
        return redirect("home")
    return redirect(_page(seat))
