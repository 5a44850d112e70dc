summary: Interrupt handlers that start on the same cycle in every frame
group: Frame and input
needs: [frame_sync_loop]
counts: stable interrupts
claims:
  registers: [$D015, $DD06-$DD07, $DD0F]
  owns: [cia2 timer b]
benchmark:
  counts: [1, 3, 6]
  frames: 20
