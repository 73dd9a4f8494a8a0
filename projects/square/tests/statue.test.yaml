# The living statue is still, except for short bursts.
populace: 1
seconds: 14
expect:
  - living-statue always stands still
  - living-statue never performs before 3 s
  - living-statue performs by 14 s
