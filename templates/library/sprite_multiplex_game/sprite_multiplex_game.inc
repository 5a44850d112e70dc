; What the multiplexer's two halves share: the main loop fills one of two lists of sprites,
; sorted from the top down, while the interrupts show the other.

.include "config.inc"
.include "sprite_slots.inc"

COUNT = SPRITE_MULTIPLEX_GAME_COUNT
HARDWARE = 8
PADDING = HARDWARE - 1                  ; zeros before a list, for looking back past its start
LIST_SIZE = PADDING + COUNT + 1         ; three y of 0 end a list, and may be the next one's padding
FIRST_LIST = PADDING
SECOND_LIST = PADDING + LIST_SIZE

; A sprite at y shows on lines y + 1 to y + 21, so its hardware is free from line y + 22.
BUSY_LINES = SPRITE_HEIGHT + 1
; The lines it takes to set up one, three, five and eight sprites, interrupt included, while the
; VIC-II steals all it can.
LINES_FOR_1 = 3
LINES_FOR_3 = 7
LINES_FOR_5 = 10
LINES_FOR_8 = 15

; Entry n of a list goes to hardware sprite 7 - n % 8, or with fewer than eight, count - 1 - n.
.global list_x, list_x_high, list_y, list_pointer, list_colour
.globalzp built_list, built_length, built_screen, built_ready
.global show_init
