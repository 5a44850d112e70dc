; The one page that the road and the panel share, each with its own character set.

.export _screen

.segment "SCREENS"
.align $400
_screen: .res $400
