# The passers-by keep walking.
populace: 1
expect:
  - at least 5 passers-by are faster than 0.3 m/s by 10 s
