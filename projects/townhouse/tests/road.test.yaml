# The student takes the footbridge, and the dog runs straight over the road.
populace: 1
seconds: 90
expect:
  - student comes within 1.5 m of (0, 2.9, -2) by 70 s
  - student comes within 1 m of (-13, 0, -11) by 90 s
  - rex comes within 1.5 m of (17.4, 0, -2) by 20 s
  - rex is never higher than 1 m
