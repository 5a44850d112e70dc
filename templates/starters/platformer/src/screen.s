; The raster split under a sky. The tick gives the sky its registers, and the horizon the map its own.
.include "c64.inc"
.include "frame_sync_loop.inc"
.include "irq_chain_table.inc"

.import _tiles_chars, _font_chars, scroll_pages
.export _horizon_init, _sky_charset, _sky_shown, _sky_colours, _map_colours
.export _fetch_letter, _letter_code, _letter

HORIZON_LINE = 97                       ; inside the solid band, and clear of badlines

; A sky's characters have no memory of their own. While the camera stands still, they borrow the
; scroller's second page and the rows above the panel in the page after it.
_sky_charset = scroll_pages + $400
.assert _sky_charset .mod $800 = 0, error, "the sky needs the region screens to start 1 KB before a character set's place"

.bss
_sky_shown:     .res 1
_sky_colours:   .res 2                  ; the two shared ones
_map_colours:   .res 3                  ; the background, and those
_letter_code:   .res 1
_letter:        .res 8

.zeropage
glyph:          .res 2

.code

; Clobbers: A, X, Y
.proc _horizon_init
        FRAME_ADD_HOOK show_sky
        IRQ_ADD HORIZON_LINE, show_map
        rts
.endproc

; Part of the tick. With no sky, the chain leaves out its first interrupt, which is the horizon.
; In: sky_shown, sky_colours   Out: irq_first_slot   Clobbers: A
.proc show_sky
        lda _sky_shown
        eor #1
        sta irq_first_slot
        bne done
        lda _sky_colours
        sta VIC_BACKGROUND1
        lda _sky_colours + 1
        sta VIC_BACKGROUND2
done:   rts
.endproc

; The interrupt at the horizon. In: sky_shown, map_colours   Clobbers: nothing
.proc show_map
        IRQ_ENTER
        lda _sky_shown
        beq done
        lda VIC_MEMORY
        and #$f0
        ora #VIC_MEMORY_FOR(0, _tiles_chars)
        sta VIC_MEMORY
        lda _map_colours
        sta VIC_BACKGROUND
        lda _map_colours + 1
        sta VIC_BACKGROUND1
        lda _map_colours + 2
        sta VIC_BACKGROUND2
done:   jmp irq_next
.endproc

; The font lies under the chips, where C cannot read it while interrupts run.
; In: letter_code, 0 to 63   Out: letter   Clobbers: A, Y
.proc _fetch_letter
        lda _letter_code
        asl
        asl
        asl
        sta glyph
        lda #>_font_chars
        adc #0
        sta glyph + 1
        sei
        lda #BANK_RAM
        sta CPU_PORT
        ldy #7
next:   lda (glyph),y
        sta _letter,y
        dey
        bpl next
        lda #BANK_IO
        sta CPU_PORT
        cli
        rts
.endproc
