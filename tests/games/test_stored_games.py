"""Seeded games of each bundled kit, so that no change to a rule or a player goes unseen.

A line holds the scores, and a checksum of the transcript and of what the statistics are given.
"""

import json
from dataclasses import asdict
from pathlib import Path
from zlib import crc32

import pytest

from dcw_print import bundled, pipeline
from tests.support import assert_golden

STORED = Path(__file__).parent / "stored"
KITS = [kit for kit in bundled.kits() if not kit.endswith("-de")]
KITS += sorted(STORED.glob("*.yaml"))
KITS += sorted((Path(__file__).parent / "field_hospital/engine/transcripts").glob("*.yaml"))


def line(engine, seed, players, policy):
    log = []
    engine.play(seed, players, policy, log)
    outcome = engine.play(seed, players, policy)
    figures = json.loads(json.dumps(asdict(outcome)), parse_float=lambda n: round(float(n), 6))
    checksum = crc32(json.dumps([log, figures]).encode())
    return f"{policy}, seed {seed}: {outcome.scores} {checksum:08x}\n"


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: Path(kit).stem)
def test_each_seed_gives_its_stored_game(kit):
    engine = pipeline.check_rules(kit).game.engine()
    policies = [*engine.policies, *engine.policies[:1] * 2]
    policies += [f"random:{decision}" for decision in engine.decisions[:3]]
    policies += [f"frozen:{track}" for track in engine.tracks[:1]]
    lines = (
        line(engine, seed, (1, 1, 3, 1, 2)[seed % 5], way) for seed, way in enumerate(policies)
    )
    assert_golden("".join(lines), STORED / f"{Path(kit).stem}.txt")
