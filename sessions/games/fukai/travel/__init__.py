"""Journeys: the route, its days, their diary, the problems of the road and the forecast."""
