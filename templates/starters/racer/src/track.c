// Reads a track of assets/tracks.txt: its colours, its bends and hills, and what stands beside it.
#include "game.h"
#include "unpack.h"

#define LONGEST_TRACK 240
#define BEND_STEP 8       // the road bends one step further each time that `pace` adds up to this
#define BENDS_TO_A_HILL 4 // and for every so many of those, it rises or falls by one

#define TRACK_ROWS 4
#define LEFT_VERGE track_symbols
#define BENDS (track_symbols + 256)
#define HILLS (track_symbols + 2 * 256)
#define RIGHT_VERGE (track_symbols + 3 * 256)

// The look of each symbol on a verge, and whether it takes the track's colour of leaves.
static const struct {
    uint8_t symbol, look, has_leaves;
} scenery[] = {
    {LEGEND_PALM, FIGURES_PALM, 1},
    {LEGEND_OAK, FIGURES_OAK, 1},
    {LEGEND_FIR, FIGURES_FIR, 1},
    {LEGEND_CACTUS, FIGURES_CACTUS, 1},
    {LEGEND_ROCK, FIGURES_ROCK, 0},
    {LEGEND_LAMP, FIGURES_LAMP, 0},
    {LEGEND_LEFT_SIGN, FIGURES_LEFT_SIGN, 0},
    {LEGEND_RIGHT_SIGN, FIGURES_RIGHT_SIGN, 0},
    {LEGEND_CHECKPOINT, FIGURES_FLAG, 0},
};

uint8_t track, track_length, stretch;
extern uint8_t track_symbols[TRACK_ROWS * 256];
static uint8_t look_of[LEGEND_TILE_COUNT], colour_of[LEGEND_TILE_COUNT];
static uint8_t travelled, until_hill;
static uint8_t next_column, next_is_right, next_slot; // of the next thing on a verge
static uint16_t next_due;                             // where the thing that has its slot stands

uint8_t track_is_sharp(uint8_t column)
{
    uint8_t bend = legend_bend[BENDS[column]];

    return IS_SHARP(bend);
}

static void unpack_map(uint8_t low, uint8_t high)
{
    unpack_source = (const uint8_t *)(low | high << 8);
    unpack_target = track_symbols;
    unpack();
}

// Gives each row 256 bytes, which are blank beyond the finish.
static void read_rows(void)
{
    uint8_t row = TRACK_ROWS;
    uint8_t *symbols;

    REQUIRE(TRACKS_WIDTH, 1, LONGEST_TRACK, a_track_may_have_240_columns);
    REQUIRE(TRACKS_HEIGHT, TRACK_ROWS, TRACK_ROWS, a_track_must_have_4_rows);
    track_length = tracks_width[track];
    unpack_map(tracks_map_lo[track], tracks_map_hi[track]);
    while (row--) {
        symbols = track_symbols + row * 256;
        memmove(symbols, track_symbols + row * track_length, track_length);
        memset(symbols + track_length, LEGEND_NOTHING, 256 - track_length);
    }
    LEFT_VERGE[track_length] = RIGHT_VERGE[track_length] = LEGEND_CHECKPOINT;
}

static void choose_colours(void)
{
    uint8_t i, symbol;

    road_colours.high_sky = tracks_high_sky[track];
    road_colours.low_sky = tracks_low_sky[track];
    road_colours.peaks = tracks_peaks[track];
    road_colours.far_hill = tracks_far_hill[track];
    road_colours.near_hill = tracks_near_hill[track];
    road_colours.beyond = tracks_beyond[track];
    road_colours.ground[0] = tracks_ground1[track];
    road_colours.ground[1] = tracks_ground2[track];
    road_colours.tarmac = tracks_tarmac[track];
    road_colours.stripe[0] = tracks_stripe1[track];
    road_colours.stripe[1] = tracks_stripe2[track];
    road_colours.paint = tracks_paint[track];
    memset(look_of, THING_NONE, sizeof look_of);
    for (i = 0; i < sizeof scenery / sizeof scenery[0]; ++i) {
        symbol = scenery[i].symbol;
        look_of[symbol] = scenery[i].look;
        colour_of[symbol] = figures_colour[scenery[i].look];
        if (scenery[i].has_leaves)
            colour_of[symbol] = tracks_leaves[track];
    }
}

// Things stand half a stretch apart, on alternate verges. A checkpoint's flags face each other.
static void place_next_thing(void)
{
    uint8_t slot = next_slot;
    uint8_t symbol;

    thing_at_hi[slot] = next_column;
    if (next_is_right) {
        symbol = RIGHT_VERGE[next_column];
        thing_side[slot] = THING_MIDDLE + legend_side[symbol];
        thing_at_lo[slot] = symbol == LEGEND_CHECKPOINT ? 0 : 128;
        ++next_column;
    } else {
        symbol = LEFT_VERGE[next_column];
        thing_side[slot] = THING_MIDDLE - legend_side[symbol];
        thing_at_lo[slot] = 0;
    }
    thing_look[slot] = look_of[symbol];
    thing_colour[slot] = colour_of[symbol];
    next_is_right ^= 1;
    if (++next_slot == THINGS)
        next_slot = CARS;
    next_due = thing_at_hi[next_slot] << 8;
    next_due += thing_at_lo[next_slot];
}

// Once the car has passed a thing, its slot goes to the next. Returns 0 if none was due.
uint8_t track_place_thing(void)
{
    if (road_position <= next_due)
        return 0;
    place_next_thing();
    return 1;
}

void track_load(void)
{
    uint8_t skyline = tracks_skyline[track];

    REQUIRE(SKYLINES_WIDTH, 64, ROAD_SKYLINE_COLUMNS, a_skyline_must_have_64_columns);
    REQUIRE(SKYLINES_HEIGHT, 5, ROAD_SKYLINE_ROWS, a_skyline_must_have_5_rows);
    choose_colours();
    road_position = road_heading = 0;
    road_bend = road_hill = road_camera = 0;
    unpack_map(skylines_map_lo[skyline], skylines_map_hi[skyline]);
    road_open(sky_chars, track_symbols);
    read_rows();
    stretch = travelled = next_column = next_is_right = 0;
    until_hill = BENDS_TO_A_HILL;
    things_clear();
    next_slot = CARS;
    do
        place_next_thing();
    while (next_slot != CARS);
}

// Eases the road into the shape of its stretch, so that it stands still when the car does.
void track_follow(void)
{
    uint8_t symbol, column = road_position >> 8;

    if (column != stretch) {
        stretch = column;
        if (LEFT_VERGE[stretch] == LEGEND_CHECKPOINT && stretch < track_length &&
            state == STATE_RACING)
            race_pass_checkpoint();
    }
    travelled += pace;
    if (travelled < BEND_STEP)
        return;
    travelled &= BEND_STEP - 1;
    symbol = BENDS[stretch];
    STEP_TOWARDS(road_bend, legend_bend[symbol]);
    if (--until_hill)
        return;
    until_hill = BENDS_TO_A_HILL;
    symbol = HILLS[stretch];
    STEP_TOWARDS(road_hill, legend_hill[symbol]);
}
