MEMBERS = "case-file"
ONE_GAME = {"case-file": "histoire_veritable"}
GM_ACTIONS = {
    "histoire_veritable": "new-lead edit-lead show-lead hide-lead delete-lead give-detail",
}
