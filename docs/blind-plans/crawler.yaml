# Three worms of eight segments wind down through toadstools, all of them characters. One worm steps in each frame.
# The gun, its two shots, a spider and a flea are sprites. A segment that is shot becomes a toadstool.
# The worst frame has a whole worm stepping while a shot finds the last segment, which scores and sounds.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - joystick_edge_detect
  - lfsr_random*2
  - sid_play_routine_pattern
  - sprite_multiplex_game*5
  - sprite_animation_table*5
  - {name: per_frame_hitbox, count: 5, times: 3}
  - {name: decimal_print, count: 2, every: 8, turn: 0}
plan:
  sprites: 5
  declarations: |
    unsigned char screen[1024];
    unsigned row_start[32];
    unsigned char row[24], column[24], heading[24], descent[24];
    unsigned cell, gun_x, x;
    unsigned char cell_under(unsigned char slot)
    {
        cell = row_start[(sprite_y[slot] - 46) >> 3] + ((sprite_x(slot) - 20) >> 3);
        return screen[cell];
    }
    void put(unsigned char code, unsigned char colour) { screen[cell] = code; COLOUR_RAM[cell] = colour; }
    void tidy(void)
    {
        memset(row_start, 0, sizeof row_start); memset(sprite_y, 200, 5);
        memset(sprite_x_hi, 0, 5); memset(sprite_x_lo, 100, 5); cell = 10;
    }
  rules:
    - name: a segment steps
      count: 8
      usual: 6
      sketch: |
        if (row[i]) {
            register unsigned char *line = screen + row_start[row[i]];
            at = column[i];
            line[at] = 32;
            at += heading[i];
            if (at >= 40 || line[at] >= 70) {
                heading[i] = -heading[i];
                if (row[i] == 24) descent[i] = 255;
                else if (row[i] == 19) descent[i] = 1;
                row[i] += descent[i];
            } else {
                column[i] = at;
            }
            cell = row_start[row[i]] + column[i];
            put(SEGMENT + (column[i] & 1), GREEN);
        }
      before: tidy(); i &= 15; row[i] &= 31; descent[i] = 0; heading[i] = 1;
    - name: the gun
      sketch: |
        unsigned old_x = gun_x;
        unsigned char old_y = sprite_y[0];
        if ((joy_held & JOY_LEFT) && gun_x > 24) gun_x -= 2;
        if ((joy_held & JOY_RIGHT) && gun_x < 336) gun_x += 2;
        if ((joy_held & JOY_UP) && sprite_y[0] > 202) sprite_y[0] -= 2;
        if ((joy_held & JOY_DOWN) && sprite_y[0] < 242) sprite_y[0] += 2;
        sprite_set_x(0, gun_x);
        under = cell_under(0);
        if (under >= 70) { gun_x = old_x; sprite_set_x(0, gun_x); sprite_y[0] = old_y; }
        else if (under >= 64 || hit_count) die();
        if (reload) --reload; else if (joy_held & JOY_FIRE) fire();
      before: tidy(); gun_x = 100;
    - name: a shot flies
      count: 2
      sketch: |
        if (sprite_y[i] != SPRITE_HIDDEN) {
            sprite_y[i] -= 8;
            under = cell_under(i);
            if (under >= 70) chip();
            else if (under >= 64) cut();
            else if (hit_count) swat(hit_slot[0]);
            else if (sprite_y[i] < 62) sprite_y[i] = SPRITE_HIDDEN;
        }
      before: tidy(); i &= 1;
    - name: the spider and the flea
      count: 2
      sketch: |
        if (sprite_y[i] == SPRITE_HIDDEN) { if (--rest[i] == 0) enter(i); }
        else {
            x = sprite_x(i) + 1; sprite_set_x(i, x);
            sprite_y[i] += descent[i];
            if (sprite_y[i] < 170 || sprite_y[i] > 238 || random_byte() < 8) descent[i] = -descent[i];
            if (cell_under(i) >= 70) put(32, BLACK);
            if (x > 330) sprite_y[i] = SPRITE_HIDDEN;
        }
      before: tidy(); i &= 1; descent[i] = 2; heading[i] = 1;
    - name: a shot is fired
      every: 8
      sketch: |
        slot = sprite_y[1] == SPRITE_HIDDEN ? 1 : 2;
        if (sprite_y[slot] == SPRITE_HIDDEN) {
            sprite_set_x(slot, gun_x); sprite_y[slot] = sprite_y[0]; reload = 8; sfx_play(0);
        }
    - name: a shot finds its segment
      every: 8
      turn: 0
      sketch: |
        for (i = 0; i < 24; ++i)
            if (row[i] == shot_row && column[i] == shot_column) break;
        row[i] = 0; --segments; put(70, RED); panel_stale = 1; sfx_play(1);
      before: tidy(); memset(row, 5, 24); memset(row, 4, 16); memset(column, 1, 23); column[23] = shot_column = 9; shot_row = 5;
