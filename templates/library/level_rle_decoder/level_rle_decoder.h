/* level_rle_decoder: unpacks run-length data, as a map asset with `compress: rle` holds it.
 *
 * A byte from 1 to 127 is followed by that many values. 128 + n is followed by one value that
 * stands for n of them. 0 ends the data. */
#ifndef LEVEL_RLE_DECODER_H
#define LEVEL_RLE_DECODER_H

extern const unsigned char *rle_source;
extern unsigned char *rle_target;
extern unsigned char rle_count;

/* Goes to the start of rle_source. */
void rle_start(void);

/* Unpacks the next rle_count values (1 to 255) and moves rle_target past them, so a level can
 * be unpacked over several frames. Past the end of the data, every value is 0. */
void rle_read(void);

#endif
