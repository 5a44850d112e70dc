import os
import subprocess
import sys

import pytest

pytest.importorskip("pygame")

CLOSING_WHILE_BUSY = """
import sys, time
from c64forge.tasks.play.speaker import Speaker
sys.setswitchinterval(100)
for _ in range(2):
    speaker = Speaker()
    until = time.monotonic() + 0.1
    while time.monotonic() < until:
        pass
    speaker.close()
    assert not speaker.device.deviceid
"""


def test_closing_does_not_hang_while_the_audio_thread_waits_for_python():
    environment = {**os.environ, "SDL_AUDIODRIVER": "dummy"}
    run = subprocess.run([sys.executable, "-c", CLOSING_WHILE_BUSY], env=environment, timeout=30)
    assert run.returncode == 0
