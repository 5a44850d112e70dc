"""Work in forked processes comes out as it would have in this one."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from time import monotonic, sleep

import pytest
from c64forge.common.files import Guard, guarded_by, replace_file
from c64forge.common.reads import noting_reads
from c64forge.tasks.runtime.ending import Hang
from c64forge.tasks.runtime.parallel import apart

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="it needs Linux and 2 cores"
)


def test_results_come_in_order_from_other_processes():
    results = apart(lambda number: (number * number, os.getpid()), range(9))
    assert [square for square, _ in results] == [0, 1, 4, 9, 16, 25, 36, 49, 64]
    assert os.getpid() not in {pid for _, pid in results}


def test_work_within_work_stays_in_its_process():
    results = apart(lambda _: {os.getpid(), *apart(lambda _: os.getpid(), range(3))}, range(2))
    assert list(map(len, results)) == [1, 1]


def test_the_first_error_is_raised_with_all_that_it_carries():
    def work(number):
        if number > 1:
            raise Hang("stuck", [number], 0)

    with pytest.raises(Hang) as raised:
        apart(work, range(6))
    assert raised.value.calls == [2]


def test_nothing_is_lost_with_a_worker_that_dies():
    parent = os.getpid()

    def work(number):
        if number == 1 and os.getpid() != parent:
            os.kill(os.getpid(), signal.SIGKILL)
        return -number

    assert apart(work, range(4)) == [0, -1, -2, -3]


def test_the_guards_hear_of_each_file_that_is_read_or_written(tmp_path):
    written = []
    guard = Guard()
    guard.wrote = written.append
    for name in "abc":
        (tmp_path / name).write_text(name)
    with noting_reads() as reads, guarded_by(guard):
        assert apart(lambda name: (tmp_path / name).read_text(), "abc") == ["a", "b", "c"]
        apart(lambda name: replace_file(tmp_path / name, name), "xyz")
    assert {str(tmp_path / name) for name in "abc"} <= reads.files.keys()
    assert sorted(path.name for path in written) == ["x", "y", "z"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_their_parent(ending):
    program = """
import os, signal, time
from c64forge.tasks.runtime.parallel import apart
signal.signal(signal.SIGINT, signal.default_int_handler)
apart(lambda _: (os.write(1, b"%d\\n" % os.getpid()), time.sleep(60)), range(2))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        workers = [Path(f"/proc/{int(parent.stdout.readline())}/cwd") for _ in range(2)]
        parent.send_signal(ending)
    deadline = monotonic() + 20
    while any(worker.exists() for worker in workers):
        assert monotonic() < deadline
        sleep(0.02)
