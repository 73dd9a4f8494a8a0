populace: 1
models: [{id: m, file: assets/m.asset, fixes: [z_up, centre, millimetres]}]
walls: [{id: w, from: [0, 0], to: [3, 0], elevation: 2.9}]
props:
  - {id: house, shape: model, model: m}
  - {id: door, shape: part, of: house, part: leaf, use: door}
areas:
  - {id: a, shape: polygon, points: [[0, 0], [4, 0], [0, 3]], costs: [{species: s, cost: 3}]}
  - {id: b, shape: painted, points: [[1, 1]], radius: 2, colour: "#8fb868"}
links: [{id: l, kind: lift, from: [0, 0, 0], to: [0, 3, 0], wait: 4}]
counters: [{id: c, from: [0, 1], to: [0, 2], elevation: 3}]
species: [{id: s}]
