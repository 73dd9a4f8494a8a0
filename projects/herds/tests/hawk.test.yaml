# The hawk hunts, and the starlings scatter.
populace: 1
expect:
  - the hawk is drawn to starlings by 20 s
  - at least 5 starlings flee from the hawk by 30 s
