# Fish that swim by muscle and see with their own eyes. Select one in play, and open the Fish panel.
populace: 1
name: Aquarium
seed: 3
ground: {size: [30, 24]}
entry: {position: [0, 0, -7], heading: 0}
visitors: {feed: true}
props:
  - {id: tank, shape: water, position: [0, 0, 0], size: [12, 2.6, 6], colour: "#6cc4dc", clarity: 30}
  # The wrasses have its colour, and so a hunter loses them in front of it.
  - {id: reef, position: [2.5, 0.1, 2.7], size: [6, 1.8, 0.5], colour: "#3f9a4c"}
  - {id: coral-1, shape: ball, position: [0.3, 1.1, 2.65], size: [1.9, 1.3, 0.6], colour: "#3f9a4c"}
  - {id: coral-2, shape: ball, position: [1.9, 1.3, 2.65], size: [1.8, 1.2, 0.6], colour: "#3f9a4c"}
  - {id: coral-3, shape: ball, position: [3.4, 1, 2.65], size: [1.7, 1.4, 0.6], colour: "#3f9a4c"}
  - {id: coral-4, shape: ball, position: [4.8, 1.2, 2.65], size: [1.7, 1.3, 0.6], colour: "#3f9a4c"}
  - {id: rock, shape: ball, position: [-3.4, 0, 1.2], size: [1.7, 1.2, 1.4], colour: "#8d8478"}
  - {id: stone, shape: ball, position: [-2.3, 0, 1.7], size: [0.9, 0.6, 0.8], colour: "#a39888"}
  - {id: pillar, shape: cylinder, position: [-0.6, 0.1, 0.6], size: [0.5, 1.7, 0.5], colour: "#cfc6b0"}
  # Weed hides what is behind it, and fish swim through it.
  - {id: weed-1, shape: cone, position: [-5, 0.1, 2.2], size: [0.4, 2, 0.4], colour: "#6f7d2c", solid: false}
  - {id: weed-2, shape: cone, position: [-4.5, 0.1, 2.5], size: [0.35, 1.5, 0.35], colour: "#6f7d2c", solid: false}
  - {id: weed-3, shape: cone, position: [-5.3, 0.1, 1.6], size: [0.3, 1.3, 0.3], colour: "#6f7d2c", solid: false}
cameras:
  - id: front
    keys:
      - {time: 0, position: [0, 1.7, -11.5], target: [0, 1.5, 0], lens: 24}
species:
  - id: fish
    body: {travel: swim, lowest: 0.15, highest: 2.2}
    vision: {distance: 7}
    routine: {pace: 0.55}
    motor: {kind: muscles, swim: {frequency: 4, amplitudes: [0.4, 1, 0.85], lags: [75, 29], speed: 1.68}, turn: {bends: [0.8, 0.84, 1], gain: 2.43, damping: 0.08, stroke: 1}}
    eyes: {kind: retinas}
  - id: tetras
    extends: fish
    body: {radius: {min: 0.11, max: 0.13}, colour: "#f5821e"}
    motion: {max_speed: 0.7}
    drives: {kind: fish, fears: [pike], hunger: {min: 0.3, max: 0.7}, wariness: 1.6, schools: true}
    genes: {hair: 0, clothes: 0.3, hair_colour: 0, bottom_colour: 0}
  - id: wrasses
    extends: fish
    body: {radius: 0.14, colour: "#3f9a4c"}
    motion: {max_speed: 0.8}
    routine: {range: 2.5}
    drives: {kind: fish, fears: [pike], wariness: 3, hides: true}
    looks:
      colours:
        - {material: hair, palette: ["#378a43"]}
        - {material: bottom, palette: ["#3f9a4c"]}
  - id: angels
    extends: fish
    body: {radius: 0.18, colour: "#8a4fd0"}
    motion: {max_speed: 0.8}
    feelings:
      - {toward: avatars, value: love}
    motor: {kind: muscles, width: 0.14, depth: 0.34, tail: 0.36, swim: {frequency: 4, amplitudes: [0.57, 0.95, 0.8], lags: [80, 31], speed: 1.86}, turn: {bends: [0.96, 0.54, 0.93], gain: 1.45, damping: 0, stroke: 1}}
    drives: {kind: fish, hunger: 0.1, digestion: 400, mates_every: 20}
    social: {attention_span: 10}
  - id: pike
    extends: fish
    body: {radius: 0.32, colour: "#2c3550"}
    motion: {max_speed: 1.3}
    routine: {pace: 0.4}
    motor: {kind: muscles, width: 0.14, depth: 0.2, swim: {frequency: 4, amplitudes: [0.49, 0.92, 0.84], lags: [86, 27], speed: 1.81}, turn: {bends: [0.78, 0.91, 0.99], gain: 2.57, damping: 0, stroke: 0.99}}
    drives: {kind: fish, eats: [tetras, wrasses], takes_food: false, hunger: 0.3, digestion: 100}
    looks: {mood: angry}
    genes: {build: 0.2, shoulders: 0, legs: 1, hair: 0, clothes: 0, hair_colour: 1, bottom_colour: 1}
populations:
  - id: school
    species: tetras
    position: [-2.5, 1.2, -1.2]
    size: [4, 2]
    count: 24
  - id: hiders
    species: wrasses
    position: [3, 1, 1.2]
    size: [3, 1]
    count: 4
agents:
  - id: romeo
    species: angels
    position: [1, 1.6, -1.5]
    heading: 90
  - id: juliet
    species: angels
    position: [4, 1.2, -2]
    heading: 270
  - id: hunter
    species: pike
    position: [5, 1, -0.5]
    heading: 300
