# Both are hunted, and both flee. The one that has the reef's colour gets away.
populace: 1
world: reef.yaml
seconds: 25
expect:
  - west-pike intends to eat by 3 s
  - east-pike intends to eat by 3 s
  - all prey intend to flee by 3 s
  - green stands still by 15 s
  - west-pike intends to wander between 3 s and 12 s
  - green is never eaten
  - red is eaten
