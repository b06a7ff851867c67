"""Frozen values to plain JSON and back."""

from fractions import Fraction
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")


def _from_custom(value: object) -> str:
    if isinstance(value, Fraction):
        return str(value)
    raise NotImplementedError(type(value))


def _to_custom(kind: type, value: object) -> Fraction:
    if kind is not Fraction:
        raise NotImplementedError(kind)
    # Fraction also reads "1e999999999", which takes minutes.
    numerator, _, denominator = str(value).partition("/")
    if int(denominator or 1) == 0:
        raise ValueError("a fraction over zero")
    return Fraction(int(numerator), int(denominator or 1))


_encoder = msgspec.json.Encoder(enc_hook=_from_custom)


def encode(value: object) -> Any:
    """`value` exactly as a JSON column gives it back: lists for tuples, strings for keys."""
    return msgspec.json.decode(_encoder.encode(value))


def decode(data: Any, kind: type[T], *, strict: bool = True) -> T:
    """Unless `strict`, 6.0 and "6" do for 6, as in a file that someone has edited."""
    return msgspec.convert(data, kind, strict=strict, dec_hook=_to_custom, str_keys=True)
