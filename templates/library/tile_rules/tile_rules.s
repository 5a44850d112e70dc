; The scan. It takes the map as one line of tiles, since the walls keep the rows apart, and passes
; those that have no rule 16 at a time. Y is the low byte of its place. The high byte is in the
; pointers `around` and in the loop's own instructions.
;
; A slice ends when its budget is spent. A unit is about 110 cycles of any kind of work.

.include "tile_rules.inc"

.export _rules_survey, _rules_begin, _rules_run, _rules_state, _rules_cell, _rules_quiet_tiles

TILES   = 128
GROUP   = 16
END     = $ff                           ; stands in for the first tile of the last row
RUNNING = 1
ASKING  = 2

.zeropage
around:             .res HERE + 2
tile:               .res 1
budget:             .res 1
last_quiet:         .res 1
end:                .res 2

.bss
_rules_state:       .res 1
_rules_cell:        .res 2
_rules_noises:      .res 1
_rules_quiet_tiles: .res 1
place:              .res 1              ; Y, between slices
under_end:          .res 1
first_pages:        .res HERE + 1       ; the high bytes of `around` as a scan begins

; Aligned, so that no indexed read pays for crossing a page.
.segment "PAGEBSS"
.align TILES
_rules_rule:        .res TILES
_rules_traits:      .res TILES
_rules_detail:      .res TILES
_rules_next:        .res TILES
_rules_struck:      .res TILES
_rules_noise:       .res TILES

.code

; Points one of `around` at a neighbour of another. Clobbers: A
.macro POINT which, from, sign, low, high
.if sign < 0
        sec
        lda around + from
        sbc low
        sta around + which
        lda first_pages + from
        sbc high
.else
        clc
        lda around + from
        adc low
        sta around + which
        lda first_pages + from
        adc high
.endif
        sta first_pages + which
.endmacro

; Works out what depends on the map's shape alone. Out: around, first_pages, end   Clobbers: A, X
.proc _rules_survey
        ldx _world_height
        lda world_row_low - 1,x
        sta end
        lda world_row_high - 1,x
        sta end + 1
        lda #0
        sta _rules_state
        sta around + HERE
        lda world_row_high + 1
        sta first_pages + HERE
        POINT LEFT, HERE, -1, #1, #0
        POINT RIGHT, HERE, 1, #1, #0
        POINT ABOVE, HERE, -1, _world_width, _world_width + 1
        POINT BELOW, HERE, 1, _world_width, _world_width + 1
        POINT ABOVE_LEFT, ABOVE, -1, #1, #0
        POINT ABOVE_RIGHT, ABOVE, 1, #1, #0
        POINT BELOW_LEFT, BELOW, -1, #1, #0
        POINT BELOW_RIGHT, BELOW, 1, #1, #0
        rts
.endproc

; In: the map   Out: the scan, at the second row   Clobbers: A, X, Y
.proc _rules_begin
        ldy #0
        lda (end),y
        sta under_end
        lda #END
        sta (end),y
        lda #RUNNING
        sta _rules_state
        ldx _rules_quiet_tiles
        dex
        stx last_quiet
        lda world_row_low + 1
        sta place
.repeat ::HERE / 2 + 1, pointer
        lda first_pages + 2 * pointer
        sta around + 2 * pointer + 1
.endrepeat
        jmp aim_loop
.endproc

; Does a slice, or the rest of one that a question broke off.
; Out: rules_state, rules_cell, rules_noises, the map   Clobbers: A, X, Y
.proc _rules_run
        ldy place
        lda _rules_state
        beq done
        cmp #ASKING
        beq answered
        lda #TILE_RULES_COUNT - 1
        sta budget
        jmp look
answered:
        dec _rules_state
        jmp rules_next_tile
done:   rts
.endproc

; In: Y, carry clear   Out: A = Y + offset, and its carry
.macro FOUND_AT offset
.ident(.sprintf("found_%d", offset)):
        tya
        adc #offset
.if offset >= GROUP / 2
        dec budget                      ; for the tiles passed
.endif
        jmp found
.endmacro

; The loop lies between the ends of its branches, and all within a page, where they are quickest.
.segment "PAGECODE"
.align 256
.repeat GROUP / 2, offset
        FOUND_AT offset
.endrepeat

; Where every turn ends.
rules_next_tile:
        iny
        beq leave_page
spend:  dec budget
        bmi rest
look:   lda last_quiet
compares:
.repeat GROUP, offset
        cmp a:offset,y
        bcc .ident(.sprintf("found_%d", offset))
.endrepeat
        tya
        adc #GROUP - 1                  ; the carry is set
        tay
        bcs leave_page
        dec budget
        bpl look
rest:   sty place
        rts
leave_page:
        jsr turn_page
        jmp spend

.repeat GROUP / 2, offset
        FOUND_AT GROUP / 2 + offset
.endrepeat

.code

; Gives a tile its turn. Most are lying on something flat, so that case is quickest.
; In: A = its place, carry set if that is on the next page   Clobbers: A, X, Y
.proc found
        tay
        bcs on_next_page
read:   lda (around + HERE),y
        bmi acted
        tax
        sta tile
        lda _rules_rule,x
        cmp #RULE_LIES
        bne by_rule
        lda (around + BELOW),y
        beq drop
        and #UNMARKED
        tax
        lda _rules_traits,x
        cmp #TRAIT_SIEVE
        bcs uneasy
        jmp rules_next_tile
uneasy: bit sieve
        bne disturb
        tax
        lda (around + LEFT),y           ; in a heap, there is room on neither side
        beq may_roll
        lda (around + RIGHT),y
        beq may_roll
        jmp rules_next_tile
may_roll:
        txa
disturb:
        jmp rules_disturb
drop:   jmp rules_drop
sieve:  .byte TRAIT_SIEVE

by_rule:
        cmp #RULE_FALLS
        bne :+
        jmp rules_fall
:       cmp #RULE_CRAWLS
        bne by_table
        jmp rules_crawl
by_table:
        tax
        lda turn_high,x
        pha
        lda turn_low,x
        pha
        ldx tile
        rts                             ; to the rule's own routine

acted:  cmp #END
        beq finish
        and #UNMARKED
        sta (around + HERE),y
        jmp rules_next_tile

finish: lda under_end
        sta (around + HERE),y
        dec _rules_state
        rts

on_next_page:
        jsr turn_page
        jmp read

; The commonest rules never come to the table.
.define TURNS rules_next_tile - 1, 0, 0, 0, rules_spread - 1, rules_change - 1, rules_explode - 1, ask - 1
turn_low:  .lobytes TURNS
turn_high: .hibytes TURNS
.endproc

; The turn of a tile that is the game's. In: Y   Out: rules_cell, rules_state   Clobbers: A
.proc ask
        sty place
        sty _rules_cell
        lda around + HERE + 1
        sta _rules_cell + 1
        inc _rules_state
        rts
.endproc

; Moves the scan on by 256 tiles. Clobbers: A
.proc turn_page
.repeat ::HERE / 2 + 1, pointer
        inc around + 2 * pointer + 1
.endrepeat
        dec budget
        lda around + HERE + 1
        ; fall through
.endproc

; In: A = the high byte of the scan's place   Clobbers: nothing
.proc aim_loop
.repeat ::GROUP, offset
        sta compares + 5 * offset + 2
.endrepeat
        rts
.endproc
