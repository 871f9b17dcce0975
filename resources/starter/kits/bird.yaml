# A bird on the wing, seen from a little above so that both wings show.
name: Bird
moves: fly
gaits: [flap]
camera: {yaw: [-15, 36, 90], pitch: [30, 45, 50], face_pitch: 15}
shadow: {length: 8, width: 6}
coat: {flank: slate, belly: slate, wing: slate, accent: black, bill: yellow, eye: white}

genes:
  size: {size: 0.06}
  span: {}

bones:
  body: {at: [0, 0, 5], snap: true, sway: [{channel: up, amount: 1, phase: 0.5}]}
  head: {parent: body, at: [6, 0, 2], look: face}
  wing: {parent: body, at: [0, 1.2, 1], roll: 22, mirror: true, sway: [{channel: roll, amount: 44, offset: -10}]}
  hand:
    parent: wing
    at: [0, 6, 0]
    roll: -32
    mirror: true
    sway: [{channel: roll, amount: 30, phase: -0.17, offset: 16}]
    morphs: {span: {at: [0, 0.7, 0]}}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    contour: 9
    points: [{at: [3, 0, 0], radius: 2.2}, {at: [0, 0, -0.3], radius: 2.6}, {at: [-5, 0, 0], radius: 1}]
  head: {bone: head, contour: 4, points: [{radius: [2.5, 2.3, 2.3]}]}
  bill:
    shape: tube
    bone: head
    colour: bill
    line: outlined
    points: [{at: [2, 0, -0.3], radius: 0.6}, {at: [4.5, 0, -0.6], radius: 0.4}]
  wing:
    shape: polygon
    bone: hand
    colour: wing
    mirror: true
    contour: 99
    points:
      - {at: [1.5, 0, 0], bone: wing}
      - {at: [2.6, 0, 0]}
      - {at: [0.5, 4, 0]}
      - {at: [-4.5, 8.5, 0], morphs: {span: {at: [0, 0.8, 0]}}}
      - {at: [-2.6, 3, 0]}
      - {at: [-2, 0, 0]}
      - {at: [-2.3, 0, 0], bone: wing}
  wing_tip: {shape: patch, bone: hand, colour: accent, over: [wing], mirror: true, points: [{at: [-4, 9, 0], radius: [5, 4, 4]}]}
  eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [0.6, 1.5, 0.4]}]}

slots:
  tail:
    options:
      fan:
        words: a fanned tail
        parts:
          tail: {shape: polygon, bone: body, group: body, points: [{at: [-4, 0, 0]}, {at: [-8.5, 2, 0]}, {at: [-8.5, -2, 0]}]}
      fork:
        weight: 0.3
        words: a forked tail
        parts:
          tail:
            shape: polygon
            bone: body
            group: body
            points: [{at: [-7, 0, 0]}, {at: [-11, 2.6, 0]}, {at: [-4, 0, 0]}, {at: [-11, -2.6, 0]}]
