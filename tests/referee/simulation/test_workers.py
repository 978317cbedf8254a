import subprocess
import sys

# The first jobs last until both workers have started.
KILLED_IN_MID_RUN = """
import os, time
from referee.simulation.workers import Workers

for _ in Workers(2).run(time.sleep, [3, 3, 600, 600, 600]):
    os._exit(9)
"""
IN_A_BROWSER = """
import sys
sys.modules["_multiprocessing"] = sys.modules["typer"] = None
import referee.simulation.improve, referee.simulation.wording
assert "multiprocessing" not in sys.modules
"""


def test_workers_end_with_a_main_process_that_is_killed():
    # The pipes close only when the workers have ended too, and their jobs take minutes.
    call = [sys.executable, "-c", KILLED_IN_MID_RUN]
    ended = subprocess.run(call, capture_output=True, text=True, timeout=60, check=False)
    assert ended.returncode == 9
    assert "Traceback" not in ended.stderr


def test_simulation_and_search_need_no_processes():
    subprocess.run([sys.executable, "-c", IN_A_BROWSER], check=True)
