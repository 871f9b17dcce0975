# Lizards and newts, seen from above: four splayed legs, a wedge of a head and a long curling tail.
name: Lizard
covering: scales
mass_kg: 0.2
gaits: [scurry]
camera: {yaw: [0, 0, 90], pitch: [86, 86, 86]}
coat: {flank: orange, belly: white, marking: yellow}
countershading: {back_line: 0.85, belly_line: 0} # the belly shows only when it lies on its back

genes:
  size: {size: 0.07}
  girth: {}
  snout: {}
  curl: {}
poses:
  look: {weight: 1}
  graze: {weight: 0.3}
  sleep: {weight: 0}

bones:
  body: {at: [0, 0, 1], snap: true}
  chest: {parent: body, at: [3.6, 0, 0], turn: 6, sway: [{channel: turn, amount: 10, phase: 0.25}]}
  head:
    parent: chest
    at: [6.4, 0, 0.6]
    turn: -6
    snap: true
    sway: [{channel: turn, amount: 10, phase: -0.25}]
    morphs: {look: {turn: 32}, sleep: {turn: 24}}
  tail:
    parent: body
    at: [-4.4, 0, 0]
    sway: [{channel: turn, amount: 16}]
    morphs: {look: {turn: 14}, sleep: {turn: -48}}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points:
      - {at: [-1, 0, 0], radius: 1.5, bone: head}
      - {radius: 1.9, bone: chest}
      - {at: [-0.5, 0, 0], radius: 2.6, morphs: {girth: {radius: 0.2}}}
      - {radius: 1.5, bone: tail}
  tail:
    shape: tube
    bone: tail
    line: outlined
    group: body
    points:
      - {radius: 1.5}
      - {at: [-3.4, -0.6, 0], radius: 1.3}
      - {at: [-6.6, 0, 0], radius: 1.1, colour: tail}
      - {at: [-9.4, 1.6, 0], radius: 0.8, morphs: {curl: {at: [0.4, 0.4, 0]}}}
      - {at: [-11.6, 3.4, 0], morphs: {curl: {at: [1.2, 1.6, 0]}}}
  head:
    shape: tube
    bone: head
    colour: head
    capabilities: [mouth]
    contour: 4
    points:
      - {radius: [2.8, 3.8, 1.8]}
      - {at: [3.6, 0, 0], radius: 1.5, morphs: {snout: {at: [0.7, 0, 0], radius: -0.2}}}
  foreleg:
    shape: leg
    bone: chest
    group: body
    line: outlined
    shade_far: false
    contour: 9
    points: [{at: [0, 1, 0], radius: 1.1}, {at: [-0.6, 5.4, -0.4], radius: 1}, {at: [2, 6.8, -1], radius: 1}]
  hindleg:
    shape: leg
    bone: body
    group: body
    line: outlined
    shade_far: false
    contour: 9
    points: [{at: [-4.6, 1, 0], radius: 1.2}, {at: [-4.2, 5.4, -0.4], radius: 1}, {at: [-7, 6.6, -1], radius: 1}]
  eye: {shape: eye, bone: head, colour: eye, over: [head], far_eye: always, points: [{at: [0.6, 1.9, 0.4]}]}

slots:
  coat:
    options:
      rusty: {weight: 2}
      sandy: {weight: 2, coat: {flank: yellow, marking: brown}}
      agama: {coat: {flank: grey, head: orange, marking: white}}
      skink: {coat: {flank: yellow, tail: grey, marking: slate}}
      fire: {weight: 0.4, coat: {flank: slate, marking: yellow, eye: yellow}}
  markings:
    options:
      spots:
        weight: 2
        words: a spotted back
        parts:
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [body]
            points: [{at: [2.8, 0, 1.6]}, {at: [0.4, 0.8, 1.8]}, {at: [-1.8, -0.8, 1.8]}, {at: [-4, 0.3, 1.4]}]
      stripe:
        weight: 4
        words: a stripe down the back
        parts:
          stripe:
            shape: patch
            bone: body
            colour: marking
            over: [body]
            points: [{at: [-1, 0, 1.6], radius: [7, 0.9, 2]}]
      bands:
        weight: 0.5
        words: a banded back
        parts:
          bands:
            shape: patch
            bone: body
            over: [body]
            bands: {spacing: 3.6, share: 0.4}
            points: [{at: [-5, 0, 1], radius: [10, 2.2, 3]}]
  head:
    options:
      smooth: {weight: 16}
      frill:
        words: a frilled neck
        parts:
          frill: {bone: head, colour: marking, points: [{at: [-2, 0, 0], radius: [1.5, 5, 1.5]}]}
      tongue:
        words: a flicking tongue
        parts:
          tongue: {shape: tube, bone: head, colour: brown, points: [{at: [2, 0, 0]}, {at: [7.4, 0, 0]}]}
