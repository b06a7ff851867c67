from sessions.features.notebook.pages import listing
from sessions.features.notebook.saving import save_page
from sessions.features.story.stories import story_of
from sessions.frame.journal.storage import playing
from tests.sessions.features.notebook.lore.conftest import write

MEMBERS = "previously timeline story-opening"
NO_PAGE = "story-opening"
PLAYERS_ACTIONS = {None: "edit-recap keep-recap achieve-goal"}
GM_ACTIONS = {None: "name-chronicler show-previously put-previously-away"}


def _first_story(gm):
    return story_of(gm.board, gm.campaign.game_sessions.first())


def set_scene(plot):
    """She keeps the chronicle, and the first recap is a page that lies on every screen."""
    gm = plot.gm
    gm.do("name-chronicler", seat=plot.alice.seat)
    gm.do("edit-recap", session=_first_story(gm).session)
    gm.do("show-previously")


def plant(plot):
    gm, mark = plot.gm, plot.mark
    (recap,) = _first_story(gm).pages
    with playing(gm.board.seat) as play:
        save_page(play, recap.id, text=f"{recap.text}\n\n> [!secret]\n> {mark('recapsecret')}")
    goals = [write(gm, title=mark(name), category="goal") for name in ("opengoal", "reachedgoal")]
    gm.do("achieve-goal", page=goals[1])
    plot.hidden_ids += goals
    plot.addresses += [gm.url("page", goal) for goal in (*goals, recap.id)]
    plot.addresses += [gm.url("previously"), gm.url("timeline", plot.hers.public_id)]


def scenes(game, gm, player):
    if game == "fukai":
        yield player, player.url("previously"), player.url("timeline", gm.board.party[0].public_id)
        yield gm, gm.url("previously"), gm.url("act", "name-chronicler")
        gm.do("show-previously")
        yield gm, f"{gm.url('act', 'keep-recap')}?session={_first_story(gm).session.public_id}"
        gm.do("put-previously-away")


def offers(board, chance):
    sessions = [{"session": one.public_id} for one in board.campaign.game_sessions.all()]
    yield "edit-recap", sessions
    yield "keep-recap", sessions
    goals = [{"page": page.id} for page in listing(board).pages if page.category == "goal"]
    yield "achieve-goal", [goal | {"reopen": chance.choice(["", "", "on"])} for goal in goals]
