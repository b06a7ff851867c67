"""People, campaigns, membership, the GM's tables and the live hub."""
