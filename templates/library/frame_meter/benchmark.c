/* The meter works inside frame_wait(), which is not timed. Called when there is nothing to wait
 * for, it does only the part that a frame must pay for. */
void meter_pass(void);

void bench_setup(void) {}

void bench_prepare(void) {}

void bench_frame(void)
{
    meter_pass();
}
