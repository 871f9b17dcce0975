# Farm pigs: a round barrel on stubby legs, a flat snout and a curl of a tail. Drawn at its size in the world.
name: Pig
covering: bristles
mass_kg: 120
gaits: [walk, trot]
camera: {yaw: [0, 22, 36], pitch: [4, 12, 12], face_away: 10}
shadow: {length: 16, width: 8}
coat: {flank: pink, snout: yellow, ear: pink, hoof: brown, marking: brown}

genes:
  girth: {}
  length: {}
  ears: {range: [-1.4, 0]}
poses:
  graze: {weight: 3}
  gape: {weight: 0}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 6.4], snap: true}
  head:
    parent: body
    at: [6.6, 0, 1.6]
    look: face
    sway: [{channel: up, amount: 0.4, beats: 2, offset: 0.4}]
    morphs: {graze: {at: [0.4, 0, -3.2], tilt: -16}}
  ears: {parent: head, at: [-0.6, 0, 2.6], look: pair, morphs: {ears: {scale: 0.08}}}
  tail:
    parent: body
    at: [-7, 0, 1]
    sway: [{channel: tilt, amount: 12, beats: 2}]
    morphs: {length: {at: [-0.6, 0, 0]}}

parts:
  torso:
    shape: tube
    shading: round
    bone: body
    group: body
    points:
      - {at: [-3, 0, 0], radius: [4.3, 4, 4.3], morphs: {length: {at: [-0.6, 0, 0]}, girth: {radius: 0.25}}}
      - {at: [2, 0, 0], radius: [4.2, 4, 4.2], morphs: {girth: {radius: 0.25}}}
  skull: {bone: head, group: head, contour: 1, points: [{radius: [3.6, 3.9, 3.6]}]}
  snout:
    shape: tube
    capabilities: [mouth]
    bone: head
    group: head
    points: [{at: [2, 0, -0.8], radius: 2}, {at: [5, 0, -0.8], radius: [0.9, 2.4, 1.9]}]
  chin: {bone: head, group: head, points: [{at: [1.6, 0, -2], radius: 1.3, morphs: {gape: {at: [1.4, 0, -1.6]}}}]}
  disc: {shape: patch, bone: head, colour: snout, over: [head], points: [{at: [5.5, 0, -0.8], radius: [1.8, 3.4, 3]}]}
  nostril: {shape: dots, bone: head, colour: brown, over: [head], mirror: true, points: [{at: [5.4, 1, -0.4]}]}
  eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [0.6, 2, 1]}]}
  foreleg:
    shape: leg
    shading: round
    contour: 3.5
    points:
      - {at: [2.5, 2.2, -2], radius: 1.7, bone: body}
      - {at: [2.5, 2.2, 0.6], radius: 1}
  hindleg:
    shape: leg
    shading: round
    points:
      - {at: [-4.4, 2.2, -1.6], radius: 2.2, bone: body}
      - {at: [-5, 2.2, 0.6], radius: 1}
  fore_hoof:
    shape: patch
    tip_of: foreleg
    colour: hoof
    over: [foreleg]
    points: [{at: [0, 0, -1.4], radius: [4, 3, 1.7]}]
  hind_hoof:
    shape: patch
    tip_of: hindleg
    colour: hoof
    over: [hindleg]
    points: [{at: [0, 0, -1.4], radius: [4, 3, 1.7]}]
  tail:
    shape: tube
    bone: tail
    line: outlined
    points: [{}, {at: [-2, 0, 0]}, {at: [-3, 0, 1]}, {at: [-3, 0, 2]}, {at: [-2, 0, 3]}]

slots:
  coat:
    options:
      pink: {weight: 1.5, words: pink skin}
      sandy: {weight: 3, words: sandy skin, coat: {flank: yellow, snout: pink, ear: pink}}
  ears:
    options:
      pricked:
        words: pricked ears
        parts:
          ear:
            shape: tube
            bone: ears
            colour: ear
            depth_bias: 1
            mirror: true
            contour: 3
            points: [{at: [0, 2.6, 0.2], radius: 1.5}, {at: [0, 3, 2.8], radius: 0.4}]
      flared:
        words: flared ears
        parts:
          ear:
            shape: tube
            bone: ears
            colour: ear
            depth_bias: 1
            mirror: true
            contour: 3
            points: [{at: [0, 2.6, 0.2], radius: 1.5}, {at: [0, 4, 2.6], radius: 0.4}]
  markings:
    options:
      plain: {weight: 3}
      spots:
        weight: 2
        words: a spot on each haunch
        parts:
          spots:
            shape: patch
            bone: body
            colour: marking
            over: [body, hindleg]
            mirror: true
            points: [{at: [-3.6, 3, 1.8], radius: [2.2, 2.6, 2]}]
