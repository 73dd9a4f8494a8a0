# A house of three floors to walk into, a footbridge over the road, and a terrace with a lift.
populace: 1
name: The townhouse
seed: 3
ground: {size: [56, 44]}
entry: {position: [8, 0, -13], heading: 0}
props:
  - {id: home, shape: open_house, position: [12, 0, 12], heading: 180, plan: [10, 8], storeys: 3}
  - {id: table, position: [14.5, 0, 11], size: [1.4, 0.75, 0.9]}
  - {id: sofa, shape: bench, position: [16.2, 2.9, 12], heading: 270}
  - {id: bed, position: [8.4, 5.8, 14.4], size: [2, 0.5, 1.4], colour: "#7d9cc0", walkable: false}
  - {id: footbridge, shape: bridge, position: [0, 0, -2], size: [2.8, 2.9, 16]}
  - {id: terrace, shape: platform, position: [-13, 0, 13], size: [10, 2.9, 8]}
  - {id: terrace-stairs, shape: stairs, position: [-5.7, 0, 13], heading: 270, size: [2, 2.9, 4.6]}
  - {id: terrace-bench, shape: bench, position: [-12, 2.9, 16], heading: 180}
  - {id: stall, shape: stall, position: [-13, 0, -14]}
  - {id: lime, shape: tree, position: [19, 0, -16], scale: 1.2}
  - {id: elm, shape: tree, position: [22, 0, 13]}
  - {id: far-lamp, shape: lamp, position: [6, 0, 1.4]}
  - {id: near-lamp, shape: lamp, position: [-6, 0, -5.4]}
areas:
  # Dogs know no better.
  - id: road
    position: [0, 0, -2]
    size: [56, 6]
    cost: 10
    costs:
      - {species: dogs, cost: 1}
    colour: "#66686d"
  - id: far-pavement
    position: [0, 0, 4.5]
    size: [56, 7]
    cost: 0.5
    colour: "#c9c6be"
  - id: near-pavement
    position: [0, 0, -8.5]
    size: [56, 7]
    cost: 0.5
    colour: "#c9c6be"
  - id: lawn
    position: [16, 0, -17]
    shape: polygon
    points: [[10, 4], [-5, 4], [-9, 0], [-9, -4], [10, -4]]
    cost: 3
    costs:
      - {species: dogs, cost: 0.5}
    colour: "#8fb868"
links:
  - {id: lift, kind: lift, from: [-16.8, 0, 10.2], to: [-16.8, 2.9, 10.2], wait: 4}
  - {id: ladder, from: [-18.4, 0, 15.5], to: [-17.4, 2.9, 15.5]}
minds:
  - id: quiet-afternoon
    runs:
      kind: script
      repeat: true
      steps:
        - {do: sit, target: sofa}
        - {do: wait, seconds: 15}
        - {do: get_up}
        - {do: go_to, point: [9, 2.9, 11]}
        - {do: wait, seconds: 5}
species:
  - id: neighbours
    body: {height: {min: 1.55, max: 1.88}}
    motion: {max_speed: {min: 1.2, max: 1.5}}
    routine: {pace: 0.7, pause: 4}
    flock: {calm: 0, attracted: 0, scared: 0}
  - id: dogs
    body: {height: 0.65}
    motion: {max_speed: 2}
    looks: {form: quadruped}
    flock: {calm: 0, attracted: 0, scared: 0}
populations:
  - id: family
    species: neighbours
    position: [11, 0, 12]
    size: [4, 3]
    count: 2
  - id: lodgers
    species: neighbours
    position: [13, 5.8, 12.5]
    size: [4, 3]
    count: 2
  - id: guests
    species: neighbours
    position: [-12, 2.9, 13]
    size: [5, 4]
    count: 4
  - id: shoppers
    species: neighbours
    position: [-11, 0, -9]
    size: [10, 4]
    count: 6
agents:
  - id: grandmother
    species: neighbours
    position: [12, 2.9, 12]
    mind: quiet-afternoon
  - id: student
    species: neighbours
    position: [10, 5.8, 12]
    routine: {kind: route, points: [[-13, 0, -11], [10, 5.8, 12]], repeat: true, pace: 1}
  - id: waiter
    species: neighbours
    position: [-17, 0, 6]
    routine: {kind: route, points: [[-15, 2.9, 11.5], [-17, 0, 6]], repeat: true, pace: 1}
  - id: friend
    species: neighbours
    position: [9, 0, -8]
    feelings:
      - {toward: avatars, value: love}
    routine: {kind: stand}
  - id: rex
    species: dogs
    position: [16, 0, -15]
    routine: {kind: route, points: [[18, 0, 4], [16, 0, -15]], repeat: true, pace: 0.6}
