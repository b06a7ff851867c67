"""Signing in and out, and one's own account."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import account_links, accounts
from campaigns.forms.accounts import PasswordForm, RenameForm, SignInForm
from campaigns.models import User
from campaigns.views.form_handling import posted, refusal_in, signed_in
from campaigns.views.preferences import go_back


def open_session(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="campaigns.signing_in.Accounts")


@never_cache
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, posted(request))
    if form.is_valid():
        open_session(request, form.user)
        return go_back(request)
    if request.user.is_authenticated and not form.is_bound:
        return redirect("home")
    context = {
        "form": form,
        "next": request.POST.get("next") or request.GET.get("next", ""),
        "has_host": account_links.has_host(),
        "by_links_alone": account_links.opens_by_links_alone(),
    }
    return render(request, "campaigns/sign_in.html", context)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return go_back(request)


@never_cache
@login_required
def edit_account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = RenameForm(posted(request), initial={"username": user.username})
    if form.is_valid():
        with refusal_in(form):
            accounts.rename_account(user=user, name=form.cleaned_data["username"])
            messages.success(request, _("Your name is saved."))
            return redirect("account")
    return render(request, "campaigns/account.html", {"form": form})


@login_required
@require_POST
def revoke_reset_link(request: HttpRequest, account: str) -> HttpResponse:
    """Whoever could make the link may end it, and so may the account's owner."""
    reader, user = signed_in(request), get_object_or_404(User, public_id=account)
    if user != reader and not account_links.may_reset(reader, user):
        raise Http404
    account_links.revoke_reset(user)
    messages.success(request, _("The link is revoked: nobody can use it any more."))
    return go_back(request)


@never_cache
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(request, posted(request))
    if form.is_valid():
        if accounts.change_password(user=form.user, password=form.cleaned_data["password"]):
            request.user = form.user
            auth.update_session_auth_hash(request, form.user)
            messages.success(request, _("Password changed. Your other devices are signed out."))
        return redirect("account")
    return render(request, "campaigns/password.html", {"form": form})
