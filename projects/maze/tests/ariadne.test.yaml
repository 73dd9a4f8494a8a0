# Ariadne finds a visitor at the way in, and stays with her.
populace: 1
seconds: 15
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-1.5, 0, -18], heading: 0}
expect:
  - ariadne is drawn to ann by 2 s
  - ariadne is always within 4 m of ann after 8 s
