# Three lanes of 0.6 m, with a person every 0.7, 1 and 1.3 m.
populace: 1
name: Single file
ground: {size: [160, 8]}
walls:
  - {id: wall-1, from: [-80, -1.2], to: [80, -1.2], height: 1}
  - {id: wall-2, from: [-80, -0.4], to: [80, -0.4], height: 1}
  - {id: wall-3, from: [-80, 0.4], to: [80, 0.4], height: 1}
  - {id: wall-4, from: [-80, 1.2], to: [80, 1.2], height: 1}
counters:
  - {id: middle-70, from: [-15, -1.1], to: [-15, -0.5]}
  - {id: middle-100, from: [-15, -0.3], to: [-15, 0.3]}
  - {id: middle-130, from: [-15, 0.5], to: [-15, 1.1]}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: file-70-walkers
    extends: walkers
    routine: {kind: route, points: [[78, 0, -0.8]], width: 0}
  - id: file-100-walkers
    extends: walkers
    routine: {kind: route, points: [[78, 0, 0]], width: 0}
  - id: file-130-walkers
    extends: walkers
    routine: {kind: route, points: [[78, 0, 0.8]], width: 0}
populations:
  - id: file-70
    species: file-70-walkers
    position: [-28, 0, -0.8]
    size: [91, 0.1]
    count: 130
  - id: file-100
    species: file-100-walkers
    position: [-28, 0, 0]
    size: [91, 0.1]
    count: 91
  - id: file-130
    species: file-130-walkers
    position: [-28, 0, 0.8]
    size: [91, 0.1]
    count: 70
