"""A PDF as one picture a page: any phone shows it, and nothing hidden in the file goes with it."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO, TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from PIL import Image

from campaigns import limits
from campaigns.pictures.decoding import as_webp

if TYPE_CHECKING:
    from pypdfium2 import PdfDocument

# PDFium may not be called from two threads at once, even on different files.
_one_at_a_time = threading.Lock()


def is_pdf(file: IO[bytes]) -> bool:
    start = file.read(1024)  # Readers allow a few stray bytes before the header.
    file.seek(0)
    return b"%PDF-" in start


def draw_pages(data: bytes, *, size: int) -> list[bytes]:
    """Each page as a WebP of `size` pixels on its longer side; or a `ValidationError`."""
    with _opened(data) as document:
        if len(document) > limits.PDF_PAGES:
            message = _("This PDF has %(pages)d pages: the limit is %(limit)d.")
            raise ValidationError(message % {"pages": len(document), "limit": limits.PDF_PAGES})
        return [as_webp(_draw(document, index, size)) for index in range(len(document))]


@contextmanager
def drawn_page(data: bytes, number: int, *, size: int) -> Iterator[Image.Image]:
    """One page, counted from 1, of a PDF of any length. No other PDF is drawn meanwhile."""
    with _opened(data) as document:
        if number > len(document):
            message = _("This PDF has no page %(number)d: it ends at page %(pages)d.")
            raise ValidationError(message % {"number": number, "pages": len(document)})
        yield _draw(document, number - 1, size)


@contextmanager
def _opened(data: bytes) -> Iterator["PdfDocument"]:
    import pypdfium2 as pdfium

    try:
        with _one_at_a_time, closing(pdfium.PdfDocument(data)) as document:
            document.init_forms()  # Otherwise what was typed into its fields is not drawn.
            yield document
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            message = _("This PDF has a password. Save a copy without it, and choose that one.")
        else:
            message = _("This PDF is damaged, or its download was cut short.")
        raise ValidationError(message) from None


def _draw(document: "PdfDocument", index: int, size: int) -> Image.Image:
    with closing(document[index]) as page:
        scale = (size - 0.5) / max(page.get_size())  # Pixels are rounded up.
        with closing(page.render(scale=scale)) as bitmap:
            image: Image.Image = bitmap.to_pil().convert("RGB")
            return image
