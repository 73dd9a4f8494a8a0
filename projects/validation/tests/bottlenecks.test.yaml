# Doors of 0.7, 0.95, 1.2, 1.6 and 2 m passed 1.61, 1.76, 2.27, 3.12 and 3.85 persons a second.
# The bands are 25% either side of that, and 35% for the narrowest.
populace: 1
seconds: 90
expect:
  - the flow at door-70 is between 1.05 and 2.17 persons/s while the middle three fifths pass
  - all queue-70 cross door-70 by 90 s
  - the flow at door-95 is between 1.32 and 2.20 persons/s while the middle three fifths pass
  - all queue-95 cross door-95 by 90 s
  - the flow at door-120 is between 1.70 and 2.84 persons/s while the middle three fifths pass
  - all queue-120 cross door-120 by 90 s
  - the flow at door-160 is between 2.34 and 3.90 persons/s while the middle three fifths pass
  - all queue-160 cross door-160 by 90 s
  - the flow at door-200 is between 2.89 and 4.81 persons/s while the middle three fifths pass
  - all queue-200 cross door-200 by 90 s
  - walkers never get stuck
