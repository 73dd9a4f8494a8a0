# A walk that is in none of the dog's demonstrations, which were all random straight lines.
populace: 1
seconds: 34
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-4.0, 0, -14.0], heading: 37}
      - {time: 2, position: [-1.7, 0, -11.2], heading: 44}
      - {time: 4, position: [0.2, 0, -10.0], heading: 90}
      - {time: 6, position: [1.5, 0, -11.2], heading: 158}
      - {time: 8, position: [2.0, 0, -14.0], heading: 180}
      - {time: 10, position: [1.5, 0, -16.8], heading: 202}
      - {time: 12, position: [0.2, 0, -18.0], heading: 270}
      - {time: 14, position: [-1.7, 0, -16.8], heading: 316}
      - {time: 16, position: [-4.0, 0, -14.0], heading: 323}
      - {time: 18, position: [-6.3, 0, -11.2], heading: 316}
      - {time: 20, position: [-8.2, 0, -10.0], heading: 270}
      - {time: 22, position: [-9.5, 0, -11.2], heading: 202}
      - {time: 24, position: [-10.0, 0, -14.0], heading: 180}
      - {time: 26, position: [-9.5, 0, -16.8], heading: 158}
      - {time: 28, position: [-8.2, 0, -18.0], heading: 90}
      - {time: 30, position: [-6.3, 0, -16.8], heading: 44}
      - {time: 32, position: [-4.0, 0, -14.0], heading: 37}
expect:
  - dog is always within 2 m of ann after 4 s
  - dog never bumps ann
