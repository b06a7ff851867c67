"""From an upload to a map's tiles. It is slow, and done before the lock is taken."""

from django import forms
from django.core.files.uploadedfile import UploadedFile

from campaigns import limits
from campaigns.pictures.decoding import redrawn
from campaigns.pictures.fields import ACCEPTED, weigh
from campaigns.pictures.pdf import drawn_page, is_pdf
from campaigns.uploads import UploadField
from sessions.features.maps.tiles import CutPicture, cut

PDF_SIDE = 6000
"""A page of A3 at more than 350 dots an inch."""


class MapPictureField(UploadField[CutPicture]):
    widget = forms.FileInput({"accept": f"{ACCEPTED},application/pdf"})
    page = 1
    """That of a PDF."""

    def read(self, upload: "UploadedFile[bytes]") -> CutPicture:
        weigh(upload)
        if is_pdf(upload):
            opened = drawn_page(upload.read(), self.page, size=PDF_SIDE)
        else:
            opened = redrawn(upload, size=limits.MAP_SIDE)
        with opened as image:
            return cut(image)
