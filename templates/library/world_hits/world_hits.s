; Most bodies are ruled out by the low byte of their x alone.

.include "world_bodies.inc"

.import look_half_width, look_height, look_group
.export _body_hit_given, body_hit

WIDEST = WORLD_HITS_HALF_WIDTH

.zeropage
near_start: .res 1
near_width: .res 1

.bss
tested:     .res 1
half_width: .res 1
height:     .res 1
reach:      .res 1
low:        .res 1
.if FROM_ABOVE
head:       .res 1                      ; the low byte of its top, less one
.endif

.code

; In: body_given, body_value = groups   Out: body_found   Clobbers: A, X, Y
.proc _body_hit_given
        ldx _body_given
        ; fall through
.endproc

; In: X = body, body_value = groups   Out: body_found, and carry clear if there is one
; Clobbers: A, X, Y
.proc body_hit
        stx tested
        ldy body_look,x
        lda look_height,y
        sta height
.if ::FROM_ABOVE
        lda body_y,x
        clc
        sbc height
        sta head
.endif
        lda look_half_width,y
        sta half_width
        clc
        adc #WIDEST
        sta near_width
        lda body_x,x
        sec
        sbc near_width
        sta near_start
        asl near_width
        inc near_width
        sec
.repeat ::BODIES, number
        lda body_x + number * BODY_SIZE
        sbc near_start
        cmp near_width
        bcs :+
        ldx #number * BODY_SIZE
        jsr test_closely
:
.endrepeat
        jmp body_give_none
.endproc

; After a hit it returns to its caller's caller.
; In: X = the other body, tested, half_width, height   Out: carry set   Clobbers: A, Y
.proc test_closely
.if ::FROM_ABOVE                        ; where most that are near across are not so downwards
        lda body_y,x
        sbc head                        ; the carry is clear
        sec
        sbc height
        bcc :+
        ldy body_look,x
        cmp look_height,y
        bcc :+
        rts
:
.endif
        lda body_type,x
        beq apart
        cpx tested
        beq apart
        ldy body_look,x
        lda look_group,y
        and _body_value
        beq apart
        lda look_half_width,y
        clc
        adc half_width
        sta reach
        lda look_height,y
        pha
        ldy tested

        lda body_y,x                    ; the other's feet are below this one's head
        sec
        sbc body_y,y
        sta low
        lda body_y + 1,x
        sbc body_y + 1,y
        beq lower
        cmp #$ff
        bne drop
        pla
        lda low
        clc
        adc height
        bcc apart
        bne across
        beq apart
lower:  pla                             ; and its head is above this one's feet
        cmp low
        bcc apart
        beq apart

across: lda body_x,x
        sec
        sbc body_x,y
        sta low
        lda body_x + 1,x
        sbc body_x + 1,y
        beq right
        cmp #$ff
        bne apart
        lda low
        clc
        adc reach
        bcc apart
        bne hit
apart:  sec
        rts
drop:   pla
        sec
        rts
right:  lda low
        cmp reach
        bcs apart
hit:    pla
        pla
        jmp body_give
.endproc
