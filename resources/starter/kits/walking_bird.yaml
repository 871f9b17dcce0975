# Waders, waterfowl and runners: a level body on two legs, with a neck and bill of any length.
name: Walking bird
moves: [walk, swim, fly]
waterline: 0.33
covering: feathers
mass_kg: 2
gaits: [strut, paddle, wingbeat]
camera: {yaw: [0, 22, 38], pitch: [6, 12, 12], face_pitch: 10, face_away: 14}
shadow: {length: 12, width: 7}
coat: {flank: white, back: grey, accent: black, bill: yellow, leg: yellow}
countershading: {back_line: 0.9}

genes:
  size: {size: 0.07}
  legs: {}
  neck: {}
  plump: {}
  bill: {}
  tuck: {range: 0} # at 1 it flies with its head drawn back
poses:
  swim: {weight: 0}
  fly: {weight: 0}
  graze: {weight: 1.5}
  sleep: {weight: 0}

bones:
  body:
    at: [0, 0, 11]
    snap: true
    sway: [{channel: up, amount: 0.8, phase: 0.58, modes: [fly]}, {channel: tilt, amount: 3, modes: [swim]}]
    morphs: {legs: {at: [0, 0, 4]}, plump: {scale: 0.16}, graze: {tilt: -14}}
  neck:
    parent: body
    at: [3.4, 0, 1.4]
    morphs:
      plump: {scale: -0.14}
      graze: {tilt: -92}
      sleep: {tilt: 2, scale: -0.22}
      fly: {at: [0.2, 0, -0.8], tilt: -54}
  # The two turns undo each other. At 0 so do the two shifts in flight, and at 1 they add up.
  crook: {parent: neck, morphs: {tuck: {tilt: 180}, fly: {at: [-0.6, 0, -2.2]}}}
  nape: {parent: crook, morphs: {tuck: {tilt: -180}, fly: {at: [0.6, 0, 2.2]}}}
  head:
    parent: nape
    at: [1.4, 0, 8.6]
    look: face
    sway: [{channel: forward, amount: 0.9, beats: 2, modes: [walk]}, {channel: forward, amount: 0.7, modes: [swim]}]
    morphs: {neck: {at: [0, 0, 3.4]}, graze: {tilt: -42}, sleep: {tilt: 8, scale: 0.28}, swim: {at: [-0.4, 0, -0.6]}}
  bill: {parent: head, at: [2.5, 0, -0.5], morphs: {bill: {scale: 0.12}}}
  tail:
    parent: body
    at: [-4.5, 0, 0]
    sway: [{channel: turn, amount: 14, modes: [walk, swim]}]
    morphs: {fly: {tilt: -8, scale: -0.15}}
  wing:
    parent: body
    at: [0.4, 1.8, 1.6]
    roll: 14
    tilt: 8
    mirror: true
    sway: [{channel: roll, amount: 46, phase: 0.08, offset: -6}]
    morphs: {legs: {scale: 0.16}, plump: {scale: -0.1}}
  hand:
    parent: wing
    at: [0, 6, 0]
    roll: -8
    mirror: true
    sway: [{channel: roll, amount: 22, phase: -0.1}]

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points: [{at: [2, 0, 0.3], radius: 3.4}, {at: [-1, 0, 0], radius: 3.7}, {at: [-5, 0, 0], radius: 1.8}]
  neck:
    shape: tube
    bone: neck
    group: body
    points:
      - {radius: 2, morphs: {neck: {radius: -0.2}}}
      - {at: [1.6, 0, 2.8], radius: 1.5, colour: neck, morphs: {neck: {at: [0.8, 0, 1], radius: -0.25}}}
      - {at: [0.3, 0, 5.6], radius: 1.4, bone: nape, morphs: {neck: {at: [-0.7, 0, 2.4], radius: -0.25}}}
      - {at: [-0.8, 0, -0.8], radius: 1.4, bone: head, colour: neck}
  skull:
    bone: head
    colour: head
    group: head
    contour: 4
    points: [{radius: [3, 3.3, 2.8], morphs: {neck: {radius: [-0.1, 0, -0.2]}}}]
  wing:
    shape: tube
    bone: body
    colour: back
    mirror: true
    modes: [walk, swim]
    contour: 4
    points:
      - {at: [0.6, 1.9, 1.4], radius: 2.4}
      - {at: [-2.2, 1.9, 1.3], radius: 2.6}
      - {at: [-5.4, 1.3, 0.2], radius: 1.3}
      - {at: [-7.6, 0.8, -0.4]}
  eye: {shape: eye, bone: head, colour: eye, over: [head], points: [{at: [0.7, 1.7, 0.9]}]}
  spread_wing:
    shape: polygon
    bone: hand
    colour: back
    mirror: true
    modes: [fly]
    contour: 1
    points:
      - {}
      - {at: [-4, 0, 0], bone: wing}
      - {at: [2, 0, 0], bone: wing}
      - {at: [3.2, 0, 0]}
      - {at: [2, 4.4, 0]}
      - {at: [-1.4, 8.6, 0]}
      - {at: [-3.8, 5, 0]}
      - {at: [-4.2, 0, 0]}
      - {at: [-4, 0, 0], bone: wing}
  wing_edge: # keeps the wing solid when it is seen edge on
    shape: tube
    bone: hand
    colour: back
    group: spread_wing
    mirror: true
    modes: [fly]
    line: outlined
    contour: 1
    points:
      - {at: [1, 0, 0], radius: 1.2, bone: wing}
      - {at: [2.2, 0, 0], radius: 1}
      - {at: [1.4, 4.2, 0]}
      - {at: [-1.2, 8, 0]}
  primaries:
    shape: patch
    bone: hand
    colour: accent
    over: [spread_wing]
    mirror: true
    points: [{at: [-3.6, 7, 0], radius: [4.4, 5, 4]}]

