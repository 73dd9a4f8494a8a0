# People keep to their own floors, and change them by the stairs or the lift.
populace: 1
seconds: 40
expect:
  - grandmother sits by 15 s
  - grandmother is always higher than 2.5 m
  - student comes within 1.5 m of (12, 0, 8) by 40 s
  - waiter comes within 1 m of (-15, 2.9, 11.5) by 30 s
