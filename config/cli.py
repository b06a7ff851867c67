"""The `veillee` command."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from django.core.management import execute_from_command_line
from django.db import DatabaseError

from config import __version__
from config.commands import backup_and_restore, move_to_postgres, serve
from config.storage import disk, folder, schema
from config.terminal import HostingError, first_line, warn
from config.terminal import gettext as _


def main() -> None:
    parser = build_parser()
    options, others = parser.parse_known_args()
    if others and options.command != "manage":
        parser.error(_("unknown arguments: %(words)s") % {"words": " ".join(others)})
    options.django_arguments = others
    _prepare_process(options)
    try:
        options.run(options)
    except HostingError as error:
        sys.exit(str(error))
    except (DatabaseError, OSError) as error:
        sys.exit(_explain(error))
    except KeyboardInterrupt:
        warn(_("Interrupted."))
        sys.exit(130)


def _explain(error: DatabaseError | OSError) -> str:
    on_another_server = isinstance(error, DatabaseError) and os.environ.get("DATABASE_URL")
    if not on_another_server and disk.is_full(error, folder.locate()):
        return str(folder.lack_of_room(folder.locate()))
    if isinstance(error, DatabaseError):
        return _("Cannot use the database: %(reason)s") % {"reason": first_line(error)}
    return f"veillee: {error}"


def _prepare_process(options: Namespace) -> None:
    """Flags become variables, which is how the settings and each worker receive them."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if options.data_dir:
        os.environ["VEILLEE_DATA_DIR"] = options.data_dir
    if options.public_url:
        os.environ["VEILLEE_PUBLIC_URL"] = options.public_url
    os.umask(0o077)
    schema.guard_migrations()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="veillee",
        description=_("Host a campaign site for your table. With no command, serve it."),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"veillee {__version__}")
    _add_data_dir(parser)
    _add_network(parser)
    _add_internet(parser)
    commands = parser.add_subparsers(dest="command", title=_("commands"), metavar=_("COMMAND"))

    def add(name: str, run: Callable[[Namespace], None], summary: str) -> ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=summary, allow_abbrev=False, add_help=name != "manage"
        )
        command.set_defaults(run=run)
        return command

    _add_network(add("demo", serve.demo, _("serve a sample campaign, and keep nothing")))
    for command in (
        add(
            "backup",
            backup_and_restore.backup,
            _("copy the site to a file, even while people play"),
        ),
        add(
            "restore",
            backup_and_restore.restore,
            _("replace the site with a backup, keeping the old one"),
        ),
    ):
        command.add_argument("file", metavar=_("FILE"))
        _add_data_dir(command)
    _add_data_dir(
        add("move-to-postgres", move_to_postgres.move, _("copy the site to DATABASE_URL"))
    )
    _add_data_dir(add("manage", manage, _("run one of Django’s commands")))
    parser.set_defaults(run=serve.serve)
    return parser


def _add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        metavar=_("FOLDER"),
        default=_default(parser, None),
        help=_("where the database, the secret key and the backups are kept"),
    )


def _add_network(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_between(0, 65535),
        default=_default(parser, 8000),
        help=_("the port to listen on (default: 8000)"),
    )
    parser.add_argument(
        "--lan",
        action="store_true",
        default=_default(parser, False),
        help=_("open the site to the home network, and print its address with a QR code"),
    )


def _add_internet(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--public-url",
        metavar="URL",
        help=_("the address that people use, behind a proxy or a tunnel"),
    )
    parser.add_argument(
        "--bind",
        metavar=_("ADDRESS"),
        help=_("the address to listen on, for a proxy on another machine (default: 127.0.0.1)"),
    )
    parser.add_argument(
        "--workers",
        metavar="N",
        type=_between(1, 64),
        default=1,
        help=_("how many processes serve the site; more than one needs PostgreSQL"),
    )


def _default(parser: ArgumentParser, value: object) -> object:
    """A flag may come before its command or after it, so a command sets no default of its own."""
    return value if parser.prog == "veillee" else SUPPRESS


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            message = _("give a number from %(lowest)d to %(highest)d")
            raise ArgumentTypeError(message % {"lowest": lowest, "highest": highest})
        return int(text)

    return number


def manage(options: Namespace) -> None:
    execute_from_command_line(["veillee manage", *options.django_arguments])
