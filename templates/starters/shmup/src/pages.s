; The page of the text screens, and the characters of the stage being played.

.export _text_page, _scenery_chars

.segment "SCREENS"
.align $400
_text_page: .res $400

.segment "SCENERY"
_scenery_chars: .res $800
