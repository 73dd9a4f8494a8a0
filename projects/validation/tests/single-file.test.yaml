# The measured spacing was 0.34 m + 1.08 s × speed, which gives 0.33, 0.61 and 0.89 m/s.
# The bands are 0.15 m/s either side.
populace: 1
world: single-file.yaml
seconds: 30
expect:
  - the mean speed of walkers within 20 m of middle-70 is between 0.18 and 0.48 m/s after 15 s
  - the mean speed of walkers within 20 m of middle-100 is between 0.46 and 0.76 m/s after 15 s
  - the mean speed of walkers within 20 m of middle-130 is between 0.74 and 1.04 m/s after 15 s
  - walkers never get stuck
