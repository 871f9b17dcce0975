# Hares and rabbits: a round rump, long hind feet, and ears taller than the head.
name: Hopper
gaits: [bound]
shadow: {length: 12, width: 6}
coat: {flank: yellow, belly: white, marking: white, accent: brown, ear: orange}

genes:
  size: {size: 0.06}
  ears: {}
  plumpness: {}
poses:
  nibble: {weight: 1.5}
  sit_up: {weight: 0.6}

bones:
  body:
    at: [0, 0, 5]
    snap: true
    sway:
      - {channel: tilt, amount: 20, phase: 0.12}
      - {channel: up, amount: 2.6, phase: -0.08, offset: 2.2}
  rump: {parent: body, at: [-2, 0, -0.3], sway: [{channel: forward, amount: 1.6, phase: 0.45, offset: -1}]}
  head:
    parent: body
    at: [4.5, 0, 4.5]
    look: face
    sway: [{channel: up, offset: -1.5}, {channel: forward, offset: 1.5}]
    morphs: {nibble: {at: [2, 0, -5], tilt: -15}, sit_up: {at: [-2.5, 0, 4]}}
  ears:
    parent: head
    at: [-1.4, 0, 2]
    tilt: 6
    look: pair
    sway: [{channel: tilt, amount: 16, phase: -0.1, offset: 22}]
    morphs: {nibble: {tilt: 22}}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    points:
      - {radius: [3.8, 3.4, 3.8], bone: rump, morphs: {plumpness: {radius: 0.35}}}
      - {at: [2, 0, 0.5], radius: [2.8, 2.5, 2.8], morphs: {plumpness: {radius: 0.25}, sit_up: {at: [-1.5, 0, 4]}}}
  bib:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points: [{at: [5, 0, 0], radius: [2.4, 2.4, 3], morphs: {sit_up: {at: [-1.5, 0, 3]}}}]
  scut: {bone: rump, colour: marking, points: [{at: [-4.4, 0, 0.4], radius: 2}]}
  skull:
    bone: head
    group: head
    points: [{radius: [3.4, 3.7, 2.9]}, {at: [2, 0, -0.8], radius: [2.2, 1.8, 1.7]}]
  cheeks: {shape: patch, bone: head, colour: belly, over: [head], points: [{at: [3.5, 0, -2], radius: [2.6, 2.6, 1.7]}]}
  ear:
    shape: tube
    bone: ears
    mirror: true
    contour: 3
    points:
      - {at: [0, 1.8, 0], radius: 0.9}
      - {at: [-0.5, 2.9, 3.8], radius: 1.5, morphs: {ears: {at: [0, 0, 0.5]}}}
      - {at: [-0.9, 3.6, 6.8], radius: 1, colour: accent, morphs: {ears: {at: [0, 0, 1]}}}
      - {at: [-1.1, 3.8, 8], morphs: {ears: {at: [0, 0, 1]}}}
  inner_ear:
    shape: patch
    bone: ears
    colour: ear
    over: [ear]
    mirror: true
    min_scale: 0.7
    points: [{at: [0.6, 2.4, 3.4], radius: [1.2, 1, 2]}]
  foreleg:
    shape: leg
    bone: body
    line: outlined
    shade_far: false
    step: {reach: 1.5, stroke: 1.3, lift: 1.6}
    points:
      - {at: [3, 1.4, -1], radius: 1.3, morphs: {sit_up: {at: [-1, 0, 4.5]}}}
      - {at: [3.3, 1.4, -3], radius: 1, morphs: {sit_up: {at: [0.5, 0, 6]}}}
      - {at: [3.5, 1.4, -4.2], radius: 0.95, colour: belly, morphs: {sit_up: {at: [1, 0, 6]}}}
  hindleg:
    shape: leg
    bone: rump
    line: outlined
    contour: 0.8
    shade_far: false
    step: {reach: -5.5, stroke: 2.1, lift: 1.1}
    points:
      - {at: [0, 2.2, -0.5], radius: 2.6}
      - {at: [-1.2, 2.6, -3.6], radius: 1}
      - {at: [-0.2, 2.6, -4.2], radius: 0.7, colour: belly}
      - {at: [1.5, 2.6, -4.2], radius: 0.7}
  eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [1, 2.2, 0.9]}]}
  nose: {shape: dots, bone: head, colour: accent, over: [head], min_scale: 0.7, points: [{at: [3.9, 0, -0.6]}]}

slots:
  coat:
    options:
      sandy: {weight: 4}
      russet: {weight: 2, coat: {flank: orange, ear: yellow}}
      grey: {coat: {flank: grey, accent: slate, ear: white}}
      snowy: {coat: {flank: white, accent: black}}
