populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [5, 0, 12], heading: 180}
      - {time: 2, position: [5, 0, 10], heading: 170, gesture: wave, mood: happy}
