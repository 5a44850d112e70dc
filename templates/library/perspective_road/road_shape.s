; Lets the road follow the bend, the camera and the hill that the game asks for, a little in each
; frame.

.include "perspective_road.inc"

.import _frame_resting, road_shears, road_curves, road_profiles_lo, road_profiles_hi
.import road_repaint, road_rescale
.importzp road_draws_left
.repeat ROAD_ROWS + 1, band
        .import .ident(.sprintf("road_move%d", band))
.endrepeat
.export _road_show, _road_draw_all
.export _road_bend, _road_hill, _road_camera, _road_has_time

SWEPT_LINES   = 16              ; looked at for the hill in one frame
HILL_DRAWS    = 6
LEVEL_LINES   = 16              ; no hill changes these

.zeropage
road_shear:     .res 2
road_curve:     .res 2
road_line_of:   .res 2
profile:        .res 2

.bss
_road_position: .res 2
_road_behind:   .res 1
_road_bend:     .res 1
_road_hill:     .res 1
_road_camera:   .res 1
_road_has_time: .res 1
_road_colours:  .tag RoadColours
_road_sky_memory: .res 1
hill_shown:     .res 1          ; these three count from 0
bend_shown:     .res 1
camera_shown:   .res 1
passes_cut:     .res 1
swept:          .res 1          ; lines, from the lowest
sweep_end:      .res 1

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
; waiting the bend waits too, and after two such passes the camera, so that no line falls far
; behind.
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
        sta road_draws_left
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
        jsr .ident(.sprintf("road_move%d", line / 8 + (line >= SPLIT_LINE)))
:       stx _road_centre + line
.endrepeat
        lda #0
        sta passes_cut
        rts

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
; In: road_draws_left   Out: road_scale   Clobbers: A, X, Y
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
        jsr road_rescale
        jmp count
whole:  tya
        jsr road_repaint
count:  dec road_draws_left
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
:       sta road_draws_left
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
        jsr road_repaint
        inc swept
        lda swept
        cmp #ROAD_LINES
        bcc :-
        jmp road_skyline_show
.endproc
