# No figure was measured here. Everyone must get round, without cutting the corner or turning back.
populace: 1
world: corner.yaml
seconds: 30
expect:
  - all walkers cross before
  - all walkers cross after
  - walkers never come within 0.15 m of (0, 0)
  - the backward count at after is below 1
  - walkers never get stuck
