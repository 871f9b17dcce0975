# Hens and cockerels: a plump body, a cocked tail, a comb and a wattle. Drawn at its size in the world.
name: Chicken
covering: feathers
mass_kg: 2.5
gaits: [potter, run]
camera: {yaw: [0, 24, 38], pitch: [4, 14, 12], face_pitch: 4, face_away: 12}
shadow: {length: 8, width: 5}
coat: {flank: white, wing: white, comb: red, bill: yellow, leg: yellow}

genes:
  plump: {}
  tail: {}
  neck: {}
poses:
  graze: {weight: 3}

clips:
  sleep: # it sits on its feet with its head up, so that its comb shows
    seconds: 2.4
    frames: 4
    loops: true
    keys:
      - {time: 0, body: {crouch: 1}, head: {up: -0.15}, eyes_shut: true}
      - {time: 1.2, body: {crouch: 1, breath: 1}, head: {up: -0.15}, eyes_shut: true}

bones:
  body: {at: [0, 0, 5], snap: true, morphs: {graze: {tilt: -16}}}
  head:
    parent: body
    at: [2.6, 0, 4]
    look: face
    sway: [{channel: forward, amount: 0.8, beats: 2}]
    morphs: {neck: {at: [0.3, 0, 0]}, graze: {at: [3.4, 0, -3.6], tilt: -6}}
  tail: {parent: body, at: [-2.4, 0, 0.4], sway: [{channel: tilt, amount: 6, beats: 2}], morphs: {tail: {scale: 0.1}}}

parts:
  torso: {bone: body, group: body, points: [{radius: [3.7, 3, 2.8], morphs: {plump: {radius: [0.35, 0.3, 0.1]}}}]}
  neck:
    shape: tube
    bone: body
    colour: head
    group: body
    points: [{at: [1.6, 0, 1], radius: 2}, {at: [0, 0, -0.6], radius: 1.7, bone: head}]
  skull: {bone: head, colour: head, group: body, depth_bias: 1, points: [{radius: [2.3, 2.7, 2.1]}]}
  bill:
    shape: tube
    capabilities: [mouth]
    bone: head
    colour: bill
    line: outlined
    contour: 9
    depth_bias: 1.6
    points: [{at: [2.2, 0, -0.2]}, {at: [3.4, 0, -0.2]}]
  wattle:
    shape: tube
    bone: head
    colour: comb
    line: outlined
    contour: 9
    depth_bias: 1.6
    points: [{at: [2.1, 0, -1.1]}, {at: [2.1, 0, -2]}]
  comb:
    shape: polygon
    bone: head
    colour: comb
    contour: 9
    depth_bias: 3
    points: [{at: [0, 0, 2]}, {at: [1.3, 0, 2]}, {at: [1.3, 0, 3]}, {at: [0, 0, 3]}, {at: [-1, 0, 2]}]
  eye: {shape: eye, bone: head, colour: eye, over: [body], points: [{at: [0.7, 1.2, 0.4]}]}
  wing:
    shape: tube
    bone: body
    colour: wing
    mirror: true
    contour: 9
    points: [{at: [0.2, 2, 0], radius: 1.4}, {at: [-2.2, 2, 0.4], radius: 0.9}]
  leg:
    shape: leg
    colour: leg
    line: outlined
    toe: true
    points: [{at: [-0.4, 1.9, -2], bone: body}, {at: [-0.4, 1.9, 0]}]

slots:
  coat:
    options:
      white: {weight: 3, words: white feathers, coat: {wing: grey}}
      brown:
        weight: 2
        words: brown feathers
        coat: {flank: orange, head: yellow, wing: brown, tail: brown, bill: white}
      sussex: {words: a dark tail, coat: {wing: grey, tail: slate}}
      dark: {words: a pale cape, coat: {flank: brown, head: white, wing: orange, tail: slate}}
  tail:
    options:
      fan:
        weight: 2
        words: a cocked tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: tail
            group: body
            points: [{radius: 1.8}, {at: [-2, 0, 2.8], radius: 1}]
      sickle:
        words: an arching tail
        coat: {tail: slate}
        parts:
          tail:
            shape: tube
            bone: tail
            colour: tail
            contour: 9
            points:
              - {radius: 1.4}
              - {at: [-1.4, 0, 3], radius: 1.3}
              - {at: [-3.2, 0, 3.4], radius: 1}
              - {at: [-4.8, 0, 1.2], radius: 0.6}
