GM_ACTIONS = {None: "roll-for-all reveal-request put-request-away"}
