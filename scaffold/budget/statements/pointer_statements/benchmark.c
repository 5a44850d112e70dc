/* Six statements that go through a pointer or index 16-bit values. The condition holds. */
unsigned int position, places[8];
unsigned char low[8], high[8], cells[64];
unsigned char *cell, *rows[8];
unsigned char actor, column;
volatile unsigned char unknown; /* stays 0, but the compiler cannot know */

void bench_setup(void) {}

void bench_prepare(void)
{
    actor = (actor + 1) & 7;
    if (unknown)
        unknown = position + places[actor] + *cell;
    low[actor] = high[actor] = column = unknown;
    rows[actor] = cells + 8 * actor;
}

void bench_frame(void)
{
    position = low[actor] | high[actor] << 8;
    places[actor] = position;
    cell = rows[actor];
    if (cell[column] != 255) {
        cell[column] = actor;
        *cell = column;
    }
}
