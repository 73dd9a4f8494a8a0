populace: 1
expect:
  - south comes within 0.45 m of north by 3 s
  - south always is within 0.45 m of north between 4 s and 10 s
  - twin never is within 2 m of north after 2 s
