// One tick of c64-kb's terrain scenario for each frame, starting at raster line 256 as there.
// terrain.py supplies the level and gives the jobs.
#include "c64.h"
#include "creature_state_machine.h"
#include "destructible_char_terrain.h"

#define HATCH_X 22
#define HATCH_Y 12

extern const unsigned char tiles[], materials[], level[], glyphs[];

unsigned char ticks, job_for, job;

// terrain.py times a tick from one of these to the other.
void tick_begins(void) {}
void tick_ends(void) { job = 0; }

static void tick(void)
{
    terrain_erase();
    if (!(ticks++ & 7))
        creature_release(HATCH_X, HATCH_Y);
    if (job)
        creature_assign(job_for, job);
    creatures_update(0, CREATURES);
    creatures_draw(0, CREATURES);
}

void main(void)
{
    terrain_init();
    creatures_init(glyphs);
    terrain_tile_count = 3;
    terrain_tiles = tiles;
    terrain_materials = materials;
    terrain_level = level;
    terrain_load();
    creatures_reset();
    VIC_MEMORY = terrain_d018;
    VIC_CONTROL1 = CONTROL1_TEXT;
    for (;;) {
        while (VIC_CONTROL1 & CONTROL1_RASTER_HIGH) {}
        while (!(VIC_CONTROL1 & CONTROL1_RASTER_HIGH)) {}
        tick_begins();
        tick();
        tick_ends();
    }
}
