# A stage with four performers, who are waiting for your motion capture.
populace: 1
name: Rehearsal
ground: {size: [22, 20], colour: "#c9a172", paved: false}
entry: {position: [0, 0, -7], heading: 0}
walls:
  - {id: backdrop, from: [-7, 5.5], to: [7, 5.5], height: 4.5, thickness: 0.3, colour: "#8c2f3f"}
  - {id: left-wing, from: [7, 5.5], to: [8.5, 1], height: 4.5, thickness: 0.3, colour: "#76283a"}
  - {id: right-wing, from: [-7, 5.5], to: [-8.5, 1], height: 4.5, thickness: 0.3, colour: "#76283a"}
props:
  - {id: left-lamp, shape: lamp, position: [8, 0, -2]}
  - {id: right-lamp, shape: lamp, position: [-8, 0, -2]}
  - {id: left-bench, shape: bench, position: [4.5, 0, -6]}
  - {id: right-bench, shape: bench, position: [-4.5, 0, -6]}
species:
  - id: players
    body: {height: {min: 1.5, max: 1.95}}
    motion: {max_speed: {min: 1.2, max: 1.6}}
    routine: {kind: stand}
    flock: {calm: 0}
agents:
  - id: soloist
    species: players
    position: [1.6, 0, 1.5]
    heading: 180
    routine: {kind: perform}
  - id: understudy
    species: players
    position: [-1.6, 0, 1.5]
    heading: 180
    routine: {kind: perform}
  # Place three stand-ins before him, and he dances.
  - id: crowd-pleaser
    species: players
    position: [5, 0, 1]
    heading: 195
    role: {kind: crowd_pleaser}
  - id: statue
    species: players
    position: [-5, 0, 1]
    heading: 165
    role: {kind: statue, rest: 5}
  - id: stagehand
    species: players
    position: [-5, 0, 4.4]
    heading: 90
    routine: {kind: route, points: [[5, 0, 4.4], [-5, 0, 4.4]], repeat: true}
