# A scallop on the beach.
name: Shell
moves: still
covering: shell
only_if_listed: true
grows_on: {sand: 0.02}
legend:
  c: {colour: orange, chance: 0.6, otherwise: grey}
  e: {colour: brown}
  w: {colour: white}
mask:
  side:
    - - "..eee.."
      - ".ewcwe."
      - "ecwcwce"
      - "ewcwcwe"
      - ".ewcwe."
      - "..eee.."
