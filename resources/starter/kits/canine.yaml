# Wolves, foxes and dogs: a deep chest, a long muzzle, pricked ears and a brush.
name: Canine
moves: [walk, swim]
waterline: 0.65
covering: fur
mass_kg: 40
gaits: [trot, walk, gallop, paddle]
camera: {yaw: [0, 27, 44], pitch: [8, 18, 15], face_away: 18}
shadow: {length: 19, width: 7}
coat: {back: slate, flank: grey, belly: white, marking: white, accent: slate, socks: white, ear: slate, iris: yellow}
countershading: {back_line: 0.8, belly_line: 0.18}
legend:
  i: {colour: iris}

genes:
  size: {size: 0.05}
  build: {} # from burly to lean
  legs: {}
  head: {range: [-0.3, 0.3]}
  ears: {range: [-1.4, 0.4]}
  muzzle: {}
  brush: {}
  shins: {range: [0, 0]} # at -1 they are fine lines
poses:
  swim: {weight: 0}
  howl: {weight: 0.5}
  graze: {}
  sleep: {weight: 0}

bones:
  body:
    at: [0, 0, 11.8]
    snap: true
    morphs: {legs: {at: [0, 0, 0.9]}, howl: {at: [0, 0, -3.2], tilt: 36}, graze: {at: [0, 0, -1.4]}}
  head:
    parent: body
    at: [9.2, 0, 5.2]
    look: face
    sway: [{channel: up, offset: -0.6}, {channel: up, amount: 0.7, modes: [swim]}]
    morphs:
      head: {scale: 0.1}
      swim: {at: [0.4, 0, 1], tilt: 8}
      howl: {at: [1.4, 0, -0.6], tilt: 48}
      graze: {at: [3, 0, -9], tilt: -28}
      sleep: {at: [1.4, 0, 2], tilt: 4}
  ears:
    parent: head
    at: [-1.3, 0, 2.5]
    look: pair
    morphs: {ears: {scale: 0.09}, howl: {at: [-0.6, 0, -0.4], tilt: 66}, graze: {at: [0, 0, 0.4], tilt: -8}}
  tail:
    parent: body
    at: [-8.5, 0, 1.5]
    sway: [{channel: tilt, amount: 8, beats: 2, phase: 0.3, offset: -14}]
    morphs:
      brush: {scale: 0.1}
      swim: {tilt: -24}
      howl: {at: [0, 0, -1], tilt: -58}
      graze: {tilt: 18}
      sleep: {at: [0, 0, -0.5], tilt: 4}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points:
      - {at: [-5.8, 0, 0.5], radius: [3.3, 3, 3.3], morphs: {build: {radius: -0.25}}}
      - {at: [-2, 0, 0.5], radius: [3.1, 2.8, 3.1], morphs: {build: {radius: -0.35}}}
      - {at: [3.3, 0, 0.1], radius: [4.5, 4, 4.5], morphs: {build: {radius: -0.45}}}
  neck:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [4.3, 0, 1.2], radius: 4.2, morphs: {build: {radius: -0.45}, sleep: {at: [-1, 0, -1], radius: -0.6}}}
      - at: [-1.5, 0, -1.5]
        radius: 3.2
        bone: head
        morphs: {build: {radius: -0.3}, graze: {at: [0, 0, 1], radius: -0.8}, sleep: {radius: -1}}
  chest_tuft:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [6.4, 0, 0.6], radius: 2.8, morphs: {build: {radius: -0.3}}}
      - {at: [7.6, 0, -4], morphs: {build: {at: [-0.3, 0, 0.4]}}}
  saddle:
    shape: patch
    bone: body
    colour: back
    over: [body, hindleg]
    points: [{at: [-2.5, 0, 4.4], radius: [7.4, 6, 2.7]}, {at: [2, 0, 4.4], radius: [2.6, 6, 3.6]}]
  bib:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points:
      - at: [9.2, 0, -0.8]
        radius: [4.4, 4.6, 5.2]
        morphs: {build: {at: [-0.4, 0, 0]}, graze: {at: [-1.5, 0, -4]}, sleep: {at: [0, 0, -4]}}
  skull: {bone: head, group: head, contour: 2, points: [{radius: [4.5, 4.8, 4.1]}]}
  muzzle:
    shape: tube
    capabilities: [mouth]
    bone: head
    group: head
    points:
      - {at: [2, 0, -1.3], radius: 2.4}
      - {at: [6.4, 0, -1.3], radius: 1.6, morphs: {muzzle: {at: [0.6, 0, 0]}, build: {radius: -0.12}}}
  ruff:
    shape: tube
    bone: head
    group: head
    mirror: true
    contour: 3
    points: [{at: [-0.8, 2.6, -1], radius: 2.2}, {at: [-1.8, 4.8, -1.4], radius: 1.1}]
  crown: {shape: patch, bone: head, colour: back, over: [head], points: [{at: [-3.4, 0, 3], radius: [3, 5, 2.8]}]}
  foreleg:
    shape: leg
    line: outlined
    contour: 4
    step: {fold: 2}
    points:
      - {at: [4.4, 1.9, -1], radius: 2, bone: body, morphs: {build: {radius: -0.2}}}
      - {at: [4.2, 1.9, 5.6], radius: 1.2, colour: socks, morphs: {shins: {radius: 0.55}, legs: {at: [0, 0, 0.5]}}}
      - {at: [4.2, 1.9, 1.8], radius: 1.15, morphs: {shins: {radius: 0.55}}}
      - {at: [4.9, 1.9, 0.6], radius: 1.2, morphs: {shins: {at: [0.6, 0, 0.5], radius: 0.6}}}
  hindleg:
    shape: leg
    line: outlined
    step: {fold: -1}
    points:
      - {at: [-5.8, 1.9, 0], radius: 2.8, bone: body, morphs: {build: {radius: -0.2}}}
      - {at: [-5.2, 1.9, -3.4], radius: 1.7, bone: body, morphs: {howl: {at: [1.4, 0, 1.6], radius: 0.6}}}
      - at: [-7.8, 1.9, 4.6]
        radius: 1.2
        colour: socks
        morphs: {shins: {radius: 0.55}, legs: {at: [0, 0, 0.5]}, howl: {at: [2, 0, -2.8]}}
      - {at: [-7.8, 1.9, 1.8], radius: 1.15, morphs: {shins: {radius: 0.55}, howl: {at: [5, 0, -0.7]}}}
      - at: [-7.1, 1.9, 0.6]
        radius: 1.2
        morphs: {shins: {at: [0.6, 0, 0.5], radius: 0.6}, howl: {at: [6, 0, 0]}}
  nose:
    shape: dots
    bone: head
    colour: black
    over: [head]
    protrudes: true
    stamp: [xx.]
    facing_stamps: {s: [x]}
    points: [{at: [7.1, 0, -0.3], morphs: {muzzle: {at: [0.6, 0, 0]}}}]

