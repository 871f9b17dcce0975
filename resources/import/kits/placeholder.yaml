# Stands in for an imported animal that has no body plan yet: a round creature under a question mark.
name: Placeholder
shadow: {length: 14, width: 8}
coat: {flank: white, accent: orange}
bones:
  body: {at: [0, 0, 9], snap: true, sway: [{channel: up, amount: 0.7, beats: 2}]}
  face: {parent: body, at: [1.5, 0, 0], look: face}
parts:
  body: {bone: body, shading: round, points: [{radius: [6.5, 6, 5.5]}]}
  leg:
    shape: leg
    bone: body
    colour: accent
    line: outlined
    toe: true
    points: [{at: [0, 2.5, -3], radius: 0.7}, {at: [0, 2.5, -9], radius: 0.7}]
  eye: {shape: eye, bone: face, colour: eye, over: [body], far_eye: turned, stamp: [x, x], points: [{at: [3, 2.2, 1]}]}
  question:
    shape: dots
    bone: body
    colour: black
    protrudes: true
    floats: true
    points: [{at: [0, 0, 9.5]}]
    stamp: [".xxx.", "x...x", "...x.", "..x..", ".....", "..x.."]
slots:
  coat:
    options:
      white: {}
      yellow: {coat: {flank: yellow, accent: brown}}
      orange: {coat: {flank: orange, accent: yellow}}
      grey: {coat: {flank: grey, accent: white}}
      brown: {coat: {flank: brown, eye: white}}
  ears:
    options:
      none: {}
      round:
        parts:
          ear: {bone: face, colour: accent, mirror: true, points: [{at: [-2, 5, 4.5], radius: 2}]}
      tail:
        parts:
          tail: {bone: body, colour: accent, points: [{at: [-7.5, 0, 1], radius: 2.2}]}
