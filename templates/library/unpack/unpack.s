; Packed data opens with two words: the distance from its first byte to its last, and the same for
; what it makes. The stream follows.
.include "config.inc"

.export _unpack, _unpack_source, _unpack_target

.zeropage
unpack_to:   .res 2
unpack_from: .res 2
unpack_bits: .res 1

.bss
_unpack_source: .res 2
_unpack_target: .res 2

.code

; Unpacks one asset.
; In: unpack_source, unpack_target   Out: the data at unpack_target   Clobbers: A, X, Y
_unpack:
        lda _unpack_source
        sta unpack_from
        lda _unpack_source+1
        sta unpack_from+1

        ldy #2
        clc
        lda (unpack_from),y
        adc _unpack_target
        sta unpack_to
        iny
        lda (unpack_from),y
        adc _unpack_target+1
        sta unpack_to+1

        ldy #0
        sec
        lda (unpack_from),y
        adc _unpack_source
        tax
        iny
        lda (unpack_from),y
        adc _unpack_source+1
        sta unpack_literal+2
        sta unpack_offset+2
        sta unpack_refill+2
        lda #$80
        sta unpack_bits
.if !UNPACK_IN_STEPS
        jmp unpack_stream
.else
        stx stream_low
        ; fall through

; Unpacks up to the next stop. Out: unpack_has_more   Clobbers: A, X, Y
_unpack_more:
        ldx stream_low
        jsr unpack_stream
        stx stream_low
        lda unpack_to           ; it ends just below the target
        cmp _unpack_target
        lda unpack_to+1
        sbc _unpack_target+1
        lda #0
        rol
        sta _unpack_has_more
        rts

.export _unpack_more, _unpack_has_more
.bss
_unpack_has_more: .res 1
stream_low:       .res 1
.code
.endif

.include "unpack_escape.inc"
.include "unpack_stream.inc"
