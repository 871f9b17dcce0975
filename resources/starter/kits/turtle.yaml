# Turtles and tortoises: a plated dome on four stumps, with a head that can be drawn in.
name: Turtle
moves: [walk, swim]
waterline: 0.3
covering: scales
mass_kg: 8
gaits: [crawl, paddle]
camera: {yaw: [0, 22, 38], pitch: [14, 18, 18], face_away: 16}
shadow: {length: 17, width: 12}
coat: {flank: slate, skin: yellow, marking: grey, rim: white}

genes:
  size: {size: 0.08}
  dome: {}
  neck: {}
poses:
  swim: {weight: 0}
  hide: {weight: 0.5}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 4], snap: true, sway: [{channel: tilt, amount: 3, modes: [swim]}]}
  crown: {parent: body, at: [0, 0, 2], morphs: {dome: {at: [0, 0, 0.7]}}}
  head:
    parent: body
    at: [10.4, 0, 2]
    look: face
    sway: [{channel: forward, amount: 0.7, beats: 2}]
    morphs:
      neck: {at: [0.5, 0, 1.2]}
      hide: {at: [-3.6, 0, -1]}
      sleep: {at: [-2.4, 0, -0.4]}
      swim: {at: [0, 0, 1]}
  flipper:
    parent: body
    at: [4.4, 4.4, 0]
    mirror: true
    sway: [{channel: turn, amount: 38, modes: [swim]}, {channel: roll, amount: 14, phase: -0.25, modes: [swim]}]

parts:
  shell:
    bone: crown
    colour: coat
    points: [{at: [0, 0, 0.3], radius: [6.6, 5.4, 4.4], morphs: {dome: {radius: [0, 0, 0.7]}}}]
  rim: {bone: body, colour: rim, group: shell, points: [{radius: [7.8, 6.4, 1.6]}]}
  neck:
    shape: tube
    bone: body
    colour: skin
    group: head
    points: [{at: [5, 0, 0], radius: 1.5}, {at: [-1, 0, -0.8], radius: 1.5, bone: head}]
  skull:
    bone: head
    colour: skin
    group: head
    capabilities: [mouth]
    points: [{at: [0.6, 0, 0], radius: [3.5, 3.3, 3]}]
  tail:
    shape: tube
    bone: body
    colour: skin
    line: outlined
    points: [{at: [-6, 0, -0.6], radius: 1.1}, {at: [-10, 0, -1.6]}]
  foreleg:
    shape: leg
    modes: [walk]
    bone: body
    colour: skin
    contour: 1
    points: [{at: [4, 3.6, -0.4], radius: 1.4}, {at: [4.6, 4.4, -3], radius: [1.6, 1.5, 1]}]
  hindleg:
    shape: leg
    bone: body
    colour: skin
    points: [{at: [-4, 3.6, -0.4], radius: 1.4}, {at: [-4.6, 4.4, -3], radius: [1.6, 1.5, 1]}]
  paddling_leg:
    shape: tube
    bone: flipper
    colour: skin
    mirror: true
    modes: [swim]
    points: [{radius: 1.3}, {at: [0.6, 3, 0], radius: [1.7, 1.5, 1.2]}, {at: [-0.6, 5.4, 0], radius: 1}]

slots:
  coat:
    options:
      pond: {weight: 2, coat: {rim: grey}}
      desert: {weight: 2, coat: {flank: brown, marking: orange, rim: orange}}
      amber: {coat: {flank: orange, skin: grey, marking: yellow, rim: brown}}
      starred: {coat: {flank: slate, marking: yellow, rim: brown}}
  shell:
    options:
      plates:
        weight: 5
        words: a plated shell
        parts:
          plates:
            shape: patch
            bone: crown
            colour: marking
            over: [shell]
            mirror: true
            points:
              - {at: [0, 4.8, 1.8], radius: [1.6, 2, 1.5]}
              - {at: [4.3, 3.2, 1.6], radius: [1.5, 1.9, 1.5]}
              - {at: [-4.3, 3.2, 1.6], radius: [1.5, 1.9, 1.5]}
              - {at: [2.2, 0, 4.6], radius: [1.5, 2, 1.6]}
              - {at: [-2.2, 0, 4.6], radius: [1.5, 2, 1.6]}
      ribs:
        weight: 0.4
        words: a ribbed shell
        parts:
          ribs:
            shape: patch
            bone: crown
            over: [shell]
            bands: {spacing: 4, share: 0.3}
            points: [{at: [-0.6, 0, 4], radius: [12, 12, 4.6]}]
  eyes:
    options:
      small:
        words: small eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1.2, 1.6, 0.6]}]}
      gentle:
        words: gentle eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [1.2, 1.6, 0.8]}]}
  face:
    options:
      plain: {weight: 2}
      eared:
        words: red ear patches
        parts:
          ear:
            shape: patch
            bone: head
            colour: orange
            over: [head]
            mirror: true
            points: [{at: [-1, 2.6, 0], radius: [1.4, 2, 1.2]}]
      capped:
        words: a dark cap
        parts:
          cap:
            shape: patch
            bone: head
            colour: flank
            over: [head]
            points: [{at: [-0.6, 0, 2.8], radius: [3, 4, 1.4]}]
