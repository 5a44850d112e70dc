; A bullet's place is its tile and 256ths of a tile, so the map is found with no shifts. It is rubbed
; out with the map's own character, so bullets may cross and tiles may change under them.
; A hidden page is always drawn whole from the map, so none needs rubbing out after a flip.

.include "c64.inc"
.include "world_roaming.inc"

.import _scroll_page, look_half_width, look_height, look_group
.export _bullet_fire_given, _bullets_move_half, _bullets_show, _bullets_clear
.export _gun_given, _bullet_news, _bullet_life

COUNT        = WORLD_BULLETS_COUNT
AT_OTHERS    = COUNT - WORLD_BULLETS_AT_PLAYERS  ; the first bullets
WIDEST       = WORLD_HITS_HALF_WIDTH
VIEW_COLUMNS = 40 - WORLD_SCROLL_ACROSS
CHEST        = 8                        ; pixels above the feet
OVER_LOW     = 4                        ; added to a character code

.assert AT_OTHERS > 0, error, "world_bullets: the count must be more than the option at_players"

.enum
        NO_NEWS
        HIT_PLAYER
        HIT_OTHER
        HIT_TILE
.endenum

.struct Gun
        speed      .byte
        frames     .byte
        code       .byte
        at_players .byte
.endstruct

.zeropage
pointer:      .res 2
point_x:      .res 1                    ; the low bytes of its place in pixels
point_y:      .res 1
scratch:      .res 1
near_start:   .res 1
first_column: .res 1                    ; the page's corner in the world, in cells
first_row:    .res 1

.bss
_gun_given:   .res 2
_bullet_news: .res 1
bullet:       .res 1
reach:        .res 1
half:         .res 1
page:         .res 1
_bullet_life: .res COUNT
column:       .res COUNT
row:          .res COUNT
within_x:     .res COUNT
within_y:     .res COUNT
stride_x:     .res COUNT                ; what a move adds to those, signed
stride_y:     .res COUNT
first_code:   .res COUNT
code:         .res COUNT
cell_low:     .res COUNT
cell_high:    .res COUNT                ; 0 until it is drawn

.rodata
line_low:
.repeat VIEW_ROWS, line
        .byte <(SCREEN_COLUMNS * line)
.endrepeat
line_high:
.repeat VIEW_ROWS, line
        .byte >(SCREEN_COLUMNS * line)
.endrepeat

.code

; In: Y = the low byte of a place, A = its high byte, X = bullet   Clobbers: A
.macro SET_PLACE tile, within
        TILE_OF_Y_A
        sta tile,x
        tya
        asl
        asl
        asl
        asl
        sta within,x
.endmacro

; In: body_given, body_value = heading, gun_given   Out: bullet_news = 1, or 0 if none is free
; Clobbers: A, X, Y
.proc _bullet_fire_given
        lda _gun_given
        sta pointer
        lda _gun_given + 1
        sta pointer + 1
        ldy #Gun::at_players
        lda (pointer),y
        beq at_others
        ldx #COUNT - 1
:       lda _bullet_life,x
        beq free
        dex
        cpx #AT_OTHERS
        bcs :-
        bcc none
at_others:
        ldx #AT_OTHERS - 1
:       lda _bullet_life,x
        beq free
        dex
        bpl :-
none:   lda #0
        sta _bullet_news
        rts

free:   sta cell_high,x
        dey
        lda (pointer),y
        sta first_code,x
        dey
        lda (pointer),y
        lsr
        sta _bullet_life,x
        dey
        lda (pointer),y
        asl
        pha
        lda _body_value
        and #7
        tay
        pla
        jsr heading_speeds
        lda speed_across
        sta stride_x,x
        lda speed_down
        sta stride_y,x

        ldy _body_given
        lda body_y,y
        sec
        sbc #CHEST
        sta point_y
        lda body_y + 1,y
        sbc #0
        sta scratch
        lda body_x,y
        sta point_x
        lda body_x + 1,y
        ldy point_x
        SET_PLACE column, within_x
        ldy point_y
        lda scratch
        SET_PLACE row, within_y
        lda #1
        sta _bullet_news
        rts
.endproc

; In: X = bullet   Out: Y = its tile   Clobbers: A
.macro FIND_TILE
        ldy row,x
        lda world_row_low,y
        sta pointer
        lda world_row_high,y
        sta pointer + 1
        ldy column,x
        lda (pointer),y
        tay
.endmacro

; In: X = bullet   Clobbers: A
.macro ADVANCE tile, within, stride
        .local back, done
        clc
        lda stride,x
        bmi back
        adc within,x
        bcc done
        inc tile,x
        bcs done
back:   adc within,x
        bcs done
        dec tile,x
done:   sta within,x
.endmacro

; After a hit, the rest of this half lose their move.
; Out: bullet_news, and what the header says with it   Clobbers: A, X, Y
.proc _bullets_move_half
        lda #NO_NEWS
        sta _bullet_news
        lda half
        eor #1
        sta half
        tax
next:   lda _bullet_life,x
        beq pass
        jsr move_bullet
        lda _bullet_news
        bne done
pass:   inx
        inx
        cpx #COUNT
        bcc next
done:   rts
.endproc

; In: X = bullet   Out: bullet_news after a hit, and otherwise X as it was   Clobbers: A, Y
.proc move_bullet
        lda cell_high,x
        beq move
        FIND_TILE
        lda cell_low,x
        sta pointer
        lda cell_high,x
        sta pointer + 1
        lda within_x,x
        asl
        lda within_y,x
        bmi bottom
        lda tile_top_left,y
        bcc rub_out
        lda tile_top_right,y
        bcs rub_out
