# Families and couples stroll along the promenade, and talk.
populace: 1
seconds: 10
expect:
  - at least 10 promenade have company
  - at least 5 promenade talk
