# Cats great and small: a long supple back, a round face with a short muzzle, and an expressive tail.
name: Cat
moves: [walk, swim]
waterline: 0.65
covering: fur
mass_kg: 60
gaits: [walk, trot, gallop, paddle]
camera: {yaw: [0, 22, 36], pitch: [5, 12, 12], face_away: 10}
shadow: {length: 20, width: 7}
coat:
  flank: orange
  belly: white
  marking: brown
  accent: brown
  socks: white
  ear: white
  nose: brown
  rosette: orange
countershading: {back_line: 0.9, belly_line: 0.24}
legend:
  r: {colour: rosette}

genes:
  size: {size: 0.05}
  build: {} # from powerful to lithe
  legs: {}
  length: {}
  head: {range: [-0.4, 0.6]}
  ears: {}
  muzzle: {}
poses:
  swim: {weight: 0}
  sit: {weight: 1.5}
  stretch: {weight: 0.5}
  graze: {weight: 0.3}
  sleep: {weight: 0}

bones:
  body:
    at: [0, 0, 10]
    snap: true
    morphs:
      legs: {at: [0, 0, 0.8]}
      sit: {at: [0, 0, -2], tilt: 42}
      stretch: {at: [0, 0, -2.4], tilt: -24}
      graze: {at: [0, 0, -2.4]}
  hips: {parent: body, at: [-6, 0, 0.3], morphs: {length: {at: [-0.8, 0, 0]}, sit: {at: [1.2, 0, 0]}}}
  head:
    parent: body
    at: [9.8, 0, 4.2]
    look: face
    sway: [{channel: up, offset: -0.4}, {channel: up, amount: 0.7, modes: [swim]}]
    morphs:
      head: {at: [0, 0, 0.4], scale: 0.1}
      swim: {at: [0.2, 0, 1], tilt: 6}
      sit: {at: [0.2, 0, -0.8]}
      stretch: {at: [-1.6, 0, 2.2], tilt: 10}
      graze: {at: [1.6, 0, -5.8], tilt: -22}
      sleep: {at: [0.6, 0, 2.2]}
  ears: {parent: head, at: [-0.8, 0, 2.2], look: pair, morphs: {ears: {scale: 0.06}}}
  tail:
    parent: hips
    at: [-2.6, 0, 1.2]
    sway: [{channel: tilt, amount: 7, phase: 0.3}]
    morphs:
      swim: {tilt: -10}
      sit: {at: [0, 0, 0], tilt: -44}
      stretch: {tilt: -10}
      graze: {tilt: 24}
      sleep: {at: [0, 0, -1.5], tilt: 14}

parts:
  torso:
    shape: tube
    shading: round
    bone: body
    colour: coat
    group: body
    points:
      - {radius: [3.6, 3.2, 3.6], bone: hips, morphs: {build: {radius: -0.35}}}
      - {at: [-1.5, 0, -0.1], radius: [3.4, 3.1, 3.4], morphs: {build: {radius: -0.45}}}
      - {at: [3.6, 0, 0.1], radius: [4.1, 3.7, 4.1], morphs: {build: {radius: -0.5}}}
  neck:
    shape: tube
    shading: round
    bone: body
    group: body
    points:
      - at: [4.6, 0, 0.6]
        radius: 3.5
        morphs: {build: {radius: -0.45}, graze: {radius: -0.8}, sleep: {at: [0, 0, -1], radius: -0.8}}
      - at: [-1.4, 0, -1]
        radius: 2.8
        bone: head
        morphs: {build: {radius: -0.2}, graze: {radius: -1}, sleep: {radius: -1}}
  bib:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points:
      - at: [8.6, 0, -1]
        radius: [2.8, 3, 4]
        morphs: {build: {at: [-0.4, 0, 0]}, graze: {at: [0, 0, -3]}, sleep: {at: [0, 0, -3]}}
  skull:
    capabilities: [mouth]
    bone: head
    group: head
    contour: 1
    points:
      - {radius: [4.3, 4.7, 4.1]}
      - {at: [2.8, 0, -1.3], radius: [2.3, 2.4, 2], morphs: {muzzle: {at: [0.4, 0, 0], radius: 0.1}}}
  whisker_pads:
    shape: patch
    bone: head
    colour: belly
    over: [head]
    points: [{at: [3.8, 0, -2.1], radius: [2.6, 2.9, 2], morphs: {muzzle: {at: [0.3, 0, 0], radius: 0.1}}}]
  foreleg:
    shape: leg
    line: outlined
    shading: round
    shade_far: false
    contour: 4
    step: {fold: 1.2}
    points:
      - {at: [4, 2, -1], radius: 2.3, bone: body, morphs: {build: {radius: -0.25}}}
      - {at: [3.8, 2, 4.4], radius: 1.35, morphs: {build: {radius: -0.15}, stretch: {at: [1, 0, -3]}}}
      - {at: [3.8, 2, 1.6], radius: 1.3, morphs: {build: {radius: -0.1}, stretch: {at: [6, 0, -0.6]}}}
      - {at: [4.7, 2, 0.7], radius: 1.35, morphs: {stretch: {at: [8.5, 0, 0]}}}
  hindleg:
    shape: leg
    line: outlined
    shading: round
    shade_far: false
    step: {fold: -1}
    points:
      - {at: [0, 2, -0.5], radius: 3, bone: hips, morphs: {build: {radius: -0.3}}}
      - at: [0.6, 2, -3.4]
        radius: 2
        bone: hips
        morphs: {build: {radius: -0.2}, sit: {at: [1.8, 0, 1.4], radius: 0.6}}
      - at: [-7.6, 2, 3.6]
        radius: 1.3
        morphs: {build: {radius: -0.1}, length: {at: [-0.8, 0, 0]}, sit: {at: [3.6, 0, -2.2]}}
      - at: [-7.6, 2, 1.6]
        radius: 1.25
        morphs: {build: {radius: -0.1}, length: {at: [-0.8, 0, 0]}, sit: {at: [6, 0, -0.6]}}
      - {at: [-6.7, 2, 0.7], radius: 1.35, morphs: {length: {at: [-0.8, 0, 0]}, sit: {at: [6.6, 0, 0]}}}
  socks: {shape: patch, colour: socks, over: [foreleg, hindleg], points: [{radius: [32, 32, 1.7]}]}
  nose:
    shape: dots
    bone: head
    colour: nose
    over: [head]
    protrudes: true
    stamp: [xx.]
    facing_stamps: {s: [x]}
    contour: 3
    points: [{at: [4.6, 0, -0.6], morphs: {muzzle: {at: [0.45, 0, 0]}}}]

