; Saves and loads a few bytes on disk, from a game that runs with the KERNAL banked out.
; Only the KERNAL's serial bus calls are used: they need no vectors and no file tables.
; The file is: 'H', the number of bytes, the bytes, then two running sums of all before them.

.include "config.inc"

.export _high_score_data, _high_score_status, _high_score_load, _high_score_save

BYTES  = HIGH_SCORE_PERSIST_BYTES
DEVICE = HIGH_SCORE_PERSIST_DEVICE

.enum Result
        OK
        NO_DRIVE
        NO_FILE
        DAMAGED
        DISK_ERROR
.endenum

SECOND = $ff93
TKSA   = $ff96
ACPTR  = $ffa5
CIOUT  = $ffa8
UNTLK  = $ffab
UNLSN  = $ffae
LISTEN = $ffb1
TALK   = $ffb4

KERNAL_ZP      = $90                    ; the bus calls use $90-$A5, which the game may too
KERNAL_ZP_SIZE = $16
BUS_STATUS     = $90
RS232_BUSY     = $02a1                  ; the bus calls wait until this is 0

FILE_CHANNEL  = 2
ERROR_CHANNEL = 15
SEND_DATA     = $60
SEND_CLOSE    = $e0
SEND_OPEN     = $f0
END_OF_FILE   = $40
SIGNATURE     = 'H'

.bss
_high_score_data:   .res BYTES
_high_score_status: .res 1
loaded:             .res BYTES
file_bytes:         .res 1
index:              .res 1
sums:               .res 2
saved_zp:           .res KERNAL_ZP_SIZE
saved_port:         .res 1
saved_rs232:        .res 1
saved_interrupts:   .res 1
saved_sprites:      .res 1
saved_control:      .res 1

.rodata
names:
read_name:  .byte "0:HISCORE,S,R", 0
write_name: .byte "@0:HISCORE,S,W", 0   ; @ keeps the old file until the new one is whole

.code

; Out: high_score_status, and high_score_data if that is OK   Clobbers: A, X, Y
.proc _high_score_load
        php
        jsr enter_kernal
        ldx #read_name - names
        jsr open_file
        bne close
        jsr read_file
        bne close
        ldx #BYTES
copy:   lda loaded-1,x
        sta _high_score_data-1,x
        dex
        bne copy
        txa
close:  sta _high_score_status
        jsr close_file
        jsr leave_kernal
        plp
        rts
.endproc

; In: high_score_data   Out: high_score_status   Clobbers: A, X, Y
.proc _high_score_save
        php
        jsr enter_kernal
        ldx #write_name - names
        jsr open_file
        sta _high_score_status
        bne close
        jsr write_file
close:  jsr close_file
        lda _high_score_status
        bne done
        jsr ask_drive                   ; a full disk may show only now
        sta _high_score_status
done:   jsr leave_kernal
        plp
        rts
.endproc

; The bus calls enable interrupts, and sprites would upset their timing.
.proc enter_kernal
        sei
        lda $d01a
        sta saved_interrupts
        lda $d015
        sta saved_sprites
        lda $d011
        and #$7f                        ; bit 7 reads as the beam's position
        sta saved_control
        and #$6f                        ; no raster split can run, so show only the border
        sta $d011
        lda RS232_BUSY
        sta saved_rs232
        ldx #KERNAL_ZP_SIZE - 1
swap:   lda KERNAL_ZP,x
        sta saved_zp,x
        lda #0
        sta KERNAL_ZP,x
        dex
        bpl swap
        sta RS232_BUSY
        sta $d01a
        sta $d015
        lda $01
        sta saved_port
        lda #$36
        sta $01
        rts
.endproc

.proc leave_kernal
        sei
        lda saved_port
        sta $01
        ldx #KERNAL_ZP_SIZE - 1
