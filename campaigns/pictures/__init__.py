"""Portraits and handouts. Nothing uploaded is served as it came: each picture is drawn anew."""

from campaigns.pictures.decoding import reencode
from campaigns.pictures.fields import HandoutField, PictureField
from campaigns.pictures.storage import picture_response, store

__all__ = ["HandoutField", "PictureField", "picture_response", "reencode", "store"]
