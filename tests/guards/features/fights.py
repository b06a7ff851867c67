PLAYERS_ACTIONS = {"fukai": "initiative", "reves": "initiative answer-initiative"}
GM_ACTIONS = {"fukai": "ask-initiative next-turn end-fight"}
