# The doe grazes, stops to watch one who creeps up, and bolts from one who runs at her.
populace: 1
seconds: 24
visitors:
  - id: ann
    keys:
      - {time: 0, position: [2, 0, -6], heading: 110}
      - {time: 4, position: [2, 0, -6], heading: 110}
      - {time: 14, position: [10, 0, -9], heading: 110}
      - {time: 17, position: [10, 0, -9], heading: 110}
      - {time: 20, position: [19, 0, -12], heading: 110}
expect:
  - doe is always in state grazing between 1 s and 4 s
  - doe is never faster than 1 m/s before 14 s
  - doe is in state wary at 16 s
  - doe sees ann at 17 s
  - doe is in state bolting between 17 s and 21 s
  - doe is faster than 3 m/s between 17 s and 21 s
  - doe never comes within 2 m of ann
