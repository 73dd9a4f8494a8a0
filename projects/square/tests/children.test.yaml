# Children come to a visitor who looks at them.
populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-9, 0, 1], heading: 300}
expect:
  - at least 3 children are drawn to ann by 6 s
