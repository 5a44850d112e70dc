; The track that is being raced, unpacked: 4 rows of 256 symbols.

.export _track_symbols

.segment "TRACK"
_track_symbols: .res 4 * 256
