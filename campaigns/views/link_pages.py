"""Where links lead. Chat apps fetch a link to preview it, so GET only shows and POST acts."""

from collections.abc import Callable
from functools import wraps

from axes.utils import reset as reset_attempts
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from campaigns import account_links, accounts, invitations, membership
from campaigns.access import find_seat
from campaigns.forms.accounts import HostSetupForm, JoinForm, ResetForm, SignInForm
from campaigns.models import Invitation, Role, Seat, User
from campaigns.views.account import open_session
from campaigns.views.form_handling import posted, refusal_as_message, refusal_in, signed_in

LinkView = Callable[[HttpRequest, str], HttpResponse]


def link_view(view: LinkView) -> LinkView:
    @never_cache
    @wraps(view)
    def follow(request: HttpRequest, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except account_links.DeadLink:
            return _dead_end(request)

    return follow


def _dead_end(request: HttpRequest) -> HttpResponse:
    """A form sent twice finds its link used up, but holds the password that it has just set."""
    form = SignInForm(request, posted(request))
    if not form.is_valid():
        return render(request, "campaigns/dead_link.html", status=404)
    open_session(request, form.user)
    messages.info(request, _("That link is used up or no longer valid, but you are signed in."))
    return redirect("home")


@link_view
def set_up_host(request: HttpRequest, token: str) -> HttpResponse:
    account_links.read_host_setup(token)
    form = HostSetupForm(posted(request))
    if form.is_valid():
        newcomer = accounts.Newcomer(form.cleaned_data["username"], form.cleaned_data["password"])
        with refusal_in(form):
            open_session(request, accounts.create_host(token=token, newcomer=newcomer))
            return redirect("new-campaign")
    return render(request, "campaigns/host_setup.html", {"form": form})


@link_view
def sign_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    """It opens the account's newest campaign, in the reader's language if there is one."""
    user = account_links.read_sign_in(token)
    if request.method != "POST":
        return render(request, "campaigns/sign_in_link.html", {"account": user})
    open_session(request, user)
    seats = user.seats.filter(removed=False).order_by("id")
    latest = seats.filter(campaign__language=get_language()).last() or seats.last()
    return redirect(latest.campaign if latest else "home")


@link_view
def reset_password(request: HttpRequest, token: str) -> HttpResponse:
    user = account_links.read_reset(token)
    form = ResetForm(posted(request))
    if not form.is_valid():
        return render(request, "campaigns/reset_password.html", {"form": form, "account": user})
    if not accounts.change_password(user=user, password=form.cleaned_data["password"]):
        raise account_links.DeadLink
    reset_attempts(username=user.key)
    open_session(request, user)
    messages.success(request, _("Password changed. Your other devices are signed out."))
    return redirect("home")


@link_view
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.read_invitation(token)
    form = JoinForm(request, posted(request) if "username" in request.POST else None)
    if form.is_valid():
        with refusal_in(form):
            seat = invitations.join(token=token, guest=form.guest)
            open_session(request, User.objects.get(seats=seat))
            return _welcome(request, seat, invitation)
    elif request.method == "POST" and not form.is_bound and request.user.is_authenticated:
        with refusal_as_message(request):
            seat = invitations.join(token=token, guest=signed_in(request))
            return _welcome(request, seat, invitation)
    campaign = invitation.campaign
    context = {
        "form": form,
        "invitation": invitation,
        "campaign": campaign,
        "gms": membership.members(campaign).filter(role=Role.GM, user__isnull=False),
        "own_seat": find_seat(request.user.pk, campaign.public_id),
    }
    return render(request, "campaigns/join.html", context)


def _welcome(request: HttpRequest, seat: Seat, invitation: Invitation) -> HttpResponse:
    """A player with no character is offered the seats that wait, or else goes on to make one."""
    campaign = seat.campaign
    if invitation.seat not in {None, seat}:
        if not seat.is_gm:
            return redirect(invitation)  # It now offers to make their two seats one.
        messages.warning(request, _("You already have a seat here, so the other one stays free."))
    elif membership.needs_character(seat):
        offered = invitation.seat is None and membership.waiting(campaign).exists()
        return redirect("ask-for-seat" if offered else "create-character", campaign.public_id)
    return redirect(campaign)
