# On a straight walk the dog walks one step to the visitor's left, and stops when she does.
populace: 1
seconds: 24
visitors:
  - id: ann
    keys:
      - {time: 0, position: [-12, 0, -19], heading: 90}
      - {time: 20, position: [12, 0, -15], heading: 90}
expect:
  - dog always stands still before 1 s
  - dog is always within 1.6 m of ann after 8 s
  - dog is within 0.5 m of (6.2, -17) at 15 s
  - dog never bumps ann
  - dog always stands still after 23 s
