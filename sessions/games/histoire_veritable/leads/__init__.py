"""The case file: leads that the GM prepares, and what the party learns from them."""
