; The part of soft_scroll_v.s that turns the tile map into rows of screen codes, bottom row first.

; Out: target = the new row, among those kept   Clobbers: A, X, Y
.proc unpack_row
        lda cell_rows_left
        bne :+
        jsr next_tile_row
:       dec cell_rows_left

        ; Tiles are stored a plane to a cell, and cells are met last to first.
        ldx planes
        ldy planes+1
.repeat ::TILE_WIDTH, cell
        txa
        clc
        sbc plane_size_less_1
        tax
        bcs :+
        dey
:       stx planes + 2 * (TILE_WIDTH - 1 - cell)
        sty planes + 2 * (TILE_WIDTH - 1 - cell) + 1
.endrepeat

        lda next_row
        inc next_row
        point_at_row target
.repeat ::MAP_WIDTH, tile
        ldy #tile
        lda (map_row),y
    .if ::TILE_WIDTH > 1
        tax
    .endif
    .repeat ::TILE_WIDTH, cell
        .if cell > 0
        txa
        .endif
        tay
        lda (planes + 2 * cell),y
        ldy #tile * TILE_WIDTH + cell
        sta (target),y
    .endrepeat
.endrepeat
        rts
.endproc

; Moves map_row up the map, and planes to just past the tiles' last cell.
; Clobbers: A, X, Y
.proc next_tile_row
        lda tile_rows_left
        bne up
        lda tile_rows_left+1
        bne :+
        jsr begin_map
        lda tile_rows_left
        bne up
:       dec tile_rows_left+1
up:     dec tile_rows_left
        sec
        lda map_row
        sbc #MAP_WIDTH
        sta map_row
        bcs :+
        dec map_row+1
:       lda #TILE_HEIGHT
        sta cell_rows_left
        lda tiles_end
        sta planes
        lda tiles_end+1
        sta planes+1
        rts
.endproc

; Sets `result` to `base` + `factor` x the word in source.   Clobbers: A, X, Y, source
.macro scale_and_add result, base, factor
        lda base
        ldx base+1
.repeat 7, power
    .if ((factor) >> power) & 1
        clc
        adc source
        tay
        txa
        adc source+1
        tax
        tya
    .endif
    .if (factor) >> (power + 1)
        asl source
        rol source+1
    .endif
.endrepeat
        sta result
        stx result+1
.endmacro

; Takes up the map and tiles that the game names now.
; Out: map_row = just past the map's bottom row   Clobbers: A, X, Y
.proc begin_map
        inc _scroll_v_maps_begun
        lda _scroll_v_map_rows
        sta tile_rows_left
        sta source
        lda _scroll_v_map_rows+1
        sta tile_rows_left+1
        sta source+1
        scale_and_add map_row, _scroll_v_map, ::MAP_WIDTH

        ldy #0
        ldx _scroll_v_tile_count
        stx source
        bne :+
        iny
:       sty source+1
        dex
        stx plane_size_less_1
        scale_and_add tiles_end, _scroll_v_tiles, ::TILE_WIDTH * ::TILE_HEIGHT
        rts
.endproc

.bss
tiles_end:         .res 2
plane_size_less_1: .res 1
