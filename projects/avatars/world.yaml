# One avatar of each VRML form. Their files are in sources/.
populace: 1
name: Avatars
seed: 9
ground: {size: [30, 30]}
entry: {position: [0, 0, -6], heading: 0}
visitors: {own_avatars: true}
clips:
  - id: marionette-Walk
    file: assets/marionette-Walk-f130d225.asset
    source: "marionette.wrl: Walk"
  - id: marionette-Wave
    file: assets/marionette-Wave-0eecaf3f.asset
    source: "marionette.wrl: Wave"
models:
  - {id: chessman, file: assets/chessman-f8cfbe28.asset, source: chessman.wrl}
  - {id: penguin, file: assets/penguin-ae952bf7.asset, source: penguin.wrl}
  - {id: toadstool, file: assets/toadstool-ef904252.asset, source: toadstool.wrl}
characters:
  - {id: marionette, file: assets/marionette-de0e5ac7.asset, source: marionette.wrl}
  - {id: robot, file: assets/robot-90bcb324.asset, source: robot.wrl}
props:
  - {id: ash, shape: tree, position: [-6, 0, 8]}
  - {id: elm, shape: tree, position: [7, 0, 9], scale: 1.2}
agents:
  - id: bomu
    position: [3, 0, -0.5]
    heading: 200
    routine: {kind: stand}
    looks: {character: robot}
  - id: shout3d
    position: [1, 0, 0]
    heading: 180
    feelings:
      - {toward: avatars, value: like}
    routine: {kind: stand}
    looks: {character: penguin}
  - id: blaxxun
    position: [-1, 0, 0]
    heading: 180
    feelings:
      - {toward: avatars, value: like}
    routine: {kind: stand}
    looks: {character: chessman}
  - id: plain
    position: [-3, 0, -0.5]
    heading: 160
    routine: {range: 2}
    looks: {character: toadstool}
  - id: h-anim
    position: [0, 0, 3]
    heading: 180
    feelings:
      - {toward: avatars, value: like}
    looks: {character: marionette}
    animation: {walk: marionette-Walk, wave: marionette-Wave}
