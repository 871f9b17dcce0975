# A bird that stands bolt upright: a skittle with a white front, flippers and flat feet.
name: Penguin
moves: [walk, swim]
waterline: 0.35
covering: feathers
mass_kg: 5
gaits: [shuffle, kick]
camera: {yaw: [12, 20, 38], pitch: [6, 10, 10], face_pitch: 4, face_away: 10}
shadow: {length: 13, width: 10}
coat: {flank: black, wing: slate, belly: white, marking: yellow, bill: orange, foot: orange}
countershading: {belly_line: 0}

genes:
  size: {size: 0.08}
  height: {}
  plump: {}
  bill: {}
poses:
  swim: {weight: 0}
  call: {weight: 0.6}
  graze: {weight: 0} # it lies on its front

bones:
  hips:
    at: [0, 0, 2]
    snap: true
    sway: [{channel: roll, amount: 7, modes: [walk]}, {channel: tilt, amount: 5, modes: [swim]}]
    morphs: {graze: {at: [-4, 0, 1.4], tilt: -74}, swim: {at: [-7, 0, 3], tilt: -84}}
  chest: {parent: hips, at: [0, 0, 9], morphs: {height: {at: [0, 0, 1.4]}}}
  head:
    parent: chest
    at: [1, 0, 5.2]
    look: face
    morphs: {call: {at: [0, 0, 1], tilt: 30}, graze: {at: [-2.4, 0, 1]}, swim: {at: [-3.6, 0, 1]}}
  flipper:
    parent: chest
    at: [-1.2, 3.6, 0.6]
    mirror: true
    sway:
      - {channel: roll, amount: 10, beats: 2, offset: 12, modes: [walk]}
      - {channel: roll, amount: 24, offset: 8, modes: [swim]}
    morphs: {call: {roll: 30, tilt: -40}, graze: {roll: -16, tilt: 24}, swim: {at: [0, 0.4, 0], turn: -18}}

parts:
  torso:
    shape: tube
    bone: hips
    colour: coat
    group: body
    points:
      - {at: [0, 0, 3.8], radius: [5.2, 5.2, 4.6], morphs: {plump: {radius: [0.6, 0.6, 0]}}}
      - {radius: 3.6, bone: chest, morphs: {plump: {radius: 0.3}}}
  tail:
    shape: tube
    bone: hips
    group: body
    points:
      - {at: [-3, 0, 2], radius: 2, morphs: {swim: {at: [1.6, 0, -1], radius: 0.8}}}
      - {at: [-7, 0, -0.4], morphs: {swim: {at: [5.4, 0, -6]}}}
  front: {shape: patch, bone: hips, colour: belly, over: [body], points: [{at: [4.6, 0, 5], radius: [6.4, 12, 10]}]}
  skull: {bone: head, group: head, contour: 9, depth_bias: 1.5, points: [{radius: [4, 4.2, 3.7]}]}
  bill:
    shape: tube
    bone: head
    colour: bill
    capabilities: [mouth]
    line: outlined
    contour: 9
    points: [{at: [3.4, 0, -0.5], radius: 1.1}, {at: [6.2, 0, -1], morphs: {bill: {at: [0.9, 0, 0]}}}]
  flipper:
    shape: tube
    bone: flipper
    colour: wing
    mirror: true
    contour: 2
    points: [{radius: 1.1}, {at: [-0.9, 2, -2.6], radius: [1.6, 1.2, 1.6]}, {at: [-2, 4, -5.4]}]
  leg:
    shape: leg
    colour: foot
    line: outlined
    shade_far: false
    points: [{at: [0.5, 2.2, 2], bone: hips}, {at: [0.5, 2.2, 0], radius: 0.7}, {at: [3, 3, 0], radius: 0.9}]

slots:
  coat:
    options:
      black: {weight: 0.4}
      slate: {weight: 5, coat: {flank: slate}}
      blue: {weight: 0.5, coat: {flank: grey}}
  face:
    options:
      white:
        weight: 4
        words: white cheeks
        parts:
          cheek:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            mirror: true
            points: [{at: [1.3, 2.6, -0.4], radius: [4.4, 3.4, 3.6]}]
          eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1.9, 2, -0.1]}]}
      golden:
        words: a golden collar
        parts:
          ear:
            shape: patch
            bone: head
            colour: marking
            over: [head]
            mirror: true
            points: [{at: [-0.6, 3, -2], radius: [1.8, 2, 1.9]}]
          bib:
            shape: patch
            bone: chest
            colour: marking
            over: [body]
            points: [{at: [3, 0, 2], radius: [3, 3.4, 2]}]
          eye: {shape: eye, bone: head, colour: white, over: [head], points: [{at: [1.7, 2, 0.8]}]}
      crested:
        weight: 0.3
        words: golden eyebrows
        parts:
          brow:
            shape: tube
            bone: head
            colour: marking
            mirror: true
            points: [{at: [1.6, 2.6, 2]}, {at: [-1.4, 4, 2]}, {at: [-4.4, 6, 3.6]}]
          eye: {shape: eye, bone: head, colour: white, over: [head], points: [{at: [1.9, 2, -0.1]}]}
