# House dogs: a big friendly head, hanging ears, a collar and a wagging tail. Drawn at its size in the world.
name: Dog
moves: [walk, swim]
covering: fur
mass_kg: 18
gaits: [trot, walk, gallop, paddle]
camera: {yaw: [0, 22, 36], pitch: [4, 12, 12], face_away: 10}
shadow: {length: 13, width: 6}
coat: {flank: yellow, ear: brown, muzzle: white, socks: white, marking: brown, collar: red}

genes:
  build: {}
  ears: {}
  tail: {}
poses:
  swim: {weight: 0}
  graze: {}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 6], snap: true}
  head:
    parent: body
    at: [5, 0, 5]
    look: face
    sway: [{channel: up, amount: 0.4, beats: 2, offset: 0.4}]
    morphs: {graze: {at: [2, 0, -6], tilt: -20}, sleep: {at: [1.4, 0, -2]}}
  tail: {parent: body, at: [-5, 0, 1], sway: [{channel: tilt, amount: 18, beats: 2}], morphs: {tail: {tilt: 12}}}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    points: [{at: [-3.4, 0, 0.3], radius: 2.2}, {at: [2, 0, 0], radius: 2.6, morphs: {build: {radius: 0.2}}}]
  neck:
    shape: tube
    bone: body
    group: body
    points: [{at: [2.8, 0, 0.6], radius: 2.2}, {at: [-0.8, 0, -1.6], radius: 2, bone: head}]
  collar:
    shape: patch
    bone: head
    colour: collar
    tilt: -10
    over: [body]
    points: [{at: [-1, 0, -3.4], radius: [4, 5, 1.1]}]
  skull: {bone: head, colour: face, group: head, contour: 4, points: [{radius: [3.2, 3.62, 2.9]}]}
  muzzle:
    shape: tube
    capabilities: [mouth]
    bone: head
    colour: muzzle
    group: head
    points: [{at: [2.6, 0, -0.9], radius: 1.5}, {at: [4.6, 0, -0.7], radius: [1.4, 1.7, 1.5]}]
  nose: {shape: dots, bone: head, colour: black, over: [head], protrudes: true, points: [{at: [5.3, 0, 0.1]}]}
  ear:
    shape: tube
    bone: head
    colour: ear
    mirror: true
    contour: 9
    points:
      - {at: [-1, 2.8, 1.6], radius: 0.9}
      - {at: [-1.2, 3.9, 0], radius: [1.3, 0.9, 1.2]}
      - {at: [-1.2, 4.1, -1.6], radius: 1, morphs: {ears: {at: [0, 0, -0.5]}}}
  eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1.6, 1.6, 1.1]}]}
  foreleg:
    shape: leg
    contour: 3.5
    step: {fold: 1}
    points:
      - {at: [2.5, 1.9, -1], radius: 1.2, bone: body}
      - {at: [2.5, 1.9, 1.4], radius: 0.9, colour: socks}
      - {at: [2.7, 1.9, 0.4], radius: 0.95, colour: socks}
  hindleg:
    shape: leg
    points:
      - {at: [-3.6, 1.4, -0.4], radius: 1.7, bone: body}
      - {at: [-4.5, 1.9, 1.6], radius: 0.9, colour: socks}
      - {at: [-4.3, 1.9, 0.4], radius: 0.95, colour: socks}
  tail:
    shape: tube
    bone: tail
    line: outlined
    points: [{radius: 0.9}, {at: [-1.8, 0, 1.8], radius: 0.9, colour: socks}, {at: [-1.8, 0, 4.2], radius: 0.6}]

slots:
  coat:
    options:
      golden: {weight: 2, words: a golden coat}
      beagle: {weight: 2, words: a tan head, coat: {flank: white, face: orange, marking: orange}}
      red: {words: a red coat, coat: {flank: orange, marking: brown, collar: slate}}
      pied: {words: dark ears, coat: {flank: white, ear: slate, marking: slate}}
  markings:
    options:
      plain: {}
      saddle:
        words: a saddle
        parts:
          saddle:
            shape: patch
            bone: body
            colour: marking
            over: [body, hindleg]
            points: [{at: [-1.6, 0, 2], radius: [2.8, 5, 2.4]}]
  face:
    options:
      plain: {}
      blaze:
        words: a white blaze
        parts:
          blaze:
            shape: patch
            bone: head
            colour: white
            over: [head]
            points: [{at: [2.4, 0, 1.4], radius: [2, 0.8, 2]}]
