; One voice of the music player, as macros: unrolled code needs no index register for the SID.
;
; A note's work is spread over three ticks, so that no tick costs much more than a held note:
;   two ticks before   fetch     read the note, silence the voice and empty its envelope
;   one tick before    modulate  as in every other tick; the pitch and pulse are now in place
;   on the beat        attack    open the gate, and move on in the pattern
;
; A pattern is (pitch, sound) pairs, last first. A sound is an instrument and a length.

.struct Voice
        timer    .byte          ; ticks until the next fetch; -1 to -3 count the three above
        length   .byte          ; the timer's start for the note that was fetched
        order    .byte          ; place in the voice's list of patterns
        position .byte          ; offset of the next sound in the pattern; negative at its end
        pitch    .byte
        starting .byte          ; the instrument to attack with, or 0
        mask     .byte          ; ANDed with the waveform: HELD, RELEASED or MUTED
        step     .byte          ; place in the steps
        sweep    .byte          ; place in the pulse sweep, or 0
.endstruct

HELD     = $ff
RELEASED = $fe
MUTED    = $00

SID_FREQUENCY = 0
SID_PULSE     = 2
SID_CONTROL   = 4
SID_AD        = 5
SID_SR        = 6

; In: Y = pitch   Clobbers: A
.macro set_pitch chip
        lda frequency_lo,y
        sta chip+SID_FREQUENCY
        lda frequency_hi,y
        sta chip+SID_FREQUENCY+1
.endmacro

; In: A = the top eight bits of the duty, nibbles swapped so that it serves both registers
.macro set_pulse chip
        sta chip+SID_PULSE
        sta chip+SID_PULSE+1
.endmacro

; In: Y = place in the list of patterns   Clobbers: A
.macro open_pattern number
        .local state, pattern
        state = voices + (number-1) * .sizeof(Voice)
        pattern = patterns + (number-1) * 2
        sty state+Voice::order
        lda .ident(.sprintf("music_order%d_lo", number)),y
        sta pattern
        lda .ident(.sprintf("music_order%d_hi", number)),y
        sta pattern+1
        lda .ident(.sprintf("music_order%d_first", number)),y
        sta state+Voice::position
.endmacro

; One tick of voice 1, 2 or 3. A voice that is not audible only keeps its place.
; Clobbers: A, X, Y
.macro play_voice number, audible
        .local state, pattern, chip, change, fetch, same_pitch, release, advance, modulate, done
        state = voices + (number-1) * .sizeof(Voice)
        pattern = patterns + (number-1) * 2
        chip = SID + (number-1) * 7

        dec state+Voice::timer
    .if audible
        bmi change
modulate:
        ldx state+Voice::step
        lda music_step_next,x
        sta state+Voice::step
        lda music_step_control,x
        and state+Voice::mask
        sta chip+SID_CONTROL
        lda music_step_relative,x       ; $ff keeps the note's pitch and 0 drops it
        and state+Voice::pitch
        clc
        adc music_step_pitch,x
        tay
        set_pitch chip

        ldx state+Voice::sweep
        beq :+
        lda music_sweep_next,x
        sta state+Voice::sweep
        lda music_sweep_value,x
        set_pulse chip
    :   jmp done
    .else
        bmi change
modulate:
        jmp done
    .endif

change: ldx state+Voice::timer
        inx
        beq fetch
        inx
        beq modulate

        lda state+Voice::length
        sta state+Voice::timer
    .if audible
        ldy state+Voice::starting
        beq advance
        ; The gate opens while the rates are still 0, which avoids the envelope's 33 ms stall.
        lda music_instrument_control-1,y
        sta chip+SID_CONTROL
        lda music_instrument_ad-1,y
        sta chip+SID_AD
        lda music_instrument_sr-1,y
        sta chip+SID_SR
        lda #HELD
        sta state+Voice::mask
    .endif
advance:
        lda state+Voice::position
        bpl :+
        ldx state+Voice::order
        ldy .ident(.sprintf("music_order%d_next", number)),x
        open_pattern number
    :   jmp done

fetch:  ldy state+Voice::position
        lda (pattern),y
        tax
        lda music_sound_timer,x
        sta state+Voice::length
        dey
        lda (pattern),y
        beq same_pitch
        sta state+Voice::pitch
same_pitch:
        dey
        sty state+Voice::position
    .if audible
        ldy music_sound_instrument,x
        bmi release
        sty state+Voice::starting
        beq done                        ; a slur or a tie
        lda #MUTED
        sta state+Voice::mask
        sta chip+SID_CONTROL
        sta chip+SID_AD
        sta chip+SID_SR
        lda music_instrument_step-1,y
        sta state+Voice::step
        lda music_instrument_pulse-1,y
        sta state+Voice::sweep
      .if number < 3 && ::MUSIC_HAS_CUTOFF
        lda music_instrument_cutoff-1,y
        beq done
        sta cutoff_sweep
      .endif
        jmp done

release:
        lda #0
        sta state+Voice::starting
        lda state+Voice::mask
        and #RELEASED
        sta state+Voice::mask
    .endif
done:
.endmacro
