# A bird on the wing, seen from a little above so that both wings show.
name: Bird
moves: [fly, walk, swim]
waterline: 0.5
covering: feathers
mass_kg: 1
gaits: [flap, potter, paddle]
camera: {yaw: [-14, 8, 22], pitch: [32, 34, 36], face_pitch: 10, face_away: 12}
shadow: {length: 9, width: 8}
coat: {flank: black, back: slate, accent: black, marking: grey, bill: grey, eye: white}
countershading: {back_line: 0.97}

genes:
  size: {size: 0.07}
  span: {}
  bill: {}
  tail: {}
poses:
  walk: {weight: 0}
  swim: {weight: 0}
  graze: {weight: 0}
  look_up: {weight: 0}
  pounce: {weight: 0}
  sleep: {weight: 0}
  perch: {weight: 0}

bones:
  body:
    at: [0, 0, 5]
    snap: true
    sway: [{channel: up, amount: 1, phase: 0.5, modes: [fly]}, {channel: tilt, amount: 3, modes: [swim]}]
    morphs: {perch: {at: [0, 0, 2], tilt: 30}, walk: {at: [0, 0, 2.8], tilt: 24}, swim: {tilt: -4}}
  neck:
    parent: body
    at: [7.4, 0, 2.8]
    morphs:
      graze: {at: [0.9, 0, -2.6]}
      sleep: {at: [-2.6, 0, 0.8]}
      perch: {at: [-0.2, 0, 1], tilt: -30}
      walk: {at: [-0.4, 0, 2.2], tilt: -24}
      swim: {at: [-2, 0, 3.4]}
  head: {parent: neck, look: face, sway: [{channel: forward, amount: 0.7, beats: 2, modes: [walk]}]}
  bill: {parent: head, at: [2.5, 0, -0.4], morphs: {bill: {scale: 0.16}}}
  tail:
    parent: body
    at: [-4.8, 0, 0]
    sway: [{channel: tilt, amount: 8, phase: 0.25}]
    morphs:
      tail: {scale: 0.15}
      perch: {tilt: -24, scale: -0.1}
      walk: {tilt: -24, scale: -0.1}
      swim: {tilt: -22, scale: -0.2}
  wing:
    parent: body
    at: [0, 1.8, 1]
    roll: 14
    mirror: true
    sway: [{channel: roll, amount: 40, offset: 12}]
    morphs:
      graze: {roll: 36}
      pounce: {turn: 32}
      sleep: {at: [3, -0.2, 0], roll: -14, turn: 82, scale: -0.3}
      perch: {at: [2.4, 1.5, 0.2], roll: -14, tilt: -62, turn: 97, scale: -0.25}
      walk: {at: [2.4, 1.5, 0.2], roll: -14, tilt: -62, turn: 97, scale: -0.25}
      swim: {at: [2.4, 1, 0.8], roll: -14, tilt: -62, turn: 97, scale: -0.25}
  hand:
    parent: wing
    at: [0, 7, 0]
    roll: -24
    mirror: true
    sway: [{channel: roll, amount: 26, phase: -0.17, offset: 14}]
    morphs:
      span: {at: [0, 0.7, 0], scale: 0.08}
      graze: {roll: 16}
      sleep: {roll: 24}
      perch: {at: [0, -3, 0], roll: 24}
      walk: {at: [0, -3, 0], roll: 24}
      swim: {at: [0, -3, 0], roll: 24}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    contour: 9
    points:
      - at: [3.4, 0, 0.3]
        radius: 2.7
        morphs: {swim: {at: [0, 0, 0.6], radius: 0.3}}
      - at: [0, 0, -0.3]
        radius: 3
        morphs: {perch: {at: [0, 0, -0.3], radius: 0.3}, walk: {radius: 0.2}, swim: {radius: 0.3}}
      - {at: [-5, 0, 0], radius: 1.6}
  leg: # hidden in the body until it lands
    shape: tube
    bone: body
    colour: bill
    group: body
    mirror: true
    line: outlined
    points:
      - {morphs: {perch: {at: [-1.4, 1.4, -2.2]}}}
      - {morphs: {perch: {at: [-3.6, 2.2, -6.2]}}}
      - {morphs: {perch: {at: [-2.2, 2.2, -6.9]}}}
  walking_leg: # takes over from the perching leg, and follows the gait
    shape: leg
    bone: body
    colour: bill
    group: body
    modes: [walk]
    line: outlined
    shade_far: false
    points:
      - {morphs: {walk: {at: [-0.8, 1.2, -2.4]}}}
      - {morphs: {walk: {at: [-3, 1.7, -6.8]}}}
      - {morphs: {walk: {at: [-1.4, 1.7, -7.6]}}}
  head: {bone: head, colour: head, contour: 4, points: [{radius: [3, 3.1, 2.9]}]}
  eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [0.6, 1.6, 0.9]}]}

