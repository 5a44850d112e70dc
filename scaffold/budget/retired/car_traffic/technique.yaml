summary: Drives a player, pursuers and traffic on one road, and shows them as the eight sprites
group: Game rules
needs:
  - {name: car_contact_response, options: {cooling_frames: 16}}
  - {name: lane_pursuit_ai, options: {car_width: 14, car_length: 20, look_ahead: 40, turns: 4}}
options:
  last_line: {default: 208, min: 100, max: 250, summary: No sprite starts on this line or below}
claims:
  registers: [$D000-$D010, $D015, $D017, $D027-$D02E]
  sprites: [0-7]
