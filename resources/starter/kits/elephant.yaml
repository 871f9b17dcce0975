# Elephants: a dome of a body on pillars, with fanned ears, tusks and a trunk. Drawn at its size in the world.
name: Elephant
covering: hide
mass_kg: 4000
gaits: [plod, amble]
camera: {yaw: [0, 22, 36], pitch: [4, 12, 12], face_pitch: 6, face_away: 10}
shadow: {length: 30, width: 14}
coat: {flank: grey, ear: slate, tusk: white, tuft: slate}

genes:
  girth: {}
  ears: {}
  tusks: {}
poses:
  graze: {weight: 2}
  feed: {weight: 0}
  trumpet: {weight: 0.3}
  gape: {weight: 0}
  sleep: {weight: 0}

clips:
  eat:
    seconds: 1.6
    frames: 8
    loops: true
    keys:
      - {time: 0, poses: {graze: 1}}
      - {time: 0.2, poses: {graze: 1}, tail: 14, ears: 8}
      - {time: 0.4, poses: {feed: 0.2}}
      - {time: 0.8, poses: {feed: 1}, mouth: 1}
      - {time: 1, poses: {feed: 1}, eyes_shut: true}
      - {time: 1.2, poses: {feed: 0.5}, tail: 10}
      - {time: 1.4}
  call:
    seconds: 1.2
    frames: 6
    events: [{name: call, time: 0.4}]
    keys:
      - {time: 0, body: {breath: 1}}
      - {time: 0.4, poses: {trumpet: 1}, body: {tilt: 5}, mouth: 1, tail: 30}
      - {time: 0.8, poses: {trumpet: 1}, body: {tilt: 6}, mouth: 1, tail: 20, eyes_shut: true}
      - {time: 1.1}
  attack:
    seconds: 0.8
    frames: 8
    events: [{name: strike, time: 0.5}]
    keys:
      - {time: 0, body: {crouch: 0.1}}
      - {time: 0.2, poses: {trumpet: 1}, body: {forward: -0.1, tilt: 20}, fore_feet: [0.2, 0, 0.4], mouth: 1}
      - {time: 0.3, poses: {trumpet: 1}, body: {forward: -0.1, tilt: 26}, fore_feet: [0.3, 0, 0.55], mouth: 1}
      - time: 0.5
        ease: in
        poses: {trumpet: 0.3}
        body: {forward: 0.3, crouch: 0.2, tilt: -6}
        fore_feet: [0.4, 0, 0]
        tail: 30
      - {time: 0.75}
  die:
    seconds: 1
    frames: 7
    keys:
      - {time: 0, poses: {trumpet: 1}, body: {tilt: 6}, mouth: 1, eyes_shut: true}
      - {time: 0.28, poses: {trumpet: 0.3}, body: {crouch: 0.3, tilt: 8}, mouth: 1, eyes_shut: true}
      - {time: 0.7, ease: in, poses: {sleep: 1}, eyes_shut: true}
      - {time: 0.85, poses: {sleep: 1}, body: {breath: -2}, tail: 20, eyes_shut: true}

