; A flood fill that gives each tile of the maze its distance from one of them, a little in each frame.

.export _flood_start, _flood_step, _distance, _unfilled

TILES = 176
ROW = 16
TILES_A_STEP = 12
UNSEEN = 255

.bss
_unfilled: .res TILES           ; UNSEEN for a corridor, and any other value for a wall
_distance: .res TILES
queue: .res TILES
head: .res 1
tail: .res 1
left: .res 1
next_distance: .res 1

.code

; Forgets every distance, and starts from a tile.
; In: A = the tile   Out: nothing   Clobbers: A, X, Y
.proc _flood_start
    sta queue
    tay
    ldx #TILES
clear:
    lda _unfilled - 1,x
    sta _distance - 1,x
    dex
    bne clear
    stx head
    txa
    sta _distance,y
    inx
    stx tail
    rts
.endproc

; Queues the tile at an offset from tile Y, if it is new. X is the queue's tail.
.macro VISIT offset
    .local seen
    lda _distance + offset,y
    cmp #UNSEEN
    bne seen
    lda next_distance
    sta _distance + offset,y
    tya
    clc
    adc #<(offset)
    sta queue,x
    inx
seen:
.endmacro

; Spreads from the next TILES_A_STEP tiles.
; In: nothing   Out: distance   Clobbers: A, X, Y
.proc _flood_step
    lda #TILES_A_STEP
    sta left
    ldx tail
tile:
    cpx head
    beq done
    ldy head
    inc head
    lda queue,y
    tay
    lda _distance,y
    clc
    adc #1
    sta next_distance
    VISIT -ROW
    VISIT -1
    VISIT 1
    VISIT ROW
    dec left
    bne tile
done:
    stx tail
    rts
.endproc
