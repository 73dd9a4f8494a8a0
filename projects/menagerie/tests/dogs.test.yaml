# The dogs come to a visitor who looks at them.
populace: 1
seconds: 10
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -6], heading: 0}
expect:
  - at least 2 dogs are drawn to ann by 10 s
  - dogs never flee
