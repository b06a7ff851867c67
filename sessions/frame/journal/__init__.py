"""The journal: what happened, what it changed, who may see it, and how to take it back."""
