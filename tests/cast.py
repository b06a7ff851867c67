from django.test import Client
from django.urls import reverse


class Person:
    """A signed-in member, with a browser of their own."""

    def __init__(self, seat):
        self.seat = seat
        self.user = seat.user
        self.campaign = seat.campaign
        self.client = Client()
        self.client.force_login(seat.user, "django.contrib.auth.backends.ModelBackend")

    def url(self, route, *arguments):
        return reverse(route, args=[self.campaign.public_id, *arguments])

    def get(self, route, *arguments, **query):
        return self.client.get(self.url(route, *arguments), query)

    def post(self, route, *arguments, **data):
        return self.client.post(self.url(route, *arguments), data)
