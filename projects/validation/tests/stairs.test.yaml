# Fruin gives 0.42 to 0.58 m/s up and 0.55 to 0.81 m/s down. The bands are 0.15 m/s wider each way.
populace: 1
world: stairs.yaml
seconds: 40
expect:
  - the mean speed of climbing within 1.5 m of up is between 0.27 and 0.73 m/s
  - the mean speed of descending within 1.5 m of down is between 0.4 and 0.96 m/s
  - all climbing cross up
  - all descending cross down
  - walkers never get stuck
