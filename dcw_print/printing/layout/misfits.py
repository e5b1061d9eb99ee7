"""Reduces all that did not fit to one fault for each cause, in the file that caused it.

A name is printed in many places, and when it is too long it also crowds its neighbours out.
"""

from collections.abc import Sequence

from dcw_print.diagnostics import Diagnostic, Span
from dcw_print.model.words import count
from dcw_print.printing.layout.text import NO_FIT
from dcw_print.source.blame import is_inherited_from_us
from dcw_print.source.load import Source
from dcw_print.source.tree import locate


def by_cause(faults: Sequence[Diagnostic], source: Source) -> list[Diagnostic]:
    others = [fault for fault in faults if fault.check is not NO_FIT]
    misfits = sorted((fault for fault in faults if fault.check is NO_FIT), key=lambda f: f.excess)
    worst = list({fault.span: fault for fault in misfits}.values())
    own = [fault for fault in worst if not is_inherited_from_us(fault.span)]
    if own or not worst:
        return others + own
    message = f"this leaves no room for {count(len(worst), 'thing')} that the kit prints"
    hint = "use a larger card or shorter names, or change those things too"
    return [*others, NO_FIT.at(_suspect(source), message, hint, (worst[0].span, worst[0].message))]


def _suspect(source: Source) -> Span:
    """The stock if the kit sets one, or its only change to the rules, or else its first line."""
    if "stock" in source.tree:
        return locate(source.tree, ["stock"])
    changes = [change.span for change in source.changes if change.path[0] != "decks"]
    return changes[0] if len(changes) == 1 else source.tree.span
