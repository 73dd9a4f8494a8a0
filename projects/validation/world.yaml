# Eighty people at each of five doors, with counting lines. Its tests compare crowds with measured ones.
populace: 1
name: Validation
ground: {size: [52, 44], colour: "#a9adb0"}
entry: {position: [8, 0, -20], heading: 315}
walls:
  - {id: side-70a, from: [-26, -17], to: [0, -17], height: 1}
  - {id: side-70b, from: [-26, -15], to: [0, -15], height: 1}
  - {id: post-70a, from: [0, -17], to: [0, -16.4], height: 1, thickness: 0.1}
  - {id: post-70b, from: [0, -15.6], to: [0, -15], height: 1, thickness: 0.1}
  - {id: side-95a, from: [-26, -9], to: [0, -9], height: 1}
  - {id: side-95b, from: [-26, -7], to: [0, -7], height: 1}
  - {id: post-95a, from: [0, -9], to: [0, -8.525], height: 1, thickness: 0.1}
  - {id: post-95b, from: [0, -7.475], to: [0, -7], height: 1, thickness: 0.1}
  - {id: side-120a, from: [-26, -1], to: [0, -1], height: 1}
  - {id: side-120b, from: [-26, 1], to: [0, 1], height: 1}
  - {id: post-120a, from: [0, -1], to: [0, -0.65], height: 1, thickness: 0.1}
  - {id: post-120b, from: [0, 0.65], to: [0, 1], height: 1, thickness: 0.1}
  - {id: side-160a, from: [-26, 6.7], to: [0, 6.7], height: 1}
  - {id: side-160b, from: [-26, 9.3], to: [0, 9.3], height: 1}
  - {id: post-160a, from: [0, 6.7], to: [0, 7.15], height: 1, thickness: 0.1}
  - {id: post-160b, from: [0, 8.85], to: [0, 9.3], height: 1, thickness: 0.1}
  - {id: side-200a, from: [-26, 14.4], to: [0, 14.4], height: 1}
  - {id: side-200b, from: [-26, 17.6], to: [0, 17.6], height: 1}
  - {id: post-200a, from: [0, 14.4], to: [0, 14.95], height: 1, thickness: 0.1}
  - {id: post-200b, from: [0, 17.05], to: [0, 17.6], height: 1, thickness: 0.1}
counters:
  - {id: door-70, from: [0, -16.35], to: [0, -15.65]}
  - {id: door-95, from: [0, -8.475], to: [0, -7.525]}
  - {id: door-120, from: [0, -0.6], to: [0, 0.6]}
  - {id: door-160, from: [0, 7.2], to: [0, 8.8]}
  - {id: door-200, from: [0, 15], to: [0, 17]}
species:
  - id: walkers
    body: {radius: 0.17}
    motion: {max_speed: {min: 1.24, max: 1.86}}
    flock: {calm: 0}
  - id: queue-70-walkers
    extends: walkers
    routine: {kind: route, points: [[21, 0, -16]], width: 4}
  - id: queue-95-walkers
    extends: walkers
    routine: {kind: route, points: [[21, 0, -8]], width: 4}
  - id: queue-120-walkers
    extends: walkers
    routine: {kind: route, points: [[21, 0, 0]], width: 4}
  - id: queue-160-walkers
    extends: walkers
    routine: {kind: route, points: [[21, 0, 8]], width: 4}
  - id: queue-200-walkers
    extends: walkers
    routine: {kind: route, points: [[21, 0, 16]], width: 4}
populations:
  - id: queue-70
    species: queue-70-walkers
    position: [-12.1, 0, -16]
    size: [22.2, 1.36]
    count: 80
  - id: queue-95
    species: queue-95-walkers
    position: [-12.1, 0, -8]
    size: [22.2, 1.36]
    count: 80
  - id: queue-120
    species: queue-120-walkers
    position: [-12.1, 0, 0]
    size: [22.2, 1.36]
    count: 80
  - id: queue-160
    species: queue-160-walkers
    position: [-9.35, 0, 8]
    size: [16.7, 1.96]
    count: 80
  - id: queue-200
    species: queue-200-walkers
    position: [-7.65, 0, 16]
    size: [13.3, 2.56]
    count: 80
