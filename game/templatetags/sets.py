from django import template

from game.play.sets import SetReply
from solver.engine.rules import WORD_LENGTH

register = template.Library()


@register.filter
def is_set(challenge: SetReply | None) -> bool:
    """One untitled five-letter word is a plain challenge, which the browser keeps as it always has."""
    if not challenge:
        return False
    return bool(challenge["title"]) or [word["length"] for word in challenge["words"]] != [WORD_LENGTH]