swap:   lda saved_zp,x
        sta KERNAL_ZP,x
        dex
        bpl swap
        lda saved_rs232
        sta RS232_BUSY
        lda saved_control
        sta $d011
        lda saved_sprites
        sta $d015
        lda #$0f
        sta $d019                       ; a raster interrupt that fell due would now come late
        lda saved_interrupts
        sta $d01a
        rts
.endproc

; In: A = what to send after the drive's number   Out: N set if no drive answers
.proc listen
        pha
        lda #0
        sta BUS_STATUS
        lda #DEVICE
        jsr LISTEN
        pla
        bit BUS_STATUS
        bmi absent
        jsr SECOND
        bit BUS_STATUS
absent: rts
.endproc

; In: A = what to send after the drive's number
.proc talk
        pha
        lda #0
        sta BUS_STATUS
        lda #DEVICE
        jsr TALK
        pla
        jmp TKSA
.endproc

; In: X = the name's offset   Out: A = a Result, Z set if OK
.proc open_file
        stx index
        lda #0
        sta sums
        sta sums+1
        lda #SEND_OPEN + FILE_CHANNEL
        jsr listen
        bmi absent
next:   ldx index
        lda names,x
        beq sent
        jsr CIOUT
        inc index
        bne next
sent:   jsr UNLSN
        bit BUS_STATUS
        bpl ask_drive
absent: lda #Result::NO_DRIVE
        rts
.endproc

; Reads the error channel.   Out: A = a Result, Z set if OK
.proc ask_drive
        lda #SEND_DATA + ERROR_CHANNEL
        jsr talk
        jsr ACPTR
        sta index
        jsr ACPTR
        pha
rest:   lda BUS_STATUS
        bne ended
        jsr ACPTR
        jmp rest
ended:  jsr UNTLK
        pla
        ldx index
        cpx #'0'
        beq ok
        cpx #'6'
        bne failed
        cmp #'2'                        ; 62, FILE NOT FOUND
        bne failed
        lda #Result::NO_FILE
        rts
failed: lda #Result::DISK_ERROR
        rts
ok:     lda #Result::OK
        rts
.endproc

.proc close_file
        lda #SEND_CLOSE + FILE_CHANNEL
        jsr listen
        bmi absent
        jmp UNLSN
absent: rts
.endproc

.proc write_file
        lda #SEND_DATA + FILE_CHANNEL
        jsr listen
        lda #SIGNATURE
        jsr put
        lda #BYTES
        jsr put
        lda #0
        sta index
next:   ldx index
        lda _high_score_data,x
        jsr put
        inc index
        lda index
        cmp #BYTES
        bne next
        lda sums
        jsr CIOUT
        lda sums+1
        jsr CIOUT
        jmp UNLSN
.endproc

; A file from a version of the game with fewer or more bytes gives those that both have.
; Out: loaded, A = a Result, Z set if OK
.proc read_file
        ldx #BYTES
keep:   lda _high_score_data-1,x
        sta loaded-1,x
        dex
        bne keep
        stx index
        lda #SEND_DATA + FILE_CHANNEL
        jsr talk
        jsr get
        cmp #SIGNATURE
        bne damaged
        jsr get
        sta file_bytes
next:   lda BUS_STATUS
        bne damaged
        jsr get
        ldx index
        cpx #BYTES
        bcs beyond
        sta loaded,x
beyond: inx
        stx index
        cpx file_bytes
        bne next
        jsr ACPTR
        cmp sums
        bne damaged
        jsr ACPTR
        cmp sums+1
        bne damaged
        lda BUS_STATUS
        cmp #END_OF_FILE
        bne damaged
        jsr UNTLK
        lda #Result::OK
        rts
damaged:
        jsr UNTLK
        lda #Result::DAMAGED
        rts
.endproc

; In: A
.proc put
        jsr add_to_sums
        jmp CIOUT
.endproc

; Out: A
.proc get
        jsr ACPTR
        jmp add_to_sums
.endproc

; In: A, which is kept
.proc add_to_sums
        pha
        clc
        adc sums
        sta sums
        clc
        adc sums+1
        sta sums+1
        pla
        rts
.endproc
