# Frogs and toads: a squat body between folded hind legs, a wide mouth, and eyes on top of the head.
name: Frog
moves: [walk, swim]
waterline: 0.25
covering: skin
mass_kg: 0.03
gaits: [leap, kick]
camera: {yaw: [10, 32, 90], pitch: [10, 12, 10]}
shadow: {length: 12, width: 10}
coat: {flank: green, belly: yellow, iris: white}
countershading: {back_line: 0.7, belly_line: 0.1}

genes:
  size: {range: [0, 1.2], size: 0.07}
  plump: {}
  eyes: {}
poses:
  swim: {weight: 0}
  croak: {weight: 1}
  graze: {weight: 0}
  sleep: {weight: 0}
  lash: {weight: 0} # its tongue is out

bones:
  body:
    at: [0, 0, 5]
    snap: true
    sway:
      - {channel: up, amount: 2, phase: -0.45, offset: 1.8, modes: [walk]}
      - {channel: tilt, amount: 9, phase: -0.2, offset: -6, modes: [walk]}
      - {channel: forward, amount: 1, phase: -0.1, modes: [swim]}
    morphs: {swim: {tilt: -9}}
  # It is not a `face`, so that patterns run over it.
  head: {parent: body, at: [3, 0, 2.6], snap: true, morphs: {croak: {at: [0, 0, 1]}, swim: {at: [0, 0, 0.4], tilt: 9}}}
  eyes: {parent: head, at: [-0.4, 0, 3.4], look: pair}
  knee:
    parent: body
    at: [-8.4, 6.4, -0.6]
    mirror: true
    sway: [{channel: forward, amount: -2, modes: [swim]}, {channel: left, amount: -1.6, modes: [swim]}]
  heel:
    parent: body
    at: [-12.4, 4.2, -1.6]
    mirror: true
    sway: [{channel: forward, amount: -3, modes: [swim]}, {channel: turn, amount: 30, modes: [swim]}]

parts:
  torso:
    bone: body
    colour: coat
    group: body
    tilt: 26
    points: [{at: [-2.6, 0, 0.2], radius: [6.8, 4.2, 3.8], morphs: {plump: {radius: [0.2, 0.5, 0.4]}}}]
  skull: {bone: head, group: body, points: [{at: [0.6, 0, 0], radius: [5.2, 5.6, 2.8]}]}
  throat:
    bone: head
    colour: belly
    group: body
    points: [{at: [1, 0, -1.6], radius: 1.6, morphs: {croak: {at: [1.6, 0, -1], radius: 1.3}}}]
  belly:
    shape: patch
    bone: head
    colour: belly
    over: [body]
    capabilities: [mouth]
    points: [{at: [3, 0, -3.8], radius: [6.4, 6.6, 3.6]}]
  bump:
    bone: eyes
    colour: iris
    mirror: true
    contour: 99
    depth_bias: 2.5
    points: [{at: [0, 3.7, 0], radius: 2.4, morphs: {eyes: {radius: 0.15}}}]
  lid:
    shape: patch
    bone: eyes
    over: [bump]
    points: [{at: [-6.6, 0, 0], radius: [3.4, 14, 8], morphs: {sleep: {at: [6, 0, 0], radius: [4, 0, 0]}}}]
  tongue:
    shape: tube
    bone: head
    colour: orange
    points:
      - {at: [2, 0, -0.6], morphs: {lash: {radius: 0.3}}}
      - {at: [2.4, 0, -0.6], morphs: {lash: {at: [15, 0, 0], radius: 0.8}}}
  foreleg:
    shape: leg
    bone: body
    line: outlined
    toe: true
    shade_far: false
    contour: 9
    points: [{at: [2, 2.8, -1.6], radius: 0.7}, {at: [2.4, 3, -5], radius: 0.7}, {at: [3.4, 3, -5]}]
  hindleg:
    shape: leg
    bone: body
    line: outlined
    shade_far: false
    contour: 0.5
    modes: [walk]
    step: {reach: -2, lift: 0.5}
    points:
      - {at: [-6.4, 3, -2.6], radius: 1.8}
      - {at: [-3.8, 5.6, -1.2], radius: 2}
      - {at: [-6, 5.4, -4.6], radius: 0.7}
      - {at: [-2.6, 6.8, -5], radius: 0.7}
  kicking_leg:
    shape: tube
    bone: body
    line: outlined
    mirror: true
    modes: [swim]
    contour: 0.5
    points:
      - {at: [-6.4, 2.4, -1.2], radius: 1.9}
      - {radius: 1.4, bone: knee}
      - {radius: 0.7, bone: heel}
      - {at: [-2.4, 2, 0.6], radius: 1, bone: heel}

slots:
  coat:
    options:
      pond: {weight: 1.5, coat: {belly: yellow}}
      golden: {weight: 2, coat: {flank: yellow, belly: white, back: orange}}
      dart: {weight: 2, coat: {flank: orange, belly: white}}
      blue: {coat: {flank: grey, belly: white}}
      toad: {coat: {flank: brown, belly: yellow}}
      mossy: {coat: {back: slate, flank: grey, belly: yellow}}
  eyes:
    options:
      round:
        weight: 2
        words: round pupils
        parts:
          eye: {shape: eye, bone: eyes, colour: eye, over: [bump], far_eye: always, points: [{at: [0.2, 3.7, 0]}]}
      upright:
        words: upright pupils
        parts:
          eye:
            shape: eye
            bone: eyes
            colour: eye
            over: [bump]
            far_eye: always
            stamp: [x, x]
            points: [{at: [0.2, 3.7, 0.4]}]
  markings:
    options:
      plain: {}
      spots:
        weight: 2
        words: a spotted back
        parts:
          spots:
            shape: dots
            bone: body
            colour: belly
            over: [body]
            mirror: true
            points: [{at: [-3.6, 2.4, 3]}, {at: [-6.6, 1.6, 1.4]}, {at: [-1.4, 4.2, 1.6]}]
      stripe:
        words: a striped back
        parts:
          stripe:
            shape: patch
            bone: body
            colour: belly
            over: [body]
            tilt: 26
            points: [{at: [-5, 0, 2.8], radius: [5, 1.8, 2.4]}]
  iris:
    options:
      pale: {weight: 2}
      golden: {words: golden eyes, coat: {iris: yellow}}

clips:
  attack:
    seconds: 0.7
    frames: 7
    events: [{name: strike, time: 0.3}]
    keys:
      - {time: 0, body: {forward: -0.1}}
      - {time: 0.1, body: {forward: -0.3, crouch: 0.8, tilt: -5}}
      - {time: 0.2, body: {forward: 0.3, crouch: -0.6, tilt: 6}, mouth: 1, poses: {lash: 0.6}}
      - {time: 0.3, body: {forward: 0.6, crouch: -0.8, tilt: 8}, mouth: 1, poses: {lash: 1}}
      - {time: 0.4, body: {forward: 0.4, crouch: -0.4, tilt: 4}, mouth: 0.8, poses: {lash: 0.45}}
      - {time: 0.5, body: {forward: -0.1, crouch: 0.4}}
      - {time: 0.6}
  call:
    seconds: 0.9
    frames: 6
    events: [{name: call, time: 0.3}]
    keys:
      - {time: 0}
      - {time: 0.3, poses: {croak: 1.6}}
      - {time: 0.45, poses: {croak: 0.6}}
      - {time: 0.6, poses: {croak: 1.6}}
      - {time: 0.75, poses: {croak: 0.3}}
