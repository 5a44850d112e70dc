"""The VIC-II. It runs behind the CPU and catches up, a span of cycles at a time."""
