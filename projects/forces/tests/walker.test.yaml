populace: 1
expect:
  - walker always stands still before 0.9 s
  - walker never is within 0.8 m of chair
  - walker comes within 0.5 m of door by 16 s
  - walker always is within 0.6 m of door between 17 s and 22 s
