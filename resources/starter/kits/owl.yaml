# An owl on foot: an egg of feathers under a wide flat face, which it keeps turned to the viewer.
name: Owl
moves: [walk, fly]
covering: feathers
mass_kg: 1
gaits: [shuffle, wingbeat]
camera: {yaw: [40, 60, 90], pitch: [8, 12, 12]}
shadow: {length: 10, width: 10}
coat: {flank: brown, wing: brown, belly: yellow, face: white, marking: brown, iris: yellow, bill: orange}
countershading: {belly_line: 0.05}
legend:
  f: {colour: face}
  i: {colour: iris}
  b: {colour: bill}

genes:
  size: {size: 0.07}
  height: {}
  plump: {}
poses:
  fly: {weight: 0}
  peer: {weight: 1}
  graze: {weight: 0}

bones:
  body:
    at: [0, 0, 7.4]
    snap: true
    sway: [{channel: roll, amount: 6, modes: [walk]}, {channel: up, amount: 0.8, phase: 0.58, modes: [fly]}]
    morphs: {height: {at: [0, 0, 0.6]}, fly: {at: [-1, 0, 1], tilt: -50}}
  head:
    parent: body
    at: [0.8, 0, 6.2]
    look: face
    morphs: {height: {at: [0, 0, 0.6]}, peer: {at: [2, 0, -2.4]}, graze: {at: [2, 0, 2]}}
  ears: {parent: head, look: pair}
  wing:
    parent: body
    at: [-1.6, 3.4, 0]
    tilt: 96
    roll: 12
    mirror: true
    sway: [{channel: roll, amount: 42, phase: 0.08, offset: -2}]
  hand:
    parent: wing
    at: [0, 7, 0]
    roll: -8
    mirror: true
    sway: [{channel: roll, amount: 20, phase: -0.1}]

