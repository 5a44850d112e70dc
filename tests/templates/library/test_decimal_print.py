import random

import pytest
from support.techniques import load

PAGE = 0xC000


def set_word(c64, name, value):
    c64.memory[name], c64.memory[f"{name}+1"] = value & 255, value >> 8


def printed(c64, routine, cell, length):
    """What a routine writes at a cell. It must leave the cells on both sides alone."""
    start = PAGE + cell
    c64.ram[start - 1 : start + length + 1] = 0xAA
    set_word(c64, "print_cursor", start)
    c64.call(routine)
    assert c64.ram[start - 1] == c64.ram[start + length] == 0xAA
    assert c64.memory.word("print_cursor") == start + length
    return bytes(c64.ram[start : start + length]).decode()


def keep_score(c64):
    chance = random.Random(1)
    score = best = 0
    for _ in range(600):
        points = chance.choice([0, 9, 10, 255, 256, 65535, chance.randrange(20000)])
        set_word(c64, "print_value", points)
        c64.call("score_add_value")
        score = min(999_999, score + points)
        assert printed(c64, "print_score", 253, 6) == f"{score:06}"
        if chance.random() < 0.02:
            c64.call("score_keep_best")
            c64.call("score_reset")
            score, best = 0, max(best, score)
            assert printed(c64, "print_best", 10, 6) == f"{best:06}"
    assert best == 999_999


def test_the_score_adds_up_and_stops_at_its_limit():
    keep_score(load("decimal_print"))


def test_the_model_notices_a_lost_carry():
    with pytest.raises(AssertionError):
        keep_score(load("decimal_print", edits={"decimal_print.s": ("cmp #10", "cmp #11")}))


def test_numbers_have_their_last_digits():
    c64 = load("decimal_print")
    for value in [*range(1100), *range(1100, 65536, 97), 9999, 10000, 65535]:
        width = c64.memory["print_width"] = value % 5 + 1
        set_word(c64, "print_value", value)
        assert printed(c64, "print_value_digits", 510, width) == f"{value:05}"[-width:]


def test_text_from_c_is_in_screen_codes_and_coloured():
    source = """
        #include "decimal_print.h"
        void done(void) {}
        void main(void) {
            print_colour = 7;
            print_at(0xC000, 14, 6);
            print_text("Lives: ");
            print_number(3, 2);
            print_text("");
            print_spaces(2);
            done();
        }"""
    c64 = load("decimal_print", c=source)
    c64.colour_ram[:] = 1
    c64.ram[PAGE : PAGE + 1000] = 0
    c64.run_until("done")
    assert bytes(c64.ram[PAGE + 254 : PAGE + 266]) == bytes([12, 9, 22, 5, 19]) + b": 03  \0"
    assert list(c64.colour_ram[253:266] & 15) == [1, *[7] * 11, 1]
