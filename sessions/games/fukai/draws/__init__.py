"""What random tables and counters mean in Fukai."""
