; The part of frame_meter.s that works while the game waits: the median, and the figures on the
; screen. Each chore is short, and done only if no interrupt is near, so it delays nothing.

WINDOW      = 127               ; frames
BIN_CYCLES  = 128
MOST_MOVES  = 6                 ; of the median, in one chore
FIRST_CELL  = FRAME_METER_ROW * SCREEN_COLUMNS + 1

; In the readout, beside screen codes.
DIGIT       = $80               ; + its place, from the left of five
FIGURE      = $c0               ; + its offset from meter_last: a space, after which its digits follow

.pushseg
.zeropage
pointer:        .res 2

.bss
_meter_page:    .res 2
frames_in_bin:  .res 256
bins:           .res WINDOW     ; by frame, in a ring
frames:         .res 1          ; in the ring
oldest:         .res 1
median:         .res 1          ; a bin
below:          .res 1          ; the frames in the bins under that
unsettled:      .res 1
cell:           .res 1          ; the next to write
rest:           .res 2          ; of the figure that is being written

.macro labelled label, figure, digits
    .repeat .strlen(label), i
        .byte .strat(label, i) & $3f
    .endrepeat
        .byte FIGURE + figure - _meter_last
    .repeat digits, i
        .byte DIGIT + 5 - digits + i
    .endrepeat
.endmacro

.rodata
readout:
        labelled "NOW", _meter_last, 5
        labelled " MAX", _meter_worst, 5
        labelled " TYP", _meter_typical, 5
        labelled " LATE", late, 3
CELLS = * - readout
.define POWERS 10000, 1000, 100, 10, 1
power_low:      .lobytes POWERS
power_high:     .hibytes POWERS
.popseg

; Clobbers: A, X, Y
.proc do_chore
        lda fresh
        bne add_frame
        lda unsettled
        bne move_median
        jmp write_cell
.endproc

; Puts meter_last in the ring, in place of the oldest frame once it is full. Clobbers: A, X, Y
.proc add_frame
        sta unsettled
        ldy oldest
        lda frames
        cmp #WINDOW
        bcc add
        dec frames
        ldx bins,y
        dec frames_in_bin,x
        cpx median
        bcs add
        dec below
add:    lda _meter_last
        asl
        lda _meter_last + 1
        rol
        bcc :+
        lda #255
:       sta bins,y
        tax
        inc frames_in_bin,x
        lda frames
        bne :+
        stx median
:       inc frames
        cpx median
        bcs :+
        inc below
:       iny
        cpy #WINDOW
        bcc :+
        ldy #0
:       sty oldest
        lda #0
        sta fresh
        rts
.endproc

; Moves towards the bin that holds the middle frame. Out: meter_typical   Clobbers: A, X, Y
.proc move_median
        ldx median
        ldy #MOST_MOVES
move:   lda frames
        lsr
        sec
        sbc below
        bcc down
        cmp frames_in_bin,x
        bcc found
        lda below
        clc
        adc frames_in_bin,x
        inx
moved:  sta below
        dey
        bne move
        stx median
        rts
down:   dex
        lda below
        sec
        sbc frames_in_bin,x
        bcs moved
found:  stx median
        txa
        lsr
        sta _meter_typical + 1
        lda #BIN_CYCLES         ; halved, it is the middle of the bin
        ror
        sta _meter_typical
        lda #0
        sta unsettled
        rts
.endproc

; Writes the next cell of the readout. Clobbers: A, X, Y
.proc write_cell
.ifdef USES_GAME_PAUSE
        lda _game_paused        ; the row may then be another's
        bne done
.endif
        lda _meter_page + 1
        beq done
        ldy cell
        lda readout,y
        bpl write
        cmp #FIGURE
        and #$3f
        tax
        bcs take_figure
        jsr next_digit
        bpl write
take_figure:
        lda _frame_late
        sta late
        lda _meter_last,x
        sta rest
        lda _meter_last + 1,x
        sta rest + 1
        lda #' '

write:  tax
        lda _meter_page
        clc
        adc #<FIRST_CELL
        sta pointer
        lda _meter_page + 1
        adc #>FIRST_CELL
        sta pointer + 1
        ldy cell
        txa
        sta (pointer),y
        lda #FRAME_METER_COLOUR
        sta COLOUR_RAM + FIRST_CELL,y
        iny
        cpy #CELLS
        bcc :+
        ldy #0
:       sty cell
done:   rts
.endproc

; In: X = place, rest   Out: A = screen code, N clear, rest   Clobbers: Y
.proc next_digit
        ldy #'0' - 1
        sec
:       iny
        lda rest
        sbc power_low,x
        sta rest
        lda rest + 1
        sbc power_high,x
        sta rest + 1
        bcs :-
        lda rest
        adc power_low,x
        sta rest
        lda rest + 1
        adc power_high,x
        sta rest + 1
        tya
        rts
.endproc
