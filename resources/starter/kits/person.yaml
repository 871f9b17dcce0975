# An upright box-person: a square head on a square trunk, with limbs, eyes and clothes that vary.
name: Person
covering: skin
mass_kg: 70
gaits: [stroll, run]
camera: {yaw: [30, 42, 70], pitch: [4, 6, 6], face_pitch: 4, face_away: 20}
shadow: {length: 8, width: 9}
coat: {flank: yellow, hair: brown, shirt: white, trousers: slate, boots: brown, accent: orange, lips: orange}
legend:
  w: {colour: white}
  e: {colour: eye_white}

genes:
  size: {size: 0.03}
  height: {}
  legs: {}
  arms: {}
  girth: {}
  eye_spacing: {}
  eye_height: {}
poses:
  wave: {weight: 0.6}
  cheer: {weight: 0.2}
  graze: {weight: 0} # on hands and knees
  pick_up: {weight: 0.3}
  sleep: {weight: 0}
  pounce: {weight: 0}
  look_up: {weight: 0.3}

bones:
  hips:
    at: [0, 0, 7.6]
    snap: true
    morphs:
      legs: {at: [0, 0, 1.5]}
      graze: {at: [-3, 0, -1.6], tilt: -86}
      pick_up: {at: [-2, 0, -3.6], tilt: -26}
      sleep: {at: [-2, 0, -5], tilt: 4}
      pounce: {tilt: 6}
  chest: {parent: hips, at: [0, 0, 5.6], snap: true, morphs: {height: {at: [0, 0, 1.3]}}}
  head:
    parent: chest
    at: [0, 0, 5.8]
    look: face
    morphs:
      graze: {at: [0.6, 0, 2.6], tilt: 6, turn: -22}
      sleep: {at: [0.6, 0, 0.4], tilt: 9}
      pounce: {tilt: 10, turn: -12}
      look_up: {at: [0, 0, -0.6], tilt: -8}
  left_arm:
    parent: chest
    at: [0, 3.9, -0.3]
    roll: 15
    sway: [{channel: tilt, amount: 32, phase: 0.75}]
    morphs:
      girth: {at: [0, 0.5, 0]}
      wave: {at: [1, 0, 0.6], roll: 117, tilt: -32, scale: 0.2}
      cheer: {at: [1, 0, 0.6], roll: 117, tilt: -32, scale: 0.2}
      graze: {tilt: 90, scale: -0.1}
      pick_up: {tilt: 20}
      sleep: {tilt: 30}
      pounce: {tilt: 110}
  right_arm:
    parent: chest
    at: [0, -3.9, -0.3]
    roll: -15
    sway: [{channel: tilt, amount: 32, phase: 0.25}]
    morphs:
      girth: {at: [0, -0.5, 0]}
      cheer: {at: [-2, 0, 0.6], roll: -112, tilt: 26, scale: 0.2}
      graze: {tilt: 90, scale: -0.1}
      pick_up: {tilt: 30}
      sleep: {tilt: 30}
      pounce: {tilt: 110}

parts:
  trunk:
    shape: tube
    bone: hips
    colour: shirt
    group: body
    points:
      - {at: [0, 0, 0.4], radius: [2.7, 3.5, 1], morphs: {girth: {radius: [0.5, 0.5, 0]}}}
      - {at: [0, 0, 0.4], radius: [2.4, 3, 2], bone: chest, morphs: {girth: {radius: [0.4, 0.5, 0]}}}
  neck: {shape: tube, bone: chest, group: body, points: [{at: [0, 0, 0.6], radius: 1.3}, {radius: 1.3, bone: head}]}
  chin: {bone: head, capabilities: [mouth], group: head, points: [{at: [3, 0, -3], radius: 1.15}]}
  skull:
    shape: tube
    bone: head
    group: head
    contour: 0.3
    points: [{at: [0, 0, -0.6], radius: [4.6, 4.8, 3.8]}, {at: [0, 0, 0.6], radius: [4.8, 5, 4]}]
  right_arm:
    shape: tube
    capabilities: [grasper]
    bone: right_arm
    colour: shirt
    contour: 0
    points:
      - {radius: 1.3}
      - {at: [0, -0.3, -4.2], radius: 1.2, colour: flank, morphs: {arms: {at: [0, 0, -0.8]}}}
      - {at: [0, -0.3, -5.8], radius: 1.2, morphs: {arms: {at: [0, 0, -1.2]}}}
  left_arm:
    shape: tube
    capabilities: [grasper]
    bone: left_arm
    colour: shirt
    contour: 0
    points:
      - {radius: 1.3}
      - {at: [0, 0.3, -4.2], radius: 1.2, colour: flank, morphs: {arms: {at: [0, 0, -0.8]}}}
      - {at: [0, 0.3, -5.8], radius: 1.2, morphs: {arms: {at: [0, 0, -1.2]}}}
  leg:
    shape: leg
    colour: trousers
    line: outlined
    shade_far: false
    contour: 1
    step: {fold: 0.6, lift: 0.7}
    points:
      - {at: [0, 1.9, -0.6], radius: 1.5, bone: hips}
      - at: [0, 2, 4]
        radius: 1.35
        morphs:
          legs: {at: [0, 0, 0.7]}
          graze: {at: [-3, 0, -2.8]}
          pick_up: {at: [1.6, 0, -0.8]}
          sleep: {at: [2, 0, -2]}
      - {at: [0, 2, 1.2], radius: 1.3, colour: boots, morphs: {graze: {at: [-7, 0, 0]}, sleep: {at: [5.4, 0, 0]}}}
      - {at: [1, 2, 0.8], radius: [1.5, 1.3, 1.1], morphs: {graze: {at: [-9, 0, 0]}, sleep: {at: [5, 0, 1.6]}}}
  mouth: {shape: dots, bone: head, colour: lips, over: [head], min_scale: 0.7, points: [{at: [3.9, 0, -2.7]}]}

