GM_ACTIONS = {"fukai": "write-stop delete-stop bring-stop turn-back reveal-place"}
