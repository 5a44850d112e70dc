summary: One game step a frame, late frames counted, and the same speed on NTSC if wanted
group: Frame and input
needs: [irq_chain_table, pal_ntsc_detection]
options:
  same_speed: {default: false, summary: Let every sixth NTSC tick pass}
claims:
  lines: [251]
benchmark:
  frames: 20
