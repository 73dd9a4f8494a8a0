# Four who love a visitor lead the rest to her.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -14], heading: 45}
expect:
  - procession/1 is drawn to ann by 15 s
  - at least 15 of the procession come within 7 m of ann by 40 s
