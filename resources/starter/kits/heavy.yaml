# Bears and boars: a barrel of a body with humped shoulders, short legs and a big, low head.
name: Heavy
moves: [walk, swim]
waterline: 0.65
covering: fur
mass_kg: 200
gaits: [walk, trot, gallop, paddle]
camera: {yaw: [0, 22, 36], pitch: [5, 12, 12], face_away: 10}
shadow: {length: 24, width: 10}
coat: {flank: brown, glint: white, back: orange, marking: yellow, muzzle: yellow, ear: orange, limbs: brown}
countershading: {back_line: 0.88, belly_line: 0.15}
legend:
  k: {colour: outline}
  l: {colour: limbs}
  w: {colour: white}

genes:
  size: {size: 0.06}
  girth: {}
  hump: {}
  neck: {range: [-0.5, 0.5]}
  head: {range: [-0.5, 0.5]}
  ears: {}
  muzzle: {}
poses:
  swim: {weight: 0}
  graze: {weight: 1.5}
  sit: {weight: 0.7}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 11.5], snap: true, morphs: {graze: {at: [0, 0, -1], tilt: -3}, sit: {at: [0, 0, -2], tilt: 42}}}
  head:
    parent: body
    at: [11.4, 0, 2.6]
    look: face
    sway: [{channel: up, amount: 0.7, beats: 2, modes: [walk]}, {channel: up, amount: 0.7, modes: [swim]}]
    morphs:
      neck: {at: [1.2, 0, 0.6]}
      head: {scale: 0.1}
      graze: {at: [2.2, 0, -5.4], tilt: -24}
      sleep: {at: [1.6, 0, 0]}
      sit: {at: [-1, 0, -0.8]}
      swim: {at: [0, 0, 4], tilt: 8}
  ears: {parent: head, at: [-1.4, 0, 3.6], look: pair, morphs: {ears: {scale: 0.06}}}

parts:
  torso:
    shape: tube
    shading: round
    bone: body
    colour: coat
    group: body
    points:
      - {at: [-4.8, 0, 0.2], radius: [6.2, 5.6, 6.2], morphs: {girth: {radius: 0.45}}}
      - {at: [-1, 0, -0.3], radius: [5.7, 5.2, 5.7], morphs: {girth: {radius: 0.5}}}
      - {at: [3, 0, 0.8], radius: [6, 5.4, 6], morphs: {girth: {radius: 0.3}, hump: {at: [0, 0, 0.5], radius: 0.3}}}
  neck:
    shape: tube
    shading: round
    bone: body
    group: body
    points:
      - {at: [5, 0, 0.4], radius: 5, morphs: {graze: {radius: -0.8}, sleep: {radius: -1}}}
      - {at: [-2.4, 0, -0.4], radius: 4, bone: head, morphs: {graze: {radius: -1}, sleep: {radius: -1.2}}}
  skull: {bone: head, colour: face, group: head, contour: 0.5, points: [{radius: [4.8, 5.3, 4.5]}]}
  brow: {shape: patch, bone: head, colour: back, over: [head], points: [{at: [0.6, 0, 4.8], radius: [3.6, 3.4, 1.5]}]}

