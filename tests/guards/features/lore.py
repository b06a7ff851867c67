from sessions.features.notebook.lore.checks import sample_check
from sessions.features.notebook.pages import listing
from sessions.games.histoire_veritable.leads.state import FiledLead
from tests.sessions.features.notebook.lore.conftest import write

MEMBERS = "case-file"
ONE_GAME = {"case-file": "histoire_veritable"}
PLAYERS_ACTIONS = {None: "character-page"}
GM_ACTIONS = {
    None: "ask-lock ask-written",
    "histoire_veritable": (
        "new-lead edit-lead show-lead hide-lead delete-lead give-detail lead-page"
    ),
}


def _locked(board, first, second):
    check = sample_check(board)
    return f"> [!secret] {{{check}}}\n> {first}\n\n> [!secret] {{margin 2}}\n> {second}"


def plant(plot):
    gm, mark = plot.gm, plot.mark
    text = _locked(gm.board, mark("locked"), f"{{dice: 2d6 {mark('button')}}}")
    faulty = f"\n\n> [!secret] {{{mark('faultylock')}}}\n> Nothing"
    page = write(gm, title=mark("lockedpage"), text=text + faulty)
    gm.do("note", text=f"[[{plot.markers[-1]}|a place]]", hidden=True)
    own = write(gm, title=mark("characterpage"), text=f"[[{plot.markers[-2]}]]")
    gm.do("character-page", character=plot.hers, heading=plot.markers[-1])
    plot.hidden_ids += [page, own]
    plot.addresses += [gm.url("page", page), gm.url("page", own)]
    if lead := getattr(plot, "lead", None):
        gm.do("lead-page", lead=lead, heading=mark("leadpage"))
        plot.hidden_ids.append(gm.board.piece(FiledLead, lead).page)


def scenes(game, gm, player):
    if game != "fukai":
        return
    text = "[[Le moulin]] {dés: 2d6} {test: Remarquer} {dés: 2d}\n\n"
    page = write(
        gm, title="Le sceau", text=text + _locked(gm.board, "Un faux.", "Récent."), everyone=True
    )
    write(gm, title="Le moulin", everyone=True)
    gm.do("note", text="[[Le sceau]]")
    yield gm, gm.url("page", page), gm.url("act", "ask-written") + "?words=Notice"


def offers(board, chance):
    if not board.is_gm:
        return
    yield "write-page", [{"text": _locked(board, "A forgery.", "A recent one.")}]
    yield "ask-written", [{"words": sample_check(board)}]
    for page in listing(board).pages:
        locked = (passage for passage in page.passages if passage.terms)
        yield "ask-lock", [{"page": page.id, "passage": passage.id} for passage in locked]
