# Forty more, model-written from the games' sources alone, and committed before any was run.

scene-row-missing:
  starter: platformer
  file: src/scenes.c
  kind: bounds
  mistake: The last level has no row in the table of scenes.
  find: '{"AURORA PASS", &aurora, TUNE_PASS},'
  replace: ''

headline-null:
  starter: platformer
  file: src/view.c
  kind: pointer
  mistake: Tests the state, not the pointer, before it draws a headline.
  find: if (headline) {
  replace: if (state != STATE_PLAY) {

letter-nine-rows:
  starter: platformer
  file: src/screen.s
  kind: bounds
  mistake: Counts down from the size, not from the last index.
  find: 'ldy #7'
  replace: 'ldy #8'

letter-without-sei:
  starter: platformer
  file: src/screen.s
  kind: interrupt
  mistake: Banks the chips out with interrupts on.
  find: "sei\n"
  replace: "\n"

handler-saves-nothing:
  starter: platformer
  file: src/screen.s
  kind: interrupt
  mistake: A handler does not save the registers that the chain restores.
  find: IRQ_ENTER
  replace: ''

row-above-first:
  starter: platformer
  file: src/sky.c
  kind: bounds
  mistake: Looks at the row above the first.
  find: 'row ? around & ~(letter[row - 1] << 3) : around'
  replace: around & ~(letter[row - 1] << 3)

speed-unset:
  starter: platformer
  file: src/hero.c
  kind: unset
  mistake: A local is set only while the stick is pushed.
  find: int8_t speed = 0;
  replace: int8_t speed;

panel-four-rows:
  starter: platformer
  file: src/panel.c
  kind: bounds
  mistake: Colours one row more than the screen has.
  find: WHITE, 3 * SCREEN_COLUMNS
  replace: WHITE, 4 * SCREEN_COLUMNS
  harmless: The fourth row is the screen's last. In x64sc the picture is the sound game's.

hook-ends-as-handler:
  starter: platformer
  file: src/screen.s
  kind: stack
  mistake: A hook, which is called, ends as a handler does.
  find: 'done:   rts'
  replace: 'done:   jmp irq_next'

banner-mask:
  starter: road
  file: src/banner.c
  kind: bounds
  mistake: A mask is wider than its table.
  find: wave[phase & 15]
  replace: wave[phase & 31]

weapon-unnamed:
  starter: road
  file: src/panel.c
  kind: bounds
  mistake: The third weapon has no name.
  find: ', "OIL   "}'
  replace: '}'

shot-hits-nobody:
  starter: road
  file: src/weapons.c
  kind: pointer
  mistake: Strikes a car without asking if one was found.
  find: car && car != player
  replace: car != player

line-too-long:
  starter: road
  file: src/main.c
  kind: pointer
  mistake: A line of more than 40 letters is centred.
  find: THE FERRY SAILS WITHOUT YOU
  replace: THE LAST FERRY SAILS WITHOUT YOU

count-unset:
  starter: road
  file: src/banner.c
  kind: unset
  mistake: A counter is never given its first value.
  find: widest = CAR_SLOTS,
  replace: widest,

score-seven-digits:
  starter: road
  file: src/lib/decimal_print/decimal_print.s
  kind: bounds
  mistake: Clears one digit too many.
  find: "fill_score:\n        ldx #DIGITS - 1"
  replace: "fill_score:\n        ldx #DIGITS"

hash-forgotten:
  starter: road
  file: src/lib/decimal_print/decimal_print.s
  kind: operand
  mistake: 'A constant without its # is an address.'
  find: 'ora #ZERO'
  replace: ora ZERO

restore-rts:
  starter: road
  file: src/lib/irq_chain_table/irq_chain_table.s
  kind: machine
  mistake: The handler of RESTORE ends with RTS.
  find: 'ignore: rti'
  replace: 'ignore: rts'

hits-for-sixteen:
  starter: shmup
  file: src/enemies.c
  kind: bounds
  mistake: An array by slot keeps an old size.
  find: hits_left[SPRITE_SLOTS]
  replace: hits_left[16]

attacks-never-wrap:
  starter: shmup
  file: src/boss.c
  kind: bounds
  mistake: Walks past the end mark of a list.
  find: "if (!now.attacks[attack])\n        attack = 0;"
  replace: ""

message-before-any:
  starter: shmup
  file: src/panel.c
  kind: pointer
  mistake: Draws the message before there is one.
  find: panel_stale = SHOW_SCORE | SHOW_SHIPS | SHOW_POWER;
  replace: panel_stale = SHOW_SCORE | SHOW_SHIPS | SHOW_POWER | SHOW_MESSAGE;

full-pool-keeps-byte:
  starter: shmup
  file: src/lib/object_pool/object_pool.s
  kind: stack
  mistake: One way out of a routine does not pull what was pushed.
  find: "ldy _object_count\n        cpy #COUNT\n        bcs full\n"
  replace: "pha\n        ldy _object_count\n        cpy #COUNT\n        bcs full\n        pla\n"

bullet-leaves-top:
  starter: shmup
  file: src/lib/char_bullets/char_bullets.s
  kind: bounds
  mistake: Tests for the row below the last, and not for the one above the first.
  find: "cmp #ROWS\n        bcs gone"
  replace: "cmp #ROWS\n        beq gone"

borrows-irq-byte:
  starter: shmup
  file: src/lib/char_bullets/char_bullets.s
  kind: interrupt
  mistake: The main program keeps a value where interrupts save X.
  find: "bullet:         .res 1"
  replace: ".importzp irq_x\nbullet = irq_x"

ntsc-line-262:
  starter: shmup
  file: src/lib/pal_ntsc_detection/pal_ntsc_detection.s
  kind: machine
  mistake: Takes line 262 for one that only PAL has.
  find: PAL_ONLY_LINE = 280
  replace: PAL_ONLY_LINE = 262

energy-unhalved:
  starter: shmup
  file: src/panel.c
  kind: bounds
  mistake: A bar's length is in half cells, so what is left of it is negative.
  find: boss_energy >> 1;
  replace: boss_energy;

tints-too-few:
  starter: diggers
  file: src/cave.c
  kind: bounds
  mistake: A local array is one too short.
  find: tints[3]
  replace: tints[2]

memset-swapped:
  starter: diggers
  file: src/cave.c
  kind: bounds
  mistake: The value and the size of a memset change places.
  find: NOWHERE, sizeof step_x
  replace: sizeof step_x, NOWHERE

flag-in-index:
  starter: diggers
  file: src/hints.c
  kind: bounds
  mistake: An index still has a flag in it.
  find: signs[hint_job & ~LEVELS_LEFT]
  replace: signs[hint_job]

demo-nobody-chosen:
  starter: diggers
  file: src/hints.c
  kind: bounds
  mistake: The demo uses the mark for nobody as an index.
  find: 'creature_chosen != CREATURE_NONE && '
  replace: ''

raster-equals:
  starter: diggers
  file: src/crew.c
  kind: timing
  mistake: Works until the raster is on a line, not until it is past it.
  find: VIC_RASTER < last_line
  replace: VIC_RASTER != last_line

hook-uses-ptr1:
  starter: diggers
  file: src/lib/scroll_panel_split/scroll_panel_split.s
  kind: interrupt
  mistake: A hook keeps a value in the compiler's zero page.
  find: "show_playfield:\n"
  replace: "show_playfield:\n        .importzp ptr1\n        stx ptr1\n"

result-uncut:
  starter: diggers
  file: src/main.c
  kind: timing
  mistake: Draws a whole page in a frame that is not cut.
  find: "state = STATE_RESULT;\n    frame_cut();"
  replace: "state = STATE_RESULT;"

door-unset:
  starter: cave
  file: src/cave.c
  kind: pointer
  mistake: A cave with no door leaves the pointer as it was.
  find: door = world_tiles; //
  replace: //

demo-past-way:
  starter: cave
  file: src/demo.c
  kind: bounds
  mistake: The demo reads on past the end of its moves.
  find: ' || cave_steps >= sizeof way'
  replace: ''
  harmless: The demo leaves the cave with its last move. In x64sc the index stops at 79 of 80.

strides-in-bytes:
  starter: cave
  file: src/hero.c
  kind: pointer
  mistake: Negative steps are kept in unsigned bytes.
  find: static int strides
  replace: static uint8_t strides

quarter-nine-lines:
  starter: cave
  file: src/headline.c
  kind: bounds
  mistake: A loop takes in its upper limit.
  find: line < top + 8
  replace: line <= top + 8

seconds-skip-zero:
  starter: cave
  file: src/score.c
  kind: logic
  mistake: Counts down by tens, and so steps over 0.
  find: 'seconds_left < SECONDS_IN_A_STEP ? seconds_left : SECONDS_IN_A_STEP'
  replace: SECONDS_IN_A_STEP

turn-past-period:
  starter: cave
  file: src/lib/charset_animation/charset_animation.s
  kind: bounds
  mistake: A turn wraps one too late.
  find: "cpx #PERIOD\n        bcc :+"
  replace: "cpx #PERIOD + 1\n        bcc :+"

raster-bit-8-kept:
  starter: cave
  file: src/lib/irq_chain_table/irq_chain_table.s
  kind: machine
  mistake: Writes $D011 back with the raster's ninth bit in it.
  find: 'and #$7f '
  replace: 'ora #$10 '

sid-read-back:
  starter: cave
  file: src/view.c
  kind: chip
  mistake: Changes some bits of a SID register, which cannot be read.
  find: "music_stop();"
  replace: "music_stop();\n    *(volatile uint8_t *)0xD418 &= 0xF0;"
