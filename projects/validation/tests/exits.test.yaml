# A door of 1.2 m passed 2.27 persons a second, so the rooms should empty in about 22 and 44 s.
# The bands are 25% either side, with 5 s more for the first to reach a door and the last to leave.
populace: 1
world: exits.yaml
seconds: 64
expect:
  - the flow at four-exits is between 6.81 and 11.35 persons/s while the middle three fifths pass
  - the flow at two-exits is between 3.41 and 5.68 persons/s while the middle three fifths pass
  - all four-room cross four-exits by 34 s
  - the count at two-exits is below 200 at 35 s
  - all two-room cross two-exits by 64 s
