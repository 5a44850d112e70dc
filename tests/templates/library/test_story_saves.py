from itertools import accumulate

import pytest
from c64forge.emulator.disk import Disk
from c64forge.emulator.disk.image import File
from support.saved_scores import disk_holding
from support.stories import console

OK, NO_DRIVE, NO_FILE, FULL, PROTECTED, OTHER_STORY, DAMAGED = 0, 1, 2, 5, 6, 8, 9
CARRYING = "You are carrying some eggs."


def result(reader, line):
    reader.ask(line)
    return reader.c64.memory["result"]


def sealed(body):
    sums = list(accumulate(body, initial=1))
    return body + bytes([sums[-1] & 255, sum(sums[1:]) & 255])


@pytest.fixture(scope="module")
def saved():
    reader = console()
    drive = reader.c64.mount(None)
    assert [result(reader, line) for line in ("restore", "take eggs.save")] == [NO_FILE, OK]
    return drive.disk.file(b"PLACE").data


def test_a_save_is_restored_on_another_machine_and_that_can_be_undone(saved):
    assert saved == sealed(saved[:-2])
    reader = console()
    reader.c64.mount(disk_holding(saved, b"PLACE"))
    assert reader.ask("restore.i") == CARRYING
    assert reader.ask("restore.drop eggs.undo.i") == CARRYING


def test_a_file_that_is_not_this_storys_whole_save_changes_nothing(saved):
    reader = console()
    reader.ask("take red")
    for data, why in [
        (sealed(bytes([saved[0] ^ 1]) + saved[1:-2]), OTHER_STORY),
        (b"ANOTHER STORY" * 20, OTHER_STORY),
        (saved[:-1], DAMAGED),
        (saved[:12] + bytes([saved[12] ^ 1]) + saved[13:], DAMAGED),
        (sealed(saved[:4] + b"\x63" + saved[5:-2]), DAMAGED),
    ]:
        reader.c64.mount(disk_holding(data, b"PLACE"))
        assert result(reader, "restore") == why
    assert reader.ask("i") == "You are carrying a red ball."


def test_a_save_that_cannot_be_made_says_why_and_play_goes_on():
    reader = console()
    assert result(reader, "take eggs.save") == NO_DRIVE
    reader.c64.mount(None).write_protected = True
    assert result(reader, "save") == PROTECTED
    drive = reader.c64.mount(Disk.blank().changed(add=[File(b"ALL", "SEQ", bytes(664 * 254))]).data)
    drive.write_protected = False
    assert result(reader, "save") == FULL
    assert reader.ask("i") == CARRYING


def test_one_turn_can_be_taken_back():
    reader = console()
    lines = ("undo", "take eggs.take red.undo", "undo")
    assert [result(reader, line) for line in lines] == [0, 1, 0]
    assert reader.ask("i") == CARRYING
