# The avatars let a visitor come close.
populace: 1
seconds: 5
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -6], heading: 0}
      - {time: 3, position: [2, 0, -2], heading: 0}
expect:
  - ann comes within 3 m of bomu by 4 s
  - bomu never flees
