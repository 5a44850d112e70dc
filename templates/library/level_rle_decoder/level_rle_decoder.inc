; See level_rle_decoder.h.
.global _rle_source, _rle_target, _rle_count, _rle_start, _rle_read
.global rle_next
