# They come down to peck about, until a dog puts them up.
populace: 1
seconds: 50
expect:
  - at least 15 pigeons land
  - at least 3 pigeons flee from dogs
