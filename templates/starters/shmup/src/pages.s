; The two screen pages that do not scroll.

.export _text_page, _panel_page

.segment "SCREENS"
.align $400
_text_page:  .res $400
_panel_page: .res $400
