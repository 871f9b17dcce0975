# Wolves, foxes and dogs: a deep chest, a long muzzle, pricked ears and a brush.
name: Canine
gaits: [trot, walk]
shadow: {length: 20, width: 7}
coat: {back: slate, flank: grey, belly: white, marking: white, accent: slate, socks: white}
countershading: {back_line: 0.76, belly_line: 0.2}

genes:
  size: {size: 0.07}
  build: {} # from burly to lean
  ears: {}
  muzzle: {}
poses:
  howl: {weight: 0.4}
  sniff: {}

bones:
  body: {at: [0, 0, 11], snap: true, morphs: {build: {at: [0, 0, 1]}}}
  head:
    parent: body
    at: [9, 0, 5]
    look: face
    sway: [{channel: up, offset: -1}]
    morphs: {howl: {at: [-1, 0, 3], tilt: 40}, sniff: {at: [2.5, 0, -9.5], tilt: -30}}
  ears:
    parent: head
    at: [-1.2, 0, 2]
    look: pair
    morphs: {howl: {tilt: 48}, sniff: {tilt: -15}}
  tail:
    parent: body
    at: [-8.5, 0, 1.5]
    sway: [{channel: tilt, amount: 8, beats: 2, phase: 0.3, offset: -14}]
    morphs: {sniff: {tilt: -35}}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points:
      - {at: [-5.5, 0, 0.5], radius: [3.2, 2.9, 3.2], morphs: {build: {radius: -0.3}}}
      - {at: [-2, 0, 0.5], radius: [3, 2.7, 3], morphs: {build: {radius: -0.5}}}
      - {at: [3.5, 0, 0], radius: [4.5, 4, 4.5], morphs: {build: {radius: -0.4}}}
  neck:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [4.5, 0, 1], radius: 4.2, morphs: {build: {radius: -0.4}}}
      - {at: [-1.5, 0, -1.5], radius: 3.4, bone: head, morphs: {build: {radius: -0.3}, sniff: {at: [0, 0, 1.5]}}}
  saddle: {shape: patch, bone: body, colour: back, over: [body, hindleg], points: [{at: [-2.5, 0, 4.4], radius: [7, 6, 2.7]}]}
  bib:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points: [{at: [9.5, 0, -0.5], radius: [4.2, 3.6, 5.5], morphs: {sniff: {at: [-2.5, 0, -6.5]}}}]
  skull: {bone: head, group: head, points: [{radius: [3.9, 4.2, 3.5]}]}
  muzzle:
    shape: tube
    bone: head
    group: head
    points: [{at: [2, 0, -0.9], radius: 2}, {at: [6.3, 0, -1.2], radius: 1.3, morphs: {muzzle: {at: [0.6, 0, 0]}}}]
  ruff:
    shape: tube
    bone: head
    group: head
    mirror: true
    points: [{at: [-0.5, 2.5, -1], radius: 1.7}, {at: [-2, 5.2, -2.3], radius: 0.4}]
  jaw: {shape: patch, bone: head, colour: belly, over: [head], points: [{at: [2, 0, -3.4], radius: [8, 7, 3]}]}
  ear:
    shape: tube
    bone: ears
    colour: accent
    mirror: true
    contour: 9
    points: [{at: [0, 2.3, 0.3], radius: 1.8}, {at: [0, 3.1, 4.3], radius: 0.3, morphs: {ears: {at: [0, 0.2, 0.7]}}}]
  foreleg:
    shape: leg
    bone: body
    line: outlined
    toe: true
    step: {fold: 2}
    points:
      - {at: [4.5, 2, -1], radius: 2.2}
      - {at: [4, 2, -6], radius: 0.7, morphs: {build: {at: [0, 0, -0.5]}}}
      - {at: [4.3, 2, -10], radius: 0.7, colour: socks, morphs: {build: {at: [0, 0, -1]}}}
      - {at: [4.3, 2, -11], radius: 0.7, morphs: {build: {at: [0, 0, -1]}}}
  hindleg:
    shape: leg
    bone: body
    line: outlined
    toe: true
    step: {fold: -1}
    points:
      - {at: [-5.5, 2, 0], radius: 2.9}
      - {at: [-4.8, 2, -3.5], radius: 1.8}
      - {at: [-7.3, 2, -7], radius: 0.7, morphs: {build: {at: [0, 0, -0.5]}}}
      - {at: [-7.3, 2, -10], radius: 0.7, colour: socks, morphs: {build: {at: [0, 0, -1]}}}
      - {at: [-7.3, 2, -11], radius: 0.7, morphs: {build: {at: [0, 0, -1]}}}
  eye: {shape: eye, bone: head, colour: eye, over: [head], far_eye: turned, points: [{at: [2, 2, 1]}]}
  nose:
    shape: dots
    bone: head
    colour: black
    over: [head]
    protrudes: true
    points: [{at: [7.1, 0, -0.7], morphs: {muzzle: {at: [0.6, 0, 0]}}}]

slots:
  coat:
    options:
      grey: {weight: 4}
      white: {coat: {back: grey, flank: white, accent: grey}}
      tawny: {coat: {back: brown, flank: yellow, accent: brown}}
  tail:
    options:
      low:
        weight: 2
        words: a low, dark-tipped brush
        parts:
          tail:
            shape: tube
            bone: tail
            contour: 0.8
            points:
              - {radius: 1}
              - {at: [-3, 0, -1.5], radius: 2}
              - {at: [-5.3, 0, -4], radius: 2, colour: accent}
              - {at: [-7.5, 0, -6]}
      plume:
        words: a raised, white-tipped brush
        parts:
          tail:
            shape: tube
            bone: tail
            contour: 0.8
            points: [{radius: 1}, {at: [-3, 0, 0.8], radius: 1.9}, {at: [-5, 0, 3], radius: 2.6}, {at: [-6.5, 0, 8]}]
          tip: {shape: patch, bone: tail, colour: marking, over: [tail], points: [{at: [-6.5, 0, 8], radius: [4.5, 4.5, 4]}]}
