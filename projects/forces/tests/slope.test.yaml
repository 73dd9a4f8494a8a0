populace: 1
expect:
  - crate always is higher than 1.2 m before 10 s
  - crate always stands still between 2 s and 10 s
  - ice is faster than 2 m/s by 3 s
  - ice never is higher than 0.05 m after 4 s
