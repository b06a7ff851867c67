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
        return TOKEN.sub(r"\1[hidden]", super().format(record))
