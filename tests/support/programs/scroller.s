; Eight rows scroll a pixel a frame over two pages, above a panel. Storing a number in `fault` plants
; that fault, once, as the camera passes 103. Define VERTICAL as 0 or 1.

.include "config.inc"
.export _main, frame_wait, camera, fault

ROWS = 8
STRIDE = 41                     ; from a row of the map to the next
PAGE0 = $C000
PAGE1 = $C400
PANEL = $C800
SPLIT_LINE = 150

SHOWN_PAGE = 1
EARLY_FLIP = 2
MID_SCROLL = 3
LATE_COLOURS = 4
LATE_SPLIT = 5
WOBBLING_COLOUR = 6

.bss
camera: .res 1
fault:  .res 1
page:   .res 1

.macro until_line line
        lda #line
:       cmp $D012
        bne :-
.endmacro

.macro unless_fault number, at, skip
        lda fault
        cmp #number
        bne skip
        lda camera
        cmp #at
        bne skip
.endmacro

; In: Y = the map's offset
.macro copy_map to
        ldx #0
:       .repeat ::ROWS, row
        lda map + row * STRIDE,y
        sta to + row * 40,x
        .endrepeat
        iny
        inx
        cpx #40
        bne :-
        rts
.endmacro

.code
.proc _main
        ldx #0
:       txa
        sta $E808,x             ; glyphs 1 to 32
        sta $E908,x
        and #31
        sta PANEL + 15 * 40,x
        lda #1
        sta $D800 + 15 * 40,x
        inx
        bne :-
        lda #1
        sta $D015
        lda #80
        sta $D001
        lda #$1B
        sta $D011
loop:   jsr frame_wait
        inc camera
        inc $D000               ; a sprite crosses the playfield
        inc PANEL + 16 * 40     ; a score counts
        jsr set_fine_scroll
        jsr flip_page
        unless_fault LATE_COLOURS, 104, colours
        jmp picture
colours:
        jsr scroll_colours
picture:
        unless_fault SHOWN_PAGE, 103, :++
        until_line 56
        jsr shift_shown_page
:       unless_fault MID_SCROLL, 103, :++
        until_line 90
        jsr stray_scroll
:
.if !::VERTICAL
        until_line SPLIT_LINE
        unless_fault LATE_SPLIT, 103, :++
        until_line 175
:       jsr panel_split
        jsr colour_split
.endif
        jsr draw_hidden_page
        jmp loop
.endproc

.proc frame_wait
        until_line 251
        rts
.endproc

.proc set_fine_scroll
        lda camera
        and #7
        eor #7
.if ::VERTICAL
        ora #$10
        sta $D011
.else
        sta $D016
        lda #6
        sta $D021
.endif
        rts
.endproc

.proc stray_scroll
.if ::VERTICAL
        lda #$14
        sta $D011
.else
        lda #4
        sta $D016
.endif
        rts
.endproc

.proc flip_page
        lda page
        eor #$10
        sta page
        ora #$0A
        sta $D018
        rts
.endproc

.proc panel_split
        lda #8
        sta $D016
        lda #$2A
        sta $D018
        rts
.endproc

; The write lands in the left border. With the fault, it lands in the picture.
.proc colour_split
        ldx #0
        unless_fault WOBBLING_COLOUR, 103, steady
        until_line 180
        .repeat 12
        nop
        .endrepeat
        stx $D021
        rts
steady: until_line 180
        stx $D021
        rts
.endproc

; In: A = a camera position   Out: Y
.proc map_offset
        lsr
        lsr
        lsr
        tay
.if ::VERTICAL
        lda row_offsets,y
        tay
.endif
        rts
.endproc

.proc scroll_colours
        lda camera
        jsr map_offset
        copy_map $D800
.endproc

.proc draw_hidden_page
        ldx camera
        inx
        unless_fault EARLY_FLIP, 102, :+
        inx
:       txa
        jsr map_offset
        lda page
        bne first
        copy_map PAGE1
first:  copy_map PAGE0
.endproc

.proc shift_shown_page
        lda #104
        jsr map_offset
        lda page
        beq first
        copy_map PAGE1
first:  copy_map PAGE0
.endproc

.rodata
row_offsets:
        .repeat 32, row
        .byte <(row * STRIDE)
        .endrepeat
map:    .repeat 256 + ROWS * STRIDE, at
        .byte 1 + ((at & 255) * (at & 255) * 7 + (at & 255) * 13) / 3 .mod 59
        .endrepeat
