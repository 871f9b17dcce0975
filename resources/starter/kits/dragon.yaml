# Dragons: four legs, a horned head on a long neck, a barbed tail and a bat's wings. Drawn at its size in the world.
name: Dragon
moves: [walk, fly]
covering: scales
mass_kg: 900
gaits: [walk, trot, wingbeat]
camera: {yaw: [0, 28, 42], pitch: [6, 18, 14], face_away: 20}
shadow: {length: 26, width: 11}
coat: {flank: red, belly: yellow, wing: yellow, horn: white, spine: brown, iris: white}
legend:
  i: {colour: iris}

genes:
  girth: {}
  span: {}
  horns: {}
poses:
  fly: {weight: 0}
  graze: {weight: 0.5}
  gape: {weight: 0.3}
  flame: {weight: 0}
  sleep: {weight: 0}

clips:
  attack:
    seconds: 0.8
    frames: 8
    events: [{name: strike, time: 0.4}]
    keys:
      - {time: 0}
      - {time: 0.2, body: {forward: -0.15, tilt: 8, breath: 1}, head: {forward: -0.15, tilt: 20}, wings: -14}
      - {time: 0.3, poses: {flame: 0.5}, head: {level: 0.3}, mouth: 1}
      - {time: 0.4, poses: {flame: 1}, body: {forward: 0.15}, head: {level: 0.45, tilt: -8}, mouth: 1, tail: 25}
      - {time: 0.5, poses: {flame: 0.85}, body: {forward: 0.15}, head: {level: 0.45, tilt: -14}, mouth: 1, tail: 25}
      - {time: 0.6, poses: {flame: 0.4}, head: {level: 0.3}, mouth: 0.8}
      - {time: 0.7}
  die: # it sinks onto its belly, since on its back its wings would be in the ground
    seconds: 0.9
    frames: 7
    keys:
      - {time: 0, body: {tilt: 10}, head: {tilt: 30}, mouth: 1, eyes_shut: true}
      - {time: 0.25, body: {crouch: 0.4, tilt: -6}, head: {level: 0.2, tilt: 20}, mouth: 1, wings: 10, eyes_shut: true}
      - {time: 0.6, ease: in, poses: {sleep: 1}, mouth: 0.4, wings: -12, tail: -20, eyes_shut: true}
      - {time: 0.75, poses: {sleep: 1}, body: {breath: -1}, mouth: 0.4, wings: -22, tail: -30, eyes_shut: true}

