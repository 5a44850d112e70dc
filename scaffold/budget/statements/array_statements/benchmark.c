/* Fourteen statements on byte arrays with a variable index. Every condition holds, so all run. */
#define WALKING 2

unsigned char kind[8], state[8], timer[8], x[8], y[8], speed[8], frame[8];
unsigned char speed_of[4] = {1, 2, 3, 4};
unsigned char actor, clock, target, result;
volatile unsigned char unknown; /* stays 0, but the compiler cannot know */

void bench_setup(void) {}

void bench_prepare(void)
{
    actor = (actor + 1) & 7;
    ++clock;
    if (unknown) {
        unknown = y[actor] + speed[actor] + frame[actor] + result;
        return;
    }
    kind[actor] = actor & 3;
    state[actor] = WALKING;
    timer[actor] = 1;
    x[actor] = 40;
    target = 200 + unknown;
}

void bench_frame(void)
{
    if (state[actor] == WALKING) {
        speed[actor] = speed_of[kind[actor]];
        x[actor] += speed[actor];
        if (x[actor] < target) {
            result = target - x[actor];
            --timer[actor];
            if (!timer[actor]) {
                timer[actor] = 20;
                frame[actor] = 4 + (clock & 3);
                y[actor] = result;
                state[actor] = 0;
            }
        }
    }
    if (!(kind[actor] & 4)) {
        result = kind[actor];
        target = y[actor];
    }
}