slots:
  coat:
    options:
      black: {weight: 5, coat: {tail: slate}}
      slate: {weight: 1, coat: {flank: slate}}
      hooded: {weight: 1, coat: {flank: grey, head: black, tail: slate}}
      blackbird: {weight: 1.5, coat: {bill: yellow}}
      pied: {weight: 0.7, coat: {marking: white}}
      sea: {weight: 0, coat: {flank: white, back: grey, marking: white, bill: orange, eye: black}}
      black_backed: {weight: 0, coat: {flank: white, back: slate, marking: white, bill: yellow, eye: black}}
      bald:
        weight: 0
        coat: {flank: brown, back: brown, head: white, tail: white, marking: orange, bill: yellow, eye: black}
      young:
        weight: 0
        coat: {flank: brown, back: brown, tail: white, marking: white, bill: yellow, eye: yellow}
      tawny: {weight: 0, coat: {flank: orange, back: brown, head: white, marking: white, bill: yellow, eye: black}}
      golden: {weight: 0, coat: {flank: brown, back: brown, head: orange, marking: yellow, bill: yellow, eye: black}}
      gold: {weight: 0, coat: {flank: yellow, back: blue, accent: slate, marking: blue, bill: white, eye: black}}
      macaw: {weight: 0, coat: {flank: red, back: blue, accent: blue, marking: yellow, bill: white, eye: black}}
      amazon:
        weight: 0
        coat: {flank: green, back: green, head: red, accent: blue, marking: yellow, bill: white, eye: black}
  wings:
    options:
      fingered:
        weight: 4
        words: broad fingered wings
        parts:
          wing:
            shape: polygon
            bone: hand
            colour: back
            mirror: true
            contour: 0.4
            points:
              - {}
              - {at: [-2.2, 0, 0], bone: wing}
              - {at: [2, 0, 0], bone: wing}
              - {at: [3.4, 0, 0]}
              - {at: [2, 4.4, 0]}
              - {at: [-2, 8.8, 0]}
              - {at: [-2.2, 5.4, 0]}
              - {at: [-4.8, 5.4, 0]}
              - {at: [-3.6, 2.4, 0]}
              - {at: [-4.6, 0, 0]}
              - {at: [-2.2, 0, 0], bone: wing}
      pointed:
        words: long pointed wings
        parts:
          wing:
            shape: polygon
            bone: hand
            colour: back
            mirror: true
            contour: 0.4
            points:
              - {at: [2, 0, 0], bone: wing}
              - {at: [2.8, 0, 0]}
              - {at: [1.2, 4.2, 0]}
              - {at: [-4.5, 8.8, 0]}
              - {at: [-4, 3.6, 0]}
              - {at: [-4, 0, 0]}
              - {at: [-2.4, 0, 0], bone: wing}
          wing_tip:
            shape: patch
            bone: hand
            colour: accent
            over: [wing]
            mirror: true
            points: [{at: [-4, 9, 0], radius: [5, 3.6, 4]}]
  markings:
    options:
      plain: {}
      sheen:
        weight: 2
        words: pale shoulders
        parts:
          sheen:
            shape: patch
            bone: hand
            colour: marking
            over: [wing]
            mirror: true
            points: [{at: [2.8, -2, 0], radius: [3, 6, 4]}]
      bar:
        weight: 0.5
        words: barred wings
        parts:
          bar:
            shape: patch
            bone: hand
            colour: marking
            over: [wing]
            mirror: true
            points: [{at: [0, 1, 0], radius: [7, 1.2, 3]}]
      spots:
        weight: 0.5
        words: spotted wings
        parts:
          spots:
            shape: patch
            bone: hand
            colour: marking
            over: [wing]
            mirror: true
            points: [{at: [0.4, -1.6, 0], radius: [1.3, 1.3, 3]}, {at: [0, 3.4, 0], radius: [1.3, 1.3, 3]}]
      edged:
        words: pale-edged wings
        parts:
          edge:
            shape: patch
            bone: hand
            colour: marking
            over: [wing]
            mirror: true
            points: [{at: [3, 0, 0], radius: [2.4, 9, 4]}]
  bill:
    options:
      stout:
        weight: 3
        words: a stout bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points: [{radius: 1.3}, {at: [3.2, 0, -0.4], radius: 0.3}]
      slender:
        words: a slender bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points: [{}, {at: [2.8, 0, -0.2], radius: 0.4}]
      hooked:
        weight: 0
        words: a hooked bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points: [{at: [0.2, 0, 0], radius: 1.4}, {at: [1.8, 0, 0], radius: 1.2}, {at: [2.6, 0, -1.6]}]
  crest:
    options:
      none: {weight: 8}
      crest:
        words: a swept crest
        parts:
          crest:
            shape: tube
            bone: head
            colour: head
            group: head
            points: [{at: [0, 0, 1.6], radius: 1.2}, {at: [-3, 0, 4.2]}]
  tail:
    options:
      fan:
        words: a fanned tail
        parts:
          tail:
            shape: polygon
            bone: tail
            colour: tail
            group: body
            points: [{at: [1, 0, 0]}, {at: [-5.6, 3.2, 0]}, {at: [-6, 0, 0]}, {at: [-5.6, -3.2, 0]}]
      fork:
        weight: 0.15
        words: a forked tail
        parts:
          tail:
            shape: polygon
            bone: tail
            colour: tail
            group: body
            points: [{at: [-3, 0, 0]}, {at: [-7, 2.8, 0]}, {}, {at: [-7, -2.8, 0]}]
      long:
        weight: 0.15
        words: a long tail
        parts:
          tail:
            shape: tube
            bone: tail
            colour: tail
            group: body
            line: outlined
            points: [{radius: 1.2}, {at: [-5, 0, 0], radius: 1.1}, {at: [-10, 0, -1]}]
  face:
    options:
      plain: {weight: 2}
      nape:
        words: a pale nape
        parts:
          nape:
            shape: patch
            bone: head
            colour: marking
            over: [head]
            points: [{at: [-2.6, 0, 0.4], radius: [1.9, 4, 3.4]}]
      throat:
        words: a bright throat
        parts:
          throat:
            shape: patch
            bone: head
            colour: marking
            over: [head]
            points: [{at: [0.6, 0, -2.4], radius: [3, 4, 1.8]}]
      cap:
        words: a dark cap
        parts:
          cap:
            shape: patch
            bone: head
            colour: accent
            over: [head]
            points: [{at: [-1.2, 0, 2.8], radius: [2.8, 4, 1.5]}]
  tail_tip:
    options:
      plain: {weight: 2}
      pale:
        words: a pale tail band
        parts:
          tail_band:
            shape: patch
            bone: tail
            colour: marking
            over: [body]
            points: [{at: [-4.4, 0, 0], radius: [1.5, 5, 3]}]
      dark:
        words: a dark tail band
        parts:
          tail_band:
            shape: patch
            bone: tail
            colour: accent
            over: [body]
            points: [{at: [-5.4, 0, 0], radius: [1.7, 5, 3]}]
