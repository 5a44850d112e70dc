; The panel has a page to itself, since the scroller's two take turns.

.export _panel_page

.segment "SCREENS"
.align $400
_panel_page: .res $400
