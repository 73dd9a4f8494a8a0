# The baker takes his basket round, brings it back, and rests on the bench.
populace: 1
seconds: 60
expect:
  - baker holds basket by 6 s
  - baker comes within 1 m of (-14, 1) by 15 s
  - baker speaks by 16 s
  - baker never speaks between 16 s and 20 s
  - baker comes within 1 m of (-19, -3) between 12 s and 25 s
  - baker never holds basket between 26 s and 36 s
  - baker sits between 26 s and 36 s
  - baker holds basket after 40 s
