; The player proper: tunes, effects and the pace of NTSC. voice.inc has the work of one voice.

.import _video_ntsc

; The music asset's tables. Instruments, tunes and effects count from 1.
.import music_instrument_control, music_instrument_ad, music_instrument_sr
.import music_instrument_rank, music_instrument_step, music_instrument_pulse, music_instrument_cutoff
.import music_step_control, music_step_relative, music_step_pitch, music_step_next
.import music_sweep_value, music_sweep_next
.import music_sound_instrument, music_sound_timer
.import music_tune_routing, music_tune_volume, music_tune_song
.import music_effect_lo, music_effect_hi, music_effect_rank
.import music_effect_ad, music_effect_sr, music_effect_pulse
.import music_psid_init
.repeat 3, index
    .import .ident(.sprintf("music_tune_order%d", index+1))
    .import .ident(.sprintf("music_order%d_lo", index+1))
    .import .ident(.sprintf("music_order%d_hi", index+1))
    .import .ident(.sprintf("music_order%d_first", index+1))
    .import .ident(.sprintf("music_order%d_next", index+1))
.endrepeat

.include "c64.inc"
.include "frame_sync_loop.inc"
.include "voice.inc"

SID_CUTOFF   = $d416
SID_ROUTING  = $d417
EFFECT_VOICE = SID + 14

TUNE_SILENCE = 1

; A pitch counts thirds of a semitone, so that vibrato and slides are additions too.
OCTAVE  = 36
PITCHES = 7 * OCTAVE

; NTSC rests in 6 frames of 37: 59.826 Hz x 31 / 37 = 50.125 Hz, PAL's rate.
NTSC_RESTS  = 6
NTSC_PERIOD = 37

; An effect waits for a note of a higher priority until that is this many ticks old.
GUARDED_TICKS = 4

; A PSID tune keeps its own time, which only the tick can give it.
IN_INTERRUPT = SID_PLAY_ROUTINE_PATTERN_IN_INTERRUPT || MUSIC_HAS_PSID
; A main loop that runs at the same speed on both machines has rested already.
KEEPS_TIME = IN_INTERRUPT || (FRAME_SYNC_LOOP_SAME_SPEED = 0)

.zeropage
patterns:       .res 3 * 2
effect:         .res 2          ; (control, pitch) for each tick, then 0

.bss
state:
voices:         .res 3 * .sizeof(Voice)
_music_request: .res 1
_sfx_request:   .res 1
_sfx_playing:   .res 1          ; the lowest effect that may cut this one off
effect_offset:  .res 1
effect_sr:      .res 1
cutoff_sweep:   .res 1
psid_song:      .res 1          ; not 0 while a PSID tune stands in for the voices
in_tick:        .res 1
paused:         .res 1
rests:          .res 1
rest_clock:     .res 1
STATE_SIZE = * - state
.ifdef PART_MUSIC_SLOT
has_tables:     .res 1          ; a part that holds the music is in memory
.endif
frequency_lo:   .res PITCHES
frequency_hi:   .res PITCHES

third = voices + 2 * .sizeof(Voice)
_music_playing = voices + Voice::order  ; every list of patterns has silence in place 0

.rodata
; The highest octave, as hertz x 2^24 / clock. Pitch 139 is A4, 440 Hz.
top_octave:
        ; PAL
        .word 32999, 33640, 34294, 34961, 35641, 36333, 37040, 37760, 38494
        .word 39242, 40005, 40783, 41576, 42384, 43208, 44048, 44904, 45777
        .word 46667, 47574, 48499, 49442, 50403, 51383, 52382, 53401, 54439
        .word 55497, 56576, 57676, 58797, 59940, 61105, 62293, 63504, 64739
        ; NTSC and the Drean
        .word 31789, 32407, 33037, 33680, 34334, 35002, 35682, 36376, 37083
        .word 37804, 38539, 39288, 40052, 40831, 41624, 42434, 43259, 44100
        .word 44957, 45831, 46722, 47630, 48556, 49500, 50462, 51443, 52444
        .word 53463, 54502, 55562, 56642, 57743, 58866, 60010, 61177, 62366

.code

; Silences the SID and works out this machine's frequencies.
; Clobbers: A, X, Y
.proc _music_init
        lda #0
        ldx #STATE_SIZE - 1
