# Ordinary mistakes, each one edit to a starter. They are model-written, from the games' sources
# alone, with no sight of the proofs. `file` is a pattern in the game's folder.

pointer-past-screen:
  starter: hello
  file: src/main.c
  kind: index or size
  mistake: The sprite pointers are taken to follow the 1,024 bytes of the screen.
  find: screen[SPRITE_POINTERS] =
  replace: screen[1024] =

pause-page-unset:
  starter: hello
  file: src/main.c
  kind: initialisation
  mistake: The pause is never told which page to write on.
  find: "    pause_page = screen;\n"
  replace: ''

background-unset:
  starter: hello
  file: src/main.c
  kind: machine
  mistake: The background is left as BASIC or the loader had it.
  find: "    VIC_BACKGROUND = BLUE;\n"
  replace: ''
  harmless: BASIC leaves the same blue. In x64sc the picture is the sound game's.

row-25:
  starter: hello
  file: src/main.c
  kind: bounds
  mistake: The bottom row is taken to be 25.
  find: text_centre(screen, 6,
  replace: text_centre(screen, 25,

wait-for-line-300:
  starter: hello
  file: src/main.c
  kind: machine
  mistake: Waits for a raster line that only PAL has.
  find: "    pause_page = screen;\n"
  replace: "    while (!(VIC_CONTROL1 & 0x80) || VIC_RASTER < 44)\n        ;\n    pause_page = screen;\n"

no-sei:
  starter: hello-asm
  file: src/main.asm
  kind: interrupt
  mistake: The KERNAL's interrupt is left running beside a loop that polls the raster and the keyboard.
  find: "start:\n        sei\n"
  replace: "start:\n"

clear-256:
  starter: hello-asm
  file: src/main.asm
  kind: bounds
  mistake: The clearing loop runs 256 times where 250 fill the screen.
  find: "        cpx #250\n"
  replace: ''

missing-hash:
  starter: hello-asm
  file: src/main.asm
  kind: pointer or bank
  mistake: 'An immediate load has lost its #, and reads zero page.'
  find: '        lda #0                  ; black'
  replace: '        lda 0                   ; black'

missing-rts:
  starter: hello-asm
  file: src/main.asm
  kind: pointer or bank
  mistake: The last routine runs on into the data.
  find: "painted:\n        rts\n"
  replace: "painted:\n"

x-not-cleared:
  starter: hello-asm
  file: src/main.asm
  kind: initialisation
  mistake: X is taken to be 0 on entry.
  find: "draw_screen:\n        ldx #0\n"
  replace: "draw_screen:\n"

jsr-for-jmp:
  starter: hello-asm
  file: src/main.asm
  kind: pointer or bank
  mistake: The main loop calls itself, and the stack fills.
  find: jmp main_loop
  replace: jsr main_loop

no-ntsc-rest:
  starter: hello-asm
  file: src/main.asm
  kind: machine
  mistake: Every machine is taken to be PAL.
  find: "        jsr detect_ntsc\n"
  replace: ''

cells-inclusive:
  starter: diggers
  file: src/cave.c
  kind: bounds
  mistake: The loop over the cells runs once too often.
  find: cell < CELLS; ++cell
  replace: cell <= CELLS; ++cell

byte-cell-counter:
  starter: diggers
  file: src/cave.c
  kind: endless loop
  mistake: A byte counts towards 840.
  find: uint16_t cell;
  replace: uint8_t cell;

tints-too-small:
  starter: diggers
  file: src/cave.c
  kind: index or size
  mistake: A local array has the size of its last index.
  find: tints[3]
  replace: tints[2]

nobody-chosen:
  starter: diggers
  file: src/cursor.c
  kind: index or size
  mistake: Fire grabs with nobody under the cursor, so 'none' becomes an index.
  find: (joy_pressed & JOY_FIRE) && creature_chosen != CREATURE_NONE
  replace: joy_pressed & JOY_FIRE

pal-deadline:
  starter: diggers
  file: src/crew.c
  kind: machine
  mistake: The two video standards' raster limits are swapped.
  find: 'video_ntsc ? LAST_LINE_NTSC : LAST_LINE_PAL'
  replace: 'video_ntsc ? LAST_LINE_PAL : LAST_LINE_NTSC'
  harmless: The work still fits. In x64sc, on PAL, none of 2,400 frames of play is late.

panel-five-rows:
  starter: diggers
  file: src/panel.c
  kind: bounds
  mistake: One row too many is cleared, past the end of the screen.
  find: ''' '', 4 * SCREEN_COLUMNS'
  replace: ''' '', 5 * SCREEN_COLUMNS'

cursor-wraps-up:
  starter: diggers
  file: src/cursor.c
  kind: overflow or sign
  mistake: An unsigned coordinate is tested against 0, and wraps.
  find: cursor_y >= ABOVE_FEET
  replace: cursor_y > 0

no-irq-enter:
  starter: platformer
  file: src/screen.s
  kind: interrupt
  mistake: An interrupt handler does not save the registers.
  find: "        IRQ_ENTER\n"
  replace: ''

rti-without-acknowledge:
  starter: platformer
  file: src/screen.s
  kind: interrupt
  mistake: A handler leaves without acknowledging its interrupt.
  find: jmp irq_next
  replace: jmp irq_return

bank-without-sei:
  starter: platformer
  file: src/screen.s
  kind: interrupt
  mistake: The chips are banked out with interrupts on.
  find: "        sei\n"
  replace: ''

bank-forgotten:
  starter: platformer
  file: src/screen.s
  kind: pointer or bank
  mistake: RAM under the chips is read with the chips banked in.
  find: "        lda #BANK_RAM\n        sta CPU_PORT\n"
  replace: ''

copy-nine:
  starter: platformer
  file: src/screen.s
  kind: bounds
  mistake: A loop that counts down to 0 starts at the length.
  find: 'ldy #7'
  replace: 'ldy #8'

null-enemy:
  starter: platformer
  file: src/main.c
  kind: pointer or bank
  mistake: A result that may be null is used unchecked.
  find: "        if (woken)\n            enemy_wake(woken);"
  replace: '        enemy_wake(woken);'

level-past-last:
  starter: platformer
  file: src/main.c
  kind: bounds
  mistake: The game goes on to a level after the last.
  find: level < LEVELS_COUNT
  replace: level <= LEVELS_COUNT

checkpoint-in-a-byte:
  starter: platformer
  file: src/level.c
  kind: overflow or sign
  mistake: A place in a wide level is kept in a byte.
  find: static int start_x, start_y;
  replace: static uint8_t start_x, start_y;

gear-underflow:
  starter: road
  file: src/main.c
  kind: overflow or sign
  mistake: A byte is counted down past 0, and then indexes a table.
  find: if (gear && (frames & 1))
  replace: if (frames & 1)

wave-mask:
  starter: road
  file: src/banner.c
  kind: index or size
  mistake: The mask is too wide for a table of 16.
  find: wave[phase & 15]
  replace: wave[phase & 31]

slots-inclusive:
  starter: road
  file: src/banner.c
  kind: bounds
  mistake: The loop over the slots writes one too many.
  find: slot < CAR_SLOTS; ++slot
  replace: slot <= CAR_SLOTS; ++slot

local-unset:
  starter: road
  file: src/rivals.c
  kind: initialisation
  mistake: A local that limits a search has no first value.
  find: uint8_t left = courses_pursuers[course];
  replace: uint8_t left;

lane-search-wraps:
  starter: road
  file: src/course.c
  kind: endless loop
  mistake: A count that steps by 8 from 4 is expected to reach 320.
  find: x < VIEW_WIDTH; x += 8
  replace: x != VIEW_WIDTH; x += 8

score-every-frame:
  starter: road
  file: src/main.c
  kind: frame time
  mistake: The score and time are printed in every frame.
  find: "        take_turns();\n"
  replace: "        take_turns();\n        panel_show_score();\n        panel_show_time();\n"
  harmless: The work still fits. In x64sc, on old NTSC, it adds no late frame to 2,400.

tick-clobbers-scratch:
  starter: road
  file: '**/frame_sync_loop.s'
  kind: interrupt
  mistake: The tick borrows a zero-page byte that the interrupted code's register is saved in.
  find: "        jsr hooks\n"
  replace: "        jsr hooks\n        lda _frame_count\n        sta irq_x\n"

pool-full-unchecked:
  starter: shmup
  file: src/enemies.c
  kind: index or size
  mistake: A full pool's 'none' is used as a slot.
  find: "    if (slot == OBJECT_NONE)\n        return;\n"
  replace: ''

power-past-top:
  starter: shmup
  file: src/ship.c
  kind: bounds
  mistake: The power rises one past the last row of its table.
  find: if (power < MAX_POWER)
  replace: if (power <= MAX_POWER)

attack-not-reset:
  starter: shmup
  file: src/boss.c
  kind: initialisation
  mistake: The next boss starts where the last one was in its own list.
  find: "    attack = 0;\n    panel_stale"
  replace: '    panel_stale'

everything-every-frame:
  starter: shmup
  file: src/main.c
  kind: frame time
  mistake: The work that can wait is done in the costly frames too.
  find: "    if (!ship_update() && !enemies_take_bullets() && wave_spawned == OBJECT_NONE)\n        take_turns();"
  replace: "    ship_update();\n    enemies_take_bullets();\n    take_turns();"

missing-clc:
  starter: shmup
  file: '**/char_bullets.s'
  kind: overflow or sign
  mistake: An addition takes the carry that a shift left.
  find: "        lsr\n        clc\n"
  replace: "        lsr\n"

star-off-the-page:
  starter: shmup
  file: src/screens.c
  kind: index or size
  mistake: A star's cell is taken modulo the wrong size.
  find: '% PLAYFIELD_CELLS'
  replace: '% (PLAYFIELD_CELLS * 2)'
