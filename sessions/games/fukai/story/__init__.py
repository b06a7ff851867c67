"""How an evening of Fukai is told."""
