"""Holds a kit's paper against its play, before and after one rule changes."""

import re
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from dcw_print import pipeline
from dcw_print.diagnostics import Refused
from dcw_print.games.field_hospital.pages import booklets
from dcw_print.model import phrasebook, template
from dcw_print.model.words import plain
from dcw_print.play.engine import Unplayable
from dcw_print.source.load import find, load

EMPTY = "¤"
NOUNS = "point|block|piece|day|row|death|patient|bed|cube|hour|cell|ward|card|morning|round|time"
WRONG_PLURAL = re.compile(
    rf"(?<![\w.,–−+/×-])(?<!and )(?<!or )(?:1 (?:more |full )?(?:{NOUNS})s\b"
    rf"|(?:[2-9]|\d\d+) (?:more )?(?:{NOUNS})(?=[.,;:)]))"
)
SAME_GAMES, OTHER_GAMES = 12, 150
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


class Edition:
    """A kit's printed words, and its games. Raises `Refused` for one that cannot be printed."""

    def __init__(self, source):
        pipeline.check_rules(source)
        with _watched():
            checked = pipeline.passed(pipeline.check(source))
        self.source, self.engine = source, checked.game.engine()
        pages = [(d.name, plain(page.words)) for d in checked.documents for page in d.pages]
        self.paper = [(name, said.replace(checked.job.kit.edition, "")) for name, said in pages]
        self.warnings = {(d.check.code, d.message) for d in checked.diagnostics}
        self.game = cache(self._game)

    def _game(self, seed, policy):
        lines = []
        self.engine.play(seed, 1 + (seed % 4 == 1), policy, lines)
        return lines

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
    except Refused:
        return None
    faults = list(after.misprints())

    def differs(games, policies):
        seeds = ((seed, policy) for seed in range(games) for policy in policies)
        return any(before.game(*game) != after.game(*game) for game in seeds)

    try:
        if before.paper == after.paper:
            if differs(SAME_GAMES, ["random"]):
                faults.append("play changes, but the paper does not")
        elif mutant.is_value and not differs(OTHER_GAMES, ["random", "careful"]):
            faults.append("the paper changes, but play never meets the rule")
    except Unplayable:
        return None
    return faults
