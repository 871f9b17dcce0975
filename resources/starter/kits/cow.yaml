# Cattle: a boxy body on short legs, a broad muzzle, short horns and level ears. Drawn at its size in the world.
name: Cow
covering: fur
mass_kg: 600
gaits: [walk, trot]
camera: {yaw: [0, 22, 36], pitch: [4, 12, 12], face_away: 10}
shadow: {length: 21, width: 9}
coat: {flank: white, marking: slate, ear: slate, muzzle: pink, udder: pink, horn: yellow, hoof: brown}

genes:
  girth: {}
  patches: {}
  horns: {range: [0, 1.4]}
poses:
  graze: {weight: 3}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 10], snap: true}
  head:
    parent: body
    at: [10, 0, 4]
    look: face
    sway: [{channel: up, amount: 0.4, beats: 2, offset: 0.4}]
    morphs: {graze: {at: [1.4, 0, -8], tilt: -14}}
  ears: {parent: head, at: [-0.6, 0, 2], look: pair}
  tail: {parent: body, at: [-8.6, 0, 3], sway: [{channel: tilt, amount: 8, offset: -6}]}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [-5, 0, 0.4], radius: [3.8, 4, 4.5]}
      - {at: [-1, 0, -0.1], radius: [4.4, 4.4, 4.7], morphs: {girth: {at: [0, 0, -0.2], radius: 0.25}}}
      - {at: [3.6, 0, 0.3], radius: [4, 4, 4.6]}
  neck:
    shape: tube
    bone: body
    group: body
    points: [{at: [5, 0, 1], radius: 3.4}, {at: [-2, 0, -0.6], radius: 2.4, bone: head}]
  skull: {bone: head, colour: face, group: head, contour: 0.6, points: [{radius: [3.3, 3.7, 3.5]}]}
  muzzle:
    capabilities: [mouth]
    bone: head
    colour: muzzle
    group: head
    points: [{at: [3, 0, -2.2], radius: [2.6, 3.6, 2.2]}]
  nostril:
    shape: dots
    bone: head
    colour: brown
    over: [head]
    mirror: true
    points: [{at: [4.8, 1.3, -1.4]}]
  ear:
    shape: tube
    bone: ears
    colour: ear
    mirror: true
    contour: 9
    depth_bias: 1
    points: [{at: [0, 3.6, -0.5], radius: 0.9}, {at: [0, 5.4, -0.5], radius: 1.1}]
  horn:
    shape: tube
    bone: ears
    colour: horn
    mirror: true
    line: outlined
    contour: 9
    depth_bias: 1
    points: [{at: [0, 2.6, 1.4]}, {at: [0, 3.3, 2]}, {at: [0, 3.3, 2.6], morphs: {horns: {at: [0, 0, 0.6]}}}]
  eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [1.4, 2, 1.4]}]}
  foreleg:
    shape: leg
    contour: 3.5
    step: {fold: 1.5}
    points:
      - {at: [4.5, 2.4, -2], radius: 1.7, bone: body}
      - {at: [4.5, 2.4, 3.6], radius: 1.2}
      - {at: [4.5, 2.4, 0.5], radius: 1.1}
  hindleg:
    shape: leg
    step: {fold: -1}
    points:
      - {at: [-6, 2.2, -1.4], radius: 2.5, bone: body}
      - {at: [-6.5, 2.4, 3.8], radius: 1.2}
      - {at: [-6.5, 2.4, 0.5], radius: 1.1}
  fore_hoof:
    shape: patch
    tip_of: foreleg
    colour: hoof
    over: [foreleg]
    points: [{at: [0, 0, -1.4], radius: [4, 3, 1.9]}]
  hind_hoof:
    shape: patch
    tip_of: hindleg
    colour: hoof
    over: [hindleg]
    points: [{at: [0, 0, -1.4], radius: [4, 3, 1.9]}]
  udder: {bone: body, colour: udder, contour: 9, points: [{at: [-1.8, 0, -5], radius: [2.3, 2.4, 2]}]}
  tail:
    shape: tube
    bone: tail
    line: outlined
    points: [{}, {at: [-2, 0, -1]}, {at: [-2.4, 0, -5], radius: 0.7, colour: ear}, {at: [-2.4, 0, -6.6], radius: 1.1}]

slots:
  coat:
    options:
      friesian: {weight: 5, words: a black and white coat}
      ayrshire: {weight: 3, words: a brown and white coat, coat: {marking: brown, ear: brown}}
      guernsey: {words: a golden and white coat, coat: {marking: orange, ear: orange}}
      hereford: {words: a white face, coat: {flank: brown, face: white, marking: white, ear: brown, hoof: yellow}}
  markings:
    options:
      patches:
        words: big patches
        parts:
          patches:
            shape: patch
            bone: body
            colour: marking
            over: [body, hindleg, foreleg]
            mirror: true
            points:
              - {at: [-5.4, 3, 3], radius: [3, 4, 3.2], morphs: {patches: {radius: 0.4}}}
              - {at: [0, 4, -1.4], radius: [2.4, 3, 2.4], morphs: {patches: {at: [0.6, 0, 0]}}}
              - {at: [4.4, 2, 4], radius: [2.4, 4, 2.8], morphs: {patches: {radius: -0.4}}}
      saddle:
        words: a patched back
        parts:
          patches:
            shape: patch
            bone: body
            colour: marking
            over: [body, hindleg, foreleg]
            mirror: true
            points:
              - {at: [-1, 3, 3.4], radius: [3.2, 4, 3.6], morphs: {patches: {at: [0.6, 0, 0]}}}
              - {at: [-7, 3, -0.4], radius: [2.4, 3.6, 2.6], morphs: {patches: {at: [0, 0, 1]}}}
              - {at: [4.6, 3.6, -1], radius: [2.2, 3, 2.2], morphs: {patches: {radius: 0.3}}}
  face:
    options:
      plain: {}
      capped:
        words: a dark poll
        parts:
          poll: {shape: patch, bone: head, colour: ear, over: [head], points: [{at: [-2.2, 0, 2], radius: [3, 6, 3.6]}]}
