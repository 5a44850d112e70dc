void add_slots(void);

void bench_setup(void)
{
    add_slots();
}

void bench_prepare(void) {}

void bench_frame(void) {}
