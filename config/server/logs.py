"""Logs that can be shown to anyone."""

import logging
import re

# A link's token is a long segment of a path, maybe quoted within another address.
TOKEN = re.compile(r"(/|%2F)[\w:=-]{20,}+(?!\.(py|html)\b)", re.ASCII)


class DiscreetFormatter(logging.Formatter):
    """An invitation or a reset link is as good as a password, so its token is blanked."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        if getattr(record, "status_code", None) == 503 and record.exc_info:
            # A full disk is no fault of the program's: its reason says more than a traceback.
            reason = str(record.exc_info[1]).partition("\n")[0]
            brief = {"msg": f"{record.getMessage()} ({reason})", "args": (), "exc_info": None}
            record = logging.makeLogRecord(vars(record) | brief)
        return TOKEN.sub(r"\1[hidden]", super().format(record))
