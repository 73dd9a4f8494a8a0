# Five corridors of 3 m, filled to 0.55, 1.12, 1.65, 2.26 and 2.98 persons/m².
populace: 1
name: Corridors
ground: {size: [120, 20]}
walls:
  - {id: wall-1, from: [-60, -8], to: [60, -8], height: 1}
  - {id: wall-2, from: [-60, -4.8], to: [60, -4.8], height: 1}
  - {id: wall-3, from: [-60, -1.6], to: [60, -1.6], height: 1}
  - {id: wall-4, from: [-60, 1.6], to: [60, 1.6], height: 1}
  - {id: wall-5, from: [-60, 4.8], to: [60, 4.8], height: 1}
  - {id: wall-6, from: [-60, 8], to: [60, 8], height: 1}
counters:
  - {id: middle-55, from: [-10, -7.9], to: [-10, -4.9]}
  - {id: middle-112, from: [-10, -4.7], to: [-10, -1.7]}
  - {id: middle-165, from: [-10, -1.5], to: [-10, 1.5]}
  - {id: middle-226, from: [-10, 1.7], to: [-10, 4.7]}
  - {id: middle-298, from: [-10, 4.9], to: [-10, 7.9]}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: crowd-55-walkers
    extends: walkers
    routine: {kind: route, points: [[58, 0, -6.4]], width: 3}
  - id: crowd-112-walkers
    extends: walkers
    routine: {kind: route, points: [[58, 0, -3.2]], width: 3}
  - id: crowd-165-walkers
    extends: walkers
    routine: {kind: route, points: [[58, 0, 0]], width: 3}
  - id: crowd-226-walkers
    extends: walkers
    routine: {kind: route, points: [[58, 0, 3.2]], width: 3}
  - id: crowd-298-walkers
    extends: walkers
    routine: {kind: route, points: [[58, 0, 6.4]], width: 3}
populations:
  - id: crowd-55
    species: crowd-55-walkers
    position: [-22, 0, -6.4]
    size: [60, 2.56]
    count: 99
  - id: crowd-112
    species: crowd-112-walkers
    position: [-22, 0, -3.2]
    size: [60, 2.56]
    count: 202
  - id: crowd-165
    species: crowd-165-walkers
    position: [-22, 0, 0]
    size: [60, 2.56]
    count: 297
  - id: crowd-226
    species: crowd-226-walkers
    position: [-22, 0, 3.2]
    size: [60, 2.56]
    count: 407
  - id: crowd-298
    species: crowd-298-walkers
    position: [-22, 0, 6.4]
    size: [60, 2.56]
    count: 536
