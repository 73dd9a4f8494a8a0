# Every kind of entity, as format version 1 wrote it.
populace: 1
name: "Café: 北門"  # A name that needs quotes.
seed: 7
ground: {size: [60, 40], model: example, colour: "#d3bf9b"}
entry: {position: [0, 0, -15], heading: 10}
clips:
  - id: sway
    file: example.asset
    source: sway.bvh
models:
  - {id: example, file: example.asset, source: example.obj}
walls:
  # The fence.
  - {id: fence, from: [-4, 8], to: [4, 8], height: 2.5, thickness: 0.2}
props:
  - {id: crate, shape: model, model: example, position: [10, 0, 0], heading: 30, scale: 0.5, solid: true}
emitters:
  - {id: bell, position: [0, 2, 12], loudness: 2, lasts: 1, pause: 10}
species:
  - id: townsfolk
    motion: {max_speed: {min: 1.1, max: 1.6}}
    feelings:
      - {toward: avatars, value: like}
    flock: {alignment: 1, cohesion: 1, separation: 1, calm: 0.6, attracted: 0.2, scared: 0.2}
populations:
  - id: market
    species: townsfolk
    position: [-15, 0, 0]
    shape: ellipse
    size: [10, 10]
    count: 12
    tweaks:
      - {member: 3, heading: 90, routine: {kind: perform, clip: sway}}
agents:
  # She is shy on purpose.
  - id: mira
    species: townsfolk
    position: [5, 0, 5]
    heading: 90
    body: {radius: 0.3}
    motion:
      max_speed: 1.4  # A brisk walk.
      tolerance: 0.5
    vision: {distance: 12, half_angle: 60}
    hearing: {radius: 6}
    feelings:
      - {toward: avatars, value: love, magnetism: 0.1}
      - {toward: market/3, value: -0.4}  # An old quarrel.
    routine: {kind: route, points: [[8, 0, 5], [8, 0, -5]], repeat: false, pace: 1}
    role: {kind: crowd_pleaser, min_observers: 3, range: 6, clip: sway}
    social: {magnetism: 0.5, attention_span: 0, conflict: strongest, adapts: true}
# The end.
