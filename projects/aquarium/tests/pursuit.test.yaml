# The pike is not hungry at first. Once it is, it hunts by sight, and the school scatters.
populace: 1
world: chase.yaml
seconds: 25
expect:
  - the hunter never intends to eat before 2.9 s
  - the hunter intends to eat by 12 s
  - the hunter is faster than 1 m/s after 3 s
  - at least 3 tetras intend to flee
  - the hunter has eaten by 25 s
  - any tetras are eaten
