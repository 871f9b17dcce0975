# Horses and ponies: an arched neck with a mane, a long face and a flowing tail. Drawn at its size in the world.
name: Horse
covering: fur
mass_kg: 450
gaits: [walk, trot, gallop]
camera: {yaw: [0, 22, 36], pitch: [4, 12, 12], face_away: 10}
shadow: {length: 19, width: 7}
coat: {flank: orange, mane: brown, muzzle: brown, hoof: brown, marking: white}

genes:
  build: {}
  legs: {range: [0, 1.6]}
  tail: {}
poses:
  graze: {weight: 2}
  gape: {weight: 0}
  sleep: {weight: 0}

clips:
  attack: # it rears and strikes with its forefeet
    seconds: 0.7
    frames: 7
    events: [{name: strike, time: 0.4}]
    keys:
      - {time: 0, body: {forward: -0.1, crouch: 0.12}}
      - time: 0.2
        body: {forward: -0.2, crouch: -0.2, tilt: 38}
        head: {forward: 0.2}
        fore_feet: [0.2, 0, 0.9]
        tail: 20
      - {time: 0.3, body: {crouch: -0.2, tilt: 34}, head: {forward: 0.2}, fore_feet: [0.8, 0, 1.1], mouth: 1, tail: 30}
      - {time: 0.4, ease: in, body: {forward: 0.3, tilt: 10}, fore_feet: [0.9, 0, 0.35], tail: 40, ears: 30}
      - {time: 0.5, body: {forward: 0.2, crouch: 0.12, tilt: -4}, fore_feet: [0.4, 0, 0], tail: 20}
      - {time: 0.65}

bones:
  body: {at: [0, 0, 12], snap: true, morphs: {legs: {at: [0, 0, 0.6]}}}
  neck: {parent: body, at: [5, 0, 1], tilt: -32, morphs: {graze: {at: [0.6, 0, -1.6], tilt: -92}, sleep: {tilt: -8}}}
  head:
    parent: neck
    at: [0, 0, 9]
    look: face
    sway: [{channel: up, amount: 0.4, beats: 2, offset: 0.4}]
    morphs: {graze: {tilt: -24}}
  ears: {parent: head, at: [-1, 0, 2], look: pair}
  tail:
    parent: body
    at: [-8.6, 0, 2.4]
    sway: [{channel: tilt, amount: 7, beats: 2, offset: -14}]
    morphs: {tail: {scale: 0.1}, sleep: {tilt: -30}}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [-5, 0, 0.4], radius: [4, 3.6, 4], morphs: {build: {radius: 0.3}}}
      - {at: [-0.6, 0, -0.3], radius: 3.6, morphs: {build: {radius: 0.3}}}
      - {at: [3.8, 0, 0], radius: [4, 3.6, 4.1], morphs: {build: {radius: 0.3}}}
  neck:
    shape: tube
    bone: neck
    group: body
    points: [{radius: 3.3}, {at: [-0.4, 0, 4.4], radius: 2.5}, {at: [-0.4, 0, 8.2], radius: 2}]
  mane:
    shape: tube
    bone: neck
    colour: mane
    contour: 9
    depth_bias: 1
    points:
      - {at: [-3.8, 0, 0.6], radius: 1}
      - {at: [-3.2, 0, 4], radius: [1.6, 2, 1.6]}
      - {at: [-2.8, 0, 7.6], radius: [1.6, 2, 1.6]}
      - {at: [-1.8, 0, 10.4], radius: 1.2}
  skull: {bone: head, group: head, contour: 3, points: [{radius: [3, 3.6, 2.9]}]}
  muzzle:
    shape: tube
    capabilities: [mouth]
    bone: head
    group: head
    points:
      - {at: [1.2, 0, -0.8], radius: 2.4}
      - {at: [5, 0, -3], radius: [1.9, 2.3, 1.9], morphs: {gape: {at: [0, 0, -0.4], radius: [0, 0, 0.6]}}}
  nose: {shape: patch, bone: head, colour: muzzle, over: [head], points: [{at: [6.4, 0, -4], radius: [2.4, 3, 2.4]}]}
  ear:
    shape: tube
    bone: ears
    mirror: true
    contour: 9
    points: [{at: [0, 2, 0], radius: 1.1}, {at: [0, 2.3, 2], radius: 0.5}]
  forelock: {shape: patch, bone: head, colour: mane, over: [head], points: [{at: [1, 0, 2.8], radius: [2.4, 1.5, 1.6]}]}
  eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [0.8, 2, 0.4]}]}
  foreleg:
    shape: leg
    contour: 3.5
    step: {fold: 2.5}
    points:
      - {at: [4.5, 2.2, -1.4], radius: 1.9, bone: body}
      - {at: [4.5, 2.2, 5.4], radius: 1}
      - {at: [4.5, 2.2, 2.8], radius: 1, colour: socks}
      - {at: [4.5, 2.2, 0.5], radius: 1}
  hindleg:
    shape: leg
    step: {fold: -1}
    points:
      - {at: [-5.6, 1.8, -0.6], radius: 2.8, bone: body}
      - {at: [-7.5, 2.2, 5.4], radius: 1.05}
      - {at: [-7.5, 2.2, 2.8], radius: 1, colour: socks}
      - {at: [-7.5, 2.2, 0.5], radius: 1}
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
  tail:
    shape: tube
    bone: tail
    colour: mane
    points:
      - {radius: 1}
      - {at: [-2.6, 0, 0], radius: 1.4}
      - {at: [-4.2, 0, -3.6], radius: 1.7}
      - {at: [-5.4, 0, -7.6], radius: 0.7}

slots:
  coat:
    options:
      chestnut: {weight: 3, words: a chestnut coat}
      bay: {weight: 2, words: a bay coat, coat: {flank: brown, mane: slate, muzzle: orange, hoof: slate}}
      flaxen: {weight: 2, words: a flaxen mane, coat: {flank: brown, mane: yellow, muzzle: orange, hoof: yellow}}
      palomino: {words: a golden coat, coat: {flank: yellow, mane: white, muzzle: orange}}
      dun: {words: a dun coat, coat: {flank: yellow}}
      grey: {words: a white coat, coat: {flank: white, mane: slate, muzzle: grey, hoof: slate, marking: grey}}
  face:
    options:
      plain: {}
      blaze:
        words: a blaze
        excludes: [coat/grey]
        parts:
          blaze:
            shape: patch
            bone: head
            colour: white
            tilt: -38
            over: [head]
            points: [{at: [4.2, 0, 0], radius: [3.2, 0.9, 1.6]}]
  socks:
    options:
      none: {}
      white: {words: white socks, coat: {socks: white}}
  markings:
    options:
      plain: {weight: 4}
      pinto:
        words: pinto patches
        excludes: [coat/palomino, coat/dun]
        parts:
          patches:
            shape: patch
            bone: body
            colour: marking
            over: [body, hindleg, foreleg]
            points: [{at: [-5.4, 0, 3], radius: [3.4, 8, 4]}, {at: [0.6, 0, -2], radius: [2.6, 8, 4]}]
