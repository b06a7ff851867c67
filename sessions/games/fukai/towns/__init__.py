"""Markets, loot, and sharing out coins."""
