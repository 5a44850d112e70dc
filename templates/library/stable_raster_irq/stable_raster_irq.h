/* Raster interrupts without jitter. Handlers are assembly: see stable_raster_irq.inc. */
#ifndef STABLE_RASTER_IRQ_H
#define STABLE_RASTER_IRQ_H

/* Locks a timer to the beam. Call it once, after frame_init(). It takes up to two frames. */
void stable_init(void);

#endif
