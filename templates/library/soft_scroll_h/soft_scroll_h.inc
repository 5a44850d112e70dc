; See soft_scroll_h.h.
.global _scroll_h_pages, _scroll_h_focus_lo, _scroll_h_focus_hi
.global _scroll_h_camera, _scroll_h_column, _scroll_h_fine, _scroll_h_page
.global _scroll_h_start, _scroll_h_step, _scroll_h_show_tile
