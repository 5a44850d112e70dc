/* A white box walks along a row with pits in it, to a flag. Storing a number in `fault` plants one. */
#include <string.h>
#include "config.h"
#include "frame_sync_loop.h"

#define AT(address) (*(volatile unsigned char *)(address))
#define SCREEN ((unsigned char *)0xC000)
#define GOAL 300
#define PIT 120

enum { TITLE, PLAY, WON = 5, LOST };
enum { SLOW = 1, SILENT, FLICKER, POISON, JAM, HANG };

unsigned int x = 40;
signed char dx;
unsigned char state, air, fault, steps, coins, health = 9;
unsigned char score[3];
unsigned int marks[2] = {300, 1000};

static void say(const char *text, unsigned char row)
{
    unsigned char *cell = SCREEN + 40 * row;
    while (*text)
        *cell++ = *text++ & 63;
}

void dawdle(void)
{
    unsigned int i;
    for (i = 0; i < 900; ++i)
        AT(0xC7F0) = 0;
}

void poison(void) { health = 77; }

void play_note(void)
{
    AT(0xD404) = 0x10;
    AT(0xD401) = steps | 1;
    AT(0xD404) = 0x11;
}

void add_coin(void)
{
    ++coins;
    ++score[1];
    SCREEN[40 + 7] = '0' + score[1];
}

void walk(unsigned char stick)
{
    dx = stick & 8 ? 2 : stick & 4 && x > 40 ? -2 : 0;
    x += dx;
    if (dx > 0 && !((unsigned char)x & 63) && coins < 9)
        add_coin();
    if (air)
        --air;
    else if (x >= PIT && x < PIT + 20)
        state = LOST;
    else if (stick & 16)
        air = 16;
    if (x >= GOAL) {
        state = WON;
        AT(0xD020) = 5;
        AT(0x02FF) = 1;
        say("WELL DONE ", 0);
    }
}

void main(void)
{
    unsigned char stick;
    memset(SCREEN, ' ', 1000);
    memset((void *)0xD800, 1, 1000);
    AT(1) = 0x33;
    memcpy((void *)0xE800, (void *)0xD000, 512);
    AT(1) = 0x35;
    memset((void *)0xC800, 255, 63);
    SCREEN[0x3F8] = 0x20;
    AT(0xD018) = 0x0A;
    AT(0xD021) = 6;
    AT(0xD027) = 7;
    AT(0xD001) = 100;
    AT(0xD406) = 0xF0;
    AT(0xD418) = 15;
    say("PRESS FIRE", 0);
    say("SCORE 000", 1);
    say("F00255 W11758 T06212", 24);
    AT(0xD011) = 0x1B;
    frame_init();
    for (;;) {
        frame_wait();
        AT(0xD000) = x;
        AT(0xD010) = x >> 8;
        AT(0xD015) = fault != FLICKER || steps != 20;
        stick = ~AT(0xDC00);
        if (state == TITLE && stick & 16) {
            state = PLAY;
            say("GO        ", 0);
        } else if (state == PLAY) {
            ++steps;
            walk(stick);
            if (fault != SILENT && !(steps & 7))
                play_note();
            if (steps == 20 && fault == SLOW)
                dawdle();
            if (steps == 20 && fault == POISON)
                poison();
            if (steps == 20 && fault == JAM) {
                AT(0x0340) = 2;
                ((void (*)(void))0x0340)();
            }
            while (steps == 20 && fault == HANG)
                ;
        }
    }
}
