"""Checks that what an archive holds can be shown, beyond having the right types."""

import io

from django.template.loader import render_to_string
from PIL import Image

from campaigns import limits
from campaigns.codec import JsonObject, decode
from campaigns.models import Campaign, Seat
from campaigns.tables import tables_of
from characters.creation.steps import CREATIONS
from characters.sheets import sheet_kind
from rules.dice import Secure
from sessions.features.archive.damage import at
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import read
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens.drawing import Drawing
from sessions.models import Event


def check_picture(data: bytes) -> None:
    """The bytes are kept as they are: encoding them again would blur them at every move."""
    try:
        with Image.open(io.BytesIO(data), formats=["WEBP"]) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise ValueError("too large")
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError("no picture") from error


def check_sheet(data: JsonObject, campaign: Campaign) -> None:
    kind, tables = sheet_kind(campaign.game), tables_of(campaign)
    sheet = decode(data, kind.sheet_type)
    kind.check(sheet, tables)
    kind.gauges(sheet, tables)
    kind.badges(sheet, tables)


def check_draft(rolled: JsonObject, campaign: Campaign) -> None:
    """The steps of creation count on each value that the server rolls."""
    for name, value in CREATIONS[campaign.game].roll(Secure()).items():
        decode(rolled[name], type(value))


def check_entry(event: Event, campaign: Campaign) -> None:
    """Draw what it says, to the GM and to players. The frame around that reads only columns."""
    for data in (event.facts, event.veiled):
        if data is not None:
            facts = read(event.kind, data)
            render_to_string(facts.template, {"facts": facts, "campaign": campaign})


def check_panels(gm: Seat) -> None:
    with at("pieces.jsonl, events.jsonl"):
        for viewer in (gm, the_public(gm.campaign)):
            Drawing(Board(viewer)).everything()
