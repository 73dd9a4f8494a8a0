# The crowd pleaser waits for his third observer.
populace: 1
visitors:
  - {id: ann, keys: [{time: 0, position: [4, 0, -2], heading: 18}]}
  - {id: bob, keys: [{time: 0, position: [6, 0, -2], heading: 342}]}
  - {id: cy, keys: [{time: 4, position: [5, 0, -2.5], heading: 0}]}
expect:
  - the soloist always performs between 1 s and 8 s
  - the crowd-pleaser never performs before 4 s
  - the crowd-pleaser performs by 8 s
