# A few hermits flee, and none of them is drawn to a visitor.
populace: 1
seconds: 15
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-10, 0, 0], heading: 0}
expect:
  - any hermits flee from ann by 10 s
  - hermits are never drawn to ann
