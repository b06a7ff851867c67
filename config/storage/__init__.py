"""The data folder and the database in it: room, backups and upgrades."""
