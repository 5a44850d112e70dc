import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import random_programs

ENDLESS = """
import resource, signal, sys
from c64forge.emulator import C64
signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs start with it ignored
c64 = C64()
print("running", flush=True)
try:
    c64.run(frames=int(sys.argv[1]))
except KeyboardInterrupt:
    print("interrupted")
print(c64.frame, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and rusage")


def with_bounds_checks(*arguments):
    environment = {**os.environ, "C64FORGE_BOUNDS_CHECK": "1"}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, timeout=500
    )


def test_two_thousand_random_programs_stay_within_bounds_and_a_planted_overrun_does_not():
    run = with_bounds_checks(str(Path(random_programs.__file__)), "2000")
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 2000 * 10_000

    overrun = "from c64forge.emulator import C64; c = C64(); c._video.back = 9; c.run(frames=1)"
    assert "failed a bounds check" in with_bounds_checks("-c", overrun).stderr


@linux_only
def test_memory_does_not_grow_with_the_length_of_a_run():
    short, long = (
        int(subprocess.check_output([sys.executable, "-c", ENDLESS, frames]).split()[-1])
        for frames in ("100", "100000")
    )
    assert long <= short + 2


@linux_only
def test_ctrl_c_ends_a_long_run():
    command = [sys.executable, "-c", ENDLESS, "2000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        assert run.stdout.readline() == "running\n"
        time.sleep(0.1)
        run.send_signal(signal.SIGINT)
        word, frames, _ = run.communicate()[0].split()
    assert word == "interrupted"
    assert int(frames) < 500_000
