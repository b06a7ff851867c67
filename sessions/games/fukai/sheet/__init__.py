"""Everything that changes a Fukai sheet without a check."""
