"""Studies a kit's balance, for the command line and the web page alike."""

from collections.abc import Callable, Sequence

from dcw_print.diagnostics import Refused
from dcw_print.model.phrasebook import Phrasebook
from dcw_print.pipeline import Checked
from dcw_print.play import batch
from dcw_print.play.engine import Engine, Unplayable
from dcw_print.play.figures import Figures
from dcw_print.play.proof import unfinished
from dcw_print.source.phrases import ENGLISH

USUAL_SHARE = 0.7


def engines_of(kits: Sequence[Checked]) -> list[Engine]:
    return [engine for checked in kits if (engine := checked.game.engine())]


def study(
    kits: Sequence[Checked],
    plan: batch.Plan,
    progress: Callable[[int], None] = lambda _: None,
    batches: batch.Batches = batch.on_this_core,
) -> batch.Study:
    """`progress` counts up to the plan's games. Refuses a kit if one cannot be finished."""
    engines, players = engines_of(kits), plan.run.players
    try:
        return batch.study(engines, plan, progress, batches)
    except batch.Stuck as stuck:
        side = stuck.side
        try:
            engines[side.engine].play(stuck.seed, players, side.policy)
        except Unplayable as error:
            at = kits[side.engine].game.kit.at("title")
            raise Refused(unfinished(error, stuck.seed, players, side.policy, at)) from None
        raise


def on_screen(checked: Checked, played: batch.Study, share: float = USUAL_SHARE) -> Figures:
    """The figures in English, whatever the kit's language."""
    say = Phrasebook(ENGLISH, {}, checked.game.kit.say.names)
    return Figures(played, share, say, engines_of([checked])[0].names)
