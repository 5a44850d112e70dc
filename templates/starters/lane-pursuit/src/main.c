// Plays the chase, and judges it by the figures that c64-kb publishes for it.
#include "frame_sync_loop.h"
#include "scene.h"
#include "scene_verdict.h"
#include "view.h"

static const Figure figures[VERDICT_FIGURES] = {
    {"CHECKSUM", &checksum, 0xBA59, FIGURE_HEX}, {"SPACINGS", &spacings, 865, FIGURE_DECIMAL},
    {"RAMS", &rams, 7, FIGURE_DECIMAL},          {"SWERVES", &swerves, 60, FIGURE_DECIMAL},
    {"STRIKES", &strikes, 3, FIGURE_DECIMAL},    {"HOLDS", &holds, 318, FIGURE_DECIMAL},
};

static void chase(void)
{
    while (scene_frame < SCENE_FRAMES) {
        frame_next();
        view_show_cars();
        if (!frame_resting)
            scene_step();
        view_scroll();
        verdict_step();
    }
    frame_wait();
    view_show_cars();
}

void main(void)
{
    frame_init();
    scene_lay_road();
    view_init();
    for (;;) {
        scene_start();
        verdict_begin(panel_page, figures);
        view_start();
        chase();
        verdict_give();
    }
}
