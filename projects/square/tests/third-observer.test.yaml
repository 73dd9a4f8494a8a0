# The busker dances once a third observer joins his two.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [6, 0, -19], heading: 60}
      - {time: 4, position: [6, 0, -19], heading: 60}
      - {time: 9, position: [11.5, 0, -14.5], heading: 67}
expect:
  - the busker never performs before 4 s
  - the busker performs by 13 s
