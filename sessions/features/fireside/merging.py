"""What becomes of cards, comments and reactions when two sessions or two seats are made one."""

from django.db.models import Exists, OuterRef

from campaigns.models import Seat
from sessions.frame.journal.play import Play
from sessions.models import GameSession
from sessions.models.fireside import Card, Comment, Reaction


def move_cards(play: Play, stray: GameSession, target: GameSession) -> None:
    for card in stray.cards.all():
        card.session = target
        _file(card)


def move_talk(gone: Seat, kept: Seat) -> None:
    for card in Card.objects.filter(seat=gone):
        card.seat = kept
        _file(card)
    Comment.objects.filter(seat=gone).update(seat=kept)
    same = Reaction.objects.filter(seat=kept, event=OuterRef("event"), feeling=OuterRef("feeling"))
    Reaction.objects.filter(~Exists(same), seat=gone).update(seat=kept)


def _file(card: Card) -> None:
    """Two cards in one place keep both their texts. A wish for the GM makes the other one so."""
    other = Card.objects.filter(session=card.session, seat=card.seat).first()
    if other is None:
        card.save()
        return
    other.wish_for_gm = any(one.wish and one.wish_for_gm for one in (card, other))
    other.favourite_id = other.favourite_id or card.favourite_id
    other.character_id = other.character_id if other.voice else card.character_id
    other.voice = "\n\n".join(filter(None, (other.voice, card.voice)))
    other.wish = "\n\n".join(filter(None, (other.wish, card.wish)))
    other.save()
