# Crocodiles and alligators: low and long, with a ridged back, toothed jaws and eyes above the skull.
name: Crocodile
moves: [walk, swim]
waterline: 0.55
covering: scales
mass_kg: 300
gaits: [crawl, scull]
camera: {yaw: [0, 16, 30], pitch: [6, 12, 14]}
shadow: {length: 28, width: 9}
coat: {flank: slate, ridge: grey, belly: yellow, iris: yellow}
countershading: {back_line: 0.9, belly_line: 0.34}

genes:
  size: {size: 0.08}
  girth: {}
  snout: {}
poses:
  swim: {weight: 0}
  gape: {weight: 1.5}
  graze: {weight: 0}
  pounce: {weight: 0}

bones:
  body: {at: [0, 0, 5], snap: true}
  head: {parent: body, at: [9, 0, 1.4], snap: true, morphs: {swim: {at: [0, 0, 0.2], tilt: 3}}}
  snout: {parent: head, at: [1, 0, 0], morphs: {snout: {scale: 0.1}, gape: {tilt: 28}, pounce: {tilt: 28}}}
  jaw: {parent: head, at: [0, 0, -2.7], morphs: {snout: {scale: 0.1}, gape: {tilt: -6}, pounce: {tilt: -6}}}
  eyes: {parent: head, at: [0, 0, 2.6], look: pair}
  tail:
    parent: body
    at: [-6, 0, 0]
    sway: [{channel: turn, amount: 12}, {channel: turn, amount: 14, modes: [swim]}]
    morphs: {swim: {tilt: -7}}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    line: outlined
    group: body
    points:
      - {at: [7, 0, 0.4], radius: 2.7}
      - {at: [1, 0, 0], radius: [3.5, 3.9, 3.3], morphs: {girth: {radius: 0.4}}}
      - {radius: 2.8, bone: tail}
      - {at: [-6, 0, -1], radius: 1.8, bone: tail}
      - {at: [-14.5, 1.5, -1], bone: tail}
  ridge:
    shape: polygon
    bone: body
    colour: ridge
    contour: 9
    points:
      - {at: [0, 0, -1]}
      - {at: [5.4, 0, 2.4]}
      - {at: [3.6, 0, 5.6]}
      - {at: [1.6, 0, 2.8]}
      - {at: [-0.6, 0, 5.8]}
      - {at: [-2.8, 0, 2.6]}
      - {at: [-5, 0, 5.2]}
      - {at: [-6.8, 0, 2]}
  tail_ridge:
    shape: polygon
    bone: tail
    colour: ridge
    group: ridge
    contour: 9
    points:
      - {at: [-4, 0, -1]}
      - {at: [-1, 0, 1.8]}
      - {at: [-3.2, 0, 4]}
      - {at: [-5, 0, 0.6]}
      - {at: [-7.4, 0, 2.6]}
      - {at: [-8.6, 0.4, -0.6]}
  skull: {bone: head, group: head, contour: 4, points: [{radius: [3.2, 3.4, 2.3]}]}
  snout:
    shape: tube
    bone: snout
    group: head
    points:
      - {at: [0, 0, -0.3], radius: [2, 2.6, 1.6]}
      - {at: [7.6, 0, -0.6], radius: [1.4, 1.8, 1.1]}
      - {at: [10.4, 0, -0.1], radius: [1.5, 2, 1.7]}
  jaw:
    shape: tube
    bone: jaw
    colour: belly
    points: [{radius: [2, 2.8, 1.4]}, {at: [11, 0, -0.4], radius: [1, 1.8, 0.9]}]
  chin: # on the head, so that both jaws dip together
    shape: patch
    bone: head
    colour: belly
    over: [jaw]
    capabilities: [mouth]
    points: [{at: [10, 0, -2.6], radius: 2.4}]
  teeth:
    shape: dots
    bone: snout
    colour: white
    over: [head, jaw]
    mirror: true
    points: [{at: [3, 2.4, -1.3]}, {at: [6, 2, -1.3]}, {at: [9, 2, -1.3]}]
  brow: {bone: eyes, mirror: true, contour: 99, points: [{at: [0, 1.6, 0], radius: 2}]}
  foreleg:
    shape: leg
    bone: body
    shade_far: false
    contour: 1.5
    points:
      - {at: [4.4, 3, -0.6], radius: 1.6}
      - {at: [3.6, 4.6, -3.8], radius: 1.3, colour: ridge}
      - {at: [5.8, 4.8, -4.1], radius: 0.9}
  hindleg:
    shape: leg
    bone: body
    shade_far: false
    contour: 1.5
    points:
      - {at: [-4.4, 3, -0.6], radius: 2}
      - {at: [-5.4, 4.6, -3.8], radius: 1.3, colour: ridge}
      - {at: [-3, 4.8, -4.1], radius: 1}

slots:
  coat:
    options:
      swamp: {weight: 4}
      river: {weight: 1, coat: {flank: grey, ridge: slate, iris: black}}
      mud: {coat: {flank: brown, ridge: orange}}
      albino: {weight: 0.2, coat: {flank: white, ridge: yellow, iris: orange}}
  eyes:
    options:
      narrow:
        words: narrow eyes
        parts:
          eye: {shape: eye, bone: eyes, colour: iris, over: [brow], far_eye: turned, points: [{at: [0.4, 1.6, 0.2]}]}
      staring:
        words: staring eyes
        parts:
          eye:
            shape: eye
            bone: eyes
            colour: iris
            over: [brow]
            far_eye: turned
            stamp: [x, x]
            points: [{at: [0.4, 1.6, 0.6]}]
  markings:
    options:
      plain: {weight: 2}
      scales:
        words: mottled flanks
        parts:
          scales:
            shape: dots
            bone: body
            colour: grey
            over: [body]
            mirror: true
            points:
              - {at: [2, 3, 1.8]}
              - {at: [-1.4, 3, 1.8]}
              - {at: [-1.6, 2.2, 1], bone: tail}
              - {at: [-5, 1.8, 0], bone: tail}
