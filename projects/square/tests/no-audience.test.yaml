# Two admirers are not enough for the busker, until a passer-by happens to look too.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -23], heading: 180}
expect:
  - the busker never performs before 4 s