parts:
  torso:
    bone: body
    colour: coat
    group: body
    points: [{radius: [6.2, 6.2, 6], morphs: {plump: {radius: [0.5, 0.5, 0]}, fly: {radius: [-1.6, -1.4, 0.6]}}}]
  breast: {shape: patch, bone: body, colour: belly, over: [body], points: [{at: [4.6, 0, -1], radius: [4.2, 4.8, 5.6]}]}
  tail:
    shape: tube
    bone: body
    group: body
    modes: [walk]
    points: [{at: [-3, 0, -2], radius: 2}, {at: [-8, 0, -5], radius: 0.9}]
  fanned_tail:
    shape: polygon
    bone: body
    colour: wing
    group: body
    modes: [fly]
    points: [{at: [-1, 0, -2]}, {at: [-4, 4, -10]}, {at: [-4.6, 0, -11.6]}, {at: [-4, -4, -10]}]
  wing:
    shape: tube
    bone: body
    colour: wing
    mirror: true
    modes: [walk]
    contour: 0
    points: [{at: [-0.6, 4.8, 1.4], radius: 2}, {at: [-1.2, 5.8, -1], radius: 2.3}, {at: [-3.6, 5.6, -5]}]
  back_spots:
    shape: dots
    bone: body
    colour: belly
    over: [body]
    mirror: true
    points: [{at: [-6, 1.4, 1.4]}, {at: [-6.2, 0, -1]}]
  wing_spots:
    shape: dots
    bone: body
    colour: belly
    over: [wing]
    modes: [walk]
    mirror: true
    points: [{at: [-1.4, 7.2, 0.6]}, {at: [-2.6, 7.2, -1.8]}, {at: [-3, 5, 0.6]}]
  skull: {bone: head, group: head, contour: 9, depth_bias: 2, points: [{radius: [6, 6, 4.9]}]}
  chin:
    shape: patch
    bone: head
    colour: belly
    over: [head]
    capabilities: [mouth]
    points: [{at: [4.4, 0, -5], radius: [2.6, 2.6, 2]}]
  lids: # under the face, and seen when the eyes shut
    shape: dots
    bone: head
    colour: eye
    over: [head]
    contour: 9
    stamp: [".....", ".....", "xx.xx", "ffbff", "....."]
    points: [{at: [1, 0, -0.2]}]
  nape:
    shape: dots
    bone: head
    colour: belly
    over: [head]
    mirror: true
    points: [{at: [-5.8, 0, -1.2]}, {at: [-5.4, 2, 0]}]
  leg:
    shape: leg
    colour: yellow
    line: outlined
    shade_far: false
    points:
      - {at: [0.5, 2.4, -4], bone: body}
      - {at: [0.5, 2.4, 0], morphs: {fly: {at: [-3.6, -0.4, 3]}}}
      - {at: [2.4, 3, 0], morphs: {fly: {at: [-4.6, -0.8, 2.2]}}}
  spread_wing:
    shape: polygon
    bone: hand
    colour: wing
    mirror: true
    modes: [fly]
    contour: 1
    points:
      - {}
      - {at: [-4.6, 0, 0], bone: wing}
      - {at: [2.6, 0, 0], bone: wing}
      - {at: [4, 0, 0]}
      - {at: [3.2, 5, 0]}
      - {at: [0.6, 8.6, 0]}
      - {at: [-3, 7.6, 0]}
      - {at: [-5.2, 4, 0]}
      - {at: [-5.6, 0, 0]}
      - {at: [-4.6, 0, 0], bone: wing}
  wing_edge: # keeps the wing solid when it is seen edge on
    shape: tube
    bone: hand
    colour: wing
    group: spread_wing
    mirror: true
    modes: [fly]
    line: outlined
    contour: 1
    points:
      - {at: [1.4, 0, 0], radius: 1.5, bone: wing}
      - {at: [2.8, 0, 0], radius: 1.3}
      - {at: [2.2, 4.8, 0], radius: 1}
      - {at: [0.4, 8, 0]}
  wing_bars:
    shape: patch
    bone: hand
    colour: belly
    over: [spread_wing]
    mirror: true
    modes: [fly]
    points:
      - {at: [-3.4, -2.6, 0], radius: [3, 0.9, 3]}
      - {at: [-3.2, 1, 0], radius: [3.2, 0.9, 3]}
      - {at: [-2.4, 4.6, 0], radius: [3, 0.9, 3]}

slots:
  coat:
    options:
      tawny: {weight: 3}
      barn: {weight: 2, coat: {flank: orange, wing: brown, belly: white}}
      grey: {coat: {flank: grey, wing: slate, belly: white, marking: slate}}
      snowy: {coat: {flank: white, wing: grey, belly: white, marking: grey, bill: slate}}
  eyes:
    options:
      dark:
        words: deep dark eyes
        parts:
          face:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            mirror: false
            stamp: [".ff.ff.", "fxxfxxf", "fxxfxxf", "fffbfff", ".ff.ff."]
            points: [{at: [1, 0, -0.2]}]
      staring:
        words: staring yellow eyes
        parts:
          face:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            mirror: false
            stamp: ["iii.iii", "ixi.ixi", "ixibixi", "iiibiii", "......."]
            points: [{at: [1, 0, -0.2]}]
      stern:
        words: a stern brow
        parts:
          face:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            mirror: false
            stamp: ["f.....f", "fff.fff", "ixxfxxi", "ixxbxxi", ".iibii."]
            points: [{at: [1, 0, -0.2]}]
  ears:
    options:
      none: {}
      tufts:
        weight: 2
        words: ear tufts
        parts:
          tuft:
            shape: tube
            bone: ears
            group: head
            mirror: true
            points: [{at: [0, 4.2, 2.6], radius: 1.8}, {at: [0, 7.6, 6.2]}]
  markings:
    options:
      plain: {}
      flecks:
        weight: 3
        words: a flecked breast
        parts:
          flecks:
            shape: dots
            bone: body
            colour: marking
            over: [body]
            mirror: true
            points: [{at: [6, 1.4, 0]}, {at: [5.8, 0, -2.4]}, {at: [5, 2.6, -2.4]}]
