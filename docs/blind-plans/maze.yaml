# A maze chase on 15 x 11 tiles of 2 x 2 characters, with dots and power pills; x fits a byte. A flood fill from
# the hero, in assembly and twelve tiles a frame, gives each tile its distance. Two hunters follow that, and two
# aim at tiles near the hero. They set out in pairs, so one of each kind chooses its way in the same frame.
# The worst frame has a pair choosing at junctions while the hero eats a dot. The fill starts again in the next.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - game_pause
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: sprite_multiplex_game, count: 5}
  - {name: sprite_animation_table, count: 5}
  - {name: per_frame_hitbox, count: 5}
  - {name: lfsr_random, count: 2, every: 8, turn: 0}
  - {name: decimal_print, count: 1, every: 8, turn: 0}
plan:
  sprites: 5
  declarations: |
    unsigned char maze[256], distance[256], queue[256];
    unsigned char screen[1000];
    unsigned row_start[25];
    const unsigned char step[4] = {240, 255, 16, 1};
  rules:
    - name: the flood fill takes a tile
      count: 12
      assembly: |
        ldx head
        ldy queue,x
        inc head
        sty here
        lda distance,y
        clc
        adc #1
        sta steps
        ldx #3
        way: lda here
        clc
        adc offsets,x
        tay
        lda distance,y
        cmp #255
        bne seen
        lda steps
        sta distance,y
        tya
        ldy tail
        sta queue,y
        inc tail
        seen: dex
        bpl way
    - name: the flood fill starts again
      every: 8
      turn: 1
      assembly: |
        ldx #176
        copy: lda walls-1,x
        sta distance-1,x
        dex
        bne copy
    - name: the hero or a hunter moves
      count: 5
      sketch: |
        unsigned char way = heading[i];
        if (asleep[i]) { --asleep[i]; return; }
        switch (way) {
        case 0: --sprite_y[i]; break;
        case 1: --sprite_x_lo[i]; break;
        case 2: ++sprite_y[i]; break;
        default: ++sprite_x_lo[i];
        }
        if (++progress[i] == 16) {
            progress[i] = 0;
            tile[i] += step[way];
            arrive(i);
        }
      before: i %= 5; heading[i] &= 3;
    - name: a hunter chooses by the flood fill
      every: 8
      turn: 0
      sketch: |
        unsigned char way, next, best = 255, back = heading[i] ^ 2, choice = back;
        for (way = 0; way < 4; ++way) {
            next = tile[i] + step[way];
            if (way == back || maze[next] == 1) continue;
            if (distance[next] < best) { best = distance[next]; choice = way; }
        }
        heading[i] = choice;
      before: i %= 5; heading[i] &= 3;
    - name: a hunter chooses by its target
      every: 8
      turn: 0
      sketch: |
        unsigned char way, steps, best = 255, back = heading[i] ^ 2, choice = back;
        unsigned char next, x, y, target = tile[0] + step[heading[0]] * 2, to_x = target & 15, to_y = target >> 4;
        for (way = 0; way < 4; ++way) {
            next = tile[i] + step[way];
            if (way == back || maze[next] == 1) continue;
            x = next & 15; y = next >> 4;
            steps = x > to_x ? x - to_x : to_x - x;
            steps += y > to_y ? y - to_y : to_y - y;
            if (steps < best) { best = steps; choice = way; }
        }
        heading[i] = choice;
      before: i %= 5; heading[i] &= 3; heading[0] &= 3;
    - name: the hero turns and eats
      sketch: |
        unsigned at;
        if (joy_held & JOY_UP) wish = 0; else if (joy_held & JOY_LEFT) wish = 1;
        else if (joy_held & JOY_DOWN) wish = 2; else if (joy_held & JOY_RIGHT) wish = 3;
        if (progress[0]) return;
        if (maze[(unsigned char)(tile[0] + step[wish])] != 1) heading[0] = wish;
        stopped = maze[(unsigned char)(tile[0] + step[heading[0]])] == 1;
        if (maze[tile[0]] >= 2) {
            if (maze[tile[0]] == 3) frighten();
            maze[tile[0]] = 0;
            at = row_start[tile[0] >> 4] + (tile[0] & 15) * 2;
            screen[at] = screen[at + 1] = screen[at + 40] = screen[at + 41] = 32;
            sfx_play(1);
            if (--dots == 0) next_maze();
        }
      before: wish &= 3; heading[0] &= 3; row_start[tile[0] >> 4] = 200;
    - name: the power pill, touches and the game's state
      sketch: |
        unsigned char h;
        if (state == 1 && --wait == 0) next_life();
        if (power) {
            --power;
            for (h = 1; h < 5; ++h)
                if (frightened[h]) {
                    sprite_colour[h] = power < 100 && (power & 8) ? 1 : 6;
                    if (!power) { frightened[h] = 0; sprite_colour[h] = colours[h]; }
                }
        }
        if (hit_count) { if (frightened[hit_slot[0]]) send_home(hit_slot[0]); else lose_life(); }
    - {name: draw the maze, cycles: 120000, phase: transition}
