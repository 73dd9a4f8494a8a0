# Mira comes on sight, even to a visitor who looks away.
populace: 1
seconds: 10
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -21], heading: 180}
expect:
  - mira is drawn to ann by 1 s
  - mira comes within 3 m of ann by 10 s
  - theo is always calm
