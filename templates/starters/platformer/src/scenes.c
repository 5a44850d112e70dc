// What goes with a level besides its map. levels.txt picks a scene by its place in this table.
#include "game.h"

#define SKY(name, NAME) \
    name##_chars, name##_cells, name##_colour, \
    NAME##_BACKGROUND, NAME##_MULTICOLOUR1, NAME##_MULTICOLOUR2

const Scene scenes[] = {
    {"SUNDOWN WOOD", SKY(sky1, SKY1), MOTION_PINES, TUNE_WOOD},
    {"MOONLIT KEEP", SKY(sky2, SKY2), MOTION_RUINS, TUNE_KEEP},
    {"AURORA PASS", SKY(sky3, SKY3), MOTION_FIRS, TUNE_PASS},
};

const Scene *scene;