bones:
  body:
    at: [0, 0, 11]
    snap: true
    sway: [{channel: up, amount: 1, phase: 0.58, modes: [fly]}]
  neck:
    parent: body
    at: [6, 0, 2]
    tilt: -16
    morphs: {graze: {tilt: -84}, fly: {tilt: -24}, sleep: {tilt: -56}}
  head:
    parent: neck
    at: [0, 0, 14]
    look: face
    sway: [{channel: forward, amount: 0.7, beats: 2, modes: [walk]}]
    morphs: {graze: {tilt: -24}}
  crown: {parent: head, at: [-1.6, 0, 2.6], look: pair}
  jaw: {parent: head, at: [0, 0, -2], morphs: {gape: {tilt: -38}}}
  fire: {parent: head, at: [1, 0, -1], scale: 0.1, morphs: {flame: {at: [5, 0, -2], scale: 0.9}}}
  tail:
    parent: body
    at: [-7, 0, -0.6]
    sway: [{channel: turn, amount: 10, modes: [walk]}, {channel: tilt, amount: 8, phase: 0.3, modes: [fly]}]
  wing:
    parent: body
    at: [1, 3, 3.4]
    roll: 72
    mirror: true
    sway: [{channel: roll, amount: 56, phase: 0.08}]
    morphs:
      span: {scale: 0.05}
      fly: {roll: -62, tilt: 16, scale: 0.12}
      sleep: {at: [0, 1.4, -1], turn: 20, tilt: 30}
  hand: {parent: wing, at: [3, 9, 0], mirror: true, sway: [{channel: roll, amount: 16, phase: -0.05}]}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [3.4, 0, 0.4], radius: 5.2, morphs: {girth: {radius: 0.4}}}
      - {at: [-3.4, 0, 0], radius: 4.4, morphs: {girth: {radius: 0.4}}}
      - {at: [-2, 0, -1.4], radius: 2.8, bone: tail}
      - {at: [-7.4, 0, -3.6], radius: 1.9, bone: tail, morphs: {fly: {at: [-0.6, 0, 2]}}}
      - {at: [-12, 0, -2], radius: 1.2, bone: tail, morphs: {fly: {at: [-1, 0, 1]}}}
      - {at: [-13.6, 0, 2], radius: 0.9, bone: tail, morphs: {fly: {at: [-2, 0, -1]}}}
  barb:
    shape: tube
    bone: tail
    colour: wing
    contour: 9
    points:
      - {at: [-13.8, 0, 3], radius: [2.3, 2.3, 1.4], morphs: {fly: {at: [-2.4, 0, -1.4]}}}
      - {at: [-14.4, 0, 7], radius: 0.4, morphs: {fly: {at: [-5, 0, -2.6]}}}
  neck:
    shape: tube
    bone: neck
    group: body
    points:
      - {radius: 3.8}
      - {at: [1, 0, 5], radius: 2.7}
      - {at: [-0.6, 0, 9], radius: 2.3}
      - {at: [-0.6, 0, 13.4], radius: 2.3}
  plates:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points:
      - {at: [1, 0, -5], radius: [9, 4.4, 3]}
      - {at: [8.4, 0, -1], radius: [3, 3.4, 4.4]}
      - {at: [3.4, 0, 5], radius: [2.4, 2.4, 7], bone: neck}
  spines:
    shape: polygon
    bone: neck
    colour: spine
    contour: 9
    points:
      - {at: [0, 0, 6]}
      - {at: [-2, 0, 12]}
      - {at: [-5.4, 0, 10]}
      - {at: [-2.4, 0, 8]}
      - {at: [-4.8, 0, 6]}
      - {at: [-2, 0, 4]}
  skull: {bone: head, group: head, contour: 3, points: [{radius: [3.9, 3.5, 3.4]}]}
  snout:
    shape: tube
    capabilities: [mouth]
    bone: head
    group: head
    points:
      - {at: [2, 0, -0.4], radius: 2.3}
      - {at: [5.6, 0, -0.8], radius: [1.7, 2, 1.4]}
      - {at: [7.4, 0, -0.4], radius: [1.6, 2.3, 1.8]}
  jaw:
    shape: tube
    bone: jaw
    colour: belly
    contour: 9
    points: [{radius: [2.4, 2.6, 1.6]}, {at: [7, 0, -0.8], radius: [1, 1.6, 0.9]}]
  nostril: {shape: dots, bone: head, colour: black, over: [head], mirror: true, points: [{at: [8, 1.2, 0.3]}]}
  eye:
    shape: eye
    bone: head
    colour: eye
    over: [head]
    stamp: [ix, ix]
    points: [{at: [1.2, 2.4, 1.4]}]
  flame:
    shape: tube
    bone: fire
    colour: yellow
    contour: 9
    points:
      - {radius: 0.9}
      - {at: [6, 0, -1], radius: 2}
      - {at: [11, 0, -1.6], radius: 3.8, colour: orange}
      - {at: [15, 0, 0], radius: 2.4, colour: orange}
      - {at: [19, 0, 3.4], radius: 0.4}
  flame_core:
    shape: patch
    bone: fire
    colour: white
    over: [flame]
    points: [{at: [6, 0, -1.2], radius: [5, 9, 1.4]}]
  folded_wing:
    shape: polygon
    bone: wing
    colour: wing
    group: wing
    mirror: true
    modes: [walk]
    contour: 1
    points:
      - {at: [-3, 12, 0]}
      - {}
      - {at: [-4, 0, 0]}
      - {at: [-5.6, 4, 0]}
      - {at: [-10, 1.6, 0]}
      - {at: [-10, 6.4, 0]}
      - {at: [-15, 6, 0]}
      - {at: [-10, 11, 0]}
  folded_arm:
    shape: leg
    capabilities: [wing]
    bone: wing
    group: wing
    modes: [walk]
    line: outlined
    shade_far: false
    depth_bias: 0.6
    contour: 1
    points: [{radius: 1.3}, {at: [-3, 12.4, 0]}, {at: [-10, 11, 0]}, {at: [-15, 6, 0]}]
  finger:
    shape: tube
    bone: wing
    group: wing
    mirror: true
    modes: [walk]
    depth_bias: 0.6
    points: [{at: [-3, 12, 0]}, {at: [-10, 1.6, 0]}]
  spread_wing:
    shape: polygon
    bone: hand
    colour: wing
    group: wing
    mirror: true
    modes: [fly]
    contour: 1
    points:
      - {}
      - {bone: wing}
      - {at: [-8, 0, 0], bone: wing}
      - {at: [-8, -4, 0]}
      - {at: [-13, 0, 0]}
      - {at: [-8, 3, 0]}
      - {at: [-11, 8, 0]}
      - {at: [-6, 8.4, 0]}
      - {at: [-5, 14, 0]}
      - {at: [-0.6, 7, 0]}
  spread_arm:
    shape: tube
    bone: hand
    group: wing
    mirror: true
    modes: [fly]
    line: outlined
    depth_bias: 0.6
    contour: 1
    points: [{radius: 1.6, bone: wing}, {radius: 1.2}, {at: [-0.6, 7, 0], radius: 0.9}, {at: [-5, 14, 0]}]
  spread_finger:
    shape: tube
    bone: hand
    group: wing
    mirror: true
    modes: [fly]
    depth_bias: 0.6
    points: [{at: [-13, 0, 0]}, {}, {}, {at: [-11, 8, 0]}]
  foreleg:
    shape: leg
    step: {fold: 2}
    points:
      - {at: [4.6, 3.2, -1.4], radius: 2.4, bone: body}
      - {at: [3.6, 3.2, 5], radius: 1.6, morphs: {fly: {at: [0.4, 0, 0]}}}
      - {at: [4.6, 3.2, 1], radius: 1.4, morphs: {fly: {at: [2, 0, 3]}}}
      - {at: [6.4, 3.2, 0.5], radius: 1, morphs: {fly: {at: [1, 0, 2]}}}
  hindleg:
    shape: leg
    contour: 2.4
    points:
      - {at: [-4.4, 3, -1], radius: 3.4, bone: body}
      - {at: [-3.4, 3.4, 6], radius: 2.3}
      - {at: [-6.4, 3.4, 3.4], radius: 1.5, morphs: {fly: {at: [-1, 0, 1]}}}
      - {at: [-5.6, 3.4, 1], radius: 1.4, morphs: {fly: {at: [-3, 0, 1.6]}}}
      - {at: [-3.6, 3.4, 0.5], radius: 1, morphs: {fly: {at: [-5.4, 0, 0.6]}}}

slots:
  coat:
    options:
      red: {weight: 4, words: red scales}
      green: {weight: 2, words: green scales, coat: {flank: green, wing: orange, spine: orange}}
      frost: {words: icy scales, coat: {flank: grey, belly: white, wing: slate, spine: white, iris: yellow}}
  horns:
    options:
      swept:
        words: swept horns
        parts:
          horn:
            shape: tube
            bone: crown
            colour: horn
            mirror: true
            contour: 9
            points:
              - {at: [0, 2, 0], radius: 1.1}
              - {at: [-2.4, 2.8, 2], radius: 0.9}
              - {at: [-5, 3.2, 3.6], radius: 0.4, morphs: {horns: {at: [-0.6, 0, 0.6]}}}
      upright:
        words: upright horns
        parts:
          horn:
            shape: tube
            bone: crown
            colour: horn
            mirror: true
            contour: 9
            points:
              - {at: [0, 2, 0], radius: 1.1}
              - {at: [-1, 3.2, 2.4], radius: 0.9}
              - {at: [-1.6, 3, 4.6], radius: 0.4, morphs: {horns: {at: [0, 0, 0.6]}}}
