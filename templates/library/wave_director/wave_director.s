; Walks the table of waves and brings their objects in. wave_paths.s flies them.

.include "wave_director.inc"

.export _waves_restart, _waves_update, _wave_spawned, _waves_done, _waves_refused

STREAMS = 4             ; waves that can be coming in at once
WAVE_SIZE = 8
ORDER_SIZE = 2

.zeropage
line:           .res 2

.bss
_wave_source:   .res 2
_wave_spawned:  .res 1
_waves_done:    .res 1
_waves_refused: .res 1
waited:         .res 1
stream:         .res 1
stream_left:    .res STREAMS
stream_timer:   .res STREAMS
stream_type:    .res STREAMS    ; these six are in the order of a WAVE
stream_path:    .res STREAMS
stream_half_x:  .res STREAMS
stream_y:       .res STREAMS
stream_gap:     .res STREAMS
stream_step:    .res STREAMS

.code

; In: _wave_source   Clobbers: A
.proc _waves_restart
        lda _wave_source
        sta line
        lda _wave_source + 1
        sta line + 1
        lda #0
        sta waited
        sta _waves_done
        sta _waves_refused
.repeat ::STREAMS, number
        sta stream_left + number
.endrepeat
        rts
.endproc

; Clobbers: A, X, Y
.proc _waves_update
        jsr paths_move
        jsr read_table
        ldy #OBJECT_NONE
        sty _wave_spawned
        ldx #STREAMS - 1
next:   lda stream_left,x
        beq skip
        lda stream_timer,x
        beq due
        dec stream_timer,x
        bne skip
due:    txa
        tay
skip:   dex
        bpl next
        tya
        bpl spawn
        rts
.endproc

; In: Y = stream   Clobbers: A, X, Y
.proc spawn
        sty stream
        lda stream_type,y
        jsr object_alloc
        bcs refused
        stx _wave_spawned
        ldy stream
        lda stream_y,y
        sta _sprite_y,x
        lda stream_path,y
        asl                             ; PATH_MIRRORED
        lda stream_half_x,y
        bcc :+
        lda #RIGHT_EDGE / 2 - 1
        sbc stream_half_x,y
:       asl
        sta _sprite_x_lo,x
        lda #0
        rol
        sta _sprite_x_hi,x
        lda stream_path,y
        jsr path_begin
        jmp count
refused:
        inc _waves_refused
count:  ldx stream
        dec stream_left,x
        lda stream_gap,x
        sta stream_timer,x
        lda stream_half_x,x
        clc
        adc stream_step,x
        sta stream_half_x,x
        rts
.endproc

; Acts on the table's next line, if its time has come. Clobbers: A, X, Y
.proc read_table
        ldy #0
        lda (line),y
        beq order
        iny
        lda waited
        cmp (line),y
        bcs find_stream
        inc waited
done:   rts

order:
.repeat ::STREAMS, number
        ora stream_left + number
.endrepeat
        bne done
        iny
        lda (line),y
        bne clear
        sty _waves_done
        rts
clear:  lda _object_count
        bne done
        lda #ORDER_SIZE
        bne advance                     ; always

find_stream:
        ldx #STREAMS
:       dex
        bmi done
        lda stream_left,x
        bne :-
        sta stream_timer,x
        tay
        lda (line),y
        sta stream_left,x
        iny
.repeat 6, column
        iny
        lda (line),y
        sta stream_type + column * STREAMS,x
.endrepeat
        lda #WAVE_SIZE
advance:
        clc
        adc line
        sta line
        bcc :+
        inc line + 1
:       lda #1
        sta waited
        rts
.endproc
