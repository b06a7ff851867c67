"""Two other servers that store a roll durably and push it to a table's screens."""
