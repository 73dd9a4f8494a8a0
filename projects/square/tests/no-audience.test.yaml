# Two admirers are not enough for the busker.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -23], heading: 180}
expect:
  - the busker never performs before 8 s
