/* The first figure is the score, with points added. Each other is a number of two digits. */
#include "config.h"
#include "decimal_print.h"

unsigned char page[1000];
unsigned int points;
unsigned char lives;

void bench_setup(void) {}

void bench_prepare(void)
{
    static const unsigned int worth[] = {10, 50, 100, 10, 250, 100, 1000};
    static unsigned char next;

    points = worth[next];
    next = (next + 1) % 7;
    lives = (lives + 7) % 40;
}

void bench_frame(void)
{
    unsigned char i;

    score_add(points);
    print_at(page, 6, 23);
    print_score();
    for (i = 1; i < DECIMAL_PRINT_COUNT; ++i) {
        print_at(page, 20, 23);
        print_number(lives, 2);
    }
}
