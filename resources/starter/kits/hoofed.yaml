# Deer, antelopes and goats: long thin legs, an upright neck, and something on the head.
name: Hoofed
gaits: [walk, trot]
shadow: {length: 18, width: 7}
coat: {flank: orange, belly: white, marking: white, accent: brown, horn: white, ear: yellow}
countershading: {back_line: 0.85, belly_line: 0.3}

genes:
  size: {size: 0.08}
  build: {} # from stocky to slender
  neck: {}
  horns: {}
poses:
  graze: {weight: 2}

bones:
  body: {at: [0, 0, 13], snap: true, morphs: {build: {at: [0, 0, 2]}}}
  head:
    parent: body
    at: [8.5, 0, 10.5]
    look: face
    sway: [{channel: forward, amount: 0.7, beats: 2}]
    morphs:
      build: {at: [0, 0, 2]}
      neck: {at: [0, 0, 1.6]}
      graze: {at: [3, 0, -18], tilt: -42}
  rack: {parent: head, at: [-1.1, 0, 2.5], look: pair, morphs: {horns: {scale: 0.14}, graze: {tilt: -25}}}
  ears: {parent: head, at: [-1.8, 0, 1.1], look: pair}
  tail: {parent: body, at: [-8.5, 0, 2], sway: [{channel: tilt, amount: 10, beats: 2}], morphs: {build: {at: [0.5, 0, 0]}}}

parts:
  torso:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [-5.5, 0, 0.6], radius: [3.8, 3.4, 3.8], morphs: {build: {radius: -0.6}}}
      - {at: [-1.5, 0, 0.2], radius: [3.4, 3.1, 3.4], morphs: {build: {radius: -0.8}}}
      - {at: [3.5, 0, -0.2], radius: [4.1, 3.7, 4.1], morphs: {build: {radius: -0.8}}}
    colour: coat
  neck:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [4.5, 0, 1], radius: 3.1, morphs: {build: {radius: -0.6}}}
      - at: [6.8, 0, 4.5]
        radius: 2.2
        morphs: {build: {at: [0, 0, 1], radius: -0.5}, neck: {at: [0, 0, 0.8]}, graze: {at: [1.5, 0, -6]}}
      - {at: [-1, 0, -2], radius: 1.9, bone: head, morphs: {graze: {at: [0, 0, 2]}}}
  throat:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points:
      - {at: [9.3, 0, 4], radius: [2.4, 2.2, 4.8], morphs: {build: {at: [-0.4, 0, 1]}, graze: {at: [-2, 0, -9]}}}
  skull: {bone: head, group: head, points: [{radius: [3.8, 3.7, 3.5]}]}
  muzzle:
    shape: tube
    bone: head
    group: head
    points: [{at: [1, 0, -0.8], radius: 2.1}, {at: [5.2, 0, -1.5], radius: 1.4}]
  chin: {shape: patch, bone: head, colour: belly, over: [head], points: [{at: [4, 0, -3.2], radius: [4, 3, 1.9]}]}
  ear:
    shape: tube
    bone: ears
    mirror: true
    contour: 4
    points:
      - {at: [0, 2.4, 0], radius: 0.8}
      - {at: [-0.3, 4.8, 1.6], radius: 1.45}
      - {at: [-0.5, 6.4, 3.6], radius: 0.4}
  inner_ear:
    shape: patch
    bone: ears
    colour: ear
    over: [ear]
    mirror: true
    min_scale: 0.7
    points: [{at: [1, 4.6, 1.5], radius: [1.1, 1.3, 1.1]}]
  foreleg:
    shape: leg
    bone: body
    line: half
    step: {fold: 3}
    points:
      - {at: [4, 1.8, -1], radius: 2.1, morphs: {build: {radius: -0.4}}}
      - {at: [4, 1.8, -6.5], radius: 0.7, morphs: {build: {at: [0, 0, -1]}}}
      - {at: [4, 1.8, -12], morphs: {build: {at: [0, 0, -2]}}}
      - {at: [4, 1.8, -13], colour: black, morphs: {build: {at: [0, 0, -2]}}}
  hindleg:
    shape: leg
    bone: body
    line: half
    step: {fold: -1}
    points:
      - {at: [-5.5, 1.9, -0.2], radius: 3, morphs: {build: {radius: -0.4}}}
      - {at: [-5.3, 1.9, -4], radius: 1.8}
      - {at: [-7.5, 1.9, -7.5], radius: 0.6, morphs: {build: {at: [0, 0, -1]}}}
      - {at: [-7, 1.9, -12], morphs: {build: {at: [0, 0, -2]}}}
      - {at: [-7, 1.9, -13], colour: black, morphs: {build: {at: [0, 0, -2]}}}
  eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [1.6, 2.1, 1]}]}
  nose: {shape: dots, bone: head, colour: black, over: [head], protrudes: true, points: [{at: [6.1, 0, -1]}]}

