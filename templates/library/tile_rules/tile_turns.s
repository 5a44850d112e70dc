; What each rule does in a tile's turn. The scan jumps to these with Y at the tile, and they jump back.

.include "tile_rules.inc"

.zeropage
target:  .res 2
beside:  .res 4                         ; a crawler's neighbours, by heading
heading: .res 1
ways:    .res 1
hunts:   .res 1                         ; TRAIT_PREY if the tile is deadly
leaving: .res 1                         ; the tile as which it moves away

.code

.macro SPEND units
.repeat units
        dec budget
.endrepeat
.endmacro

; Clobbers: A
.macro MAKE_NOISE
        lda _rules_noise,x
        ora _rules_noises
        sta _rules_noises
.endmacro

; In: X = one of `around`   Out: target   Clobbers: A
.macro AIM_AT_X
        lda around,x
        sta target
        lda around + 1,x
        sta target + 1
.endmacro

; Stores a neighbour, with a mark if the scan has yet to reach it. In: A and its flags
.macro PUT side
        .local plain
.if side >= ::RIGHT
        beq plain
        ora #ACTED
.endif
plain:  sta (around + side),y
.endmacro

; Strikes a neighbour if it is prey. In: A = it, hunts   Out: A = 0 if it was not   Clobbers: X
.macro TOUCH side, otherwise
        and #UNMARKED
        tax
        lda _rules_traits,x
        and hunts
        beq otherwise
        lda _rules_struck,x
        PUT side
.endmacro

; In: X = tile   Out: hunts   Clobbers: A
.macro READ_HUNTS
        .assert TRAIT_DEADLY = 2 * TRAIT_PREY, error, "a shift must turn deadly into prey"
        lda _rules_traits,x
        lsr
        and #TRAIT_PREY
        sta hunts
.endmacro

; A lying tile has nothing under it. In: X = it, Y   Clobbers: A
.proc rules_drop
        lda _rules_next,x
        ; fall through
.endproc

; In: A = the tile as it arrives, Y   Clobbers: A
.proc move_down
        ora #ACTED
        sta (around + BELOW),y
        ; fall through
.endproc

; In: Y   Clobbers: A
.proc vacate
        lda #0
        sta (around + HERE),y
        jmp rules_next_tile
.endproc

; A tile lies on something round, or on a sieve. In: A = the traits of that, tile, Y   Clobbers: A, X
.proc rules_disturb
        sta ways
        ldx tile
        lda _rules_next,x
        jsr slip
        bcs vacate
        jmp rules_next_tile
.endproc

; In: X = tile, Y   Clobbers: A, X
.proc rules_fall
        lda (around + BELOW),y
        bne stopped
        txa
        bne move_down
stopped:
        and #UNMARKED
        tax
        lda _rules_traits,x
        sta ways
        and #TRAIT_FRAGILE
        bne strike
        lda _rules_rule,x
        cmp #RULE_FALLS                 ; it will be out of the way in a moment
        beq done
        ldx tile
        txa
        jsr slip
        bcs vacate
        lda _rules_next,x
        sta (around + HERE),y
        MAKE_NOISE
done:   jmp rules_next_tile
strike: lda _rules_struck,x
        PUT ::BELOW
        jmp rules_next_tile
.endproc

; Lets a tile through a sieve, or rolls it to the left, or else to the right.
; In: X = it, A = what it rolls as, ways = the traits of what is under it, Y
; Out: carry set if it has gone   Clobbers: A
.proc slip
        sta leaving
        SPEND 1
        bit ways
        bvc roll
        lda _rules_detail,x
        beq roll
        lda around + BELOW
        clc
        adc _world_width
        sta target
        lda around + BELOW + 1
        adc _world_width + 1
        sta target + 1
        lda (target),y
        bne roll
        lda _rules_detail,x
        ora #ACTED
        sta (target),y
        MAKE_NOISE
        SPEND 1
        sec
        rts

roll:   lda ways
        bpl stays
        lda _rules_traits,x
        and #TRAIT_ROLLS
        beq stays
        lda (around + LEFT),y
        ora (around + BELOW_LEFT),y
        bne right
        lda leaving
        sta (around + LEFT),y
        sec
        rts
right:  lda (around + RIGHT),y
        ora (around + BELOW_RIGHT),y
        bne stays
        lda leaving
        PUT ::RIGHT
        sec
        rts
stays:  clc
        rts
.endproc

; Strikes all prey beside it. With none, it takes its own turning, or goes on, or else turns
; the other way on the spot.
; In: X = tile, Y   Clobbers: A, X
.proc rules_crawl
        SPEND 2
        READ_HUNTS
        sta ways                        ; goes to $ff with a catch
.repeat 4, way
        lda (around + LEFT + 2 * way),y
        sta beside + way
        beq :+
        TOUCH (::LEFT + 2 * way), :+
        lda #$ff
        sta ways
:
.endrepeat
        bit ways
        bmi done

        ldx tile
        lda _rules_next,x               ; the first of its four tiles
        sta leaving
        txa
        sec
        sbc leaving
        sta heading
        clc
        adc _rules_detail,x
        and #3
        tax
        lda beside,x
        beq move
        stx ways
        ldx heading
        lda beside,x
        beq move
        lda ways                        ; the way that it tried first
        eor #2
        adc leaving
        sta (around + HERE),y
done:   jmp rules_next_tile

move:   lda arrivals,x
        adc leaving
        pha
        lda sides,x
        tax
        AIM_AT_X
        pla
        sta (target),y
        jmp vacate
arrivals:
        .byte 0, 1, 2 + ACTED, 3 + ACTED
sides:  .byte LEFT, ABOVE, RIGHT, BELOW
.endproc

; In: X = tile, Y   Clobbers: A, X
.proc rules_spread
        SPEND 1
        READ_HUNTS
        lda _rules_detail,x
        sta ways
        lda _rules_next,x
        sta leaving
.repeat 4, way
        lsr ways
        bcc :++
        lda (around + LEFT + 2 * way),y
        beq :+
        TOUCH (::LEFT + 2 * way), :++
        jmp :++
:       lda leaving
        PUT (::LEFT + 2 * way)
:
.endrepeat
        jmp rules_next_tile
.endproc

; In: X = tile, Y   Clobbers: A
.proc rules_change
        lda _rules_next,x
        sta (around + HERE),y
        jmp rules_next_tile
.endproc

; In: X = tile, Y   Clobbers: A, X
.proc rules_explode
        SPEND 5
        MAKE_NOISE
        lda _rules_next,x
        sta leaving
        sta (around + HERE),y
        ldx #BELOW_RIGHT
next:   stx heading
        AIM_AT_X
        lda (target),y
        and #UNMARKED
        tax
        lda _rules_traits,x
        and #TRAIT_FIRM | TRAIT_VOLATILE
        beq burns
        cmp #TRAIT_FIRM
        bcs passed
        lda _rules_struck,x
        bcc put
burns:  lda leaving
put:    beq plain
        ldx heading
        cpx #RIGHT
        bcc plain
        ora #ACTED
plain:  sta (target),y
passed: ldx heading
        dex
        dex
        bpl next
        jmp rules_next_tile
.endproc
