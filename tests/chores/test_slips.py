"""The tally of slips tells a named cause from a symptom."""

import pytest
from c64forge.scaffold.generator.starters import TEMPLATES

from chores.slips import run


@pytest.mark.parametrize("title", run.SETS)
def test_each_slip_still_has_its_place_in_the_sources(title):
    for slip in run.read_set(title).values():
        own = TEMPLATES / "starters" / slip.starter
        files = [*own.glob(slip.file), *own.glob(f"{slip.file}.jinja")]
        for shared in ("library", "base"):
            files = files or [*(TEMPLATES / shared).glob(slip.file.removeprefix("src/lib/"))]
        [source] = (file.read_text("utf-8") for file in files)
        assert run.edited(source, slip) != source


@pytest.mark.parametrize(
    ("case", "message", "verdict"),
    [
        ("memory", "main wrote trail[8], but trail has 8 elements", "named"),
        ("every machine", "on ntsc-old, late: frame 9 is late", "named"),
        ("autopilot", "the game hangs at its start, and never comes to its frame loop", "named"),
        ("autopilot", "'WELL DONE' did not appear in 18,000 frames", "symptom"),
        ("title", "the picture differs from golden/title-pal.png", "symptom"),
    ],
)
def test_a_route_or_a_golden_that_no_longer_fits_is_only_a_symptom(case, message, verdict):
    cases = [{"name": case, "findings": [{"message": message}]}]
    assert run.cause_told({"cases": cases, "causes": cases}) == (verdict, case)
