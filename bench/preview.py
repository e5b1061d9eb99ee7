"""Times `preview` from a save to the new picture, as its page would fetch it."""

import json
import re
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

SAVES = 9
SCENARIO = """\
format: 1
extends: death-can-wait
death_limit: {limit}
decks:
  operations:
    change:
      - id: mud
        title: Mud {number}
"""
fetch = build_opener(ProxyHandler({})).open


def time_preview(program):
    """The median seconds until each thing is there: a changed card, the verdict, and the mat."""
    with tempfile.TemporaryDirectory() as folder:
        kit = Path(folder, "scenario.yaml")
        kit.write_text(SCENARIO.format(limit=100, number=0))
        command = [*program, "preview", kit, "--no-open", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://[\d.:]+/", server.stdout.readline())[0]
                rounds = [after_a_save(address, kit, number) for number in range(SAVES + 1)]
            finally:
                server.terminate()
    return {what: median(times[what] for times in rounds[1:]) for what in rounds[0]}


def after_a_save(address, kit, number):
    def until(state, is_there):
        while not is_there(state):
            state = json.load(fetch(f"{address}state?seen={state['version']}"))
        return state

    state = until(json.load(fetch(f"{address}state")), lambda state: not state["checking"])
    edition, times, start = state["note"], {}, time.perf_counter()
    kit.write_text(SCENARIO.format(limit=101 + number, number=number + 1))
    state = until(state, lambda state: state["note"] != edition)
    fetch(f"{address}pictures/{state['changed'][0]['name']}").read()
    times["the changed card"] = time.perf_counter() - start
    state = until(state, lambda state: not state["checking"])
    times["the whole check"] = time.perf_counter() - start
    mat = next(file for file in state["files"] if file["name"] == "placemat.pdf")
    fetch(f"{address}pictures/{mat['pictures'][0]['name']}").read()
    times["the placemat"] = time.perf_counter() - start
    return times
