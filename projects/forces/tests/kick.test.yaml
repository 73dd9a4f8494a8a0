populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [1, 0, 12], heading: 180}
      - {time: 2, position: [1, 0, 9.8], heading: 180, gesture: kick}
      - {time: 5, position: [1, 0, 9.8], heading: 180}
expect:
  - football always stands still before 2.1 s
  - football is faster than 7 m/s by 2.6 s
  - football is higher than 0.3 m by 3 s
