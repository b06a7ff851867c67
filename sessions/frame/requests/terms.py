"""What a request fixes for the roll that answers it."""

from collections.abc import Mapping

from campaigns.codec import Json

Terms = Mapping[str, Json]
"""By the names of the roll's fields. Read one with `campaigns.values`, or all with `decode`."""
