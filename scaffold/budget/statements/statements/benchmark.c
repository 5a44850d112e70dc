/* Twenty statements of the kinds that a game's rules are made of. Every condition holds, so
   all twenty run. */
#define WALKING 2

unsigned char kind[8], state[8], timer[8], x[8], y[8], speed[8], frame[8];
unsigned char speed_of[4] = {1, 2, 3, 4};
unsigned char actor, input, lives, clock, target, result;
volatile unsigned char unknown; /* stays 0, but the compiler cannot know */

void bench_setup(void) {}

void bench_prepare(void)
{
    actor = (actor + 1) & 7;
    if (unknown) {
        unknown = y[actor] + speed[actor] + frame[actor] + result;
        return;
    }
    kind[actor] = actor & 3;
    state[actor] = WALKING;
    timer[actor] = 1;
    x[actor] = 40;
    input = 8;
    lives = 3;
    target = 200;
}

void bench_frame(void)
{
    ++clock;
    if (input & 8) {
        if (lives != 0) {
            result = 1;
            if (state[actor] == WALKING) {
                speed[actor] = speed_of[kind[actor]];
                x[actor] += speed[actor];
                if (x[actor] < target) {
                    result = target - x[actor];
                    if (result > 16) {
                        --timer[actor];
                        if (!timer[actor]) {
                            timer[actor] = 20;
                            frame[actor] = 4 + ((clock >> 2) & 3);
                            y[actor] = result;
                            state[actor] = 0;
                        }
                    }
                }
            }
            target = result + 2;
            --lives;
        }
    }
    input = 0;
    result = kind[actor];
}
