"""A whole default build as a process, against starting an empty command with the same libraries.

Run as `python -m benchmarks.build`. The two take turns and their CPU times are compared, so that
other work on the machine weighs on both alike. Each build writes into a fresh folder. The
figure is the median of the pairs' ratios; the empty command imports typer, svgwrite and platypus.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from typing import NamedTuple

ROUNDS = 21
MOST_RATIO = 2.5
MOST_MIB = 80

_EMPTY = """
import reportlab.platypus, svgwrite, typer
app = typer.Typer()
app.command()(lambda: None)
app([], standalone_mode=False)
"""
_BUILD = """
from reditum_print.commands import main
assert main(["--lang", "en", "--paper", "a4"]) == 0
"""
_PEAK_ON_WINDOWS = """
import ctypes
counters = (ctypes.c_size_t * 10)()
ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
import time
print(time.process_time(), counters[1])
"""


class Cost(NamedTuple):
    seconds: float
    mib: float


if sys.platform == "win32":

    def _run(program: str, folder: str, environment: dict[str, str]) -> Cost:
        """The process reports on itself, so the time that it takes to exit is left out."""
        command = [sys.executable, "-c", program + _PEAK_ON_WINDOWS]
        seconds, peak = subprocess.check_output(command, cwd=folder, env=environment).split()[-2:]
        return Cost(float(seconds), int(peak) / 2**20)

else:

    def _run(program: str, folder: str, environment: dict[str, str]) -> Cost:
        command = [sys.executable, "-c", program]
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        unit = 1 if sys.platform == "darwin" else 1024
        return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 2**20)


def _measure(program: str, bytecode: str) -> Cost:
    """An installed package comes compiled, so both may keep bytecode whatever this shell says."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    with tempfile.TemporaryDirectory() as folder:
        return _run(program, folder, environment)


def main() -> int:
    with tempfile.TemporaryDirectory() as bytecode:
        pairs = [
            (_measure(_EMPTY, bytecode), _measure(_BUILD, bytecode)) for _ in range(ROUNDS + 1)
        ]
    # The first round compiles the modules.
    rounds = pairs[1:]
    for name, costs in zip(("empty", "build"), zip(*rounds, strict=True), strict=True):
        median = statistics.median(cost.seconds for cost in costs)
        print(f"{name}: {median:.3f} s of CPU, {max(cost.mib for cost in costs):.1f} MiB at most")
    ratios = [build.seconds / empty.seconds for empty, build in rounds]
    low, ratio, high = statistics.quantiles(ratios)
    peak = max(build.mib for _, build in rounds)
    print(f"ratio: {ratio:.2f} (median of {ROUNDS} pairs; quartiles {low:.2f} and {high:.2f})")
    met = ratio <= MOST_RATIO and peak < MOST_MIB
    print(f"target, {MOST_RATIO:g} times and under {MOST_MIB} MiB: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
