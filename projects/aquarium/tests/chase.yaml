# A pike and a small school in open water.
populace: 1
name: Pursuit
props:
  - {id: tank, shape: water, position: [0, 0, 0], size: [10, 2.2, 6], clarity: 30}
cameras:
  - id: above
    keys:
      - {time: 0, position: [0, 8, -6], target: [0, 1, 0]}
species:
  - id: fish
    body: {travel: swim, lowest: 0.15, highest: 1.8}
    vision: {distance: 7}
    routine: {pace: 0.5}
    motor: {kind: muscles, swim: {frequency: 4, amplitudes: [0.4, 1, 0.85], lags: [75, 29], speed: 1.68}, turn: {bends: [0.83, 0.82, 1], gain: 2.76, damping: 0.02, stroke: 1}}
    eyes: {kind: retinas}
  - id: tetras
    extends: fish
    body: {radius: 0.12, colour: "#f5821e"}
    motion: {max_speed: 0.7}
    drives: {kind: fish, fears: [pike], schools: true}
  - id: pike
    extends: fish
    body: {radius: 0.32, colour: "#2c3550"}
    motion: {max_speed: 1.3}
    routine: {pace: 0.3}
    drives: {kind: fish, eats: [tetras], takes_food: false, hunger: 0.47, digestion: 100}
populations:
  - id: school
    species: tetras
    position: [1, 1, 0]
    size: [2, 2]
    count: 8
agents:
  - id: hunter
    species: pike
    position: [-3.5, 1, -1]
    heading: 60
