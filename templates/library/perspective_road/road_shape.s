; Keeps each line of the road at its width and place. The fine scroll moves a line within a cell for
; nothing, so its bytes are drawn only when it crosses into another cell or changes its scale.

.include "perspective_road.inc"

.import _frame_resting, road_shears, road_curves, road_profiles_lo, road_profiles_hi
.export _road_show, _road_draw_all
.export _road_bend, _road_hill, _road_camera, _road_has_time

SWEPT_LINES   = 16              ; looked at for the hill in one frame
HILL_DRAWS    = 6
REPAINT_DRAWS = 3               ; what painting a whole line counts as
LEVEL_LINES   = 16              ; no hill changes these
STRIPE_LENGTH = 64              ; of a light and a dark one together
STRIPED_SCALE = 9               ; beyond it the stripes would be thinner than two lines
DEPTH_PLAIN   = 128             ; road_open() fills the tables of colours to match
DEPTH_BEYOND  = 192

.zeropage
road_shear:     .res 2
road_curve:     .res 2
road_line_of:   .res 2
profile:        .res 2
cells:          .res 2
wanted:         .res 1
middle:         .res 1
draws_left:     .res 1

.bss
_road_position: .res 2
_road_behind:   .res 1
_road_bend:     .res 1
_road_hill:     .res 1
_road_camera:   .res 1
_road_has_time: .res 1
_road_colours:  .tag RoadColours
_road_sky_memory: .res 1
_road_centre:   .res ROAD_LINES
_road_scale:    .res ROAD_LINES
road_depth:     .res ROAD_LINES
hill_shown:     .res 1          ; these three count from 0
bend_shown:     .res 1
camera_shown:   .res 1
passes_cut:     .res 1
swept:          .res 1          ; lines, from the lowest
sweep_end:      .res 1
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
        .if inside < 0
            pen .set PEN_GROUND
        .elseif inside < paint
            pen .set PEN_PAINT
        .elseif inside < paint + stripe || (pixel = 0 && (scale) >= 10) || (pixel = -1 && (scale) >= 32)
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
.macro DRAW_EDGE base, inwards, outer, inner, third
        tax
        lda #PEN_GROUND
        sta base - (inwards),x
        lda outer,y
        sta base,x
        lda inner,y
        sta base + (inwards),x
        lda third,y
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

; Moves a line by at most a cell. Once enough have been drawn, it returns to move_lines' caller.
; In: A = line, X = the centre wanted, Y = scale   Out: X = its centre, carry clear   Clobbers: A
.ident(.sprintf("move%d", band)):
    .scope
        dec draws_left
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
        DRAW_EDGE .ident(.sprintf("first_cell%d", band)) - usual, 8, left_outer, left_inner, left_third
        lda middle
        clc
        adc edge_offset,y
        sec
        sbc #usual
        DRAW_EDGE .ident(.sprintf("first_cell%d", band)) + usual, -8, right_outer, right_inner, right_third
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

; Out: A = a signed value counted from 0, and held within its range   Clobbers: nothing
.macro LEVEL_OF value, most
        .local done
        lda value
        clc
        adc #most
        cmp #2 * most + 1
        bcc done
        cmp #most + 128
        lda #0
        bcs done
        lda #2 * most
done:
.endmacro

; Moves a level one step towards A. Clobbers: nothing
.macro STEP level
        .local up, done
        cmp level
        beq done
        bcs up
        dec level
        dec level
up:     inc level
done:
.endmacro

; Out: carry clear   Clobbers: A
.macro POINT_AT_ROW pointer, table, level
        lda #0
        sta pointer
        lda level
    .repeat 2
        lsr a
        ror pointer
    .endrepeat
        adc #>table
        sta pointer + 1
.endmacro

; In: camera_shown, bend_shown   Out: road_shear, road_curve, carry clear   Clobbers: A
.proc choose_offsets
        POINT_AT_ROW road_shear, road_shears, camera_shown
        POINT_AT_ROW road_curve, road_curves, bend_shown
        rts
.endproc

; The nearest lines come first, since they would show a wait most. If the last pass left some
; waiting the bend waits too, and after two such passes the camera, so that no line falls far behind.
; Out: road_centre   Clobbers: A, X, Y
move_lines:
        ldx passes_cut
        bne :+
        LEVEL_OF _road_bend, ROAD_MOST_BEND
        STEP bend_shown
