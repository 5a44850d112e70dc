from c64forge.tasks.results.findings import AUTOPILOT, Case, Finding, Result
from c64forge.tasks.results.folding import causes


def test_a_memory_error_is_the_cause_of_a_crash_in_its_frame():
    cases = [
        Case(name, "pal", findings=[Finding(message=name, frame=9, upsets=True)])
        for name in (AUTOPILOT, "memory")
    ]
    [cause] = causes(Result("check", cases))
    assert (cause.first.case.name, cause.folded_lines()) == (
        "memory",
        ["then autopilot: autopilot"],
    )
