"""A PDF as one picture a page: any phone shows it, and nothing hidden in the file goes with it."""

import threading
from contextlib import closing
from typing import IO

import pypdfium2 as pdfium
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.pictures.decoding import as_webp

# PDFium may not be called from two threads at once, even on different files.
_one_at_a_time = threading.Lock()


def is_pdf(file: IO[bytes]) -> bool:
    start = file.read(1024)  # Readers allow a few stray bytes before the header.
    file.seek(0)
    return b"%PDF-" in start


def draw_pages(data: bytes, *, size: int) -> list[bytes]:
    """Each page as a WebP of `size` pixels on its longer side; or a `ValidationError`."""
    try:
        with _one_at_a_time, closing(pdfium.PdfDocument(data)) as document:
            if len(document) > limits.PDF_PAGES:
                message = _("This PDF has %(pages)d pages: the limit is %(limit)d.")
                raise ValidationError(message % {"pages": len(document), "limit": limits.PDF_PAGES})
            document.init_forms()  # Otherwise what was typed into its fields is not drawn.
            return [_draw(document, number, size) for number in range(len(document))]
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            message = _("This PDF has a password. Save a copy without it, and choose that one.")
        else:
            message = _("This PDF is damaged, or its download was cut short.")
        raise ValidationError(message) from None


def _draw(document: pdfium.PdfDocument, number: int, size: int) -> bytes:
    with closing(document[number]) as page:
        scale = (size - 0.5) / max(page.get_size())  # Pixels are rounded up.
        with closing(page.render(scale=scale)) as bitmap:
            return as_webp(bitmap.to_pil())
