# A snake: one long tube with a wave running down it, and the head held up clear of the coils.
name: Snake
moves: [walk, swim]
waterline: 0.7
covering: scales
mass_kg: 1
gaits: [slither, scull]
camera: {yaw: [-4, 3, 10], pitch: [36, 36, 36], face_pitch: 14, face_away: 8}
coat: {flank: slate, belly: yellow, marking: yellow, eye: white}
countershading: {back_line: 0.22, belly_line: 0} # low, because the raised neck counts towards the height

genes:
  size: {size: 0.08}
  girth: {}
  neck: {}
  head: {}
poses:
  swim: {weight: 0}
  rear: {weight: 1}
  graze: {weight: 0}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 1.7], snap: true, morphs: {girth: {at: [0, 0, 0.15]}}}
  head:
    parent: body
    at: [10.5, 0, 12.5]
    look: face
    sway: [{channel: forward, amount: 0.8, offset: 1}]
    morphs: {neck: {at: [0, 0, 1.5]}, head: {scale: 0.08}, rear: {at: [-2, 0, 4], tilt: 8}, swim: {at: [2.5, 0, -6.5]}}
  tongue:
    parent: head
    at: [3.4, 0, -0.8]
    sway: [{channel: forward, amount: 1.5, beats: 2, offset: -1.5}]
    morphs: {sleep: {at: [-3, 0, 0.6], scale: -0.7}}

parts:
  body:
    shape: tube
    bone: body
    colour: coat
    line: outlined
    wave: {amount: 3.8, length: 7}
    points:
      - {at: [-1.5, 0, -0.5], radius: 1.6, bone: head}
      - {at: [8.6, 0, 5], radius: 1.6, morphs: {rear: {at: [0, 0, 1.5]}, swim: {at: [2, 0, -2.6]}}}
      - {at: [7.4, 0, 0.4], radius: 1.8, morphs: {girth: {radius: 0.15}}}
      - {at: [5, 0, 0], radius: 1.8, morphs: {girth: {radius: 0.15}}}
      - {at: [2.7, 0, 0], radius: 1.8, morphs: {girth: {radius: 0.15}}}
      - {at: [0.5, 0, 0], radius: 1.8, morphs: {girth: {radius: 0.15}}}
      - {at: [-2, 0, 0], radius: 1.8, morphs: {girth: {radius: 0.15}}}
      - {at: [-4.5, 0, 0], radius: 1.8, morphs: {girth: {radius: 0.15}}}
      - {at: [-7, 0, 0], radius: 1.7}
      - {at: [-9.5, 0, 0], radius: 1.6}
      - {at: [-12, 0, 0], radius: 1.3}
      - {at: [-15.5, 0, 0], radius: 0.7}
    bands: {spacing: 7, share: 0.26}
  head:
    shape: tube
    bone: head
    colour: head
    capabilities: [mouth]
    points: [{radius: [3.2, 2.8, 2.8]}, {at: [3.8, 0, -0.5], radius: [1.6, 1.9, 1.5]}]
  jaw: {shape: patch, bone: head, colour: belly, over: [head], points: [{at: [2, 0, -2.6], radius: [5, 4, 1.8]}]}
  tongue: {shape: tube, bone: tongue, colour: brown, points: [{}, {at: [4, 0, 0]}]}

slots:
  coat:
    options:
      banded: {weight: 2, words: yellow bands}
      coral: {weight: 2, words: white bands, coat: {flank: orange, belly: white, marking: white, eye: black}}
      sandy: {weight: 2, words: brown bands, coat: {flank: yellow, belly: white, marking: brown, eye: black}}
      copper: {words: copper bands, coat: {flank: brown, marking: orange}}
      krait: {words: dark bands, coat: {flank: white, belly: white, marking: slate, head: yellow, eye: black}}
      blue: {words: dark bands, coat: {flank: grey, belly: white, marking: slate, eye: black}}
  eyes:
    options:
      beady:
        words: beady eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1, 1.7, 0.8]}]}
      slit:
        weight: 0.5
        words: slit eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [0.8, 1.7, 1.2]}]}
  neck:
    options:
      slim: {weight: 12}
      hooded:
        words: a spread hood
        parts:
          hood: {bone: head, depth_bias: -2, points: [{at: [-2.4, 0, -3.4], radius: [2.8, 4.6, 3.6]}]}
          throat:
            shape: patch
            bone: head
            colour: belly
            over: [hood]
            points: [{at: [0, 0, -4.6], radius: [3.6, 3.4, 3.4]}]
  crown:
    options:
      plain: {weight: 3}
      capped:
        words: a marked crown
        parts:
          cap:
            shape: patch
            bone: head
            colour: marking
            over: [head]
            points: [{at: [-1.8, 0, 1.6], radius: [1.8, 4, 2.4]}]
