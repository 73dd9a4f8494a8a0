populace: 1
world: world.yaml
seed: 3
seconds: 4
visit: visit.yaml
visitors:
  - id: bob
    keys:
      - {time: 0, position: [8, 0, 2], heading: 0}
expect:
  - mira comes within 5 m of bob by 3 s
