# The guard leaves his patrol for a stranger, and then takes it up where he left it.
populace: 1
seconds: 45
visitors:
  - id: ann
    keys:
      - {time: 0, position: [0, 0, -2], heading: 0}
      - {time: 9, position: [0, 0, -2], heading: 0}
      - {time: 13, position: [0, 0, 9], heading: 0}
      - {time: 22, position: [0, 0, 9], heading: 0}
      - {time: 26, position: [0, 0, -8], heading: 180}
expect:
  - guard is in state west at 2 s
  - guard is in state east at 11 s
  - guard is in state challenge between 12 s and 16 s
  - guard speaks between 12 s and 18 s
  - guard is in state escort at 21 s
  - guard is within 2.5 m of ann at 22 s
  - guard is always in state east between 26 s and 30 s
  - guard comes within 1 m of (7, 13) after 26 s
