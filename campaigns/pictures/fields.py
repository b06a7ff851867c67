"""The form fields that take a picture."""

from typing import Unpack

from django import forms
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.forms.typed import LabelledOptions
from campaigns.pictures.decoding import reencode
from campaigns.pictures.pdf import draw_pages, is_pdf
from campaigns.uploads import UploadField

# Some systems know no type for the newer formats, and would grey their files out.
ACCEPTED = "image/jpeg,image/png,image/webp,image/gif,.heic,.heif,.avif"


def weigh(upload: "UploadedFile[bytes]") -> None:
    if (upload.size or 0) > limits.PICTURE_FILE:
        message = _("This file is too heavy: the limit is %(limit)d MB.")
        raise ValidationError(message % {"limit": limits.PICTURE_FILE // limits.MEGABYTE})


class PictureField(UploadField[bytes]):
    """Cleans to the bytes of a WebP of at most `size` pixels a side."""

    widget = forms.FileInput({"accept": ACCEPTED})

    def __init__(self, *, size: int, **options: Unpack[LabelledOptions]) -> None:
        super().__init__(**options)
        self.size = size

    def read(self, upload: "UploadedFile[bytes]") -> bytes:
        weigh(upload)
        return reencode(upload, size=self.size)


class HandoutField(UploadField[list[bytes]]):
    """Cleans to one such WebP for a picture, and to one for each page of a PDF."""

    widget = forms.FileInput({"accept": f"{ACCEPTED},application/pdf"})

    def __init__(self, *, size: int, **options: Unpack[LabelledOptions]) -> None:
        super().__init__(**options)
        self.size = size

    def read(self, upload: "UploadedFile[bytes]") -> list[bytes]:
        weigh(upload)
        if is_pdf(upload):
            return draw_pages(upload.read(), size=self.size)
        return [reencode(upload, size=self.size)]
