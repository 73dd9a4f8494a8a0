# Theo comes only once he is looked at.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-1, 0, -19], heading: 180}
      - {time: 3, position: [-1, 0, -19], heading: 180}
      - {time: 4, position: [-1, 0, -19], heading: 335}
expect:
  - theo is never drawn to ann before 3 s
  - theo comes within 3 m of ann by 14 s
