"""Frozen values to plain JSON and back."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeVar, overload

import msgspec

T = TypeVar("T")

if TYPE_CHECKING:
    Json = Mapping[str, "Json"] | Sequence["Json"] | str | int | float | bool | None
else:
    # msgspec reads the annotations of structs, and cannot follow an alias that names itself.
    Json = Any
JsonObject = dict[str, Json]


def plain_text(words: object) -> str:
    """A lazy or a safe string as an ordinary one, which is all that msgspec writes."""
    return str.__str__(str(words))


def _from_custom(value: object) -> str:
    if isinstance(value, Fraction | str):  # msgspec leaves subclasses of str to us.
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


@overload
def encode(value: msgspec.Struct | Mapping[str, object]) -> JsonObject: ...
@overload
def encode(value: object) -> Json: ...
def encode(value: object) -> Json:
    """`value` exactly as a JSON column gives it back: lists for tuples, strings for keys."""
    plain: Json = msgspec.json.decode(_encoder.encode(value))
    return plain


def decode(data: Json, kind: type[T], *, strict: bool = True) -> T:
    """Unless `strict`, 6.0 and "6" do for 6, as in a file that someone has edited."""
    return msgspec.convert(data, kind, strict=strict, dec_hook=_to_custom, str_keys=True)


def sparing_defaults(stored: Json, filled: Json, new: Json) -> Json:
    """`new`, less the defaults that `stored` leaves out. `filled` is `stored` with them all.

    So a field that a later release adds is no change in the journal until its value moves.
    """
    if not (isinstance(stored, dict) and isinstance(filled, dict) and isinstance(new, dict)):
        return new
    if stored == filled:
        return new
    return {
        key: sparing_defaults(stored.get(key), filled.get(key), part)
        for key, part in new.items()
        if key in stored or key not in filled or filled[key] != part
    }
