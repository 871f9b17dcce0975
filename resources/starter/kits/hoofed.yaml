# Deer, antelopes and their kin: long thin legs, an upright neck, and something on the head.
name: Hoofed
moves: [walk, swim]
waterline: 0.7
covering: fur
mass_kg: 70
gaits: [walk, trot, gallop, paddle]
camera: {yaw: [0, 27, 44], pitch: [8, 18, 15], face_away: 18}
shadow: {length: 18, width: 7}
coat: {flank: orange, belly: white, marking: white, accent: brown, horn: white, ear: yellow, chin: white, throat: white}
countershading: {back_line: 0.85, belly_line: 0.27}
legend:
  k: {colour: outline}
  w: {colour: white}

genes:
  size: {size: 0.06}
  build: {} # from stocky to slender
  legs: {}
  neck: {}
  hump: {range: [0, 0.2]} # high shoulders and a low head
  horns: {}
  head: {range: [-0.4, 0.4]}
  ears: {}
  ear_lift: {range: [0, 1.2]}
  shins: {range: [0, 0]} # at 1 they are solid
  muzzle: {}
  snout: {range: [0, 0.2]} # from a fine muzzle to a blunt one
poses:
  swim: {weight: 0}
  graze: {weight: 2}
  call: {weight: 0.3}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 13], snap: true, morphs: {legs: {at: [0, 0, 1.2]}}}
  neck:
    parent: body
    at: [4.5, 0, 1]
    tilt: -23
    morphs:
      hump: {tilt: -30}
      graze: {at: [0.3, 0, -2.6], tilt: -95}
      call: {tilt: -8}
      sleep: {at: [-1.5, 0, 0.5]}
      swim: {tilt: 4}
  head:
    parent: neck
    at: [0, 0, 10]
    look: face
    sway: [{channel: forward, amount: 0.7, beats: 2, modes: [walk]}, {channel: forward, amount: 0.8, modes: [swim]}]
    morphs: {neck: {at: [0, 0, 1.3]}, head: {scale: 0.1}, graze: {tilt: -42}, call: {tilt: 32}, sleep: {tilt: -4}}
  rack:
    parent: head
    at: [-0.8, 0, 2.7]
    look: pair
    morphs: {horns: {scale: 0.12}, graze: {tilt: -25}, call: {tilt: 22}}
  ears: {parent: head, at: [-2.6, 0, 1.3], look: pair, morphs: {ears: {scale: 0.1}}}
  tail:
    parent: body
    at: [-8.3, 0, 2]
    sway: [{channel: tilt, amount: 10, beats: 2}]
    morphs: {build: {at: [0.5, 0, 0]}, sleep: {tilt: -16}}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points:
      - {at: [-5.3, 0, 0.6], radius: [3.8, 3.5, 3.8], morphs: {build: {radius: -0.5}}}
      - at: [-1.5, 0, 0.1]
        radius: [3.5, 3.2, 3.5]
        morphs: {build: {radius: -0.6}, hump: {at: [0, 0, 0.4], radius: 0.5}}
      - at: [3.3, 0, -0.1]
        radius: [4.2, 3.7, 4.2]
        morphs: {build: {radius: -0.6}, hump: {at: [-0.8, 0, 1.4], radius: 1.2}}
  neck:
    shape: tube
    bone: neck
    group: body
    points:
      - {radius: 3.1, morphs: {build: {radius: -0.5}}}
      - {at: [0.5, 0, 4.5], radius: 2.3, morphs: {build: {radius: -0.4}, neck: {at: [0, 0, 0.6]}}}
      - {at: [-0.4, 0, 8.6], radius: 1.9, morphs: {build: {radius: -0.2}, neck: {at: [0, 0, 1.3]}}}
  throat: {shape: patch, bone: neck, colour: throat, over: [body], points: [{at: [3.4, 0, 3.6], radius: [2.3, 2.3, 5]}]}
  skull: {bone: head, group: head, contour: 1, points: [{radius: [4.2, 4.5, 4.1]}]}
  muzzle:
    shape: tube
    capabilities: [mouth]
    bone: head
    group: head
    points:
      - {at: [1.4, 0, -1.1], radius: 2.1, morphs: {snout: {radius: 0.3}}}
      - {at: [5.3, 0, -1.5], radius: 1.35, morphs: {muzzle: {at: [0.6, 0, 0]}, snout: {at: [0, 0, -0.4], radius: 0.9}}}
  chin: {shape: patch, bone: head, colour: chin, over: [head], points: [{at: [4.8, 0, -2.8], radius: [4, 2.8, 1.9]}]}
  ear:
    shape: tube
    bone: ears
    mirror: true
    contour: 9
    points:
      - {at: [0, 2.2, 0], radius: 1.1}
      - {at: [-0.4, 4.7, 1.5], radius: 1.55, morphs: {ear_lift: {at: [0, -0.4, 0.6]}}}
      - {at: [-0.7, 6.6, 3], radius: 0.8, morphs: {ear_lift: {at: [0, -0.8, 1]}}}
  inner_ear:
    shape: patch
    bone: ears
    colour: ear
    over: [ear]
    mirror: true
    min_scale: 0.7
    points: [{at: [0.9, 4.7, 1.5], radius: [1.2, 1.4, 1.1], morphs: {ear_lift: {at: [0, -0.4, 0.6]}}}]
  ear_tip:
    shape: patch
    bone: ears
    colour: accent
    over: [ear]
    mirror: true
    min_scale: 0.9
    points: [{at: [-0.9, 7.3, 3.5], radius: 1.8, morphs: {ear_lift: {at: [0, -0.8, 1]}}}]
  foreleg:
    shape: leg
    line: outlined
    step: {fold: 3}
    points:
      - {at: [4, 1.8, -1], radius: 2.1, bone: body, morphs: {build: {radius: -0.3}}}
      - {at: [4, 1.8, 6.5], radius: 0.7, morphs: {shins: {radius: 0.4}, legs: {at: [0, 0, 0.7]}}}
      - {at: [4, 1.8, 1], colour: accent, morphs: {shins: {radius: 0.45}}}
      - {at: [4, 1.8, 0], morphs: {shins: {at: [0.3, 0, 0.6], radius: 0.5}}}
  hindleg:
    shape: leg
    line: outlined
    step: {fold: -1}
    points:
      - {at: [-5.3, 1.6, -0.4], radius: 2.6, bone: body, morphs: {build: {radius: -0.4}}}
      - {at: [-5.2, 1.8, -3.8], radius: 1.7, bone: body, morphs: {build: {radius: -0.2}}}
      - {at: [-7.2, 1.8, 5.8], radius: 0.6, morphs: {shins: {radius: 0.5}, legs: {at: [0, 0, 0.8]}}}
      - {at: [-7, 1.8, 1], colour: accent, morphs: {shins: {radius: 0.45}}}
      - {at: [-7, 1.8, 0], morphs: {shins: {at: [0.3, 0, 0.6], radius: 0.5}}}
  socks: {shape: patch, colour: socks, over: [foreleg, hindleg], points: [{at: [0, 0, 3.8], radius: [32, 32, 2.4]}]}
  nose:
    shape: dots
    bone: head
    colour: black
    over: [head]
    protrudes: true
    stamp: [xx.]
    facing_stamps: {s: [x]}
    points: [{at: [6.1, 0, -0.8], morphs: {muzzle: {at: [0.6, 0, 0]}, snout: {at: [0.6, 0, -0.2]}}}]

