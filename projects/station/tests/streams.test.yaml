# Commuters come from both ends and go in. A train empties every minute.
populace: 1
seconds: 105
expect:
  - at least 10 west arrive
  - at least 5 east leave through platforms
  - at least 5 train leave through town
  - at least 2 train leave through harbour
  - west is never held back
  - commuters never get stuck
