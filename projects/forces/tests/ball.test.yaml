populace: 1
expect:
  - ball is faster than 5 m/s by 1 s
  - ball is higher than 1.5 m between 1 s and 2 s
  - ball never is higher than 0.1 m after 9 s
  - ball is faster than 0.5 m/s at 9 s
