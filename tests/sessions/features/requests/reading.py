"""What a page's buttons say."""

import re

from sessions.frame.requests.state import Request


def ask(gm, *characters, action="ask", **fields):
    gm.do(action, characters=list(characters), **fields)
    return gm.board.all(Request)[-1].id


def card(person):
    found = re.findall(r'<section id="request-.*?</section>', person.get("table").text, re.DOTALL)
    return "".join(found)


def buttons(markup):
    """The chances of each one-tap button, in the dial's order, by the value that it sends."""
    found = re.findall(r'<button class="shortcut([^>]*)>(.*?)</button>', markup, re.DOTALL)
    return {
        "".join(re.findall(r'value="([^"]*)"', tag)): re.findall(r"<b>([^<]*)</b>", inside)
        for tag, inside in found
    }


def dial(markup):
    group = markup.partition('class="dial"')[2].partition("</div>")[0]
    return re.findall(r'value="([^"]*)"', group)


def share(count, out_of):
    return f"{round(100 * count / out_of, 1):g}%"


def fukai_chance(first, second, bonus, difficulty):
    """Counted throw by throw: a double 1 fails, and both highest faces succeed."""
    throws = [(a, b) for a in range(1, first + 1) for b in range(1, second + 1)]
    good = (
        throw == (first, second) or (throw != (1, 1) and sum(throw) + bonus >= difficulty)
        for throw in throws
    )
    return share(sum(good), len(throws))
