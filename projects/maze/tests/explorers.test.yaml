# The party finds its way to the middle.
populace: 1
expect:
  - at least 3 explorers come within 2.5 m of (1.5, 1.5) by 120 s
