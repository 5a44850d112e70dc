/* Repeatable random numbers from a 16-bit shift register with a period of 65,535. */
#ifndef LFSR_RANDOM_H
#define LFSR_RANDOM_H

extern unsigned int random_state; /* never 0 */
extern unsigned char random_value;
extern unsigned char random_limit;

void random_next(void);       /* random_value = 0 to 255 */
void random_next_below(void); /* random_value = 0 to random_limit - 1 */
void random_mend_seed(void);  /* replaces a state of 0, which would never change */

#define random_seed(seed) (random_state = (seed), random_mend_seed())
#define random_byte() (random_next(), random_value)
#define random_below(limit) (random_limit = (limit), random_next_below(), random_value)

#endif
