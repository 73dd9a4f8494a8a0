# Birds keep to the air, and fish to the fountain.
populace: 1
seconds: 15
expect:
  - all pigeons are always higher than 3 m
  - all goldfish are always within 3.5 m of the fountain
