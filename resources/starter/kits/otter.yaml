# Otters: a long humped body, short legs, a round pale face and a thick rudder. Drawn at its size in the world.
name: Otter
moves: [walk, swim]
waterline: 0.45
covering: fur
mass_kg: 9
gaits: [scurry, gallop, scull]
camera: {yaw: [0, 18, 30], pitch: [4, 12, 12], face_away: 12}
shadow: {length: 17, width: 5}
coat: {flank: brown, face: orange, bib: white}

genes:
  girth: {}
  length: {}
  tail: {}
poses:
  swim: {weight: 0}
  graze: {weight: 0.5}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 3.4], snap: true, sway: [{channel: tilt, amount: 4, modes: [swim]}]}
  head:
    parent: body
    at: [7, 0, 4.2]
    look: face
    morphs: {graze: {at: [2, 0, -3.6], tilt: -12}, swim: {at: [0.4, 0, -0.4]}, sleep: {at: [1.4, 0, -3]}}
  ears: {parent: head, at: [-1, 0, 2], look: pair}
  tail:
    parent: body
    at: [-5, 0, 0]
    sway: [{channel: turn, amount: 12}, {channel: tilt, amount: 10, phase: 0.25, modes: [swim]}]
    morphs: {length: {at: [-0.6, 0, 0]}, tail: {scale: 0.08}, swim: {tilt: -24}, sleep: {tilt: -12}}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    shading: rim
    points:
      - {at: [3.4, 0, 0.2], radius: 2.1}
      - {at: [-2.2, 0, 0.8], radius: 2.6, morphs: {girth: {radius: 0.25}, length: {at: [-0.4, 0, 0]}}}
      - {at: [-0.8, 0, -0.4], radius: 1.7, bone: tail}
      - {at: [-4.4, 0, -1.8], radius: 1.3, bone: tail}
      - {at: [-8, 0, -1], radius: 0.6, bone: tail}
  neck:
    shape: tube
    bone: body
    group: body
    points: [{at: [3.4, 0, 0.2], radius: 2.1}, {at: [-1, 0, -0.6], radius: 2, bone: head}]
  skull: {bone: head, colour: face, group: head, contour: 4, points: [{radius: [3.1, 3.62, 2.7]}]}
  muzzle:
    capabilities: [mouth]
    bone: head
    colour: bib
    group: head
    points: [{at: [2.5, 0, -0.6], radius: [2.1, 2.2, 1.6]}]
  bib:
    shape: patch
    bone: head
    colour: bib
    over: [head, body]
    points: [{at: [1.4, 0, -2], radius: [3.6, 4.6, 2]}, {at: [0.2, 0, -3.8], radius: [2.2, 3, 2.4]}]
  ear: {bone: ears, mirror: true, contour: 9, points: [{at: [0, 3, 0.5], radius: 1.15}]}
  nose: {shape: dots, bone: head, colour: black, over: [head], points: [{at: [3.7, 0, 0]}]}
  eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1, 1.9, 1]}]}
  foreleg:
    shape: leg
    shade_far: false
    contour: 4
    points:
      - {at: [3.4, 1.6, -1], radius: 1.1, bone: body}
      - {at: [3.5, 2, 0.8], radius: 1}
      - {at: [4.2, 2, 0.5], radius: 0.9}
  hindleg:
    shape: leg
    shade_far: false
    contour: 4
    points:
      - {at: [-3, 1.6, -0.6], radius: 1.7, bone: body}
      - {at: [-3.5, 2, 0.8], radius: 1}
      - {at: [-2.6, 2, 0.5], radius: 0.9}

slots:
  coat:
    options:
      river: {weight: 3, words: a white throat}
      buff: {weight: 2, words: a buff throat, coat: {bib: yellow}}
  belly:
    options:
      dark: {}
      pale:
        words: a pale belly
        parts:
          belly: {shape: patch, bone: body, colour: bib, over: [body], points: [{at: [1, 0, -2], radius: [5, 4, 1.4]}]}
