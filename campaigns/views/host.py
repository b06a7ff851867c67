"""The host's page: accounts, who may create campaigns, and forgotten passwords."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns import accounts, limits
from campaigns.forms.accounts import GmAccountForm
from campaigns.models import User
from campaigns.models.people import name_key
from campaigns.views.form_handling import posted, refusal_in, signed_in
from campaigns.views.preferences import go_back
from campaigns.views.shared_links import show_reset_link

ACCOUNTS_PER_PAGE = 50


def host_view(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @never_cache
    @login_required
    @wraps(view)
    def door(request: HttpRequest, **arguments: str) -> HttpResponseBase:
        if not signed_in(request).is_host:
            raise Http404
        return view(request, **arguments)

    return door


@host_view
def list_accounts(request: HttpRequest) -> HttpResponse:
    form = GmAccountForm(posted(request))
    if form.is_valid():
        with refusal_in(form):
            user = accounts.create_gm_account(name=form.cleaned_data["username"])
            return show_reset_link(request, user, back=reverse("host"))
    search = request.GET.get("q", "")[: limits.NAME].replace("\0", "")
    users = User.objects.filter(key__contains=name_key(search)).annotate(tables=Count("seats"))
    page = Paginator(users.order_by("key"), ACCOUNTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "campaigns/host.html", {"form": form, "page": page, "search": search})


@host_view
@require_POST
def allow_campaigns(request: HttpRequest, public_id: str) -> HttpResponse:
    user = get_object_or_404(User, public_id=public_id)
    allowed = request.POST.get("allowed") == "yes"
    accounts.allow_campaigns(user=user, allowed=allowed)
    if allowed:
        message = _("%(name)s may now create campaigns.")
    else:
        message = _("%(name)s may no longer create campaigns.")
    messages.success(request, message % {"name": user.username})
    return go_back(request)


@host_view
@require_POST
def give_reset_link(request: HttpRequest, public_id: str) -> HttpResponse:
    user = get_object_or_404(User, public_id=public_id)
    return show_reset_link(request, user, back=reverse("host"))