:       sta state,x
        dex
        bpl :-
        ldx #SID_VOLUME - SID
:       sta SID,x
        dex
        bpl :-

        lda _video_ntsc
        beq :+
        lda #NTSC_RESTS
        sta rests
:       jsr measure_frame
    .if ::MUSIC_HAS_PSID
        jsr psid_fit
    .endif
        tya
        beq :+
        lda #2 * OCTAVE                 ; the Drean has NTSC's clock too
:       clc
        adc #2 * (OCTAVE - 1)
        tay
        ldx #OCTAVE - 1
copy:   lda top_octave,y
        sta frequency_lo + PITCHES - OCTAVE,x
        lda top_octave+1,y
        sta frequency_hi + PITCHES - OCTAVE,x
        dey
        dey
        dex
        bpl copy

        ldx #PITCHES - OCTAVE
halve:  lda frequency_hi + OCTAVE - 1,x
        lsr
        sta frequency_hi - 1,x
        lda frequency_lo + OCTAVE - 1,x
        ror
        sta frequency_lo - 1,x
        dex
        bne halve

    .ifdef ::PART_MUSIC_SLOT
        lda #TUNE_SILENCE
        sta _music_request
    .else
        ldx #TUNE_SILENCE
        jsr start_tune
    .endif
    .if ::SID_PLAY_ROUTINE_PATTERN_IN_INTERRUPT
        FRAME_ADD_HOOK hook
    .endif
done:   rts
.endproc

; Tells the machines apart by their lines past 255: the Drean's last 65 cycles and not 63, and old
; NTSC has no line 262.
; Out: Y = 0 on PAL, 1 on the Drean, 2 on NTSC, 3 on old NTSC   Clobbers: A, X
.proc measure_frame
        php
        sei
        ldx #0
        ldy #0
:       bit VIC_CONTROL1
        bmi :-
:       bit VIC_CONTROL1
        bpl :-
        lda _video_ntsc
        bne ntsc
count:  inx
        bit VIC_CONTROL1
        bmi count
counted:
        cpx #<(56 * 64 / (9 + (>count <> >counted)))
        bcc done
        bcs rare
ntsc:   ldy #2
:       lda VIC_RASTER
        cmp #<262
        beq done
        bit VIC_CONTROL1
        bmi :-
rare:   iny
done:   plp
        rts
.endproc

.if SID_PLAY_ROUTINE_PATTERN_IN_INTERRUPT
_music_update = _music_init::done
.elseif MUSIC_HAS_PSID
; Joins the tick only now, after every technique's init, so that the long tune holds none of them up.
; Clobbers: A, X, Y
.proc _music_update
        lda in_tick
        bne _music_init::done
        inc in_tick
        FRAME_ADD_HOOK hook
        rts
.endproc
.else
_music_update = play_frame
.endif

; A voice at no frequency is silent without a click, and the next tick gives it its pitch again.
; Out: paused   Clobbers: A
.proc _music_pause
        lda #1
        sta paused
        lda #0
    .repeat 3, index
        sta SID + 7 * index + SID_FREQUENCY
        sta SID + 7 * index + SID_FREQUENCY + 1
    .endrepeat
        rts
.endproc

; Out: paused   Clobbers: A
.proc _music_resume
        lda #0
        sta paused
        rts
.endproc

.ifdef PART_MUSIC_SLOT
.export music_leave, music_arrive

; For part_loader, before it replaces the tables.   Out: has_tables   Clobbers: A, X
.proc music_leave
        lda #0
        sta has_tables
        ldx #in_tick - state - 1
:       sta state,x
        dex
        bpl :-
    .repeat 3, index
        sta SID + 7 * index + SID_CONTROL
        sta SID + 7 * index + SID_SR
    .endrepeat
        rts
.endproc

; For part_loader, once new tables are there.   Out: has_tables   Clobbers: A
.proc music_arrive
        lda #TUNE_SILENCE
        sta _music_request
        sta has_tables
        rts
.endproc
.endif

