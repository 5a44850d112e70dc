; The part of destructible_char_terrain.s that sets up the tables, the tiles and the map.

; Adds a byte to a pointer. Clobbers: A
.macro advance pointer, amount
        lda pointer
        clc
        adc #amount
        sta pointer
        bcc :+
        inc pointer+1
:
.endmacro

; Clobbers: A
.macro copy_word from, to
        lda from
        sta to
        lda from+1
        sta to+1
.endmacro

; Clobbers: A
.macro point pointer, address
        lda #<(address)
        sta pointer
        lda #>(address)
        sta pointer+1
.endmacro

; Fills the tables that turn coordinates and codes into addresses. Clobbers: A, X, Y
.proc _terrain_init
        point terrain_source, terrain_charset
        point terrain_cell, terrain_map + FIRST_ROW * SCREEN_COLUMNS
        ldx #0
entry:  lda terrain_source
        sta terrain_glyph_lo,x
        sta terrain_shape_lo,x
        lda terrain_source+1
        sta terrain_glyph_hi,x
        sta terrain_shape_hi,x
        advance terrain_source, 8

        txa
        lsr
        lsr
        cpx #256 - 4
        bcc :+
        lda #<-1                        ; so that a span that starts left of the level enters it
:       sta terrain_column_of,x
        txa
        and #3
        tay
        asl
        sta terrain_shift_of,x
        lda pixel_masks,y
        sta terrain_mask_of,x

        cpx #TERRAIN_HEIGHT
        bcc :+
        point terrain_cell, outside_row
:       lda terrain_cell
        sta terrain_row_lo,x
        lda terrain_cell+1
        sta terrain_row_hi,x
        inx
        beq edges
        txa
        and #7
        bne entry
        advance terrain_cell, SCREEN_COLUMNS
        jmp entry

edges:  lda #OUTSIDE
        ldx #SCREEN_COLUMNS - 1
:       sta outside_row,x
        dex
        bpl :-
        sta terrain_all_solid + OUTSIDE
        jmp terrain_forget_figures
.endproc

; In: terrain_tiles, terrain_materials, terrain_level   Clobbers: A, X, Y
.proc _terrain_load
        jsr load_tiles
        jsr load_map
        ldx #POOL
        stx _terrain_free
        stx _terrain_low_water
        ldy #TERRAIN_FIRST_PRIVATE
:       tya
        sta free_codes-1,x
        iny
        dex
        bne :-
        stx _terrain_freed
        stx _terrain_refused
        jmp terrain_forget_figures
.endproc

; Copies the tiles into the character sets. Clobbers: A, X, Y
.proc load_tiles
        lda #NO_TILE
        ldx #0
:       sta tile_with_sum,x
        inx
        bne :-
        copy_word _terrain_tiles, terrain_source
        copy_word _terrain_materials, terrain_cell

tile:   jsr copy_tile
        lda terrain_target
        sta terrain_shape_lo,x
        lda terrain_target+1
        sta terrain_shape_hi,x
        lda #0
        ldy #7
:       clc
        adc (terrain_source),y
        dey
        bpl :-
        sta sum_of,x
        jsr look_for_gaps
        advance terrain_source, 8

        txa
        tay
        lda (terrain_cell),y
        sta material_of,x
        beq soil
        cmp #Material::SCENERY
        bne next
        lda #0                          ; as solid as the blank tile
        sta sum_of,x
        sta terrain_all_solid,x
        sta terrain_shape_lo,x
        lda #>terrain_charset
        sta terrain_shape_hi,x
        bne next
soil:   ldy sum_of,x
        lda tile_with_sum,y
        sta same_sum,x
        txa
        sta tile_with_sum,y
next:   inx
        cpx _terrain_tile_count
        bcc tile
        rts
.endproc

; In: X = tile, terrain_source = its glyph   Out: terrain_all_solid   Clobbers: A, Y
.proc look_for_gaps
        ldy #7
row:    lda (terrain_source),y
        lsr
        ora (terrain_source),y          ; the low bit of each pair says whether it has ink
        and #%01010101
        cmp #%01010101
        bne gap
        dey
        bpl row
        bmi store
gap:    lda #0
store:  sta terrain_all_solid,x
        rts
.endproc

; Clobbers: A, X, Y
.proc load_map
        copy_word _terrain_level, terrain_source
        point terrain_cell, terrain_map + FIRST_ROW * SCREEN_COLUMNS
        point terrain_page, _terrain_screen + FIRST_ROW * SCREEN_COLUMNS
        point terrain_target, _terrain_screen + (TERRAIN_PAGES - 1) * TERRAIN_SCREEN_SIZE + FIRST_ROW * SCREEN_COLUMNS
        ldx #TERRAIN_ROWS
row:    ldy #SCREEN_COLUMNS - 1
:       lda (terrain_source),y
        sta (terrain_cell),y
        sta (terrain_page),y
        sta (terrain_target),y
        dey
        bpl :-
        advance terrain_source, SCREEN_COLUMNS
        advance terrain_cell, SCREEN_COLUMNS
        advance terrain_page, SCREEN_COLUMNS
        advance terrain_target, SCREEN_COLUMNS
        dex
        bne row
        rts
.endproc

; In: terrain_tile, terrain_glyph   Clobbers: A, X, Y
.proc _terrain_replace_tile
        copy_word _terrain_glyph, terrain_source
        ldx _terrain_tile
        ; falls into copy_tile
.endproc

; In: X = tile, terrain_source   Out: terrain_target = its glyph   Clobbers: A, Y
.proc copy_tile
        lda terrain_glyph_lo,x
        sta terrain_target
        sta terrain_page
        lda terrain_glyph_hi,x
        sta terrain_target+1
        clc
        adc #>((TERRAIN_PAGES - 1) * TERRAIN_CHARSET_SIZE)
        sta terrain_page+1
        ldy #7
:       lda (terrain_source),y
        sta (terrain_target),y
        sta (terrain_page),y
        dey
        bpl :-
        rts
.endproc
