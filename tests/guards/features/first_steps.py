GM_ACTIONS = {None: "dismiss-first-steps"}
