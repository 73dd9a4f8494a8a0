# The tetras start scattered and facing any way, and gather into a school that travels.
populace: 1
seconds: 15
expect:
  - at least 22 tetras intend to school by 3 s
  - at least 22 tetras are always within 0.7 m of tetras between 10 s and 15 s
  - at least 20 tetras are within 1.5 m of school/1 at 15 s
  - at least 20 tetras are faster than 0.25 m/s at 15 s
