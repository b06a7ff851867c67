"""Who may use each route and each action. One that is missing here fails the tests."""

from tests.guards.features import declared

ANYONE = "health set-language set-theme sign-in sign-out"
BY_LINK = "host-setup sign-in-link reset-password join"
SIGNED_IN = "home account change-password import-progress"
FOUNDERS = "new-campaign import-campaign"
HOST = "host allow-campaigns host-reset-link host-site download-backup retry-backup"
MEMBERS = """
    table act characters sheet portrait rules members leave-campaign
    create-character creation-step export-character
    history recap export-recap journal export-csv export-json entry star story luck
    journey diary ask-for-seat take-seat
"""
GM = """
    arrivals member invite invite-to-seat revoke-invitation revoke-seat-invitation promote-member
    demote-member remove-member restore-seat member-reset-link campaign-settings delete-campaign
    tables table-rows table-add table-row table-delete table-history table-import table-copy
    table-restore table-apply table-export export-campaign forecast
    merge-seats turn-down-seat-request
"""
ONE_GAME = {
    "journey": "fukai",
    "diary": "fukai",
    "forecast": "fukai",
}

PLAYERS_ACTIONS = {
    None: """
        dice note star identity retire bring-back hand-over import-character confirm-character
        cancel-request
    """,
    "fukai": """
        check condition attack help oppose opposed opposed-again inflict end-status
        use-plant town-care edit-sheet adjust give-item give-coins purse add-item write-item
        edit-item remove-item wear-item repair-item level-up raise-attribute suffer-status add-spell
        edit-spell remove-spell cast end-effect add-talent write-talent edit-talent remove-talent
        decline write-diary avoid-problem travel-condition travel-step
    """,
    "histoire_veritable": "check attack description gear hobbies",
    "reves": """
        check duel answer-duel strike answer-strike shoot answer-shot
        edit-sheet add-advantage rename-advantage drop-advantage harm heal damage-vehicle
        repair-vehicle chase-move chase-order chase-roll
    """,
}
GM_ACTIONS = {
    None: """
        open-session close-session edit-session merge-session undo reveal hide delete-character
        presence show-character hide-character
    """,
    "fukai": """
        ask ask-attack ask-condition affect grant-level npc
        plan-journey change-route change-roles adjust-day end-journey choose-for-players play-days
        begin-day stay-in-town resume-day inn undo-travel-step undo-travel-day problem
        new-day
    """,
    "histoire_veritable": """
        ask ask-attack health self-injury npc scores
    """,
    "reves": "ask npc ratings scene chase chase-crew chase-end",
}

for games in declared("ONE_GAME"):
    ONE_GAME |= games
for stated, name in ((PLAYERS_ACTIONS, "PLAYERS_ACTIONS"), (GM_ACTIONS, "GM_ACTIONS")):
    for by_game in declared(name):
        stated |= {game: f"{stated[game]} {names}" for game, names in by_game.items()}

STRANGERS = {"outsider", "rival", "removed"}
ADMITTED = {
    name: people
    for names, people in (
        (" ".join([ANYONE, *declared("ANYONE")]), {"visitor", *STRANGERS, "player", "gm", "host"}),
        (" ".join([BY_LINK, *declared("BY_LINK")]), set()),
        (SIGNED_IN, {*STRANGERS, "player", "gm", "host"}),
        (FOUNDERS, {"rival", "host"}),
        (HOST, {"host"}),
        (" ".join([MEMBERS, *declared("MEMBERS")]), {"player", "gm"}),
        (" ".join([GM, *declared("GM")]), {"gm"}),
        ("revoke-reset-link", {"gm", "host"}),
    )
    for name in names.split()
}
