; The raster effect: each line of the road gets its own fine scroll and one new colour.
;
; Both stores must fall in the side border: the scroll in cycles 55 to 16, the colour in 56 to 17.
; Sprites take up to 19 of those cycles, so every line reads the timer of stable_raster_irq and
; waits until cycle 55. The scroll is stored just before the first sprite can stop the CPU, and the
; colour at once, or when the last has let it go.

.include "perspective_road.inc"
.include "irq_chain_table.inc"
.include "frame_sync_loop.inc"
.include "stable_raster_irq.inc"

.export _road_init

SKYLINE_LINE    = 136           ; in the solid row above the skyline
FOOT_LINE       = ROAD_FIRST_LINE - 4 ; in the solid lines below it
FOOT_END        = ROAD_FIRST_LINE - 3
SCROLL_CYCLE    = 55
LONGEST_LINE    = 65
MOST_STOLEN     = 19
LINE_SLIDE      = 36            ; these lengths keep each step within its 64 or 128 bytes
BADLINE_SLIDE   = 95
LINE_LOADS      = 8             ; cycles between reading the timer and the slide
BADLINE_LOADS   = 10
FIRST_LOADS     = 6

.zeropage
road_ground:    .res 2          ; into the tables of colours, by how far the road has moved
road_stripe:    .res 2

.bss
sprites_change: .res ROAD_ROWS + 1 ; the sprites that start or end before each badline
sprites_left:   .res 1
sprite_cycles:  .res 1

.segment "PAGEBSS"
.align 256
_road_ground_colours: .res 256  ; by depth
_road_stripe_colours: .res 256
badline_delays: .res 256        ; by the sprites that are fetched just before it

.segment "PAGEDATA"
.align 256

; By the timer's value: how far to branch into a slide. A step that is late takes the shortest way.
.macro SLIDE_ENTRIES count, length, loads
    .repeat count, timer
        wait .set timer - STABLE_TIMER_ZERO + SCROLL_CYCLE - 15 - (loads)
        .byte (length) + 1 - .min(.max(wait, 2), (length) + 1)
    .endrepeat
.endmacro

badline_entries:
        SLIDE_ENTRIES LONGEST_LINE + MOST_STOLEN + 2, BADLINE_SLIDE, BADLINE_LOADS
line_entries:
        SLIDE_ENTRIES LONGEST_LINE + LINE_LOADS - FIRST_LOADS, LINE_SLIDE, LINE_LOADS

.align 256
scrolls:                        ; by centre
.repeat 256, centre
        .byte CONTROL2_MULTICOLOUR | (centre & 7)
.endrepeat

.rodata
badlines_up_to:                 ; by raster line: how many of the road's lie at or above it
.repeat 256 + 42, line
        .byte .min(.max(line - ROAD_FIRST_LINE + 8, 0) / 8, ROAD_ROWS)
.endrepeat

; Entered n bytes before its end, it takes n + 1 cycles, and changes only flags.
.macro SLIDE length
        .res (length) - 2, $c9  ; cmp #
        .byte $c5, $ea          ; cmp $ea, or nop
.endmacro

; Reads the timer, and sets the branch of the WAIT that follows. It must come at least 7 cycles
; after the last store, or sprite 7 could stop the CPU once the timer has been read. Clobbers: X, Y
.macro AIM entries, branch
        ldx STABLE_TIMER
        ldy entries,x
        sty branch + 1
.endmacro

; The loads before it must leave the N flag clear.
.macro WAIT branch, length
        .local slide
branch: bpl slide
slide:  SLIDE length
        .assert >slide = >*, lderror, "a slide of the road must not cross a page"
.endmacro

; Odd lines change the ground, and even ones the stripes.
.macro LINE line
        .local branch
    .if (line) = SPLIT_LINE
        pha                     ; as slow as the other lines
        pla
        lda #VIC_MEMORY_FOR(_road_page, _road_near_chars)
    .elseif (line) & 1
        ldy road_depth + line
        lda (road_ground),y
    .else
        ldy road_depth + line
        lda (road_stripe),y
    .endif
        AIM line_entries, branch
        ldx _road_centre + line
        ldy scrolls,x
        WAIT branch, LINE_SLIDE
        sty VIC_CONTROL2
    .if (line) = SPLIT_LINE
        sta VIC_MEMORY
    .elseif (line) & 1
        sta VIC_BACKGROUND
    .else
        sta VIC_BACKGROUND1
    .endif
.endmacro

; A badline has time for its scroll alone, and none to read the timer for the next line. So the
; first store is put off until the second must start on cycle 10 or 11, and the badline itself holds
; that one up until the border.
.macro BADLINE_AND_NEXT row
        .local branch
        ldy road_depth + 8 * row + 1
        lda (road_ground),y
.ident(.sprintf("delay%d", row)) = * + 4
        AIM badline_entries, branch
        ldx _road_centre + 8 * row
        ldy scrolls,x
