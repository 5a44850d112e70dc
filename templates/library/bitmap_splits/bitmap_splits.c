#include "bitmap_splits.h"

#include <string.h>

extern unsigned char bitmap_rows[25], bitmap_is_split;
void bitmap_splits_init(void);

static unsigned char is_hooked;

void bitmap_split(const unsigned char *rows)
{
    if (!is_hooked)
        bitmap_splits_init(); // after bitmap_screen's hook, which it overrules
    is_hooked = 1;
    memcpy(bitmap_rows, rows, sizeof bitmap_rows);
    bitmap_is_split = 1;
}
