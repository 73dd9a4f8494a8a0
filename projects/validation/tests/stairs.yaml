# Twelve people climb a flight of 30°, and twelve come down another.
populace: 1
name: Stairs
ground: {size: [40, 24]}
props:
  - {id: up-stairs, shape: stairs, position: [0, 0, -6], heading: 90, size: [2, 2.9, 5.1]}
  - {id: up-deck, shape: platform, position: [8.55, 0, -6], size: [12, 2.9, 6]}
  - {id: down-stairs, shape: stairs, position: [0, 0, 6], heading: 90, size: [2, 2.9, 5.1]}
  - {id: down-deck, shape: platform, position: [8.55, 0, 6], size: [12, 2.9, 6]}
counters:
  - {id: up, from: [0, -7], to: [0, -5], elevation: 1.45}
  - {id: down, from: [0, 7], to: [0, 5], elevation: 1.45}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: climbing-walkers
    extends: walkers
    routine: {kind: route, points: [[11, 2.9, -6]], width: 2}
  - id: descending-walkers
    extends: walkers
    routine: {kind: route, points: [[-12, 0, 6]], width: 2}
populations:
  - id: climbing
    species: climbing-walkers
    position: [-11, 0, -6]
    size: [14, 2]
    count: 12
  - id: descending
    species: descending-walkers
    position: [9, 2.9, 6]
    size: [10, 2]
    count: 12
