summary: Scrolls a tile at a time, and shows any number of changed tiles in one picture
group: Scrolling
needs: [{name: world_scroll, phase: transition}]
options:
  slack_columns: {default: 2, min: 0, max: 8, summary: How many tiles the focus may stray to each side}
  slack_rows: {default: 1, min: 0, max: 4, summary: And above or below the middle}
benchmark:
  frames: 64
