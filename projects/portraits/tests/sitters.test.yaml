# The sitters hold their poses while a visitor walks past.
populace: 1
seconds: 7
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-4, 0, -2.5], heading: 90}
      - {time: 6, position: [4, 0, -2.5], heading: 90}
expect:
  - sitters are never faster than 0.5 m/s
  - all sitters are always calm
