# The hungry tetras eat what a visitor drops, and the angels, who love visitors, come to the glass.
populace: 1
seconds: 15
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-1, 0, -3.8], heading: 0, feed: true}
expect:
  - at least 3 tetras intend to eat by 6 s
  - at least 3 tetras have eaten by 15 s
  - angels are drawn to ann by 10 s