; In: X = tune   Clobbers: A, Y
.proc start_tune
    .repeat 3, index
        ldy .ident(.sprintf("music_tune_order%d", index+1))-1,x
        open_pattern index+1
    .endrepeat
        lda music_tune_routing-1,x
        sta SID_ROUTING
        lda music_tune_volume-1,x
        sta SID_VOLUME
        lda #0
        sta _music_request
    .repeat 3, index
        sta voices + index * .sizeof(Voice) + Voice::timer
    .endrepeat
    .if ::MUSIC_HAS_PSID
        lda music_tune_song-1,x
        sta psid_song
        beq :+
        jmp music_psid_init
:
    .endif
        rts
.endproc

new_tune:
        jsr start_tune
        jmp play_effect
.if MUSIC_HAS_PSID
psid_tune:
        jmp play_effect
.endif

; One frame of music and effects.
; Clobbers: A, X, Y
.proc play_frame
    .ifdef ::PART_MUSIC_SLOT
        lda has_tables
        bne :+
        rts
:
    .endif
    .if ::IN_INTERRUPT
        lda paused
        beq :+
        rts
:
    .endif
    .if ::KEEPS_TIME
        lda rest_clock
        sec
        sbc rests
        bcs tick
        adc #NTSC_PERIOD
        sta rest_clock
        rts
tick:   sta rest_clock
    .endif
        ldx _music_request
        bne new_tune
    .if ::MUSIC_HAS_PSID
        lda psid_song
        bne psid_tune
    .endif
    .if ::MUSIC_HAS_CUTOFF
        ldx cutoff_sweep
        beq :+
        lda music_sweep_next,x
        sta cutoff_sweep
        lda music_sweep_value,x
        sta SID_CUTOFF
:
    .endif
        play_voice 1, 1
        play_voice 2, 1
        lda _sfx_request
        ora _sfx_playing
        beq :+
        jmp contest
:
third_voice:
        play_voice 3, 1
        rts

; An effect wants voice 3, but a note that is starting or has just started may outrank it.
contest:
    .if ::MUSIC_HAS_PRIORITY
        ldx third+Voice::timer
        bne sounding
        ldy third+Voice::position
        lda (patterns + 4),y
        tax
        ldy music_sound_instrument,x
        beq under_effect
        bpl compare
        bmi under_effect
sounding:
        lda _sfx_playing
        bne under_effect
        ldy third+Voice::starting
        beq under_effect
        txa
        bmi compare
        clc
        adc #GUARDED_TICKS
        cmp third+Voice::length
        bcc under_effect
compare:
        lda _sfx_request
        cmp music_instrument_rank-1,y
        bcs under_effect
        lda _sfx_playing
        cmp music_instrument_rank-1,y
        bcs under_effect
        lda #0
        sta _sfx_playing
        jmp third_voice
    .endif

under_effect:
        play_voice 3, 0
        ; falls into play_effect
.endproc

; Starts the effect asked for, or plays one tick of the one under way.
; Clobbers: A, X, Y
.proc play_effect
        ldx _sfx_request
        beq continue
        ldy #0
        sty _sfx_request
        cpx _sfx_playing
        bcc continue
        sty effect_offset
        sty EFFECT_VOICE+SID_CONTROL
        sty EFFECT_VOICE+SID_SR
        lda music_effect_rank-1,x
        sta _sfx_playing
        lda music_effect_lo-1,x
        sta effect
        lda music_effect_hi-1,x
        sta effect+1
        lda music_effect_ad-1,x
        sta EFFECT_VOICE+SID_AD
        lda music_effect_sr-1,x
        sta effect_sr
        lda music_effect_pulse-1,x
        set_pulse EFFECT_VOICE
done:   rts

continue:
        lda _sfx_playing
        beq done
        ldy effect_offset
        lda (effect),y
        sta EFFECT_VOICE+SID_CONTROL
        beq finish
        lda effect_sr                   ; after the gate, as in a note's attack
        sta EFFECT_VOICE+SID_SR
        iny
        lda (effect),y
        iny
        sty effect_offset
        tay
        set_pitch EFFECT_VOICE
        rts

finish: sta _sfx_playing
        sta third+Voice::mask           ; the tune comes back with its next note
        sta third+Voice::starting
        rts
.endproc

.if MUSIC_HAS_PSID
.include "psid.inc"
hook = psid_frame
.else
hook = play_frame
.endif
