# Nell stays until she is looked at.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [4, 0, -15], heading: 220}
      - {time: 3, position: [4, 0, -15], heading: 220}
      - {time: 4, position: [4, 0, -15], heading: 40}
expect:
  - nell never flees before 3 s
  - nell flees from ann by 5 s
  - nell is faster than 1.5 m/s by 7 s
