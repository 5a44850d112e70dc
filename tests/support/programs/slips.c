// On its tenth frame, makes the slip that `fault` numbers. A comment names each for the tests.
#include <string.h>
#include "assets.h"
#include "c64.h"
#include "frame_sync_loop.h"

#ifdef __CC65__
#define APART
#else
#define APART __noinline
#endif

struct foe { uint8_t kind; int16_t hp; };

extern uint8_t shared_row[4], spare_code[];
extern volatile uint16_t ticks;
extern void (*hook)(void);
void start_timer(void);
void start_again(void);
uint8_t descend(uint8_t left, uint8_t count, uint8_t looked_at);

uint8_t fault, clock, eight = 8, total, sum, timer;
uint8_t trail[8] = {1};
uint8_t lives[2] = {3};
uint8_t name[12];
struct foe foes[3];
uint16_t scores[4], copy;
const uint8_t colours[8] = {1, 7, 3, 5, 4, 2, 6, 9};
uint8_t *rows[2] = {trail, name};
struct foe *target;
void (*callback)(void);

APART void fill(uint8_t *cells, uint8_t count)
{
    while (count--)
        *cells++ = clock; // fill
}

APART void choose(uint8_t count)
{
    uint8_t picks[8];

    fill(picks, count); // local array
    if (picks[eight - 1] == 77) // unset local
        ++lives[0];
}

APART uint8_t count_calls(void)
{
    static uint8_t calls;

    if (++calls == 200)
        calls = 0;
    return calls;
}

APART void innocent(void)
{
    uint8_t i;

    for (i = 1; i <= eight; ++i)
        trail[i - 1] = colours[i - 1];
    fill(rows[clock & 1], eight);
    memcpy(name, "ELEVEN LONG", eight + 4);
    memset(foes, 0, sizeof foes);
    choose(eight);
    descend(2, 40, 39);
    total = colours[eight]; // a stray read that nothing uses
    total = count_calls();
    VIC_BORDER = total + *(uint8_t *)0x9000 * 0;
}

void beat(void)
{
    rows[1][timer & 7] = clock; // in interrupt
}

APART void copy_ticks(void)
{
    uint8_t i;

    start_timer();
    for (i = 0; i < 250; ++i) {
        copy = ticks; // torn
        fill(name, 8 + (i & 3));
    }
}

APART void colour_all(uint16_t cells)
{
    memset(COLOUR_RAM, 1, cells); // colours by memset
}

APART void colour_one(uint16_t cell)
{
    COLOUR_RAM[cell] = 0xff; // colours by index
}

APART void slip(void)
{
    uint8_t i;

    switch (fault) {
    case 1: for (i = 0; i <= eight; ++i) trail[i] = clock; break; // index
    case 2: VIC_BORDER = colours[eight]; break; // read
    case 3: fill(trail, eight + 1); break; // pointer
    case 4: memset(name, clock, eight + 5); break; // memset
    case 5: memcpy(trail, name, eight + 2); break; // memcpy
    case 6: for (i = 0; i < eight / 2; ++i) foes[i].hp = clock; break; // struct
    case 7: scores[eight - 4] = clock; break; // words
    case 8: rows[eight - 7][eight + 4] = clock; ++sum; break; // table of pointers
    case 9: choose(eight + 1); break;
    case 10: target->hp = clock; break; // null
    case 11: choose(eight - 1); break;
    case 12: VIC_BORDER = *(volatile uint8_t *)0x9000; break; // power-on
    case 13: **(uint8_t * volatile *)0x9002 = 0; break; // wild
    case 14: ((uint8_t *)colours)[eight - 1] = clock; break; // constant
    case 15: ((uint8_t *)font_chars)[eight] = clock; break; // asset
    case 16: *(volatile uint8_t *)spare_code = clock; break; // code
    case 17: callback(); break; // callback
    case 18: for (i = 0; i < eight - 3; ++i) shared_row[i] = clock; break; // assembly's
    case 19: for (i = 0; i <= eight; ++i) sum += colours[i]; break; // sum
    case 20: case 21: timer = colours[eight]; break; // timer
    case 22: hook = beat; start_timer(); break;
    case 23: copy_ticks(); break;
    case 24: total = descend(eight * 3, eight, 0); break;
    case 25: start_again(); break;
    case 26: descend(0, 41, 0); break;
    case 27: descend(1, eight, eight); break;
    case 28: colour_all(1018 + eight); break;
    case 29: colour_one(eight * 128); break;
    case 30: colour_all(1016 + eight); colour_one(eight * 128 - 1); ++sum; break;
    }
}

void main(void)
{
    frame_init();
    for (;;) {
        frame_wait();
        innocent();
        if (++clock == 10)
            slip();
        if (timer && --timer < 200 && fault == 20)
            VIC_BACKGROUND = clock;
    }
}
