import pytest
from c64forge.tasks.proofs.tearcheck import tearcheck
from c64forge.tasks.proofs.tears import tear
from support.proofs import frame_when, only_finding, source, subject

SETTINGS = {
    "horizontal": {"scroll": "horizontal", "lines": [51, 114], "panel": [163, 250], "speed": 2},
    "vertical": {"scroll": "vertical", "lines": [55, 106], "panel": [], "speed": 2},
}


@pytest.fixture(scope="module")
def scrollers(program):
    return {
        way: program(source("scroller.s"), defines={"VERTICAL": int(way == "vertical")})
        for way in SETTINGS
    }


def tears(build, way, *steps, model="pal", **settings):
    played = subject(
        build,
        models=[model],
        autopilot=["until:camera == 1", *steps, "until:camera == 200"],
        frames={"playing": "camera > 2"},
        tearcheck=SETTINGS[way] | settings,
    )
    return tearcheck(played, played.sections.tearcheck)


@pytest.mark.parametrize("model", ["pal", "ntsc"])
@pytest.mark.parametrize("way", SETTINGS)
def test_a_clean_scroller_passes_with_its_sprite_and_its_score(scrollers, way, model):
    result = tears(scrollers[way], way, model=model)
    assert result.passed
    assert result.models[model]["moving"] == result.models[model]["judged"] > 190


# The camera moves after line 251, so each of its positions is shown in the frame that follows.
@pytest.mark.parametrize("model", ["pal", "ntsc"])
@pytest.mark.parametrize(
    ("way", "fault", "camera", "kind", "routine", "lines"),
    [
        ("horizontal", 1, 103, tear.PAGE, "shift_shown_page", range(59, 115)),
        ("vertical", 1, 103, tear.PAGE, "shift_shown_page", range(56, 107)),
        ("horizontal", 2, 103, tear.JUMP, "flip_page", [51]),
        ("vertical", 2, 103, tear.JUMP, "flip_page", [55]),
        ("horizontal", 3, 103, tear.FINE_SCROLL, "stray_scroll", [90, 91]),
        ("vertical", 3, 103, tear.FINE_SCROLL, "stray_scroll", [92]),
        ("horizontal", 4, 104, tear.COLOUR, "scroll_colours", [51]),
        ("vertical", 4, 104, tear.COLOUR, "scroll_colours", range(55, 72)),
        ("horizontal", 5, 103, tear.SHAKE, "panel_split", range(163, 177)),
        ("horizontal", 6, 103, tear.SHAKE, "colour_split", [180]),
    ],
)
def test_each_fault_is_named_with_its_frame_line_and_routine(
    scrollers, way, fault, camera, kind, routine, lines, model
):
    build = scrollers[way]
    result = tears(build, way, f"poke:fault={fault}", model=model)
    finding = only_finding(result)
    assert kind in finding.message
    assert finding.frame == frame_when(build, "camera", camera, model) + 1
    assert result.models[model]["torn"] == {"main": [finding.frame]}
    assert finding.line in lines
    assert finding.routine.startswith(f"{routine} (src/main.s:")
    assert finding.picture is not None


def test_a_coin_taken_from_the_page_on_display_is_no_tear(scrollers):
    cells = [page + cell for page in (0xC000, 0xC400) for cell in (100, 101, 140, 141)]
    steps = ["until:camera == 60", *(f"poke:{cell}=0" for cell in cells)]
    assert tears(scrollers["horizontal"], "horizontal", *steps).passed


def test_a_cut_to_another_place_is_no_tear(scrollers):
    steps = ["until:camera == 60", "poke:camera=140"]
    result = tears(scrollers["horizontal"], "horizontal", *steps, colours="fixed")
    assert result.passed


def test_a_playfield_that_never_moves_proves_nothing(scrollers):
    result = tears(scrollers["horizontal"], "horizontal", lines=[171, 218], panel=[])
    assert "never moved" in only_finding(result).message


STILL = """
#include "frame_sync_loop.h"
#define AT(address) (*(volatile unsigned char *)(address))
unsigned char column, hasty;
void draw_figure(void)
{
    AT(0xC200 + (column & 15)) = 0;
    AT(0xC200 + (++column & 15)) = 200;
}
void main(void)
{
    AT(0xD018) = 0x0A;
    AT(0xD011) = 0x1B;
    frame_init();
    for (;;) {
        frame_wait();
        while (hasty && AT(0xD012) != 120)
            ;
        draw_figure();
    }
}
"""


def test_a_still_playfield_must_not_be_drawn_under_the_beam(program):
    build = program(STILL, ["frame_sync_loop"])

    def judged(*steps):
        settings = {"scroll": "none", "ignore": ["160-255"]}
        played = subject(build, autopilot=["wait:20", *steps, "wait:20"], tearcheck=settings)
        return tearcheck(played, played.sections.tearcheck)

    assert judged().passed
    finding = only_finding(judged("poke:hasty=1"))
    assert (finding.frame, finding.line // 2) == (frame_when(build, "column", 20) + 1, 60)
    assert finding.routine.startswith("draw_figure (src/main.c:")


def test_a_run_that_is_mostly_cuts_proves_nothing(scrollers):
    leaps = [step for leap in range(30) for step in (f"poke:camera={10 + leap % 2 * 90}", "wait:2")]
    result = tears(scrollers["horizontal"], "horizontal", *leaps, colours="fixed")
    assert "cannot be followed" in result.failures[0].findings[-1].message
