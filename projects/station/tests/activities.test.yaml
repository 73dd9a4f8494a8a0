# Everything that is on offer is taken up.
populace: 1
seconds: 100
expect:
  - at least 3 commuters wait at tickets
  - at least 3 commuters finish tickets
  - at least 2 commuters finish coffee
  - at least 3 commuters sit
  - at least 5 locals use chat
  - at least 5 commuters use show
  - at least 1 commuters uses window
  - at least 2 strollers use ring
  - all spectators always sit
