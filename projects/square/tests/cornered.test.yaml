# The idler dances at the end of his alley.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-12, 0, -11.1], heading: 270}
      - {time: 2, position: [-12, 0, -11.1], heading: 270}
      - {time: 9, position: [-20, 0, -11.1], heading: 270}
expect:
  - the idler never performs before 5 s
  - the idler performs by 14 s