.ident(.sprintf("next_scroll%d", row)) = * + 1
        ldx #CONTROL2_MULTICOLOUR
        WAIT branch, BADLINE_SLIDE
        sty VIC_CONTROL2
        stx VIC_CONTROL2
        sta VIC_BACKGROUND
.endmacro

.segment "PAGECODE"
.align 256

; In: the beam is early in the second line above the road   Clobbers: nothing
road_lines:
        AIM {line_entries + LINE_LOADS - FIRST_LOADS}, first_branch
        lda _road_colours + RoadColours::stripe
        ldy #CONTROL2_MULTICOLOUR
        WAIT first_branch, LINE_SLIDE
        sty VIC_CONTROL2
        sta VIC_BACKGROUND1
.repeat ROAD_ROWS, row
        BADLINE_AND_NEXT row
    .repeat 6, line
        LINE 8 * row + 2 + line
    .endrepeat
.endrepeat
        jmp irq_next

.code

; The interrupt at FOOT_LINE. Each register changes while the row under the skyline does not show
; it.
; Clobbers: nothing
.proc road_interrupt
        IRQ_ENTER
        lda VIC_CONTROL1
        and #CONTROL1_DISPLAY
        bne :+
        jmp irq_next
:       lda _road_colours + RoadColours::beyond
        sta VIC_BACKGROUND
        lda #VIC_MEMORY_FOR(_road_page, _road_far_chars)
        sta VIC_MEMORY
        lda _road_colours + RoadColours::tarmac
        ldx #FOOT_END
:       cpx VIC_RASTER
        bcs :-
        sta VIC_BACKGROUND2
        jmp road_lines
.endproc

.macro CHANGE_SPRITE sprite
        lda sprites_change,x
        eor #1 << sprite
        sta sprites_change,x
.endmacro

; The interrupt at SKYLINE_LINE. It also works out from the sprites' registers how long each
; badline's step must wait. Clobbers: nothing
skyline_interrupt:
        IRQ_ENTER
        lda _road_colours + RoadColours::low_sky
        sta VIC_BACKGROUND
        lda road_skyline_scroll
        sta VIC_CONTROL2
.repeat 8, sprite
        ldy VIC_SPRITE_XY + 2 * sprite + 1
        ldx badlines_up_to,y
        CHANGE_SPRITE sprite
        ldx badlines_up_to + 21,y
        lda VIC_SPRITE_TALL
        and #1 << sprite
        beq :+
        ldx badlines_up_to + 42,y
:       CHANGE_SPRITE sprite
.endrepeat
        ldy #0
.repeat ROAD_ROWS, row
        tya
        eor sprites_change + row
        and VIC_SPRITE_ENABLE
        tay
        lda badline_delays,y
        sta .ident(.sprintf("delay%d", row))
        ldx _road_centre + 8 * row + 1
        lda scrolls,x
        sta .ident(.sprintf("next_scroll%d", row))
.endrepeat
        lda #0
.repeat ROAD_ROWS, row
        sta sprites_change + row
.endrepeat
        jmp irq_next

; The tick's hook. Clobbers: A
.proc show_sky
        lda #CONTROL2_MULTICOLOUR
        sta VIC_CONTROL2
        lda _road_sky_memory
        sta VIC_MEMORY
        lda _road_colours + RoadColours::high_sky
        sta VIC_BACKGROUND
        lda _road_colours + RoadColours::far_hill
        sta VIC_BACKGROUND1
        lda _road_colours + RoadColours::near_hill
        sta VIC_BACKGROUND2
        rts
.endproc

; A sprite stops the CPU for its own two cycles and the three before, which the sprite before it may
; have taken already.
; In: X = sprites   Out: A = the cycles that a badline's step must add   Clobbers: Y
.proc delay_for_sprites
        stx sprites_left
        lda stable_timer_top
        sec
        sbc #SCROLL_CYCLE - 11
        ldy #5
sprite: lsr sprites_left
        bcc absent
        sty sprite_cycles
        sbc sprite_cycles
        bcs :+
        lda #0
:       ldy #0
absent: iny
        iny
        cpy #5
        bcc :+
        ldy #5
:       inc sprites_left
        dec sprites_left
        bne sprite
        rts
.endproc

; Out: badline_delays; the interrupts run   Clobbers: A, X, Y
.proc _road_init
        jsr _stable_init
        ldx #0
:       jsr delay_for_sprites
        sta badline_delays,x
        inx
        bne :-
        lda #>_road_ground_colours
        sta road_ground + 1
        lda #>_road_stripe_colours
        sta road_stripe + 1
        jsr road_make_offsets
        FRAME_ADD_HOOK show_sky
        IRQ_ADD SKYLINE_LINE, skyline_interrupt
        IRQ_ADD FOOT_LINE, road_interrupt
        rts
.endproc