slots:
  coat:
    options:
      red: {weight: 6}
      sandy: {weight: 2, coat: {flank: yellow, marking: white, horn: brown, ear: orange, accent: orange}}
      grey: {coat: {flank: grey, marking: white, accent: slate, ear: white, socks: white}}
      dark:
        weight: 0.7
        coat:
          flank: brown
          belly: yellow
          marking: yellow
          accent: black
          ear: orange
          chin: yellow
          throat: yellow
          eye: yellow
          socks: orange
        parts:
          sheen:
            shape: patch
            bone: body
            colour: orange
            over: [body]
            points: [{at: [-1, 0, 5], radius: [9, 4, 2.8], morphs: {hump: {at: [1, 0, 1.8]}}}]
  eyes:
    options:
      gentle:
        weight: 4
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], stamp: [x, x], points: [{at: [1.1, 2.3, 0.9]}]}
      wide:
        weight: 2
        words: wide shining eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [head]
            stamp: [wx, xx]
            facing_stamps: {s: [x, x]}
            points: [{at: [1, 2.3, 1]}]
      small:
        words: small eyes
        parts:
          eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [1.5, 2.1, 0.8]}]}
      glinting:
        weight: 0
        words: glinting eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: white
            over: [head]
            stamp: [xk, kk]
            facing_stamps: {s: [x, k]}
            points: [{at: [1.2, 2.3, 1]}]
  face:
    options:
      plain: {weight: 3}
      cap:
        words: a dark forehead
        parts:
          cap:
            shape: patch
            bone: head
            colour: accent
            over: [head]
            points: [{at: [0, 0, 3.8], radius: [3.6, 2.6, 1.7]}]
      pale_muzzle:
        words: a pale muzzle
        parts:
          pale_muzzle: {shape: patch, bone: head, colour: chin, over: [head], points: [{at: [6.5, 0, -1.8], radius: 3}]}
      dark_muzzle:
        weight: 0
        words: a dark muzzle
        parts:
          dark_muzzle:
            shape: patch
            bone: head
            colour: accent
            over: [head]
            points: [{at: [7, 0, -1.8], radius: 3.2}]
  headgear:
    options:
      none: {weight: 3}
      antlers:
        weight: 5
        words: branching antlers
        parts:
          beam:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            line: outlined
            points: [{at: [0, 2, 0.4]}, {at: [0, 2.4, 2.6]}, {at: [0, 4.6, 5]}, {at: [0, 4.6, 9]}]
          inner_tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            line: outlined
            min_scale: 0.95
            points: [{at: [0, 4.6, 6]}, {at: [0, 2, 8]}]
          outer_tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            line: outlined
            points: [{at: [0, 4.6, 5]}, {at: [0, 8.4, 5.4]}, {at: [0, 9.4, 8]}]
      prongs:
        weight: 1.5
        words: short forked antlers
        parts:
          beam:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            line: outlined
            points: [{at: [0, 1.6, 0.4]}, {at: [0, 2.8, 4]}, {at: [0, 2.8, 7]}]
          tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            line: outlined
            points: [{at: [0, 2.8, 3.6]}, {at: [0, 6.4, 6]}]
      palms:
        weight: 0
        words: broad flat antlers
        parts:
          palm:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            points:
              - {at: [0, 1.4, 0.4], radius: 0.8}
              - {at: [0, 4.2, 2.6], radius: 1.2}
              - {at: [0, 7.6, 3.2], radius: 1.7}
              - {at: [0, 10.8, 4.6], radius: 1}
              - {at: [0, 11.6, 7.6]}
          inner_tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            points: [{at: [0, 4.4, 3], radius: 0.9}, {at: [0, 3.6, 6]}]
          middle_tine:
            shape: tube
            bone: rack
            colour: horn
            group: rack
            mirror: true
            points: [{at: [0, 7.6, 3.6], radius: 1.1}, {at: [0, 7.6, 7.6]}]
      spears:
        weight: 0.4
        words: long straight horns
        parts:
          horn:
            shape: tube
            bone: rack
            colour: black
            group: rack
            mirror: true
            points: [{at: [0, 1.6, 0.4]}, {at: [-4, 3.6, 13]}]
      curved:
        weight: 0.4
        words: great curved horns
        parts:
          horn:
            shape: tube
            bone: head
            colour: yellow
            group: rack
            mirror: true
            contour: 9
            points:
              - {at: [0.4, 1.4, 3.2], radius: 1.3}
              - {at: [-1, 2.2, 7.4], radius: 1.2, morphs: {horns: {at: [0, 0, 1]}}}
              - {at: [-5.5, 2.6, 9.2], radius: 1.1, morphs: {horns: {at: [0, 0, 1.2]}}}
              - {at: [-9.4, 3, 6], morphs: {horns: {at: [-0.6, 0, 0.4]}}}
      knobs:
        weight: 0
        words: two furry knobs
        parts:
          stalk:
            shape: tube
            bone: rack
            group: rack
            mirror: true
            line: outlined
            points: [{at: [0, 1.6, 0.4]}, {at: [0, 1.8, 3], colour: accent}, {at: [0, 1.8, 4]}]
  mane:
    options:
      none: {weight: 5}
      ruff:
        words: a shaggy ruff
        parts:
          ruff:
            shape: tube
            bone: neck
            colour: throat
            group: body
            points: [{at: [1.6, 0, 5], radius: 1.6}, {at: [3, 0, 2.5], radius: 1.8}, {at: [5.4, 0, -0.2]}]
      beard:
        weight: 0.2
        words: a beard
        parts:
          beard:
            shape: tube
            bone: head
            colour: accent
            group: head
            points: [{at: [3.2, 0, -3.6], radius: 1.1}, {at: [3.2, 0, -6]}]
      crest:
        weight: 0
        words: an upright mane
        parts:
          crest:
            shape: tube
            bone: neck
            colour: accent
            group: body
            points:
              - {at: [-3.2, 0, 2], radius: 0.9, morphs: {build: {at: [0.5, 0, 0]}}}
              - {at: [-2.8, 0, 6.5], radius: 1.3, morphs: {build: {at: [0.5, 0, 0]}, neck: {at: [0, 0, 0.6]}}}
              - {at: [-3.4, 0, 11.5], radius: 1.3, morphs: {build: {at: [0.5, 0, 0]}, neck: {at: [0, 0, 1.3]}}}
  markings:
    options:
      plain: {weight: 2}
      spots:
        weight: 3
        words: a dappled back
        parts:
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg]
            mirror: true
            contour: 3
            points: [{at: [-6, 2.4, 2.6]}, {at: [-2.4, 2.5, 2.4]}, {at: [1.2, 2.6, 2.6]}]
          low_spots:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg]
            mirror: true
            contour: 3
            min_scale: 0.7
            points: [{at: [-4.2, 3.2, 0.4]}, {at: [-0.6, 3.1, 0.2]}]
      stripes:
        weight: 0.5
        words: striped flanks
        parts:
          stripes:
            shape: patch
            bone: body
            over: [body, hindleg]
            bands: {}
            points: [{at: [-2, 0, 3], radius: [7, 9, 4.8]}]
      saddle:
        words: a dark saddle
        parts:
          saddle:
            shape: patch
            bone: body
            colour: accent
            over: [body, hindleg]
            points: [{at: [-2, 0, 5], radius: [7, 6, 3.2]}]
      band:
        weight: 0.4
        words: a dark band along the flank
        parts:
          band:
            shape: patch
            bone: body
            colour: accent
            over: [body]
            points: [{at: [-0.8, 0, -1], radius: [5.5, 12, 1.1]}]
      bold_stripes:
        weight: 0
        words: bold stripes from head to tail
        parts:
          stripes:
            shape: patch
            bone: body
            over: [body, hindleg, foreleg]
            bands: {spacing: 3.8, share: 0.45}
            points: [{at: [-1.4, 0, 0], radius: [8.4, 14, 5.4]}]
          neck_stripes:
            shape: patch
            bone: neck
            tilt: 80
            over: [body]
            bands: {spacing: 3.8, share: 0.34}
            points: [{at: [-1, 0, 5.8], radius: [4.6, 12, 5]}]
      patches:
        weight: 0
        words: a patchwork coat
        parts:
          patches:
            shape: dots
            bone: body
            colour: marking
            over: [body, hindleg, foreleg]
            mirror: true
            contour: 3
            stamp: [xx., xxx, .xx]
            points:
              - {at: [-6.4, 2.6, 2]}
              - {at: [-3.4, 3, 0]}
              - {at: [-0.6, 2.6, 2.2]}
              - {at: [1.8, 3.2, -0.6]}
              - {at: [4.4, 2.8, 1.4]}
              - {at: [-6, 3.6, -2]}
          neck_patches:
            shape: dots
            bone: neck
            colour: marking
            over: [body]
            contour: 4
            stamp: [xx, xx]
            points:
              - {at: [0.2, 0, 3.4], morphs: {neck: {at: [0, 0, 0.1]}}}
              - {at: [0.4, 0, 4.6], morphs: {neck: {at: [0, 0, 0.4]}}}
              - {at: [-0.2, 0, 5.6], morphs: {neck: {at: [0, 0, 0.7]}}}
              - {at: [0, 0, 6.4], morphs: {neck: {at: [0, 0, 1]}}}
  tail:
    options:
      flag:
        weight: 4
        words: a white tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: white
            contour: 0.6
            points: [{at: [0, 0, -0.4], radius: 1.2}, {at: [-1.5, 0, 1.6], radius: 1.5}, {at: [-2, 0, 3.9]}]
      stub:
        words: a short dark tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: accent
            points: [{at: [0, 0, 0.4], radius: 1.2}, {at: [-2.4, 0, -0.6], radius: 0.8}]
      switch:
        weight: 0.4
        words: a tufted tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: black
            points:
              - {at: [0, 0, 0]}
              - {at: [-3, 0, -2]}
              - {at: [-3.3, 0, -5], radius: 0.7, colour: accent}
              - {at: [-3.5, 0, -7], radius: 1}
