"""Checks that a card's story promises no change to a track that its effects do not make."""

import re
from collections.abc import Iterator

from dcw_print.diagnostics import Check, Diagnostic, a_card
from dcw_print.games.field_hospital.effects import If, every_effect
from dcw_print.games.field_hospital.effects.base import BASE_KIT
from dcw_print.games.field_hospital.effects.conditions import Comparison
from dcw_print.games.field_hospital.effects.tracks import ChangeTrack
from dcw_print.games.field_hospital.model.cards import HospitalCard
from dcw_print.games.field_hospital.model.hospital import TRACKS
from dcw_print.games.field_hospital.model.kit import HospitalKit
from dcw_print.source.blame import blamed
from dcw_print.source.spelling import keyword

_MAIL = "text: The mail is late. Lose 2 morale."
STORY_NUMBER = Check(
    "story-number",
    "Story is printed but never played. If it puts a number beside a track's name, players will "
    "move a cube that the rules, `verify` and `simulate` know nothing of.",
    bad=a_card(_MAIL, deck="situation"),
    good=a_card(_MAIL, "effects:", "  - morale: -2", deck="situation"),
    severity="warning",
    base=BASE_KIT,
    relies_on=("effects", "then", "else"),
)

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = rf"(?P<sign>(?<!\w)[+-] ?)?\b(?P<number>[1-9][0-9]?|{'|'.join(_WORDS)})\b(?![:.,][0-9])"
_GAIN = "gains?|adds?|raises?|rises?|increases?|up"
_LOSS = "loses?|subtracts?|lowers?|reduces?|drops?|falls?|decreases?|down"
_VERB = rf"(?:\b(?:(?P<gain>{_GAIN})|(?P<loss>{_LOSS})) )?"
# "2 training days" and "training 3 medics" count other things, so the phrase must end there.
_END = r"(?! (?!(?:points?|and|or|if|when|unless|for|today|now|each)\b)\w)"
_PHRASES = (
    _VERB + _NUMBER + r" (?:points? (?:of |in |to |from )?|to |from )?\b(?P<name>{})\b" + _END,
    _VERB + r"\b(?P<name>{})\b:? ?(?:goes |is )?(?:(?P<gain2>" + _GAIN + ") |(?P<loss2>" + _LOSS
    + ") )?(?:by )?" + _NUMBER + _END,
)  # fmt: skip


def story_faults(kit: HospitalKit) -> Iterator[Diagnostic]:
    tracks = {track.replace("_", " "): track for track in TRACKS}
    tracks |= {keyword(kit.tracks[track].name): track for track in TRACKS}
    names = "|".join(map(re.escape, sorted(tracks, key=len, reverse=True)))
    mentions = re.compile(names).search
    phrases = [phrase.replace("{}", names) for phrase in _PHRASES]
    for card in (card for deck in kit.decks.values() for card in deck.cards):
        for key, story in (("title", card.title), ("text", card.text)):
            for phrase in phrases if mentions(said := keyword(story)) else ():
                for found in re.finditer(phrase, said):
                    yield from _unbacked(card, key, found, tracks[found["name"]])


def _unbacked(
    card: HospitalCard, key: str, found: re.Match[str], track: str
) -> Iterator[Diagnostic]:
    parts = {name.rstrip("2"): value for name, value in found.groupdict().items() if value}
    said = parts["number"]
    number = _WORDS.index(said) + 1 if said in _WORDS else int(said)
    sign = parts.get("sign", "-" if "loss" in parts else "+" if "gain" in parts else "").strip()
    changes = [int(f"{sign}{number}")] if sign else [number, -number]
    for effect in every_effect(card.effects):
        if isinstance(effect, ChangeTrack) and effect.key == track and effect.by in changes:
            return
        asked = effect.condition if isinstance(effect, If) else None
        quoted = isinstance(asked, Comparison) and (asked.track, asked.number) == (track, number)
        if quoted and not sign:
            return
    message = f'the story of `{card.id}` says "{found[0]}", but no effect does that'
    hint = f"add `- {track}: {changes[0]:+}` under `effects`, or reword the story"
    fault = STORY_NUMBER.at(card.at(key), message, hint)
    yield blamed(fault, card.at("effects"), label="its story")
