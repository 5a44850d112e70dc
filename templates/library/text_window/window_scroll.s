; The window's page, and its scrolling in two parts that each fit a frame.

.include "c64.inc"

.export _window_page, _window_scroll_top, _window_scroll_rest

COLUMNS = 40
TOP     = TEXT_WINDOW_FIRST_ROW * COLUMNS
BOTTOM  = 24 * COLUMNS
MOVED   = 24 - TEXT_WINDOW_FIRST_ROW    ; rows
REST    = .min(12, MOVED)               ; of those, the ones at the bottom

.segment "SCREENS"
.align $400
_window_page:   .res $400

.code

; Four rows at a time: a loop for each would be slow, and one for all would meet the beam.
.macro MOVE_UP first, rows
    .repeat (rows + 3) / 4, group
        ldx #COLUMNS - 1
:
        .repeat .min(4, rows - 4 * group), row
        lda _window_page + TOP + COLUMNS * (first + 4 * group + row + 1),x
        sta _window_page + TOP + COLUMNS * (first + 4 * group + row),x
        lda COLOUR_RAM + TOP + COLUMNS * (first + 4 * group + row + 1),x
        sta COLOUR_RAM + TOP + COLUMNS * (first + 4 * group + row),x
        .endrepeat
        dex
        bpl :-
    .endrepeat
.endmacro

; Moves up the rows that a tall window has above its last thirteen. Clobbers: A, X
_window_scroll_top:
        MOVE_UP 0, (MOVED - REST)
        rts

; Moves up the others, and blanks the bottom row. Clobbers: A, X
_window_scroll_rest:
        MOVE_UP (MOVED - REST), REST
        ldx #COLUMNS - 1
        lda #' '
blank:  sta _window_page + BOTTOM,x
        dex
        bpl blank
        rts
