# Press Play, then Esc, and drag a hedge: everyone plans a new path at once.
populace: 1
name: The maze
seed: 5
ground: {size: [40, 40]}
entry: {position: [-1.5, 0, -18], heading: 0}
walls:
  - {id: hedge-1, from: [-12, -12], to: [-12, 12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-2, from: [-9, -12], to: [-9, -3], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-3, from: [-9, 3], to: [-9, 9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-4, from: [-6, 3], to: [-6, 6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-5, from: [-3, -9], to: [-3, 0], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-6, from: [-3, 6], to: [-3, 9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-7, from: [0, 3], to: [0, 6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-8, from: [0, 9], to: [0, 12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-9, from: [3, 0], to: [3, 9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-10, from: [6, -12], to: [6, -6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-11, from: [6, -3], to: [6, 0], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-12, from: [6, 3], to: [6, 6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-13, from: [9, -9], to: [9, -6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-14, from: [9, 0], to: [9, 3], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-15, from: [9, 6], to: [9, 9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-16, from: [12, -12], to: [12, 12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-17, from: [-12, -12], to: [-3, -12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-18, from: [0, -12], to: [12, -12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-19, from: [-9, -9], to: [-6, -9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-20, from: [-3, -9], to: [3, -9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-21, from: [-6, -6], to: [-3, -6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-22, from: [0, -6], to: [9, -6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-23, from: [-9, -3], to: [-6, -3], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-24, from: [-3, -3], to: [9, -3], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-25, from: [-12, 0], to: [0, 0], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-26, from: [3, 0], to: [6, 0], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-27, from: [9, 0], to: [12, 0], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-28, from: [-6, 3], to: [0, 3], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-29, from: [6, 3], to: [9, 3], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-30, from: [0, 6], to: [3, 6], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-31, from: [-9, 9], to: [0, 9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-32, from: [3, 9], to: [9, 9], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-33, from: [-12, 12], to: [0, 12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
  - {id: hedge-34, from: [3, 12], to: [12, 12], height: 2.2, thickness: 0.4, colour: "#5f8a4a"}
species:
  - id: explorers
    body: {colour: "#e8a33a"}
    motion: {max_speed: {min: 1.3, max: 1.9}, tolerance: 1}
    routine: {kind: route, points: [[1.5, 0, 1.5], [-10.5, 0, 10.5], [10.5, 0, -10.5], [1.5, 0, 16]], repeat: true}
    flock: {calm: 0}
populations:
  - id: party
    species: explorers
    position: [-6, 0, -15]
    size: [8, 4]
    count: 12
agents:
  # She tracks you by sight, by sound and by where you last were, and never gives up.
  - id: ariadne
    position: [2, 0, -14]
    heading: 220
    body: {colour: "#d8435f"}
    motion: {max_speed: 1.8}
    hearing: {radius: 15}
    feelings:
      - {toward: avatars, value: love}
    routine: {kind: stand}
    social: {gives_up_after: 0}
