"""What markets and loot bring to Fukai."""

from sessions.features.notebook.lore.buttons import KINDS
from sessions.features.notebook.offers import OFFERS
from sessions.frame.games import Feature
from sessions.games.fukai.towns import buying, loot, opening, panels, services, stocking
from sessions.games.fukai.travel.way_hooks import MOVED

MOVED.append(opening.leave_town)
OFFERS.append(panels.offer_to_open)
KINDS.update(dict.fromkeys(("loot", "butin"), loot.loot_button))

TOWNS = Feature(
    actions=(
        stocking.NewMarket,
        stocking.EditMarket,
        stocking.RemoveMarket,
        opening.OpenMarket,
        opening.CloseMarket,
        opening.SpendNight,
        buying.Buy,
        services.Sell,
        services.Repair,
        services.Care,
        loot.GiveLoot,
        loot.SplitCoins,
    ),
    panels=(panels.market_panel, panels.page_market),
    stylesheets=("css/fukai-towns.css",),
)
