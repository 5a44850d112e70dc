/* Four calls: two bare, one with a byte argument and one with a byte result. */
unsigned char kept;

#ifdef __OSCAR64C__
#define CALLED __noinline
#else
#define CALLED
#endif

CALLED void move(void) {}
CALLED void draw(void) {}
CALLED void hurt(unsigned char actor) { kept = actor; }
CALLED unsigned char nearest(void) { return kept; }

void bench_setup(void) {}
void bench_prepare(void) {}

void bench_frame(void)
{
    move();
    hurt(kept);
    draw();
    kept = nearest();
}
