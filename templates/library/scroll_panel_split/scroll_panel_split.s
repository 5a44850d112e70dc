; Gives the rows from ROW down the panel's registers, and the playfield its own back at the tick.

.include "c64.inc"
.include "irq_chain_table.inc"
.include "frame_sync_loop.inc"

.export _panel_init, _panel_d016, _panel_d018, _panel_background
.export _playfield_d011, _playfield_d016, _playfield_d018, _playfield_background

ROW      = SCROLL_PANEL_SPLIT_ROW
VERTICAL = SCROLL_PANEL_SPLIT_VERTICAL
EDGE     = 48 + 8 * ROW         ; where row ROW would start with YSCROLL 0

.data
_playfield_d011:        .byte $1b - $04 * VERTICAL
_playfield_d016:        .byte $08
_playfield_d018:        .byte $00
_playfield_background:  .byte 0
_panel_d016:            .byte $08
_panel_d018:            .byte $00
_panel_background:      .byte 0

.bss
shown_d011:             .res 1
shown_d016:             .res 1
shown_d018:             .res 1
shown_background:       .res 1

.code

.proc _panel_init
        jsr latch
        FRAME_ADD_HOOK show_playfield
.if ::VERTICAL
        IRQ_ADD EDGE - 3, open_band
        IRQ_ADD EDGE + 6, close_band
.else
        IRQ_ADD EDGE, show_panel
.endif
        rts
.endproc

show_playfield:
        lda frame_ready
        beq repeat
latch:  lda _playfield_d011
        sta shown_d011
        sta VIC_CONTROL1
        lda _playfield_d016
        sta shown_d016
        sta VIC_CONTROL2
        lda _playfield_d018
        sta shown_d018
        sta VIC_MEMORY
        lda _playfield_background
        sta shown_background
        sta VIC_BACKGROUND
        rts
repeat: lda shown_d011
        sta VIC_CONTROL1
        lda shown_d016
        sta VIC_CONTROL2
        lda shown_d018
        sta VIC_MEMORY
        lda shown_background
        sta VIC_BACKGROUND
        rts

; Returns as soon as the beam is past the line in X. Clobbers: nothing
.macro WAIT_PAST_LINE_X
        .local poll
poll:   cpx VIC_RASTER
        bcs poll
.endmacro

.macro SET_PANEL_MODE
        lda _panel_d016
        sta VIC_CONTROL2
        lda _panel_d018
        sta VIC_MEMORY
.endmacro

.if VERTICAL

BLACK_OUT = $60                 ; extended colour and bitmap together draw black
PANEL_D011 = $17                ; 24 rows, YSCROLL 7

; Whatever YSCROLL is, exactly ROW rows have begun by line EDGE. Holding the next one back until
; EDGE + 7 keeps the panel still, and a black band hides the ragged end of the playfield.
.proc open_band
        IRQ_ENTER
        lda shown_d011
        and #7
        cmp #2
        bcs :+
        lda shown_d011          ; YSCROLL 0 or 1 would start the row before the band can stop it
        ora #4
        and #$fc
        sta VIC_CONTROL1
:       lda shown_d011
        ora #BLACK_OUT | 7
        ldx #EDGE - 1
        WAIT_PAST_LINE_X
        sta VIC_CONTROL1
        SET_PANEL_MODE
        lda _panel_background
        sta VIC_BACKGROUND
        jmp irq_next
.endproc

; The panel's first line is a badline, which holds the CPU until the beam is in the right border.
.proc close_band
        IRQ_ENTER
        lda #PANEL_D011
        ldx #EDGE + 6
        WAIT_PAST_LINE_X
        nop
        nop
        nop
        nop
        sta VIC_CONTROL1
        jmp irq_next
.endproc

.else

; Switches inside the blank row above the panel, with the colour changed in the side border.
.proc show_panel
        IRQ_ENTER
        lda _panel_background
        ldx #EDGE
        WAIT_PAST_LINE_X
        sta VIC_BACKGROUND
        SET_PANEL_MODE
        jmp irq_next
.endproc

.endif