:       cpx #2
        bcs :+
        LEVEL_OF _road_camera, ROAD_MOST_BEND
        STEP camera_shown
        inc passes_cut
:       lda #PERSPECTIVE_ROAD_COUNT
        sta draws_left
        jsr choose_offsets
.repeat ROAD_LINES, up
        line .set ROAD_LINES - 1 - up
        ldy _road_scale + line
        lda (road_shear),y
        adc (road_curve),y
        tax
        eor _road_centre + line
        and #$f8
        beq :+
        lda #line
        jsr .ident(.sprintf("move%d", line / 8 + (line >= SPLIT_LINE)))
:       stx _road_centre + line
.endrepeat
        lda #0
        sta passes_cut
        rts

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
; In: A = scale, X = line   Out: draws_left   Clobbers: A, X, Y
.proc repaint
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
        lda draws_left
        sec
        sbc #REPAINT_DRAWS - 1
        sta draws_left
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
.proc rescale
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

; Out: A = road_hill, counted from 0   Clobbers: nothing
.proc hill_wanted
        LEVEL_OF _road_hill, ::ROAD_MOST_HILL
        rts
.endproc

; In: hill_shown   Out: profile, road_line_of   Clobbers: A, X, Y
.proc choose_profile
        ldx hill_shown
        lda road_profiles_lo,x
        sta profile
        ldy road_profiles_hi,x
        sty profile + 1
        clc
        adc #ROAD_LINES
        sta road_line_of
        bcc :+
        iny
:       sty road_line_of + 1
        rts
.endproc

; A hill changes by one step at a time, which runs up the road from near to far.
; In: draws_left   Out: road_scale   Clobbers: A, X, Y
.proc sweep_hill
        lda swept
        cmp #ROAD_LINES
        bcc go_on
        jsr hill_wanted
        cmp hill_shown
        beq done
        STEP hill_shown
        jsr choose_profile
        lda #LEVEL_LINES
        sta swept
go_on:  clc
        adc #SWEPT_LINES
        cmp #ROAD_LINES
        bcc :+
        lda #ROAD_LINES
:       sta sweep_end
resume: ldy swept
        tya
        eor #ROAD_LINES - 1
        tax
look:   cpy sweep_end
        bcs stop
        lda (profile),y
        cmp _road_scale,x
        bne change
        dex
        iny
        bne look
stop:   sty swept
done:   rts

change: iny
        sty swept
        tay
        beq whole
        lda _road_scale,x
        beq whole
        tya
        sec
        sbc _road_scale,x
        clc
        adc #4
        cmp #2 * 4 + 1
        bcs whole
        tya
        jsr rescale
        jmp count
whole:  tya
        jsr repaint
count:  dec draws_left
        bpl resume
        rts
.endproc

; In: road_position, road_behind   Out: road_ground, road_stripe   Clobbers: A
.proc move_stripes
        lda _road_position
        sec
        sbc _road_behind
        and #STRIPE_LENGTH - 1
        sta road_ground
        sta road_stripe
        rts
.endproc

; A rest of NTSC's takes no turn, so that the game's turns are the same on every machine.
; Out: road_has_time   Clobbers: A, X, Y
.proc _road_show
        jsr move_stripes
        lda _frame_resting
        beq :+
        jmp road_skyline_show
:       lda _road_has_time
        eor #1
        sta _road_has_time
        bne light
        jsr road_skyline_slide
        jmp move_lines
light:  jsr road_skyline_show
        lda #HILL_DRAWS - 1
        bcc :+
        lda #HILL_DRAWS / 2 - 1
:       sta draws_left
        jmp sweep_hill
.endproc

; Draws the whole road as it is wanted, however long that takes. Clobbers: A, X, Y
.proc _road_draw_all
        jsr move_stripes
        LEVEL_OF _road_bend, ::ROAD_MOST_BEND
        sta bend_shown
        LEVEL_OF _road_camera, ::ROAD_MOST_BEND
        sta camera_shown
        jsr choose_offsets
        jsr hill_wanted
        sta hill_shown
        jsr choose_profile
        lda #0
        sta _road_has_time
        sta passes_cut
        sta swept
:       ldy swept
        tya
        eor #ROAD_LINES - 1
        tax
        lda (profile),y
        jsr repaint
        inc swept
        lda swept
        cmp #ROAD_LINES
        bcc :-
        jmp road_skyline_show
.endproc
