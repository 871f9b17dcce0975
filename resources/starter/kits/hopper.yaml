# Hares, rabbits and squirrels: a round rump, long hind feet, and tall ears or a tall tail.
name: Hopper
covering: fur
mass_kg: 3
gaits: [bound]
camera: {yaw: [0, 22, 40], pitch: [8, 14, 14], face_away: 16}
shadow: {length: 15, width: 6}
coat: {flank: yellow, back: orange, belly: white, marking: white, accent: brown, ear: orange, nose: brown}
countershading: {back_line: 1, belly_line: 0.15}
legend:
  w: {colour: white}

genes:
  size: {size: 0.06}
  ears: {}
  splay: {} # how far the ears lean apart
  muzzle: {}
  plumpness: {}
  rangy: {range: 0} # 1 gives a hare's long legs, lean waist and narrow head
poses:
  graze: {weight: 1.5}
  sit_up: {weight: 0.8}
  sleep: {weight: 0}

bones:
  body:
    at: [0, 0, 5]
    snap: true
    morphs: {rangy: {at: [0, 0, 3]}}
    sway:
      - {channel: tilt, amount: 11, phase: 0.12}
      - {channel: up, amount: 2, phase: -0.08, offset: 1.7}
  rump:
    parent: body
    at: [-2.2, 0, -0.3]
    sway: [{channel: forward, amount: 1.6, phase: 0.45, offset: -1}]
    morphs: {rangy: {at: [-1.4, 0, -0.8]}, sleep: {at: [0.6, 0, 1.2]}}
  head:
    parent: body
    at: [4.8, 0, 5]
    look: face
    sway: [{channel: up, offset: -0.5}, {channel: forward, offset: 1}]
    morphs:
      graze: {at: [3, 0, -5.5], tilt: -20}
      sleep: {at: [1, 0, 0]}
      sit_up: {at: [-3, 0, 4]}
      rangy: {at: [1, 0, 0.4]}
  ears:
    parent: head
    at: [-1.7, 0, 2.4]
    tilt: 10
    look: pair
    sway: [{channel: tilt, amount: 10, phase: -0.1, offset: 10}]
    morphs: {graze: {at: [0.6, 0, 0], tilt: -6}, sleep: {at: [0, 0, 0.4], tilt: 34}}
  tail: {parent: rump, at: [-3.6, 0, 0], sway: [{channel: tilt, amount: 8, phase: 0.6, offset: 6}]}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points:
      - {radius: [4, 3.6, 4], bone: rump, morphs: {plumpness: {radius: 0.35}, rangy: {radius: -0.4}}}
      - {at: [2.2, 0, 0.7], radius: [2.8, 2.5, 2.8], morphs: {plumpness: {radius: 0.25}, sit_up: {at: [-1.8, 0, 4]}}}
  neck:
    shape: tube
    bone: body
    group: body
    points:
      - {at: [2.2, 0, 0.7], radius: 2.2, morphs: {sit_up: {at: [-1.8, 0, 4]}}}
      - {at: [-0.6, 0, -1], radius: 1.8, bone: head}
  bib:
    shape: patch
    bone: body
    colour: belly
    over: [body]
    points: [{at: [5, 0, 0.4], radius: [2.2, 2.4, 3], morphs: {sit_up: {at: [-2.2, 0, 2]}, graze: {at: [0, 0, -3]}}}]
  skull:
    capabilities: [mouth]
    bone: head
    group: head
    contour: 1
    points:
      - {radius: [3.7, 4.1, 3.3], morphs: {rangy: {radius: -0.25}}}
      - {at: [2.3, 0, -0.8], radius: [2.3, 2.1, 1.9], morphs: {muzzle: {at: [0.4, 0, 0]}}}
  foreleg:
    shape: leg
    bone: body
    line: outlined
    shade_far: false
    step: {reach: 0.5, lift: 1.1}
    points:
      - {at: [3, 1.4, -1], radius: 1.3, morphs: {sit_up: {at: [-1, 0, 5]}}}
      - at: [3.4, 1.4, -3]
        radius: 1.1
        morphs: {sit_up: {at: [0.5, 0, 6.5]}, rangy: {at: [-0.2, 0, -1.2], radius: -0.2}}
      - {at: [3.9, 1.4, -4.2], radius: 1.05, morphs: {sit_up: {at: [1, 0, 6.5]}, rangy: {at: [0, 0, -3], radius: -0.1}}}
  hindleg:
    shape: leg
    bone: rump
    line: outlined
    contour: 0.5
    shade_far: false
    step: {reach: -2.5, lift: 0.8}
    points:
      - {at: [0, 2.2, -0.7], radius: 2.6, morphs: {rangy: {at: [0.8, 0, -0.4]}}}
      - {at: [-1.2, 2.6, -3.6], radius: 1, morphs: {rangy: {at: [-0.8, 0, -1.8], radius: -0.2}}}
      - {at: [-0.2, 2.6, -4.2], radius: 1.1, colour: belly, morphs: {rangy: {at: [-0.4, 0, -2.2]}}}
      - {at: [1.8, 2.6, -4.2], radius: 1.1, morphs: {rangy: {at: [0.8, 0, -2.2]}}}
  paws:
    shape: patch
    bone: body
    colour: belly
    over: [foreleg]
    points: [{at: [4, 0, -5.4], radius: [9, 6, 2.2], morphs: {sit_up: {at: [1, 0, 7]}, rangy: {at: [0, 0, -3]}}}]
  nose:
    shape: dots
    bone: head
    colour: nose
    over: [head]
    min_scale: 0.6
    points: [{at: [4.1, 0, -0.4], morphs: {muzzle: {at: [0.4, 0, 0]}}}]

