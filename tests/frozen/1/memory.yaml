populace: 1
clock: 25
recollections:
  - agent: mira
    visitor: ann
    shift: -0.0498
    changes:
      - {cause: bump, time: 1.4, until: 1.4, amount: -0.05}
