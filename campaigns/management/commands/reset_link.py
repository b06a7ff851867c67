from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from campaigns.account_links import reset_path, revoke_reset
from campaigns.accounts import find_account
from campaigns.values import needed


class Command(BaseCommand):
    help = "Print a one-time link that sets a new password for an account, the host's included."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name, in any letter case")
        parser.add_argument("--revoke", action="store_true", help="end its link, and make none")

    def handle(self, *args: str, **options: object) -> None:
        user = find_account(needed(options, "name", str))
        if user is None:
            raise CommandError(_("No account is named “%(name)s”.") % options)
        if options["revoke"]:
            revoke_reset(user)
            self.stdout.write(_("The link is revoked: nobody can use it any more."))
            return
        if not settings.VEILLEE_LINK_ORIGIN:
            self.stderr.write(_("Open this path after the site’s address:"), style_func=str)
        self.stdout.write(settings.VEILLEE_LINK_ORIGIN + reset_path(user, issuer=None))
