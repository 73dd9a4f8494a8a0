# A fountain, stalls and houses, with nobody there yet.
populace: 1
name: Market square
ground: {size: [50, 50]}
entry: {position: [0, 0, -16], heading: 0}
walls:
  - {id: gate-west, from: [19, -20], to: [3.6, -20], height: 1.2, thickness: 0.4}
  - {id: gate-east, from: [-3.6, -20], to: [-19, -20], height: 1.2, thickness: 0.4}
props:
  - {id: gate, shape: gate, position: [0, 0, -20]}
  - {id: fountain, shape: fountain, position: [0, 0, 2]}
  - {id: hall, shape: house, position: [0, 0, 21], heading: 180, plan: [12, 7], storeys: 3}
  - {id: bakery, shape: house, position: [-11, 0, 21], heading: 180}
  - {id: inn, shape: house, position: [11, 0, 21], heading: 180}
  - {id: fruit-stall, shape: stall, position: [13, 0, 8], heading: 270, colour: "#d5533f"}
  - {id: cloth-stall, shape: stall, position: [-13, 0, 8], heading: 90, colour: "#5f8fc4"}
  - {id: west-tree, shape: tree, position: [20, 0, 16]}
  - {id: east-tree, shape: tree, position: [-20, 0, 16]}
