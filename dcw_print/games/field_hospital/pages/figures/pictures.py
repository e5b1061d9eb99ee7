"""Pictures of the cards and the mat, made from the very frames that are printed."""

from collections.abc import Sequence

from dcw_print.games.field_hospital.effects import If
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.model.words import bold
from dcw_print.printing.layout.booklet_flow import Piece
from dcw_print.printing.layout.booklet_galley import Galley
from dcw_print.printing.layout.boxes import box, padded
from dcw_print.printing.layout.frame import Paint
from dcw_print.printing.layout.parts import Board, Part, Pile
from dcw_print.printing.layout.theme import GREY

_EDGE = Paint(stroke=GREY)
_CARDS_TRIED = 50


def card_picture(piles: Sequence[Pile], deck: str, card: str, galley: Galley) -> list[Piece]:
    faces = (face for pile in piles if pile.id == deck for face in pile.faces if face.id == card)
    return [p for face in faces for p in galley.picture(padded(face.frame, 0, _EDGE, 5), 180)]


def sample_card(kind: str, kit: HospitalKit, piles: Sequence[Pile], galley: Galley) -> list[Piece]:
    """A card from this kind of deck: for choice, one with a question and all four fields."""
    cards = [
        (name, card)
        for name, deck in kit.played_decks.items()
        for card in deck.cards[:_CARDS_TRIED]
        if deck.kind == kind and not card.day
    ]
    if not cards:
        return []
    deck, card = max(
        cards,
        key=lambda pair: (
            any(
                isinstance(effect, If) and effect.then and effect.otherwise
                for effect in pair[1].effects
            ),
            bool(pair[1].casualties and all(vars(pair[1].casualties).values())),
        ),
    )
    return card_picture(piles, deck, card.id, galley)


def mat(kit: HospitalKit, boards: Sequence[Part], galley: Galley) -> list[Piece]:
    mats = (part.whole() for part in boards if isinstance(part, Board))
    return [piece for whole in mats for piece in galley.wide.picture(padded(whole, 0, _EDGE))]


def cubes(kit: HospitalKit, galley: Galley) -> list[Piece]:
    return galley.signed(
        (box(8, 8, Paint(kind.color)), f"{bold(f'{kind.count} cubes, {kind.name}')}: {kind.use}")
        for kind in kit.supplies.cubes
    )
