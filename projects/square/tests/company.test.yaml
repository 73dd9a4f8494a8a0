# The market's people stroll together, rest on the benches and stop to talk.
populace: 1
seconds: 40
expect:
  - at least 30 townsfolk have company
  - at least 2 townsfolk sit
  - at least 6 townsfolk use chat
