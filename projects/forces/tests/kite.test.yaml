populace: 1
expect:
  - kite never is higher than 0.5 m before 0.1 s
  - kite always is higher than 4 m between 4 s and 30 s
  - kite always is within 7.6 m of post
