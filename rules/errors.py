"""The one error that the rules raise."""


class RuleError(ValueError):
    """Something that the game forbids.

    `reason` is a stable key for a caller to translate, and `details` holds the values that its
    sentence needs.
    """

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        details = ", ".join(f"{name}={value!r}" for name, value in self.details.items())
        return f"{self.reason} ({details})" if details else self.reason
