# The measured speeds were 1.41, 1.23, 1.00, 0.54 and 0.32 m/s, and Weidmann's curve gives 1.28, 0.99,
# 0.74, 0.52 and 0.34. Each band spans both, and 0.15 m/s more.
populace: 1
world: corridor.yaml
seconds: 16
expect:
  - the mean speed of walkers within 8 m of middle-55 is between 1.13 and 1.56 m/s after 8 s
  - the mean speed of walkers within 8 m of middle-112 is between 0.84 and 1.38 m/s after 8 s
  - the mean speed of walkers within 8 m of middle-165 is between 0.59 and 1.15 m/s after 8 s
  - the mean speed of walkers within 8 m of middle-226 is between 0.37 and 0.69 m/s after 8 s
  - the mean speed of walkers within 8 m of middle-298 is between 0.17 and 0.49 m/s after 8 s
  - walkers never get stuck