slots:
  coat:
    options:
      brown: {weight: 4}
      honey: {weight: 2, coat: {flank: orange, face: orange, glint: black, back: yellow, ear: brown, limbs: brown}}
      sooty: {coat: {flank: slate, back: grey, ear: grey, marking: white, limbs: slate}}
      white: {weight: 0.1, coat: {flank: white, glint: black, back: white, muzzle: white, ear: grey, limbs: white}}
  legs:
    options:
      paws:
        weight: 4
        words: broad paws
        parts:
          foreleg:
            shape: leg
            shading: round
            contour: 2.4
            step: {fold: 1.2}
            points:
              - {at: [4.2, 3, -2], radius: 3.1, bone: body}
              - {at: [3.8, 3, 5], radius: 1.9, morphs: {sit: {at: [2, 0, 0]}}}
              - {at: [4, 3, 1.7], radius: 1.7, morphs: {sit: {at: [2.6, 0, 0]}}}
              - {at: [5.6, 3, 1.1], radius: 1.4, morphs: {sit: {at: [2.6, 0, 0]}}}
          hindleg:
            shape: leg
            shading: round
            contour: 2.6
            points:
              - {at: [-5.2, 3.4, -1.6], radius: 3.8, bone: body}
              - {at: [-5.8, 3, 5], radius: 2, morphs: {sit: {at: [4, 1, -2.2]}}}
              - {at: [-6.8, 3, 1.7], radius: 1.7, morphs: {sit: {at: [8, 2, 0]}}}
              - {at: [-5, 3, 1.1], radius: 1.4, morphs: {sit: {at: [7.4, 2, 2]}}}
      trotters:
        weight: 0.5
        words: neat trotters
        parts:
          foreleg:
            shape: leg
            shading: round
            line: outlined
            step: {fold: 1.5}
            points:
              - {at: [4, 2.6, -2.4], radius: 2.8, bone: body}
              - {at: [4, 2.6, 3.6], radius: 1.3}
              - {at: [4, 2.6, 0.8], radius: 1.2}
          hindleg:
            shape: leg
            shading: round
            line: outlined
            contour: 1.4
            points:
              - {at: [-5.6, 2.6, -1.6], radius: 3.6, bone: body}
              - {at: [-7, 2.6, 3.8], radius: 1.3, morphs: {sit: {at: [5, 1, -2]}}}
              - {at: [-7, 2.6, 0.8], radius: 1.2, morphs: {sit: {at: [8, 1, 0]}}}
  markings:
    options:
      plain: {}
      grizzled:
        weight: 2
        words: grizzled shoulders
        parts:
          cape:
            shape: patch
            bone: body
            colour: back
            over: [body]
            points:
              - {at: [2, 0, 7], radius: [5, 9, 4.2], morphs: {hump: {at: [0, 0, 0.7]}}}
              - {at: [-3.6, 0, 6.6], radius: [6.4, 7, 3.2], morphs: {girth: {at: [0, 0, 0.5]}}}
      crescent:
        words: a pale collar
        parts:
          crescent:
            shape: patch
            bone: body
            colour: marking
            over: [body]
            points: [{at: [9, 0, -2.6], radius: [2.8, 6, 3]}]
      pied:
        weight: 0
        words: dark limbs shoulders and eye patches
        parts:
          sleeves: {shape: patch, bone: body, colour: limbs, over: [foreleg, hindleg, ear], points: [{radius: 32}]}
          pads: {shape: patch, colour: grey, over: [foreleg, hindleg], points: [{radius: [32, 32, 1.3]}]}
          yoke:
            shape: patch
            bone: body
            colour: limbs
            tilt: 12
            over: [body]
            points: [{at: [3.4, 0, 0], radius: [2.8, 14, 14]}]
      bristles:
        weight: 0.5
        words: a bristling back
        parts:
          bristles:
            shape: polygon
            bone: body
            colour: back
            group: body
            points:
              - {at: [0, 0, 4]}
              - {at: [7.4, 0, 5]}
              - {at: [5, 0, 9], morphs: {hump: {at: [0, 0, 0.7]}}}
              - {at: [3.6, 0, 7], morphs: {hump: {at: [0, 0, 0.7]}}}
              - {at: [1, 0, 9], morphs: {hump: {at: [0, 0, 0.7]}}}
              - {at: [-0.4, 0, 6.4], morphs: {hump: {at: [0, 0, 0.4]}}}
              - {at: [-3.4, 0, 8]}
              - {at: [-4, 0, 5.6]}
              - {at: [-7, 0, 6.4]}
              - {at: [-7, 0, 3]}
  face:
    options:
      muzzle:
        weight: 4
        words: a blunt muzzle
        parts:
          muzzle:
            shape: tube
            capabilities: [mouth]
            bone: head
            colour: muzzle
            group: head
            points:
              - {at: [3.4, 0, -1.6], radius: 2.3}
              - {at: [5.4, 0, -1.7], radius: 1.9, morphs: {muzzle: {at: [0.5, 0, 0]}}}
          nose:
            shape: dots
            bone: head
            colour: black
            over: [head]
            protrudes: true
            contour: 3
            stamp: [xx., .x.]
            facing_stamps: {s: [xxx, .x.]}
            points: [{at: [6.9, 0, -0.8], morphs: {muzzle: {at: [0.5, 0, 0]}}}]
      tusked:
        weight: 0.5
        words: a long snout and tusks
        parts:
          snout:
            shape: tube
            capabilities: [mouth]
            bone: head
            group: head
            points:
              - {at: [1.6, 0, -0.8], radius: 3.6}
              - {at: [7.8, 0, -2.4], radius: 2.1, morphs: {muzzle: {at: [0.5, 0, 0]}}}
          disc:
            shape: patch
            bone: head
            colour: orange
            over: [head]
            points: [{at: [9.8, 0, -2.6], radius: [2, 3.4, 3.4], morphs: {muzzle: {at: [0.5, 0, 0]}}}]
          tusk:
            shape: tube
            bone: head
            colour: white
            mirror: true
            points: [{at: [5.4, 2.4, -3.6]}, {at: [6.4, 3.2, -3.2]}, {at: [6.6, 3.4, -1.2]}]
  eyes:
    options:
      gentle:
        weight: 3
        parts:
          eye: {shape: eye, bone: head, colour: glint, over: [head], stamp: [x, k], points: [{at: [2, 2.2, 1.4]}]}
      wide:
        weight: 2
        words: wide eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: glint
            over: [head]
            stamp: [wk, kk]
            facing_stamps: {s: [kw, kk]}
            points: [{at: [1.2, 2.2, 1.6]}]
      glinting:
        weight: 0
        words: glinting eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: white
            over: [head]
            stamp: [.ll, lxl, lkl, ll.]
            facing_stamps: {s: [.l., lxl, lkl, .l.]}
            points: [{at: [1.2, 2.6, 1.2]}]
  ears:
    options:
      round:
        weight: 4
        words: round ears
        parts:
          ear: {bone: ears, mirror: true, contour: 1.5, points: [{at: [0, 4.1, 0.8], radius: [1.7, 1.9, 1.9]}]}
          inner_ear:
            shape: dots
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            contour: 2
            points: [{at: [0.5, 4.1, 1.1]}]
      pointed:
        weight: 0.4
        words: pointed ears
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 1
            points: [{at: [0, 3, 0], radius: 1.9}, {at: [0, 4.6, 3], radius: 0.7}]
          inner_ear:
            shape: patch
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            points: [{at: [1.2, 3.8, 1.6], radius: [1.1, 1, 1.4]}]
  tail:
    options:
      stub:
        weight: 4
        parts:
          tail:
            bone: body
            contour: 9
            points: [{at: [-10.4, 0, 1], radius: 1.5, morphs: {girth: {at: [-0.45, 0, 0]}}}]
      tassel:
        weight: 0.4
        words: a tasselled tail
        parts:
          tail:
            shape: tube
            bone: body
            colour: black
            points:
              - {at: [-9.4, 0, 2]}
              - {at: [-12.6, 0, 2.6]}
              - {at: [-13.6, 0, 0], radius: 0.7, colour: back, morphs: {sit: {at: [0, 0, 5]}}}
              - {at: [-13.8, 0, -1.6], radius: 1.1, morphs: {sit: {at: [0, 0, 8]}}}