slots:
  coat:
    options:
      ginger: {weight: 3}
      golden: {weight: 3, coat: {flank: yellow}}
      grey: {weight: 2, coat: {flank: grey, marking: slate, accent: slate, rosette: slate}}
      white: {weight: 0.3, coat: {flank: white, marking: orange, accent: brown, ear: orange, nose: orange}}
      sooty:
        coat:
          flank: slate
          back: grey
          rosette: black
          marking: black
          accent: black
          eye: yellow
          nose: orange
          ear: grey
  eyes:
    options:
      round:
        weight: 3
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            far_eye: turned
            stamp: [., x, x, .]
            points: [{at: [1, 2.3, 1.1]}]
      small:
        words: small watchful eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], far_eye: turned, points: [{at: [1.6, 2.1, 0.9]}]}
      sleepy:
        weight: 0.3
        words: sleepy eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            far_eye: turned
            stamp: [xx]
            points: [{at: [2, 2.1, 0.8]}]
  ears:
    options:
      round:
        words: round ears
        parts:
          ear: {bone: ears, mirror: true, contour: 3, points: [{at: [0, 3.7, 2], radius: [1.4, 1.7, 1.9]}]}
          ear_back:
            shape: patch
            bone: ears
            colour: accent
            over: [ear]
            mirror: true
            points: [{at: [-1.8, 3.7, 2.6], radius: [1.5, 2.4, 2.2]}]
          inner_ear:
            shape: dots
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            min_scale: 0.6
            points: [{at: [0.5, 3.7, 2.2]}]
      pointed:
        words: pointed ears
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 3
            points: [{at: [0, 2.7, 0.6], radius: 2}, {at: [0, 3.6, 4.5], radius: 0.3}]
          inner_ear:
            shape: patch
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            points: [{at: [1.2, 3.1, 1.8], radius: [1, 0.9, 1.2]}]
      tufted:
        weight: 0.4
        words: tufted ears and side whiskers
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 3
            points:
              - {at: [0, 2.7, 0.6], radius: 2}
              - {at: [0, 3.4, 3], radius: 0.8, colour: black}
              - {at: [0, 3.5, 4], radius: 0.4}
              - {at: [0, 3.5, 6], radius: 0.4}
          side_whiskers:
            shape: tube
            bone: head
            colour: belly
            group: head
            mirror: true
            points: [{at: [0, 3.2, -1.8], radius: 1.5}, {at: [-0.4, 5.2, -4.2]}]
  face:
    options:
      plain: {weight: 2}
      cheeks:
        weight: 2
        words: white cheeks
        parts:
          cheeks:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [1.2, 0, -3], radius: [4.4, 5.6, 2.4]}]
      blaze:
        words: a white blaze
        parts:
          blaze:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [4, 0, 0], radius: [1.8, 1.2, 3]}]
  mane:
    options:
      none: {weight: 8}
      full:
        weight: 0.6
        words: a great mane
        parts:
          mane:
            bone: head
            colour: accent
            depth_bias: -1
            points: [{at: [-3.2, 0, 0], radius: [4.4, 7, 6.8]}, {at: [-4.6, 0, -1.4], radius: [3.8, 4.6, 4.8]}]
          chest_lock:
            shape: tube
            bone: head
            colour: accent
            group: mane
            points:
              - {at: [-1.4, 0, -4.4], radius: 3, morphs: {graze: {at: [0, 0, 1.5]}, sleep: {at: [0, 0, 2]}}}
              - {at: [-0.8, 0, -9], morphs: {graze: {at: [-1.5, 0, 3]}, sleep: {at: [0, 0, 3.5]}}}
          forelock:
            shape: tube
            bone: head
            colour: accent
            group: mane
            points: [{at: [-2, 0, 4.6], radius: 2.2}, {at: [2, 0, 5], radius: 1}]
  markings:
    options:
      plain: {weight: 2}
      stripes:
        weight: 2
        words: a striped coat
        parts:
          stripes:
            shape: patch
            bone: body
            over: [body, hindleg, foreleg]
            bands: {spacing: 4.2, share: 0.42}
            points: [{at: [-2, 0, 1.6], radius: [8.8, 9, 3.8]}]
          brow:
            shape: patch
            bone: head
            colour: marking
            over: [head]
            min_scale: 0.6
            points: [{at: [1, 0, 3.8], radius: [3, 0.7, 1.9]}]
          nape_stripes:
            shape: patch
            bone: head
            tilt: 90
            over: [head]
            bands: {spacing: 2.6, share: 0.38}
            min_scale: 0.8
            points: [{at: [-4.2, 0, 0.4], radius: [3.4, 3.2, 1.5]}]
          rings:
            shape: patch
            bone: tail
            tilt: 50
            over: [tail]
            bands: {colour: accent, spacing: 3.2, share: 0.36}
            points: [{at: [-4, 0, 0], radius: 14}]
      spots:
        weight: 2
        words: a spotted coat
        parts:
          rosettes:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg, foreleg]
            mirror: true
            contour: 3
            stamp: [xx, xr]
            points:
              - {at: [-7, 2.8, 1.6]}
              - {at: [-3.8, 3, 0]}
              - {at: [-0.8, 2.6, 2]}
              - {at: [4.6, 2.8, 2]}
              - {at: [-6.8, 3.8, -2]}
              - {at: [2, 3.2, -0.4]}
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg, foreleg, head]
            mirror: true
            contour: 3
            points:
              - {at: [-0.8, 3, -1]}
              - {at: [5.4, 3, -1]}
              - {at: [4, 3, -4]}
              - {at: [-6.6, 3.4, -4]}
              - {at: [-2.4, 2.2, 0], bone: head}
          rings:
            shape: patch
            bone: tail
            tilt: 50
            over: [tail]
            bands: {spacing: 3, share: 0.3}
            points: [{at: [-8, 0, 2], radius: 7}]
      patches:
        words: a patched coat
        parts:
          patches:
            shape: patch
            bone: body
            colour: marking
            over: [body, hindleg, head, ear]
            points:
              - {at: [0, 0, 3.4], radius: [2.8, 6, 3.8]}
              - {at: [-2, 0, 2], radius: [3, 6, 3], bone: hips, colour: accent}
              - {at: [-1.4, 0, 4], radius: [3, 7, 3], bone: head, colour: marking}
  tail:
    options:
      sweeping:
        weight: 2
        words: a long sweeping tail
        parts:
          tail:
            shape: tube
            bone: tail
            line: outlined
            contour: 0.6
            points:
              - {radius: 1.1}
              - {at: [-3, 0, -0.4], radius: 1.05}
              - {at: [-6, 0, -0.6], radius: 1.05}
              - {at: [-8.8, 0, 1.4], radius: 1.05}
              - {at: [-9, 0, 4.8], radius: 1.1}
      raised:
        weight: 2
        words: a tail held high
        parts:
          tail:
            shape: tube
            bone: tail
            line: outlined
            contour: 0.6
            points:
              - {radius: 1.2}
              - {at: [-2.8, 0, 2], radius: 1.2}
              - {at: [-2.8, 0, 6], radius: 1.25}
              - {at: [-3.4, 0, 9], radius: 1.3, colour: socks}
              - {at: [-5.6, 0, 10], radius: 1.2}
      tufted:
        weight: 0.5
        words: a tufted tail
        parts:
          tail:
            shape: tube
            bone: tail
            line: outlined
            contour: 0.6
            points:
              - {radius: 1}
              - {at: [-3, 0, -0.2], radius: 0.9}
              - {at: [-6, 0, 0], radius: 0.9}
              - {at: [-8, 0, 1.6], radius: 0.9}
              - {at: [-8.6, 0, 3.4], radius: 0.9}
          tuft: {bone: tail, colour: accent, group: tail, points: [{at: [-8.6, 0, 4.6], radius: [1.5, 1.5, 1.9]}]}
      bobbed:
        weight: 0.5
        words: a bobbed tail
        parts:
          tail:
            shape: tube
            bone: tail
            contour: 0.6
            points: [{radius: 1.2}, {at: [-2, 0, 1.2], radius: 1.3, colour: accent}, {at: [-2.8, 0, 2.2], radius: 1.1}]
