import pytest
from support.techniques import load


def xorshift(state):
    state ^= state << 7 & 0xFFFF
    state ^= state >> 9
    return state ^ state << 8 & 0xFFFF


def seed(c64, state):
    c64.memory["random_state"], c64.memory["random_state+1"] = state & 255, state >> 8


def follow_the_model(c64):
    state = 1
    seed(c64, state)
    for step in range(2000):
        state = xorshift(state)
        limit = step % 256
        c64.memory["random_limit"] = limit
        c64.call("random_next_below" if step % 3 else "random_next")
        assert c64.memory.word("random_state") == state
        assert c64.memory["random_value"] == ((state >> 8) * limit >> 8 if step % 3 else state >> 8)


def test_it_follows_the_model():
    follow_the_model(load("lfsr_random"))


def test_the_model_notices_a_wrong_shift():
    with pytest.raises(AssertionError):
        follow_the_model(load("lfsr_random", edits={"lfsr_random.s": ("lsr a", "asl a")}))


def test_the_model_visits_every_state_but_zero():
    seen, state = set(), 1
    while state not in seen:
        seen.add(state)
        state = xorshift(state)
    assert len(seen) == 65535


def test_a_seed_of_zero_is_replaced():
    c64 = load("lfsr_random")
    seed(c64, 0)
    c64.call("random_mend_seed")
    assert c64.memory.word("random_state") != 0