slots:
  coat:
    options:
      red: {weight: 3}
      dark: {coat: {flank: brown, belly: yellow, marking: yellow, accent: black}}
      sandy: {coat: {flank: yellow, marking: brown, horn: brown}}
      grey: {coat: {flank: grey, marking: slate, accent: slate}}
  headgear:
    options:
      none: {}
      antlers:
        words: branching antlers
        parts:
          beam:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            points: [{at: [0, 1.6, 1]}, {at: [0, 1.6, 2]}, {at: [0, 5.6, 6]}, {at: [0, 5.6, 10]}]
          inner_tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            min_scale: 0.7
            points: [{at: [0, 4, 5]}, {at: [0, 2.4, 7]}, {at: [0, 2.4, 8]}]
          outer_tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            points: [{at: [0, 5.6, 6]}, {at: [0, 8.5, 7]}, {at: [0, 9, 9]}]
      spears:
        words: long straight horns
        parts:
          horn:
            shape: tube
            bone: rack
            colour: black
            group: rack
            mirror: true
            points: [{at: [0, 1.8, 1]}, {at: [-5, 4, 12]}]
      curved:
        words: great curved horns
        parts:
          horn:
            shape: tube
            bone: head
            colour: yellow
            group: rack
            mirror: true
            contour: 9
            shade_far: true
            points:
              - {at: [0, 1.6, 2.5], radius: 1.2}
              - {at: [-1.5, 2.4, 7], radius: 1.2, morphs: {horns: {at: [0, 0, 1]}}}
              - {at: [-5.5, 3.2, 8.5], radius: 1, morphs: {horns: {at: [0, 0, 1.2]}}}
              - {at: [-9, 4, 5.5], morphs: {horns: {at: [0, 0, 0.8]}}}
          beard:
            shape: tube
            bone: head
            colour: accent
            points: [{at: [2.5, 0, -3], radius: 1}, {at: [2, 0, -6]}]
  markings:
    options:
      plain: {}
      spots:
        words: a dappled back
        parts:
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg]
            mirror: true
            contour: 3
            points: [{at: [-6, 2.4, 2.6]}, {at: [-3, 2.5, 2.4]}, {at: [0, 2.6, 2.4]}]
          low_spots:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg]
            mirror: true
            contour: 3
            min_scale: 0.75
            points: [{at: [-4.5, 3.2, 0.6]}, {at: [-1.5, 3.1, 0.6]}]
      stripes:
        words: striped flanks
        parts:
          stripes:
            shape: patch
            bone: body
            over: [body, hindleg, foreleg]
            bands: {}
            points: [{at: [-2, 0, 3], radius: [8, 9, 4.8]}]
      saddle:
        words: a dark saddle
        parts:
          saddle:
            shape: patch
            bone: body
            colour: accent
            over: [body, hindleg]
            points: [{at: [-2, 0, 5], radius: [7, 8, 3.6]}]
  tail:
    options:
      flag:
        words: a white tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: white
            points: [{radius: 1}, {at: [-1.5, 0, 2], radius: 1.2}, {at: [-2, 0, 3.5]}]
      switch:
        words: a tufted tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: black
            points:
              - {at: [-0.5, 0, 0]}
              - {at: [-3, 0, -2]}
              - {at: [-3.3, 0, -5], radius: 0.7, colour: accent}
              - {at: [-3.5, 0, -7], radius: 1}
