# Forty character invaders, redrawn at each step, over four shields. Gun, shot, saucer and four bombs are sprites.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random
  - sid_play_routine_pattern
  - sprite_multiplex_game*7
  - per_frame_hitbox*7
  - {name: decimal_print, every: 20}
plan:
  sprites: 7
  declarations: |
    unsigned char page[1024], alive[40];
    unsigned row_start[32], gun_x;
  rules:
    - name: a row of eight is redrawn
      count: 5
      every: 16
      sketch: |
        register unsigned char *cell = page + row_start[row] + left;
        for (column = 0; column < 8; ++column) {
            cell[0] = 32;
            if (alive[n]) { cell[1] = glyph; cell[2] = glyph + 1; }
            else { cell[1] = 32; cell[2] = 32; }
            cell += 3; ++n;
        }
        *cell = 32;
      before: row &= 15; left &= 15; n &= 31; row_start[row] = 40; memset(alive, 1, 40);
    - name: the formation turns, and its old rows are wiped
      count: 5
      every: 200
      sketch: memset(page + row_start[row], 32, 40);
      before: row &= 15; row_start[row] = 40;
    - name: a bomb or the shot flies
      count: 5
      sketch: |
        unsigned char *cell;
        if (sprite_y[i]) {
            sprite_y[i] += 2;
            cell = page + row_start[(sprite_y[i] - 50) >> 3 & 31] + column_of[i];
            if (sprite_y[i] > 240) sprite_y[i] = 0;
            else if (*cell >= 70) { ++*cell; sprite_y[i] = 0; }
        }
      before: i &= 7; memset(row_start, 0, 64);
    - name: a bomb is dropped
      every: 12
      sketch: |
        column = random_byte() & 7;
        for (n = column + 32; n < 40 && !alive[n]; n -= 8) ;
        column_of[i] = left + column * 3;
        sprite_set_x(i, column_of[i] * 8 + 16);
        sprite_y[i] = (top + (n >> 3) * 2) * 8 + 50;
      before: i &= 7;
    - name: an invader dies
      every: 20
      sketch: |
        column = (shot_column - left) / 3;
        alive[((shot_row - top) >> 1 << 3) + column & 31] = 0;
        page[at] = 32; page[at + 1] = 32;
        --remaining; sfx_play(2);
        for (column = 0; column < 8; ++column) if (in_column[column]) last = column;
    - name: the gun and the saucer
      sketch: |
        if ((joy_held & JOY_LEFT) && gun_x > 24) gun_x -= 2;
        if ((joy_held & JOY_RIGHT) && gun_x < 320) gun_x += 2;
        sprite_set_x(0, gun_x);
        if ((joy_held & JOY_FIRE) && !sprite_y[1]) { column_of[1] = gun_x >> 3; sprite_set_x(1, gun_x); sprite_y[1] = 220; sfx_play(1); }
        if (hit_count) die();
        if (sprite_y[6]) { sprite_set_x(6, sprite_x(6) + 1); if (sprite_x(6) > 344) sprite_y[6] = 0; }
        if (--wait == 0) wait = remaining / 4 + 2;
