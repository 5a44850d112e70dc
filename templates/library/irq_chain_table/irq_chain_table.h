/* Raster interrupts in order of their lines. Handlers are assembly: see irq_chain_table.inc. */
#ifndef IRQ_CHAIN_TABLE_H
#define IRQ_CHAIN_TABLE_H

/* Empties the chain and switches the ROMs out. frame_init() calls it. */
void irq_init(void);

/* Stops all interrupts, for instance around disk access. */
void irq_stop(void);

/* Switches the ROMs out and runs the chain again from its first slot. */
void irq_start(void);

#endif
