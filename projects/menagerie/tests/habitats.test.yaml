# Finches fly, fish keep to their tank, and goats to the ground.
populace: 1
seconds: 15
expect:
  - all finches are always higher than 1 m
  - all fish are always within 2.6 m of the tank
  - goats are never higher than 0.1 m
