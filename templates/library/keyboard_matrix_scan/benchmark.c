#include "keyboard_matrix_scan.h"

unsigned char step;

void bench_setup(void) {}

void bench_prepare(void)
{
    /* Nobody types here, so one frame in four pretends that the last key has just been let go. */
    if ((++step & 3) == 0)
        key_columns[7] = key_any = 0x80;
}

void bench_frame(void)
{
    key_scan();
}
