"""The GM’s workshop: the reserve, the bestiary and encounters."""