bones:
  body: {at: [0, 0, 18], snap: true}
  head:
    parent: body
    at: [12, 0, 6]
    look: face
    sway: [{channel: up, amount: 0.4, beats: 2, offset: 0.4}]
    morphs: {graze: {at: [1, 0, -3]}, trumpet: {at: [0, 0, 1], tilt: 14}, sleep: {at: [2, 0, -6]}}
  flap:
    parent: head
    at: [-1.4, 5.4, -0.4]
    turn: 54
    mirror: true
    sway: [{channel: turn, amount: 8}]
    morphs: {ears: {scale: 0.07}, trumpet: {turn: -14}}
  trunk: {parent: head, at: [5, 0, -2], sway: [{channel: tilt, amount: 7}]}
  tail: {parent: body, at: [-13.4, 0, 3], sway: [{channel: tilt, amount: 8, offset: -6}]}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    shading: round
    points:
      - {at: [-5, 0, 0], radius: [8.8, 7.6, 9], morphs: {girth: {radius: 0.4}}}
      - {at: [3, 0, 0.8], radius: [8.6, 7.6, 9.6], morphs: {girth: {radius: 0.4}}}
  neck:
    shape: tube
    shading: round
    bone: body
    group: body
    points: [{at: [6, 0, 3], radius: 6}, {at: [-3, 0, 0], radius: 4.6, bone: head}]
  skull: {bone: head, group: head, contour: 0.6, points: [{radius: [6, 5.8, 6.6]}]}
  trunk:
    shape: tube
    capabilities: [mouth]
    bone: trunk
    group: head
    contour: 0.6
    points:
      - {at: [-1, 0, 1], radius: 3.4}
      - at: [2.4, 0, -4]
        radius: 2.4
        morphs: {trumpet: {at: [3, 0, 4]}, feed: {at: [2, 0, 1]}, sleep: {at: [1, 0, 3]}}
      - at: [2, 0, -10]
        radius: 1.8
        morphs: {graze: {at: [0.6, 0, 0]}, trumpet: {at: [7, 0, 14]}, feed: {at: [3, 0, 1.6]}, sleep: {at: [4, 0, 7]}}
      - at: [3, 0, -14.4]
        radius: 1.5
        morphs: {graze: {at: [0, 0, -1]}, trumpet: {at: [6, 0, 23]}, feed: {at: [-2, 0, 4]}, sleep: {at: [6, 0, 11]}}
      - at: [6, 0, -14.6]
        radius: 1.3
        morphs: {graze: {at: [-0.6, 0, -3]}, trumpet: {at: [6, 0, 26]}, feed: {at: [-9, 0, 8]}, sleep: {at: [6, 0, 11]}}
  lip:
    shape: tube
    bone: head
    group: head
    points: [{at: [0, 0, -4], radius: 2.4}, {at: [2, 0, -6], radius: 0.9, morphs: {gape: {at: [0.6, 0, -2]}}}]
  ear:
    bone: flap
    mirror: true
    contour: 0.3
    depth_bias: 4
    points: [{at: [0, 5, 1.2], radius: [3, 5.6, 5]}, {at: [0, 3.6, -3.4], radius: [2.4, 3.8, 4.8]}]
  inner_ear:
    shape: patch
    bone: flap
    colour: ear
    over: [ear]
    mirror: true
    points: [{at: [4, 3, -0.4], radius: [8, 3.4, 4.4]}]
  eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [3.4, 3.2, 0.6]}]}
  foreleg:
    shape: leg
    shade_far: false
    shading: round
    contour: 3
    step: {fold: 1.5, lift: 0.7}
    points:
      - {at: [6, 4, -4], radius: 4, bone: body}
      - {at: [6, 4, 6], radius: 2.8}
      - {at: [6, 4, 1], radius: [3.1, 3.1, 1.4]}
  hindleg:
    shape: leg
    shade_far: false
    shading: round
    contour: 3
    step: {fold: 1, lift: 0.7}
    points:
      - {at: [-8, 4, -3], radius: 4.6, bone: body}
      - {at: [-8.6, 4, 6], radius: 2.9}
      - {at: [-9, 4, 1], radius: [3.1, 3.1, 1.4]}
  wrinkles:
    shape: dots
    bone: trunk
    colour: slate
    over: [head]
    stamp: [xx]
    facing_stamps: {s: [xxx]}
    points: [{at: [3.6, 0, -2]}, {at: [4, 0, -4]}]
  tail:
    shape: tube
    bone: tail
    line: outlined
    points:
      - {radius: 1}
      - {at: [-3, 0, -3]}
      - {at: [-4, 0, -7], radius: 0.7, colour: tuft}
      - {at: [-4, 0, -9], radius: 1.1}

slots:
  tusks:
    options:
      long:
        weight: 2
        words: long tusks
        parts:
          tusk:
            shape: tube
            bone: head
            colour: tusk
            mirror: true
            contour: 1
            points:
              - {at: [3.4, 3.2, -4], radius: 1.2}
              - {at: [6.4, 4.4, -7], radius: 1.1}
              - {at: [11.4, 5, -6.4], radius: 0.6, morphs: {tusks: {at: [0.8, 0, 0.6]}}}
      short:
        words: short tusks
        parts:
          tusk:
            shape: tube
            bone: head
            colour: tusk
            mirror: true
            contour: 1
            points:
              - {at: [3.4, 3.2, -4], radius: 1.2}
              - {at: [5.6, 4, -6.4], radius: 1.1}
              - {at: [8.4, 4.4, -7], radius: 0.6, morphs: {tusks: {at: [0.6, 0, 0]}}}
  ears:
    options:
      dark: {weight: 2, words: dark ears}
      plain: {coat: {ear: grey}}
