summary: Times every frame on the C64 itself, and shows the last, worst, typical and late ones
group: Frame and input
needs: [frame_sync_loop]
options:
  row: {default: 24, min: 0, max: 24, summary: The row of meter_page that shows the figures}
  colour: {default: 1, min: 0, max: 15, summary: Their colour}
claims:
  registers: [$D800-$DBE7, $DC04-$DC07, $DC0E-$DC0F]
  owns: [cia1 timer a, cia1 timer b]
benchmark:
  frames: 20
