# Ann barges into Mira and walks off. Mira goes and tells the others.
populace: 1
seconds: 40
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-14, 0, 1.8], heading: 0}
      - {time: 0.5, position: [-14, 0, 3.2], heading: 0}
      - {time: 6, position: [-10, 0, -12], heading: 180}
expect:
  - ann bumps mira
  - at least 2 locals hear of ann after 5 s
