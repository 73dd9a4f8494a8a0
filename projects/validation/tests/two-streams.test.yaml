# Both streams together were measured at 1.26 persons a metre and second, which is 4.54 persons/s here.
# The band is 30% either side.
populace: 1
world: two-streams.yaml
seconds: 100
expect:
  - the flow at middle is between 3.18 and 5.9 persons/s while the middle three fifths pass
  - all walkers cross middle
  - walkers never get stuck