slots:
  coat:
    options:
      sandy: {weight: 5}
      russet: {weight: 2, coat: {flank: orange, back: brown, ear: yellow, nose: black}}
      grey: {coat: {flank: grey, back: slate, accent: slate, ear: white, nose: black}}
      snowy: {weight: 0.3, coat: {flank: white, back: grey, accent: black, nose: orange}}
  markings:
    options:
      plain: {}
      saddle:
        weight: 2
        words: a darker back
        parts:
          saddle:
            shape: patch
            bone: rump
            colour: back
            over: [body]
            points: [{at: [0.4, 0, 4.4], radius: [5.4, 3.6, 2.2]}]
      collar:
        weight: 0.3
        words: white shoulders
        parts:
          collar:
            shape: patch
            bone: body
            colour: belly
            over: [body, foreleg]
            points: [{at: [3.6, 0, 1], radius: [3, 6, 6]}]
  face:
    options:
      muzzle:
        weight: 3
        words: a white muzzle
        parts:
          cheeks:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [3.8, 0, -1.8], radius: [2.8, 2.6, 1.8]}]
      cheeks:
        weight: 2
        words: white cheeks
        parts:
          cheeks:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [2, 0, -2.6], radius: [4.2, 4.6, 1.9]}]
      blaze:
        words: a white blaze
        parts:
          blaze:
            shape: patch
            bone: head
            colour: belly
            over: [head]
            points: [{at: [3.4, 0, 1], radius: [2, 1.1, 3]}, {at: [3.8, 0, -1.6], radius: [2, 2.4, 1.7]}]
  eyes:
    options:
      gentle:
        weight: 2
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [0.6, 2.2, 0.7]}]}
      wide:
        words: wide shining eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            stamp: [wx, xx]
            facing_stamps: {s: [x, x]}
            points: [{at: [0.6, 2.2, 0.9]}]
  ears:
    options:
      tall:
        weight: 8
        words: tall dark-tipped ears
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 3
            points:
              - {at: [0, 1.6, 0], radius: 0.85}
              - {at: [-0.6, 3, 4], radius: 1.45, morphs: {ears: {at: [0, 0, 0.5]}, splay: {at: [0, 0.3, 0]}}}
              - at: [-0.9, 3.9, 6.8]
                radius: 1
                colour: accent
                morphs: {ears: {at: [0, 0, 1]}, splay: {at: [0, 0.7, 0]}}
              - {at: [-1.1, 4.1, 8], morphs: {ears: {at: [0, 0, 1]}, splay: {at: [0, 0.9, 0]}}}
          inner_ear:
            shape: patch
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            min_scale: 0.7
            points: [{at: [0.6, 2.9, 3.8], radius: [1.1, 0.8, 2.4], morphs: {splay: {at: [0, 0.3, 0]}}}]
      long:
        weight: 0
        words: very long dark-tipped ears
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 3
            points:
              - {at: [0.2, 1.3, -0.4], radius: 0.85}
              - {at: [-0.8, 3.1, 4.2], radius: 1.55, morphs: {ears: {at: [0, 0, 0.3]}, splay: {at: [0, 0.2, 0]}}}
              - at: [-1.3, 3.9, 7]
                radius: 1.35
                colour: accent
                morphs: {ears: {at: [0, 0, 0.6]}, splay: {at: [0, 0.4, 0]}}
              - {at: [-1.6, 4.4, 8.6], radius: 0.9, morphs: {ears: {at: [0, 0, 0.6]}, splay: {at: [0, 0.6, 0]}}}
          inner_ear:
            shape: patch
            bone: ears
            colour: ear
            over: [ear]
            mirror: true
            min_scale: 0.55
            points: [{at: [0.4, 3.1, 4], radius: [1.2, 0.9, 2.6], morphs: {splay: {at: [0, 0.2, 0]}}}]
      lop:
        weight: 0.6
        words: drooping ears
        parts:
          ear:
            shape: tube
            bone: head
            colour: back
            mirror: true
            points:
              - {at: [-1.2, 2.2, 2.6], radius: 1}
              - {at: [-2.2, 4.4, 0.6], radius: 1.5}
              - {at: [-2.6, 4.8, -2.8], radius: 1.3, morphs: {ears: {at: [0, 0, -0.6]}}}
      tufted:
        weight: 0
        words: tufted ears
        parts:
          ear:
            shape: tube
            bone: ears
            mirror: true
            contour: 3
            points:
              - {at: [0, 2.4, 0.4], radius: 1.5}
              - {at: [0, 3, 2.2], radius: 1.4}
              - {at: [0, 3.3, 3.6], radius: 0.9, morphs: {ears: {at: [0, 0, 0.6]}}}
  tail:
    options:
      scut:
        words: a white scut
        parts:
          scut: {bone: rump, colour: marking, contour: 0.4, points: [{at: [-4.6, 0, 0.8], radius: 2.1}]}
      flag:
        weight: 0
        words: a black-topped tail
        parts:
          scut:
            shape: tube
            bone: tail
            colour: marking
            contour: 0.4
            points: [{at: [0, 0, 0.6], radius: 1.7}, {at: [-1.6, 0, 1.2], radius: 1.9}]
          scut_top:
            shape: patch
            bone: tail
            colour: black
            over: [scut]
            min_scale: 0.75
            points: [{at: [-1, 0, 3], radius: [2.6, 1.6, 1]}]
      bushy:
        weight: 0
        words: a great bushy tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: back
            contour: 0.4
            points:
              - {at: [0, 0, -1], radius: 1.3}
              - {at: [-3.2, 0, 1.6], radius: 2.1}
              - {at: [-3.6, 0, 6.6], radius: 2.8}
              - {at: [-5, 0, 10.4], radius: 2.9}
              - {at: [-8.6, 0, 9.8], radius: 2}
              - {at: [-9.4, 0, 6.4]}
          sheen:
            shape: patch
            bone: tail
            colour: flank
            over: [tail]
            points: [{at: [-7.4, 0, 12.4], radius: [5, 5, 3.4]}]
