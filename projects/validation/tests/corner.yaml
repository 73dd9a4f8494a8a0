# Twenty people turn the corner of a corridor of 2 m.
populace: 1
name: Corner
ground: {size: [24, 40]}
walls:
  - {id: outer-1, from: [-12, -2.1], to: [2.1, -2.1], height: 1}
  - {id: outer-2, from: [2.1, -2.1], to: [2.1, 10], height: 1}
  - {id: inner-1, from: [-12, 0.1], to: [-0.1, 0.1], height: 1}
  - {id: inner-2, from: [-0.1, 0.1], to: [-0.1, 10], height: 1}
counters:
  - {id: before, from: [-2, -2], to: [-2, 0]}
  - {id: after, from: [2, 2], to: [0, 2]}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: group-walkers
    extends: walkers
    routine: {kind: route, points: [[1, 0, 17]], width: 2}
populations:
  - id: group
    species: group-walkers
    position: [-8, 0, -1]
    size: [6, 1.56]
    count: 20
