# Everything here moves by force fields. Open Window > Forces, select a thing, and press Play.
populace: 1
name: Forces
ground: {size: [44, 44], colour: "#9fc46f", paved: false}
entry: {position: [0, 0, 13], heading: 180}
forces: |
  // A breeze from the left, which swells and veers.
  flow x=7+1.5*sin(50*time), z=2*sin(35*time)
  Floor
    friction=0.6
walls:
  - {id: wall-left, from: [4, -5], to: [7.2, -5]}
  - {id: wall-right, from: [8.8, -5], to: [12, -5]}
props:
  # It bounces down the hill and rolls away.
  - id: ball
    shape: ball
    position: [-9.5, 4, -3]
    size: [0.5, 0.5, 0.5]
    colour: "#e2503c"
    forces: |
      mass=0.5
      bounce=0.7
      rolling=0.06
      use body
      use kickable
  # Walk up to it, and press X.
  - id: football
    shape: ball
    position: [1, 0, 9]
    size: [0.3, 0.3, 0.3]
    colour: "#f7f3e8"
    forces: |
      mass=0.43
      bounce=0.65
      rolling=0.1
      use body
      use kickable
  # Its slopes are 21.8°, so a friction under 0.4 slips.
  - {id: hill, shape: roof, position: [-7, 0, -4], size: [7, 1.6, 8], colour: "#c9a26b"}
  - id: crate
    position: [-7, 1.42, -3.2]
    size: [0.6, 0.6, 0.6]
    colour: "#8a5a33"
    forces: |
      mass=20
      bounce=0
      use body
  - id: ice
    position: [-5, 1.42, -3.2]
    size: [0.6, 0.6, 0.6]
    colour: "#bfe6f5"
    forces: |
      mass=200
      bounce=0
      friction=0.1
      use body
  - {id: post, shape: cylinder, position: [-3, 0, -9], size: [0.2, 1.2, 0.2]}
  - id: kite
    position: [2, 0, -9]
    heading: 45
    size: [1.3, 0.03, 1.3]
    colour: "#e8407a"
    forces: |
      mass=0.6
      use body
      use wind, drag=0.45, lift=0.75
      use tether at post, length=7.5
  # The red poles are alike, and the blue one is not.
  - id: north
    shape: cylinder
    position: [-3.2, 0, 5]
    size: [0.4, 0.2, 0.4]
    colour: "#d03a30"
    forces: |
      friction=0.05
      use body
      use magnet, pole=3
  - id: south
    shape: cylinder
    position: [-5, 0, 5]
    size: [0.4, 0.2, 0.4]
    colour: "#2f66c9"
    forces: |
      friction=0.05
      use body
      use magnet, pole=-3
  - id: twin
    shape: cylinder
    position: [-2.4, 0, 5]
    size: [0.4, 0.2, 0.4]
    colour: "#d03a30"
    forces: |
      friction=0.05
      use body
      use magnet, pole=3
  - {id: stool, position: [8, 0, 6.6], size: [0.5, 0.45, 0.45], colour: "#7a5230"}
  - {id: chair, shape: bench, position: [8, 0, 1]}
  - {id: door, position: [8, 0, -5], size: [1.4, 0.02, 0.8], colour: "#b5443a", solid: false}
agents:
  # She has no route and plans no way.
  - id: walker
    position: [8, 0, 6.05]
    heading: 180
    routine: {kind: stand}
    forces: |
      seated=1
      use go_to at door
      use wind, drag=1.1
