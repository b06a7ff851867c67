"""What the `veillee` command does, beside Django's own commands."""
