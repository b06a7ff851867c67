"""Two seats of one person, and making them one."""
