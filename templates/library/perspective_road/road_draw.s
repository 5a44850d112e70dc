; Draws lines of the road. The fine scroll moves a line within a cell for nothing, so its bytes are
; drawn only when it crosses into another cell or changes its scale.

.include "perspective_road.inc"

.export road_repaint, road_rescale
.exportzp road_draws_left

REPAINT_DRAWS = 3               ; what painting a whole line counts as
STRIPED_SCALE = 9               ; beyond it the stripes would be thinner than two lines
DEPTH_PLAIN   = 128             ; road_open() fills the tables of colours to match
DEPTH_BEYOND  = 192

.zeropage
cells:          .res 2
wanted:         .res 1
middle:         .res 1
road_draws_left: .res 1

.bss
_road_centre:   .res ROAD_LINES
_road_scale:    .res ROAD_LINES
road_depth:     .res ROAD_LINES
line_in_hand:   .res 1

.segment "SCREENS"
.align $400
_road_page:      .res $400

.segment "CHARSET"
.align $800
_road_far_chars: .res 8 * SET_CODES
.align $800
_road_near_chars: .res 8 * SET_CODES

; Emits the byte of a line of this scale that lies `cell` cells to the right of its middle, which is
; the middle of a cell.
.macro ROAD_BYTE scale, cell
        paint .set ((scale) + 14) / 28
        stripe .set ((scale) + 12) / 18
        bits .set 0
    .repeat 4, index
        pixel .set 4 * (cell) - 2 + index
        inside .set (scale) - 1 - .max(pixel, -1 - pixel)
        is_marked .set (pixel = 0 && (scale) >= 10) || (pixel = -1 && (scale) >= 32)
        .if inside < 0
            pen .set PEN_GROUND
        .elseif inside < paint
            pen .set PEN_PAINT
        .elseif inside < paint + stripe || is_marked
            pen .set PEN_STRIPE
        .else
            pen .set PEN_TARMAC
        .endif
        bits .set bits << 2 | pen & 3
    .endrepeat
        .byte bits
.endmacro

.macro EDGE_BYTES side, inwards
    .repeat ROAD_SCALES, scale
        ROAD_BYTE scale, ((side) * ((scale + 1) / 4 - (inwards)))
    .endrepeat
.endmacro

.rodata
; By scale.
left_outer:     EDGE_BYTES -1, 0
left_inner:     EDGE_BYTES -1, 1
left_third:     EDGE_BYTES -1, 2
right_outer:    EDGE_BYTES 1, 0
right_inner:    EDGE_BYTES 1, 1
right_third:    EDGE_BYTES 1, 2
middle_byte:    EDGE_BYTES 0, 0
edge_offset:
.repeat ROAD_SCALES, scale
        .byte 8 * ((scale + 1) / 4)
.endrepeat
depths: .byte DEPTH_BEYOND
        .res STRIPED_SCALE - 1, DEPTH_PLAIN
.repeat ROAD_SCALES - STRIPED_SCALE, step
        .byte ROAD_LENS / (STRIPED_SCALE + step) .mod STRIPE_LENGTH
.endrepeat

CENTRE_CELL = 3                 ; the cell of the middle of a line whose centre is 0

; In: A = where the edge lies   Clobbers: A, X
.macro DRAW_EDGE base, inwards, side
        tax
        lda #PEN_GROUND
        sta base - (inwards),x
        lda .ident(.concat(.string(side), "_outer")),y
        sta base,x
        lda .ident(.concat(.string(side), "_inner")),y
        sta base + (inwards),x
        lda .ident(.concat(.string(side), "_third")),y
        sta base + 2 * (inwards),x
.endmacro

.code

; A band is the lines of one row that lie in one character set.
.repeat ROAD_ROWS + 1, band
        row .set band - (band > SPLIT_ROW)
        code .set CENTRE_CELL + SPARE_CODES + ROW_CODES * (row - SPLIT_ROW - 1)
    .if row <= SPLIT_ROW
        code .set code + SET_CODES
    .endif
    .if band <= SPLIT_ROW
        .ident(.sprintf("first_cell%d", band)) = _road_far_chars + 8 * code
    .else
        .ident(.sprintf("first_cell%d", band)) = _road_near_chars + 8 * code
    .endif
        ; An index has 8 bits, so the edges are reached from where they lie on the flat.
        usual .set 8 * (.max(8 * row - 3, 4) / 4)

