# A brick-breaker: a bat, up to three balls, and up to two bonuses that fall from broken bricks.
# The wall is 16 x 8 bricks of two characters. Some bricks take two hits.
# The worst frame has every ball among the bricks and two of them hitting one, with every bonus falling.
toolchain: cc65
techniques:
  - {name: frame_sync_loop, options: {same_speed: true}}
  - game_pause
  - joystick_edge_detect
  - sid_play_routine_pattern
  - {name: sprite_multiplex_game, count: 6, usual: 3}
  - {name: per_frame_hitbox, count: 6}
  - {name: fixed_point_8_8, count: 4, usual: 2}
  - {name: lfsr_random, count: 2, usual: 1}
  - {name: decimal_print, count: 1}
plan:
  sprites: 6
  declarations: |
    unsigned char wall[128];
    unsigned char screen[1000];
    unsigned row_start[25];
    int ball_dx[10], ball_dy[10];
    unsigned char brick_at(unsigned x, unsigned char y)
    {
        unsigned char row = (unsigned char)(y - 74) >> 3;
        unsigned char column = (x - 56) >> 4;
        if (row >= 8 || column >= 16) return 0;
        return wall[(unsigned char)(row * 16 + column)];
    }
  rules:
    - name: the bat and the game's state
      sketch: |
        unsigned x;
        if (state == 1 && --wait == 0) next_life();
        if (joy_held & JOY_LEFT) steer(0, 1); else if (joy_held & JOY_RIGHT) steer(0, 2); else steer(0, 0);
        x = sprite_x(0);
        if (x < 56) sprite_set_x(0, 56);
        if (x > 288) sprite_set_x(0, 288);
        if (serving && (joy_pressed & JOY_FIRE)) serve();
        if (!balls) lose_life();
        if (!bricks_left) next_wall();
        if (score_changed) score_changed = 0;
    - name: a ball meets the sides and looks for bricks
      count: 3
      usual: 1
      sketch: |
        unsigned x;
        unsigned char y;
        if (!sprite_y[i]) return;
        x = sprite_x(i);
        y = sprite_y[i];
        if (x < 56 && ball_dx[i] < 0 || x > 306 && ball_dx[i] > 0) { ball_dx[i] = -ball_dx[i]; set_speed_x(i, ball_dx[i]); }
        if (y < 60 && ball_dy[i] < 0) { ball_dy[i] = -ball_dy[i]; set_speed_y(i, ball_dy[i]); }
        if (y > 245) { sprite_y[i] = 0; --balls; return; }
        if (brick_at(x + 3, ball_dy[i] < 0 ? y : y + 5)) hit(i, 0);
        else if (brick_at(ball_dx[i] < 0 ? x : x + 5, y + 3)) hit(i, 1);
      before: i %= 10; memset(wall, 0, sizeof wall); wall[35] = 1; sprite_x_hi[i] &= 1;
    - name: a ball breaks a brick
      count: 2
      usual: 0
      sketch: |
        unsigned at = row_start[row + 3] + column * 2 + 2;
        if (--wall[(unsigned char)(row * 16 + column)]) {
            screen[at] = 66; screen[at + 1] = 67;
        } else {
            screen[at] = 32; screen[at + 1] = 32;
            --bricks_left;
            if (luck < 48) drop_bonus(row, column);
        }
        points += 10;
        score_changed = 1;
        sfx_play(1);
        if (sideways) { ball_dx[i] = -ball_dx[i]; set_speed_x(i, ball_dx[i]); }
        else { ball_dy[i] = -ball_dy[i]; set_speed_y(i, ball_dy[i]); }
      before: i %= 10; row &= 7; column &= 15; row_start[row + 3] = 200; wall[(unsigned char)(row * 16 + column)] = 1 + (luck & 1);
    - name: a bonus appears
      every: 16
      sketch: |
        unsigned char slot;
        for (slot = 4; slot < 6; ++slot)
            if (!sprite_y[slot]) {
                sprite_set_x(slot, 40 + column * 16);
                sprite_y[slot] = 74 + row * 8;
                sprite_shape[slot] = 2 + (luck & 3);
                sprite_colour[slot] = colours[luck & 3];
                break;
            }
    - name: a bonus falls
      count: 2
      usual: 1
      sketch: |
        if (sprite_y[i] && ++sprite_y[i] > 245) sprite_y[i] = 0;
      before: i %= 10;
    - name: the bat returns a ball
      every: 16
      sketch: |
        unsigned char slot = hit_slot[i];
        if (slot < 4 && ball_dy[slot] > 0) {
            int off = sprite_x(slot) - sprite_x(0) - 9;
            ball_dx[slot] = off * 32;
            ball_dy[slot] = -ball_dy[slot];
            set_speed_x(slot, ball_dx[slot]);
            set_speed_y(slot, ball_dy[slot]);
            sfx_play(2);
        }
      before: i &= 3; hit_slot[i] %= 10;
    - name: a bonus serves another ball from the bat
      every: 200
      sketch: |
        unsigned char slot;
        for (slot = 1; slot < 4; ++slot)
            if (!sprite_y[slot]) {
                sprite_set_x(slot, sprite_x(0) + 9);
                sprite_y[slot] = 224;
                ball_dx[slot] = 300;
                ball_dy[slot] = -512;
                set_speed_x(slot, 300);
                set_speed_y(slot, -512);
                ++balls;
                break;
            }
        sfx_play(3);
    - {name: draw a wall, cycles: 60000, phase: transition}
