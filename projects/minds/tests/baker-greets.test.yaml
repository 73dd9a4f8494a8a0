# His script branches: he speaks to a visitor who waits at the well.
populace: 1
seconds: 25
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-16, 0, -6], heading: 300}
expect:
  - baker speaks between 16 s and 20 s