bottom: lda tile_bottom_left,y
        bcc rub_out
        lda tile_bottom_right,y
rub_out:
        ldy #0
        sta (pointer),y

move:   dec _bullet_life,x
        beq done
        ADVANCE column, within_x, stride_x
        ADVANCE row, within_y, stride_y
        lda row,x
        cmp _world_height
        bcs end
        lda world_last_column
        cmp column,x
        bcc end
        FIND_TILE
        lda tile_kind,y
        bpl flies
        and #TILE_ITEM
        beq end
        sty _world_found
        lda column,x
        sta _world_column
        lda row,x
        sta _world_row
        lda #HIT_TILE
        sta _bullet_news
end:    lda #0
        sta _bullet_life,x
done:   rts

flies:  and #TILE_LOW
        beq :+
        lda #OVER_LOW >> 2
:       sta scratch
        lda within_y,x                  ; bit 6 of each says which half of the cell
        asl
        asl
        rol scratch
        lda within_x,x
        asl
        asl
        lda scratch
        rol
        adc first_code,x
        sta code,x
        stx bullet
        jsr test_bodies
        ldx bullet
        lda _bullet_news
        bne end
        ; fall through
.endproc

; In: X = bullet   Out: A = the cell's distance from the page's corner
.macro CELL_OF tile, within, first
        lda within,x
        asl
        lda tile,x
        rol
        sec
        sbc first
.endmacro

; One that is off the page ends. In: X = bullet   Clobbers: A, Y
.proc draw_bullet
        CELL_OF row, within_y, first_row
        cmp #VIEW_ROWS
        bcs off_page
        tay
        CELL_OF column, within_x, first_column
        cmp #VIEW_COLUMNS
        bcs off_page
        adc line_low,y
        sta pointer
        sta cell_low,x
        lda page
        adc line_high,y
        sta pointer + 1
        sta cell_high,x
        lda code,x
        ldy #0
        sta (pointer),y
        rts
off_page:
        lda #0
        sta _bullet_life,x
        rts
.endproc

; In: X = bullet   Out: A = the low byte of its place in pixels   Clobbers: Y
.macro LOW_PIXELS tile, within
        ldy within,x
        lda tile,x
        TILE_OF_Y_A
.endmacro

; Most are ruled out by the low byte of their x, or else of their y. In: carry set   Clobbers: A, X, Y
.macro TEST_EACH first, count
.repeat count, number
        lda body_x + (first + number) * BODY_SIZE
        sbc near_start
        cmp #2 * WIDEST
        bcs :+
        ldy body_look + (first + number) * BODY_SIZE
        lda body_y + (first + number) * BODY_SIZE
        sbc point_y                     ; one less, for the clear carry
        cmp look_height,y
        bcs :+
        ldx #(first + number) * BODY_SIZE
        jsr test_closely
:
.endrepeat
        rts
.endmacro

; In: X = bullet   Out: bullet_news and body_found, after a hit   Clobbers: A, X, Y
.proc test_bodies
        LOW_PIXELS row, within_y
        sta point_y
        dec point_y
        LOW_PIXELS column, within_x
        sta point_x
        sec
        sbc #WIDEST
        sta near_start
        cpx #AT_OTHERS
        bcc others
        TEST_EACH 0, ::PLAYERS
others: sec
        TEST_EACH ::PLAYERS, ::BODIES - ::PLAYERS
.endproc

; After a hit it returns to its caller's caller.
; In: X = body, Y = its look, bullet, point_x, point_y   Out: carry set   Clobbers: A, Y
.proc test_closely
        lda body_type,x
        beq apart
        lda look_group,y
        beq apart
        lda look_half_width,y
        sta reach

        ldy bullet                      ; the feet are that little below it, and not a page away
        lda row,y
        tay
        inc point_y
        lda body_y,x
        cmp point_y
        dec point_y
        lda body_y + 1,x
        sbc sixteenth,y
        bne apart

        ldy bullet
        lda column,y
        tay
        lda body_x,x
        sec
        sbc point_x
        sta scratch
        lda body_x + 1,x
        sbc sixteenth,y
        beq right
        cmp #$ff
        bne apart
        lda scratch
        clc
        adc reach
        bcc apart
        bne hit
apart:  sec
done:   rts
right:  lda scratch
        cmp reach
        bcs done
hit:    pla
        pla
        cpx #PLAYERS * BODY_SIZE
        lda #HIT_PLAYER
        adc #0
        sta _bullet_news
        jmp body_give
.endproc

; In: a coordinate of the camera   Out: its cell, modulo 256   Clobbers: A
.macro FIND_CORNER first, place
        lda place
        sta first
        lda place + 1
.repeat 3
        lsr
        ror first
.endrepeat
.endmacro

; Clobbers: A, X, Y
.proc _bullets_clear
        lda #0
        sta half
        sta page
        ldx #COUNT - 1
:       sta _bullet_life,x
        dex
        bpl :-
        ; fall through
.endproc

; Draws them all on a page that has just been flipped to.
; In: scroll_page, the camera   Clobbers: A, X, Y
.proc _bullets_show
        lda _scroll_page
        cmp page
        beq done
        sta page
        FIND_CORNER first_column, _camera_x
        FIND_CORNER first_row, _camera_y
        ldx #COUNT - 1
next:   lda _bullet_life,x
        beq pass
        lda cell_high,x
        beq pass
        jsr draw_bullet
pass:   dex
        bpl next
done:   rts
.endproc