slots:
  coat:
    options:
      grey: {weight: 6}
      white: {weight: 0.3, coat: {back: grey, flank: white, accent: grey, ear: grey}}
      tawny: {coat: {back: brown, flank: yellow, accent: brown, ear: orange, iris: white}}
      red: {weight: 0.2, coat: {back: orange, flank: orange, accent: brown, socks: orange, ear: brown, iris: white}}
  face:
    options:
      cheeks:
        weight: 3
        words: white cheeks
        parts:
          cheeks:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            mirror: true
            points: [{at: [0.4, 3.4, -2.4], radius: [3.4, 3, 2.4]}, {at: [4.8, 0, -2.3], radius: [4, 2.8, 2]}]
      muzzle:
        weight: 2
        words: a white muzzle
        parts:
          pale_muzzle:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [5.4, 0, -2], radius: [4, 3, 2.5]}]
      blaze:
        words: a dark blaze
        parts:
          cheeks:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [3, 0, -2.4], radius: [5.6, 5, 2.6]}]
          blaze:
            shape: patch
            bone: head
            colour: back
            over: [head]
            points: [{at: [5, 0, 0.6], radius: [2.6, 1.2, 1.1]}]
  eyes:
    options:
      gentle:
        weight: 3
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [1.9, 2.3, 1.4]}]}
      keen:
        weight: 2
        words: keen pale eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            stamp: [xx, ix]
            facing_stamps: {s: [xx, xi]}
            points: [{at: [1.5, 2.2, 1.4]}]
      small:
        words: small watchful eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1.9, 2.3, 1.2]}]}
  ears:
    options:
      pricked:
        weight: 10
        words: pricked ears
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 3
            points: [{at: [0, 2.6, 1], radius: 2}, {at: [0, 3.4, 5.4], radius: 0.3}]
          ear_back:
            shape: patch
            bone: ears
            colour: accent
            over: [ear]
            mirror: true
            points: [{at: [0, 3.5, 5.7], radius: 2.5}, {at: [-1.8, 3, 3], radius: [1.7, 2.4, 2.8]}]
          inner_ear:
            shape: patch
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            min_scale: 0.7
            points: [{at: [1.2, 3, 3], radius: [1.1, 0.9, 1.6]}]
      floppy:
        weight: 0
        words: floppy ears
        parts:
          ear:
            shape: tube
            bone: head
            colour: accent
            mirror: true
            points:
              - {at: [-1.2, 3, 2.8], radius: 1.2}
              - {at: [-1.8, 4.8, 1], radius: 1.6}
              - {at: [-1.8, 5, -1.4], radius: 1.1}
  tail:
    options:
      low:
        weight: 4
        words: a low dark-tipped brush
        parts:
          tail:
            shape: tube
            bone: tail
            contour: 0.6
            points:
              - {radius: 1.1}
              - {at: [-2.8, 0, -1.4], radius: 1.5}
              - {at: [-5.2, 0, -4], radius: 2.1}
              - {at: [-8, 0, -7]}
          tip:
            shape: patch
            bone: tail
            colour: accent
            over: [tail]
            points: [{at: [-8, 0, -7], radius: 3.8}]
      plume:
        words: a raised white-tipped brush
        parts:
          tail:
            shape: tube
            bone: tail
            contour: 0.6
            points:
              - {radius: 1}
              - {at: [-3, 0, 0.6], radius: 2}
              - {at: [-5.4, 0, 3.2], radius: 2.8}
              - {at: [-6.5, 0, 8.6]}
          tip:
            shape: patch
            bone: tail
            colour: marking
            over: [tail]
            points: [{at: [-6.5, 0, 8.4], radius: [4.5, 4.5, 4]}]
      curl:
        weight: 0.3
        words: a curled tail
        parts:
          tail:
            shape: tube
            bone: tail
            contour: 0.6
            points:
              - {radius: 1.1}
              - {at: [-2, 0, 2.6], radius: 1.6}
              - {at: [-0.6, 0, 5.4], radius: 1.7, colour: marking}
              - {at: [2.4, 0, 4.6], radius: 0.9}
