"""Fights: initiative, the order of turns, and attacks. All of it is a house default."""
