; Gives C a name for the meter's wait.

.import meter_wait
.export _meter_pass := meter_wait
