# Two rooms of 200 people. One has four exits of 1.2 m, and the other has two of them shut.
populace: 1
name: Exits
ground: {size: [60, 48]}
walls:
  - {id: four-north, from: [-30, -22], to: [-20, -22], height: 1}
  - {id: four-south, from: [-30, -2], to: [-20, -2], height: 1}
  - {id: four-front-1, from: [-20, -22], to: [-20, -20.15], height: 1, thickness: 0.1}
  - {id: four-front-2, from: [-20, -18.85], to: [-20, -15.15], height: 1, thickness: 0.1}
  - {id: four-front-3, from: [-20, -13.85], to: [-20, -10.15], height: 1, thickness: 0.1}
  - {id: four-front-4, from: [-20, -8.85], to: [-20, -5.15], height: 1, thickness: 0.1}
  - {id: four-front-5, from: [-20, -3.85], to: [-20, -2], height: 1, thickness: 0.1}
  - {id: two-north, from: [-30, 2], to: [-20, 2], height: 1}
  - {id: two-south, from: [-30, 22], to: [-20, 22], height: 1}
  - {id: two-front-1, from: [-20, 2], to: [-20, 8.85], height: 1, thickness: 0.1}
  - {id: two-front-2, from: [-20, 10.15], to: [-20, 13.85], height: 1, thickness: 0.1}
  - {id: two-front-3, from: [-20, 15.15], to: [-20, 22], height: 1, thickness: 0.1}
counters:
  - {id: four-exits, from: [-20, -22], to: [-20, -2]}
  - {id: two-exits, from: [-20, 2], to: [-20, 22]}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: four-room-walkers
    extends: walkers
    routine: {kind: route, points: [[25, 0, -12]], width: 20}
  - id: two-room-walkers
    extends: walkers
    routine: {kind: route, points: [[25, 0, 12]], width: 20}
populations:
  - id: four-room
    species: four-room-walkers
    position: [-25, 0, -12]
    size: [8, 19]
    count: 200
  - id: two-room
    species: two-room-walkers
    position: [-25, 0, 12]
    size: [8, 19]
    count: 200
