# Two tanks that differ only in the colour of the prey. Each has a green reef, and a hungry pike.
populace: 1
name: Camouflage
ground: {size: [40, 20]}
props:
  - {id: west-tank, shape: water, position: [-10, 0, 0], size: [9, 2.2, 6], clarity: 30}
  - {id: west-reef, position: [-10, 0.1, 2.7], size: [8.8, 2.1, 0.5], colour: "#3f9a4c"}
  - {id: east-tank, shape: water, position: [10, 0, 0], size: [9, 2.2, 6], clarity: 30}
  - {id: east-reef, position: [10, 0.1, 2.7], size: [8.8, 2.1, 0.5], colour: "#3f9a4c"}
species:
  - id: fish
    body: {travel: swim, lowest: 0.7, highest: 1.2}
    vision: {distance: 7}
    routine: {pace: 0.5}
    motor: {kind: muscles, swim: {frequency: 4, amplitudes: [0.4, 1, 0.85], lags: [75, 29], speed: 1.68}, turn: {bends: [0.83, 0.82, 1], gain: 2.76, damping: 0.02, stroke: 1}}
    eyes: {kind: retinas}
  - id: prey
    extends: fish
    body: {radius: 0.14}
    motion: {max_speed: 0.7}
    drives: {kind: fish, fears: [pike], takes_food: false, wariness: 6, hides: true}
  - id: pike
    extends: fish
    body: {radius: 0.32, colour: "#2c3550"}
    motion: {max_speed: 1.1}
    routine: {range: 1}
    drives: {kind: fish, eats: [prey], takes_food: false, hunger: 0.9}
agents:
  - id: green
    species: prey
    position: [-10, 1, 0.1]
    heading: 0
    body: {colour: "#3f9a4c"}
  - id: west-pike
    species: pike
    position: [-13.6, 0.9, 0.2]
    heading: 90
  - id: red
    species: prey
    position: [10, 1, 0.1]
    heading: 0
    body: {colour: "#e03c2c"}
  - id: east-pike
    species: pike
    position: [6.4, 0.9, 0.2]
    heading: 90