.export .ident(.sprintf("road_move%d", band))

; Moves a line by at most a cell. Once enough have been drawn, it returns to move_lines' caller.
; In: A = line, X = the centre wanted, Y = scale   Out: X = its centre, carry clear   Clobbers: A
.ident(.sprintf("road_move%d", band)):
    .scope
        dec road_draws_left
        bpl go_on
        pla
        pla
        rts
go_on:  stx wanted
        tax
        lda _road_centre,x
        cmp wanted
        bcs left
        ora #7
        adc #8
        bcs reach
        cmp wanted
        bcs reach
        bcc settle
left:   and #$f8
        sbc #8
        cmp wanted
        bcs settle
reach:  lda wanted
settle: sta wanted
    .endscope

; Draws the cells around the middle and the edges, which may each have moved by one.
; In: A and wanted = centre, X = line, Y = scale   Out: X = centre, carry clear   Clobbers: A
.ident(.sprintf("draw%d", band)):
        and #$f8
        ora pixel_rows,x
        sta middle
        tax
        lda #PEN_TARMAC
        sta .ident(.sprintf("first_cell%d", band)) - 8,x
        sta .ident(.sprintf("first_cell%d", band)) + 8,x
        lda middle_byte,y
        sta .ident(.sprintf("first_cell%d", band)),x
        txa
        sec
        sbc edge_offset,y
        clc
        adc #usual
        DRAW_EDGE .ident(.sprintf("first_cell%d", band)) - usual, 8, left
        lda middle
        clc
        adc edge_offset,y
        sec
        sbc #usual
        DRAW_EDGE .ident(.sprintf("first_cell%d", band)) + usual, -8, right
        ldx wanted
        clc
        rts
.endrepeat

.rodata
; By line.
pixel_rows:
.repeat ROAD_LINES, line
        .byte line & 7
.endrepeat
bands:
.repeat ROAD_LINES, line
        .byte line / 8 + (line >= SPLIT_LINE)
.endrepeat

; By band.
.macro BY_BAND name, part
    .repeat ROAD_ROWS + 1, band
        .byte part .ident(.sprintf(name, band))
    .endrepeat
.endmacro
draws_lo:       BY_BAND "draw%d", <
draws_hi:       BY_BAND "draw%d", >
first_cells_lo: BY_BAND "first_cell%d", <
first_cells_hi: BY_BAND "first_cell%d", >

.code

; Fills the cells of a line from edge to edge. In: A = pen, line_in_hand   Clobbers: A, X, Y
.proc fill_line
        pha
        ldx line_in_hand
        ldy bands,x
        lda _road_centre,x
        and #$f8
        ora pixel_rows,x
        clc
        adc first_cells_lo,y
        sta cells
        lda first_cells_hi,y
        adc #0
        sta cells + 1
        ldy _road_scale,x
        lda cells
        sec
        sbc edge_offset,y
        sta cells
        bcs :+
        dec cells + 1
:       lda edge_offset,y
        asl a
        tay
        pla
        tax
        sec
cell:   txa
        sta (cells),y
        tya
        sbc #8
        tay
        bcs cell
        rts
.endproc

; Gives a line another scale, at the place that goes with it.
; In: A = scale, X = line   Out: road_draws_left   Clobbers: A, X, Y
.proc road_repaint
        stx line_in_hand
        pha
        lda #PEN_GROUND
        jsr fill_line
        ldx line_in_hand
        pla
        tay
        sta _road_scale,x
        lda depths,y
        sta road_depth,x
        lda (road_shear),y
        clc
        adc (road_curve),y
        sta _road_centre,x
        lda road_draws_left
        sec
        sbc #REPAINT_DRAWS - 1
        sta road_draws_left
        tya
        bne :+
        rts
:       lda #PEN_TARMAC
        jsr fill_line
        ldx line_in_hand
        lda _road_scale,x
        ; fall through
.endproc

; The same for a line whose edges move by a cell at most.
; In: A = scale, X = line   Clobbers: A, X, Y
.proc road_rescale
        sta _road_scale,x
        ldy bands,x
        lda draws_lo,y
        sta jump + 1
        lda draws_hi,y
        sta jump + 2
        ldy _road_scale,x
        lda depths,y
        sta road_depth,x
        lda _road_centre,x
        sta wanted
jump:   jmp draw0
.endproc
