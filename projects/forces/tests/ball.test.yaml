populace: 1
seconds: 12
expect:
  - ball is faster than 5 m/s by 1 s
  - ball is higher than 1.5 m between 1 s and 2 s
  - ball never is higher than 0.1 m after 5 s
  - ball is faster than 0.5 m/s at 5 s
  - ball always stands still after 10 s
