import pytest
from c64forge.tasks.proofs.claims import claims
from support.proofs import frame_when, only_finding, source, subject

DECLARED = {"stores": ["$D011", "$D020-$D021"], "patches": ["patched"], "reads": ["$0100-$01FF"]}


@pytest.fixture(scope="module")
def trespasser(program):
    return program(source("trespasser.s"), ["frame_sync_loop"])


def judged(build, fault, **declared):
    steps = ["wait:2", f"poke:fault={fault}", "wait:20"]
    return claims(subject(build, autopilot=steps, claims=DECLARED | declared))


def test_declared_stores_and_a_technique_s_own_pass(trespasser):
    assert judged(trespasser, 0).passed


@pytest.mark.parametrize(
    ("fault", "routine", "words", "cure"),
    [
        (1, "chip", "stored to $D418", {"stores": ["vic", "SID"]}),
        (2, "vector", "stored to $FFFA", {"stores": ["vic", "$fffa"]}),
        (3, "zero_page", "stored to $00FB", {"stores": ["vic", "251"]}),
        (4, "vandal", "wrote into the code at chip", {"patches": ["patched", "chip"]}),
        (5, "recursion", "ran out of stack", None),
        (6, "stray_read", "read $9000 before any write", {"reads": ["$9000-$90FF"]}),
        (7, "scribble", "wrote into the constants", None),
    ],
)
def test_each_trespass_is_named_with_its_frame_and_routine(trespasser, fault, routine, words, cure):
    finding = only_finding(judged(trespasser, fault))
    assert words in finding.message
    assert finding.routine.startswith(f"{routine} (src/main.s:")
    assert finding.frame == frame_when(trespasser, "clock", 10)
    assert finding.line > 251
    assert cure is None or judged(trespasser, fault, **cure).passed


def test_the_c_stack_overflows(program):
    main = """
    #include "frame_sync_loop.h"
    unsigned char depth = 20;
    void descend(unsigned char left, long ballast) { if (left) descend(left - 1, ballast); }
    void main(void) { frame_init(); for (;;) { frame_wait(); descend(depth, 0); } }
    """
    build = program(main, ["frame_sync_loop"])
    assert claims(subject(build, autopilot=["wait:3"])).passed
    result = claims(subject(build, autopilot=["wait:3", "poke:depth=103", "wait:1"]))
    [overflow] = (case for case in result.failures if case.name == "stack")
    assert overflow.findings[0].routine.startswith("descend (src/main.c:")
