"""The rules of Fukai, Histoire Véritable and REVES, as pure functions over frozen values."""

from rules.errors import RuleError

__all__ = ["RuleError"]
