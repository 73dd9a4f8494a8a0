# Two crowds of 1 person/m² meet in a corridor of 3.6 m.
populace: 1
name: Two streams
ground: {size: [140, 8]}
walls:
  - {id: north, from: [-70, -1.9], to: [70, -1.9], height: 1}
  - {id: south, from: [-70, 1.9], to: [70, 1.9], height: 1}
counters:
  - {id: middle, from: [0, -1.8], to: [0, 1.8]}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: eastward-walkers
    extends: walkers
    routine: {kind: route, points: [[64, 0, 0]], width: 3.6}
  - id: westward-walkers
    extends: walkers
    routine: {kind: route, points: [[-64, 0, 0]], width: 3.6}
populations:
  - id: eastward
    species: eastward-walkers
    position: [-18, 0, 0]
    size: [33.3, 3.16]
    count: 120
  - id: westward
    species: westward-walkers
    position: [18, 0, 0]
    size: [33.3, 3.16]
    count: 120
