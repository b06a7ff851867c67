"""Pictures as cameras and other programs save them."""

import io
import struct
from pathlib import Path

from PIL import Image

PHONE_PHOTO = Path(__file__).with_name("sideways-p3.heic")
"""`halves()` in Display P3, to be turned a quarter clockwise. Our library only decodes HEIC."""

# One red, by the matrices of CSS Color 4.
P3_RED, SRGB_RED = (190, 60, 50), (207, 44, 40)
BLUE = (0, 0, 255)


def encoded(image, kind="PNG", **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def halves(left=P3_RED):
    image = Image.new("RGB", (128, 64), BLUE)
    image.paste(left, (0, 0, 64, 64))
    return image


def pdf(*colours, size=(210, 297)):
    first, *others = (Image.new("RGB", size, colour) for colour in colours)
    return encoded(first, "PDF", save_all=True, append_images=others)


def exif(*tags):
    """Tags of (number, type, count, four bytes of value), written whether or not they are right."""
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


def _fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def display_p3():
    """The ICC profile of an iPhone's photos."""
    xyz, white = b"XYZ " + bytes(4), _fixed(0.9642, 1, 0.8249)
    curve = b"para" + struct.pack(">IHH", 0, 3, 0)
    curve += _fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    tags = {
        b"wtpt": xyz + white,
        b"rXYZ": xyz + _fixed(0.51512, 0.24120, -0.00105),
        b"gXYZ": xyz + _fixed(0.29198, 0.69225, 0.04189),
        b"bXYZ": xyz + _fixed(0.15710, 0.06657, 0.78407),
        **dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve),
    }
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data
    header = struct.pack(">I4xI12s12x4s28x", start + len(body), 4 << 24, b"mntrRGB XYZ ", b"acsp")
    return (header + white).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body
