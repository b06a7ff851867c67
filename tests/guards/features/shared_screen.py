from campaigns import screen_links
from campaigns.models import ScreenLink

GM = "screen-link revoke-screen-link"
NO_PAGE = "revoke-screen-link"
BY_LINK = "shared-screen"


def scenes(game, gm, player):
    screen_links.create(gm=gm.seat)
    link = ScreenLink.objects.get(campaign=gm.campaign)
    yield gm, gm.url("screen-link"), link.get_absolute_url()
