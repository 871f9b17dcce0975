# Sheep: a cloud of wool on thin legs, with a bare face under a topknot. Drawn at its size in the world.
name: Sheep
covering: wool
mass_kg: 70
gaits: [plod, trot]
camera: {yaw: [0, 22, 36], pitch: [4, 12, 12], face_away: 10}
shadow: {length: 15, width: 8}
coat: {flank: white, face: slate, leg: grey, eye: white, crimp: grey}

genes:
  fleece: {}
  length: {}
  ears: {}
poses:
  graze: {weight: 3}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 8], snap: true}
  head:
    parent: body
    at: [7.4, 0, 3]
    look: face
    sway: [{channel: up, amount: 0.4, beats: 2, offset: 0.4}]
    morphs: {graze: {at: [1, 0, -6], tilt: -16}}
  ears: {parent: head, at: [-1, 0, 1]}
  tail: {parent: body, at: [-6, 0, 1], sway: [{channel: tilt, amount: 16, beats: 2}]}

parts:
  torso: {bone: body, group: body, shading: round, points: [{radius: [5.6, 4.2, 3.6]}]}
  curls:
    bone: body
    group: body
    points:
      - {at: [-5.5, 0, 2.4], radius: 2.1}
      - {at: [-1.5, 0, 4], radius: 2, morphs: {fleece: {radius: 0.2}}}
      - {at: [2.6, 0, 3], radius: 1.9}
  skirt:
    bone: body
    group: skirt
    mirror: true
    shading: round
    contour: 9
    points:
      - {at: [-4.5, 2.2, -2], radius: 2.3, morphs: {length: {at: [-0.4, 0, 0]}}}
      - {at: [-0.5, 2.6, -2.8], radius: 2.1, morphs: {fleece: {radius: 0.25}}}
      - {at: [3.6, 2.2, -2], radius: 2.3}
  neck:
    shape: tube
    bone: body
    group: body
    points: [{at: [3, 0, 0.6], radius: 3}, {at: [-2, 0, 0], radius: 2.4, bone: head}]
  skull: {bone: head, colour: face, group: head, contour: 1, depth_bias: 2, points: [{radius: [2.7, 2.7, 2.7]}]}
  muzzle:
    shape: tube
    capabilities: [mouth]
    bone: head
    colour: face
    group: head
    contour: 1
    depth_bias: 2
    points: [{at: [0.8, 0, -0.6], radius: 2}, {at: [2.6, 0, -1.6], radius: 1.6}]
  topknot:
    bone: head
    group: head
    contour: 1
    depth_bias: 2.6
    points: [{at: [-0.2, 0, 2.6], radius: [2.3, 2.4, 1.4]}]
  ear:
    shape: tube
    bone: ears
    colour: face
    mirror: true
    contour: 9
    depth_bias: 2
    points:
      - {at: [-0.6, 2.4, 0.2], radius: 0.7}
      - {at: [-2.8, 3.6, -0.6], radius: 0.85, morphs: {ears: {at: [0, 0, 0.6]}}}
  eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1, 1.4, 0.1]}]}
  foreleg: {shape: leg, colour: leg, line: outlined, points: [{at: [3.4, 2.2, -3.4], bone: body}, {at: [3.4, 2.2, 0.6]}]}
  hindleg: {shape: leg, colour: leg, line: outlined, points: [{at: [-4, 2.2, -3.4], bone: body}, {at: [-4, 2.2, 0.6]}]}
  tail: {bone: tail, group: body, points: [{at: [-1, 0, -1.6], radius: 1.5}]}

slots:
  coat:
    options:
      suffolk: {weight: 5, words: a dark face}
      tan: {weight: 2, words: a tan face, coat: {face: yellow, leg: yellow, eye: black}}
      brown: {weight: 2, words: a brown face, coat: {face: brown, leg: brown, crimp: yellow}}
  wool:
    options:
      curly:
        words: a curly fleece
        parts:
          crimp:
            shape: dots
            bone: body
            colour: crimp
            over: [body, skirt]
            mirror: true
            stamp: [x.x, .x.]
            points: [{at: [-3.4, 3.4, 1.4]}, {at: [0.6, 4, -0.4]}]
      tufted:
        words: a tufted fleece
        parts:
          crimp:
            shape: dots
            bone: body
            colour: crimp
            over: [body, skirt]
            mirror: true
            stamp: [xx]
            points: [{at: [-4.4, 3.2, -0.4]}, {at: [-1.4, 3.4, 2.2]}, {at: [0.6, 4, -1]}]