slots:
  coat:
    options:
      grey: {weight: 2, coat: {breast: grey, bill: orange}}
      white: {coat: {back: white, breast: yellow, accent: grey, bill: orange}}
      pink: {coat: {flank: pink, breast: white, back: white, bill: white, leg: red}}
      coral: {weight: 0.5, coat: {flank: pink, back: red, breast: white, accent: black, bill: white, leg: red}}
      pale:
        weight: 0.5
        coat: {flank: white, back: pink, head: pink, neck: pink, breast: pink, bill: white, leg: red}
      brown: {coat: {flank: yellow, breast: orange, back: brown, accent: white, bill: orange, leg: yellow}}
      drake: {coat: {flank: white, back: grey, head: slate, breast: brown, eye: white, leg: orange}}
      sooty:
        coat:
          flank: slate
          breast: slate
          back: slate
          head: yellow
          neck: yellow
          accent: white
          bill: orange
          leg: yellow
  bill:
    options:
      dagger:
        words: a dagger of a bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points: [{radius: 1}, {at: [6, 0, -0.6], radius: 0.3}]
      flat:
        words: a broad flat bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points: [{at: [0, 0, -0.1], radius: [1, 1.6, 1.1]}, {at: [3, 0, -0.6], radius: [1.1, 1.8, 0.9]}]
      bent:
        words: a bent, black-tipped bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points:
              - {at: [0.3, 0, 0.3], radius: 1.3}
              - {at: [2.6, 0, -0.2], radius: 1.2}
              - {at: [3.4, 0, -1.8], radius: 0.8, colour: black}
              - {at: [3, 0, -3.2], colour: black}
      short:
        words: a short bill
        parts:
          bill:
            shape: tube
            bone: bill
            colour: bill
            capabilities: [mouth]
            line: outlined
            contour: 9
            points: [{radius: 1.1}, {at: [2.8, 0, -0.3]}]
  crest:
    options:
      none: {weight: 2}
      plume:
        words: a trailing plume
        parts:
          cap:
            shape: patch
            bone: head
            colour: slate
            over: [head]
            points: [{at: [-2, 0, 2.2], radius: [2.6, 4, 1.6]}]
          plume:
            shape: tube
            bone: head
            colour: black
            points: [{at: [-1, 0, 1.6]}, {at: [-4.5, 0, 1.6]}, {at: [-7, 0, -0.4]}]
      crown:
        words: a bright crown
        parts:
          crown:
            shape: polygon
            bone: head
            colour: orange
            points: [{at: [0, 0, 2]}, {at: [0, 0, 4.6]}, {at: [-2, 0, 4.6]}, {at: [-3.4, 0, 3]}]
  markings:
    options:
      plain: {}
      tips:
        words: contrasting wing tips
        parts:
          tips:
            shape: patch
            bone: body
            colour: accent
            over: [wing]
            points: [{at: [-8, 0, 0], radius: [3.4, 6, 5]}]
      breast:
        words: a tinted breast
        parts:
          breast:
            shape: patch
            bone: body
            colour: breast
            over: [body]
            points: [{at: [5, 0, 0], radius: [3.6, 5, 3]}]
      bar:
        words: a wing bar
        parts:
          bar:
            shape: patch
            bone: body
            colour: accent
            over: [wing]
            points: [{at: [-3, 0, 0], radius: [1, 6, 6]}]
  tail:
    options:
      drooping:
        words: a drooping tail
        parts:
          tail: {shape: tube, bone: tail, colour: back, group: body, points: [{radius: 1.8}, {at: [-3.8, 0, -2.6]}]}
      perky:
        words: an upturned tail
        parts:
          tail:
            shape: tube
            bone: tail
            group: body
            points: [{radius: 2}, {at: [-2.4, 0, 1.4], radius: 1.3}, {at: [-3.6, 0, 3.6]}]
      plumes:
        words: a bustle of white plumes
        parts:
          tail:
            shape: tube
            bone: tail
            colour: white
            points: [{at: [0, 0, 1], radius: 1.4}, {at: [-2.2, 0, 3], radius: 1.9}, {at: [-4.4, 0, 1.8], radius: 1.2}]
  feet:
    options:
      thin:
        weight: 2
        words: thin legs
        parts:
          leg:
            shape: leg
            colour: leg
            line: outlined
            shade_far: false
            toe: true
            modes: [walk, swim]
            step: {fold: -1.5}
            points:
              - {at: [0, 1.8, -2], bone: body}
              - {at: [-1, 1.8, 4.4], morphs: {legs: {at: [0, 0, 2]}}}
              - {at: [0, 1.8, 0]}
              - {at: [1, 1.8, 0]}
          trailing_leg:
            shape: tube
            bone: body
            colour: leg
            mirror: true
            modes: [fly]
            points:
              - {at: [-2, 1.2, -2.4]}
              - {at: [-8, 1.2, -3], morphs: {legs: {at: [-2, 0, 0]}}}
              - {at: [-13, 1, -3], morphs: {legs: {at: [-4, 0, 0]}}}
              - {at: [-14.4, 1, -4], morphs: {legs: {at: [-4, 0, 0]}}}
      strong:
        words: strong thighs
        parts:
          leg:
            shape: leg
            colour: leg
            line: outlined
            toe: true
            shade_far: false
            step: {fold: -1}
            points:
              - {at: [0, 1.7, -2.4], radius: 1.3, bone: body}
              - {at: [-0.6, 1.7, 4.6], radius: 0.6, morphs: {legs: {at: [0, 0, 2.6]}}}
              - {at: [0, 1.7, 0]}
              - {at: [1, 1.7, 0]}
      webbed:
        words: webbed feet
        parts:
          leg:
            shape: leg
            colour: orange
            line: outlined
            shade_far: false
            toe: true
            points: [{at: [-0.5, 2, -1.6], bone: body}, {at: [-0.5, 2, 0]}, {at: [0.8, 2, 0]}]
  face:
    options:
      plain: {weight: 2}
      cheeks:
        words: tinted cheeks
        parts:
          cheek:
            shape: patch
            bone: head
            colour: breast
            over: [head]
            mirror: true
            points: [{at: [-0.6, 2.6, -1.2], radius: [1.8, 2, 1.4]}]
      crown:
        words: a tinted cap
        parts:
          tint:
            shape: patch
            bone: head
            colour: breast
            over: [head]
            points: [{at: [-0.4, 0, 2.8], radius: [3, 4, 1.5]}]
      collar:
        words: a white collar
        parts:
          collar:
            shape: patch
            bone: head
            colour: white
            over: [head, body]
            points: [{at: [-0.6, 0, -3.2], radius: [3.4, 4, 1.2]}]
