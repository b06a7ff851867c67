"""The pages of play. A view parses a form, calls one action and renders."""
