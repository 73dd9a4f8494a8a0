# The carp stay in their pond.
populace: 1
seconds: 20
expect:
  - all carp are always within 9.5 m of the pond
