; The room for the picture on display.
.include "config.inc"

.export _bitmap

.segment "PICTURE"
_bitmap:        .res 400 * PICTURE_WINDOW_ROWS
