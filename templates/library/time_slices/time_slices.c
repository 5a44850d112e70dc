#include "time_slices.h"

#include "c64.h"

#define TICK_LINE 251

// The register has the low byte of the line, which stays below 56 from line 256 to the last.
void slice_check(void)
{
#if !TIME_SLICES_EVERY_CHECK
    if ((uint8_t)(VIC_RASTER - TIME_SLICES_LINE) >= TICK_LINE - TIME_SLICES_LINE)
        return;
#endif
    game_next_frame();
}
