"""Holds a kit's paper against its play, before and after one rule changes."""

import re
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, cached_property
from itertools import product
from unittest.mock import patch
from zlib import crc32

from dcw_print import pipeline
from dcw_print.diagnostics import Refused
from dcw_print.games.field_hospital.effects.base import Noted
from dcw_print.games.field_hospital.engine import game
from dcw_print.games.field_hospital.engine.narration import Narrator
from dcw_print.games.field_hospital.engine.transcript import transcribed
from dcw_print.games.field_hospital.pages import booklets
from dcw_print.games.field_hospital.steps import PROCEDURES, evening
from dcw_print.model import phrasebook, template
from dcw_print.model.words import plain
from dcw_print.play.chance import Chance
from dcw_print.play.engine import Unplayable
from dcw_print.play.luck import Luck
from dcw_print.source.load import find, load

EMPTY = "¤"
NOUNS = "point|block|piece|day|row|death|patient|bed|cube|hour|cell|ward|card|morning|round|time"
WRONG_PLURAL = re.compile(
    rf"(?<![\w.,–−+/×-])(?<!and )(?<!or )(?:1 (?:more |full )?(?:{NOUNS})s\b"
    rf"|(?:[2-9]|\d\d+) (?:more )?(?:{NOUNS})(?=[.,;:)]))"
)
SAME_GAMES, OTHER_GAMES = 10, 60
"""The games that must go alike if the paper is, and those in which to find a rule at work."""


@contextmanager
def _watched():
    """Empty slots show as a mark. Worked examples are left out, since they are play."""
    say, printable = phrasebook.Phrasebook.__call__, template._sandbox().finalize
    examples = booklets.examples

    def marked(self, key, /, **slots):
        return say(self, key, **{k: EMPTY if v in ("", None) else v for k, v in slots.items()})

    with (
        patch.object(phrasebook.Phrasebook, "__call__", marked),
        patch.object(template._sandbox(), "finalize", lambda value: printable(value) or EMPTY),
        patch.object(booklets, "examples", lambda kit: dict.fromkeys(examples(kit))),
    ):
        yield


@contextmanager
def _steps_noted(lines):
    """A step that is taken, and seats that come, count even where they find nothing to do.

    A card's points count when they are spent, wherever they stand among its effects.
    """
    tell = Narrator.tell

    def told(narrator, event):
        is_points = isinstance(event, Noted) and event.effect.key == "points"
        return "" if is_points else tell(narrator, event)

    def noting(play, what):
        def noted(*given, **how):
            lines.append(what(*given))
            play(*given, **how)

        return noted

    seats = noting(evening.evacuate, lambda hospital, _, seats: (hospital.clock, seats))
    with ExitStack() as patches:
        patches.enter_context(patch.object(evening, "evacuate", seats))
        patches.enter_context(patch.object(Narrator, "tell", told))
        for kind in PROCEDURES:
            step = noting(kind.happen, lambda step, hospital: (hospital.clock, step.key))
            patches.enter_context(patch.object(kind, "happen", step))
        yield


class Skewed(Luck):
    """Rare rules need rare luck: in most games, some kinds of roll are all low or all high."""

    def faces(self, turn, purpose, nth, dice):
        skew = crc32(f"{self.seed}{purpose.partition('/')[0]}".encode()) % 4
        if skew > 1 or dice.lowest == 0:
            return super().faces(turn, purpose, nth, dice)
        return [sides if skew else 1 for sides in dice.sides]


class Edition:
    """A kit's games and its printed words. Raises `Refused` for one that has errors."""

    def __init__(self, source):
        self.source, self.engine = source, pipeline.check_rules(source).game.engine()
        self.game = cache(self._game)

    @cached_property
    def paper(self):
        with _watched():
            checked = pipeline.passed(pipeline.check(self.source))
        pages = [(d.name, plain(page.words)) for d in checked.documents for page in d.pages]
        return [(name, said.replace(checked.job.kit.edition, "")) for name, said in pages]

    def _game(self, seed, player):
        lines, careful = [], self.engine.careful.hasty
        chosen = careful if player == "careful" else self.engine.player(player, Chance(seed))
        with patch.object(game, "Luck", Skewed), _steps_noted(lines):
            transcribed(self.engine.rules, [chosen] * (1 + (seed % 4 == 1)), seed, lines)
        return lines

    def differs_from(self, other, games, players):
        return any(
            self.game(*which) != other.game(*which) for which in product(range(games), players)
        )

    def misprints(self):
        for name, said in self.paper:
            for found in (*re.finditer(EMPTY, said), *WRONG_PLURAL.finditer(said)):
                yield f"{name} prints `{said[max(0, found.start() - 40) : found.end() + 20]}`"


@cache
def original(kit):
    return Edition(load(find(str(kit))))


def ruling(kit, mutant):
    """What is wrong once this one rule has changed; None if the changed kit is refused."""
    before = original(kit)
    try:
        after = Edition(mutant.of(before.source))
        faults = list(after.misprints())
        if before.paper == after.paper:
            if before.differs_from(after, SAME_GAMES, ["random"]):
                faults.append("play changes, but the paper does not")
        elif mutant.is_value and not _is_met(before, after, mutant):
            faults.append("the paper changes, but play never meets the rule")
    except (Refused, Unplayable):
        return None
    return faults


def _is_met(before, after, mutant):
    """Whether this value, or a far one in its place, makes some game go otherwise."""
    if before.differs_from(after, 2, ["random"]):
        return True
    editions = [after]
    for far in mutant.far():
        with suppress(Refused):
            editions.append(Edition(far.of(before.source)))
    players = ["random", "careful"]
    return any(before.differs_from(other, OTHER_GAMES, players) for other in reversed(editions))