slots:
  clothes:
    options:
      linen: {words: a linen shirt, coat: {shirt: white, trousers: brown, boots: slate, accent: brown}}
      blue: {words: a blue shirt, coat: {shirt: grey, trousers: slate, boots: brown, accent: white}}
      rust: {words: a rust-red shirt, coat: {shirt: orange, trousers: grey, boots: brown, accent: white}}
      pine: {words: a dark green shirt, coat: {shirt: slate, trousers: brown, boots: orange, accent: yellow}}
  trim:
    options:
      belt:
        weight: 2
        words: a belt
        parts:
          belt:
            shape: patch
            bone: hips
            colour: accent
            over: [body]
            points: [{at: [0, 0, 0.8], radius: [12, 12, 0.7]}]
      dungarees:
        words: dungarees
        parts:
          bib:
            shape: patch
            bone: hips
            colour: trousers
            over: [body]
            points: [{radius: [12, 12, 2]}, {at: [0, 0, 1], radius: [12, 2.2, 4]}]
      scarf:
        words: a scarf
        parts:
          scarf:
            shape: patch
            bone: chest
            colour: accent
            over: [body]
            points: [{at: [0, 0, 1], radius: [8, 5, 1.8]}, {at: [3, -1, -1], radius: [2, 1, 3]}]
      skirt:
        weight: 1.5
        words: a skirt
        parts:
          skirt:
            shape: tube
            bone: hips
            colour: trousers
            group: body
            points:
              - {at: [0, 0, 0.6], radius: [3, 3.7, 1], morphs: {girth: {radius: [0.5, 0.5, 0]}}}
              - {at: [0, 0, -3], radius: [4.4, 5, 0.9], morphs: {girth: {radius: [0.4, 0.4, 0]}}}
  hair_colour:
    options:
      brown: {weight: 3}
      dark: {weight: 1.5, coat: {hair: slate}}
      grey: {weight: 0.4, coat: {hair: grey}}
  skin:
    options:
      sandy: {weight: 3}
      ruddy: {weight: 2, coat: {flank: orange, lips: brown}}
      pale: {weight: 1.5, coat: {flank: white}}
      deep: {weight: 1.5, coat: {flank: brown, hair: slate, eye_white: white}}
  hair:
    options:
      cropped:
        weight: 2
        words: cropped hair
        parts:
          hair:
            shape: patch
            bone: head
            colour: hair
            over: [head]
            points: [{at: [0, 0, 4.6], radius: [12, 12, 2.8]}, {at: [-4.6, 0, 2], radius: [4.5, 10, 5.4]}]
      long:
        weight: 1.5
        words: long hair
        parts:
          hair:
            shape: patch
            bone: head
            colour: hair
            over: [head]
            points: [{at: [0, 0, 4.6], radius: [12, 12, 2.8]}]
          locks:
            shape: tube
            bone: head
            colour: hair
            group: head
            points: [{at: [-1.6, 0, 3], radius: [3.8, 5.3, 1.8]}, {at: [-2, 0, -4.6], radius: [3.4, 5.5, 1.2]}]
      bun:
        words: hair in a bun
        parts:
          hair:
            shape: patch
            bone: head
            colour: hair
            over: [head]
            points: [{at: [0, 0, 4.6], radius: [12, 12, 2.8]}, {at: [-4.6, 0, 2], radius: [5, 10, 5.4]}]
          bun: {bone: head, colour: hair, shading: rim, points: [{at: [-4.6, 0, 3.6], radius: 2.2}]}
      beard:
        words: a beard
        parts:
          hair:
            shape: patch
            bone: head
            colour: hair
            over: [head]
            points: [{at: [0, 0, 4.6], radius: [12, 12, 2.8]}, {at: [-4.6, 0, 1], radius: [4.5, 10, 5.4]}]
          beard: {bone: head, colour: hair, group: head, points: [{at: [2.2, 0, -4.6], radius: [2.4, 2.8, 1.8]}]}
      hat:
        weight: 1.5
        words: a broad hat
        parts:
          hair:
            shape: patch
            bone: head
            colour: hair
            over: [head]
            points: [{at: [-4.6, 0, 2], radius: [4.5, 10, 5.4]}]
          hat:
            bone: head
            colour: yellow
            shading: round
            contour: 0.1
            depth_bias: 3
            points: [{at: [0, 0, 3.8], radius: [7.2, 7.2, 1]}, {at: [0, 0, 5], radius: [4, 4, 2.4]}]
  eyes:
    options:
      tall:
        weight: 3
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            far_eye: turned
            stamp: [ex., ex.]
            facing_stamps: {s: [.xe, .xe]}
            points: [{at: [2.2, 2, 0], morphs: {eye_spacing: {at: [0, 0.4, 0]}, eye_height: {at: [0, 0, 0.6]}}}]
      wide:
        weight: 2
        words: wide eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            far_eye: turned
            stamp: [wx., wx.]
            facing_stamps: {s: [.xw, .xw]}
            points: [{at: [2.2, 2, 0], morphs: {eye_spacing: {at: [0, 0.4, 0]}, eye_height: {at: [0, 0, 0.6]}}}]
      small:
        weight: 0.3
        words: small eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            far_eye: turned
            stamp: [ex.]
            facing_stamps: {s: [.xe]}
            points: [{at: [2.2, 2, -0.2], morphs: {eye_spacing: {at: [0, 0.6, 0]}, eye_height: {at: [0, 0, 0.6]}}}]
