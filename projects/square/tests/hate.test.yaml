# Bram flees on sight, from a visitor whose back is turned.
populace: 1
seconds: 8
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-1, 0, -15], heading: 180}
expect:
  - bram flees from ann by 1 s
  - bram is never within 7 m of ann after 3 s
