import random
from pathlib import Path

from dcw_print.authoring.yaml_text import block
from dcw_print.diagnostics import File
from dcw_print.source.parse import Parser

PIECES = [*"ab1 -+:#&*!|>%@`'\"\\,?[]{}“”\n\xa0.", ": ", " #", "- ", "---", "null", " \n "]


def test_any_text_is_read_back_as_written_and_raises_no_doubt():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randint(0, 6))).strip()
        value = {"a": text, "b": [{"c": text, "d": {"e": text}}, text], "f": [text]}
        tree = Parser().parse(File(Path("x"), block(value)))
        assert tree == value
        assert not any(
            node.misreading for node in (tree["a"], tree["f"][0], tree["b"][0]["d"]["e"])
        )
