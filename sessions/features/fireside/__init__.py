"""The cards of an evening's end, reactions and comments."""
