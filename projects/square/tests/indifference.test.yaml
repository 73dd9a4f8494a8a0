# The baker stays on his route, whoever watches.
populace: 1
seconds: 45
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-10, 0, 21], heading: 300}
expect:
  - baker is always calm
  - baker comes within 2 m of (14, 8) by 45 s
