# A fish, kept nearly side-on in every facing: a spindle with fins above, below and behind.
name: Fish
moves: swim
covering: scales
mass_kg: 1
gaits: [cruise]
camera: {yaw: [0, 12, 20], pitch: [4, 18, 26]}
coat: {flank: orange, belly: yellow, fin: yellow, marking: white}
countershading: {back_line: 0.8, belly_line: 0.33}
legend:
  w: {colour: white}

genes:
  size: {size: 0.08}
  depth: {} # from a torpedo to a disc
  fins: {}
poses:
  graze: {weight: 0.5}

bones:
  body:
    at: [0, 0, 4]
    scale: 1.15
    snap: true
    sway: [{channel: turn, amount: 4, phase: 0.5}]
    morphs: {graze: {at: [0, 0, 1.4], tilt: -16}}
  head: {parent: body, at: [4.4, 0, 0], morphs: {depth: {at: [-1, 0, 0]}}}
  rear: {parent: body, at: [-3, 0, 0], sway: [{channel: turn, amount: 16}]}
  tail:
    parent: rear
    at: [-3.6, 0, 0]
    sway: [{channel: turn, amount: 24, phase: -0.15}, {channel: tilt, amount: 7, phase: 0.1}]
    morphs: {depth: {at: [1.6, 0, 0]}, fins: {scale: 0.14}}
  ridge: {parent: body, at: [0, 0, 3], morphs: {depth: {at: [0, 0, 0.8]}, fins: {scale: 0.14}}}
  paddle:
    parent: body
    at: [1.6, 1.6, -2]
    mirror: true
    sway: [{channel: tilt, amount: 14}]
    morphs: {depth: {at: [0, 0, -0.8]}}

parts:
  torso:
    shape: tube
    bone: body
    colour: coat
    group: body
    points:
      - {radius: [2.8, 2.2, 2.8], bone: head, morphs: {depth: {radius: [0.3, 0.2, 0.5]}}}
      - {at: [1, 0, 0], radius: [3.6, 2.5, 3.7], morphs: {depth: {radius: [0.3, 0.3, 0.9]}}}
      - {radius: [2.4, 1.6, 2.5], bone: rear, morphs: {depth: {at: [0.8, 0, 0], radius: [0, 0, 0.5]}}}
      - {radius: [1, 0.8, 1], bone: tail}

  chin: # on the body, so that the whole fish tips to feed
    shape: patch
    bone: body
    colour: belly
    over: [body]
    capabilities: [mouth]
    points: [{at: [6, 0, -2], radius: [2.4, 3, 1.2]}]

slots:
  coat:
    options:
      gold: {weight: 2}
      koi: {coat: {flank: white, belly: white, fin: orange, marking: orange}}
      lemon: {coat: {flank: yellow, belly: white, fin: orange, marking: slate}}
      perch: {coat: {back: slate, flank: yellow, belly: white, fin: orange, marking: slate}}
      clown: {coat: {belly: orange, fin: orange}}
      deep: {coat: {flank: slate, belly: white, fin: slate, marking: grey, eye: white}}
      sandy: {weight: 0, coat: {flank: yellow, belly: white, marking: brown}}
      blue: {weight: 0, coat: {back: slate, flank: grey, belly: white, fin: slate, marking: slate, eye: white}}
      bronze: {weight: 0, coat: {flank: brown, belly: white, fin: brown, marking: orange, eye: white}}
  face:
    options:
      round:
        weight: 2
        words: round eyes
        parts:
          eye:
            shape: eye
            bone: head
            colour: eye
            over: [body]
            stamp: [wx., xx.]
            points: [{at: [-1, 1.8, 1.2]}]
      pouting:
        weight: 2
        words: pouting lips
        parts:
          lips: {bone: head, colour: fin, group: body, points: [{at: [2.9, 0, -0.5], radius: [1, 1.2, 1.4]}]}
          eye: {shape: eye, bone: head, colour: eye, over: [body], stamp: [., x, x, .], points: [{at: [-0.6, 1.8, 1]}]}
      jaws:
        weight: 0
        words: a pointed snout and gill slits
        parts:
          snout:
            shape: tube
            bone: head
            colour: back
            group: body
            points: [{at: [0, 0, 0.4], radius: 1.9}, {at: [4.6, 0, 0.7], radius: 0.7}]
          mouth:
            shape: dots
            bone: head
            colour: black
            over: [body]
            mirror: true
            contour: 3
            stamp: [xxxxx, .xwxw]
            points: [{at: [0.8, 1.6, -1], morphs: {depth: {at: [0, 0, -0.3]}}}]
          gills:
            shape: dots
            bone: head
            colour: black
            over: [body]
            mirror: true
            min_scale: 0.9
            stamp: [x.x, x.x]
            points: [{at: [-3.2, 2.4, 0.4]}]
          eye: {shape: eye, bone: head, colour: eye, over: [body], points: [{at: [1.2, 1.4, 1.2]}]}
  fins:
    options:
      soft:
        weight: 3
        words: rounded fins
        parts:
          dorsal:
            shape: polygon
            bone: ridge
            colour: fin
            points: [{at: [3, 0, -0.5]}, {at: [0.6, 0, 2.8]}, {at: [-2.6, 0, 2]}, {at: [-3.4, 0, -1.4]}]
          paddle:
            shape: polygon
            bone: paddle
            colour: fin
            mirror: true
            points: [{}, {at: [-2.6, 1, -2.8]}, {at: [-2.4, 0, 0]}]
      blade:
        words: a tall back fin
        parts:
          dorsal:
            shape: polygon
            bone: ridge
            colour: fin
            group: body
            points:
              - {at: [2.6, 0, -0.5]}
              - {at: [0.6, 0, 2.6]}
              - {at: [-2, 0, 4.2]}
              - {at: [-1.4, 0, 1.4]}
              - {at: [-2, 0, -1]}
          paddle:
            shape: polygon
            bone: paddle
            colour: fin
            mirror: true
            points: [{at: [0.6, 0.6, 0.6]}, {at: [-3, 2.4, -3]}, {at: [-1.8, 0.6, 0.4]}]
  tail:
    options:
      fork:
        words: a forked tail
        parts:
          tail:
            shape: polygon
            bone: tail
            colour: fin
            points: [{at: [0.5, 0, 0]}, {at: [-4.6, 0, 3.6]}, {at: [-3, 0, 0]}, {at: [-4.6, 0, -3.6]}]
      veil:
        words: a flowing tail
        parts:
          tail:
            shape: polygon
            bone: tail
            colour: fin
            points:
              - {at: [0.5, 0, 0]}
              - {at: [-2.6, 0, 3.6]}
              - {at: [-6.4, 0, 4]}
              - {at: [-4, 0, 0]}
              - {at: [-6.4, 0, -4.4]}
              - {at: [-2.6, 0, -3.6]}
      scythe:
        weight: 0.5
        words: a scythe of a tail
        parts:
          tail:
            shape: polygon
            bone: tail
            colour: fin
            group: body
            points: [{at: [0.8, 0, 0]}, {at: [-4.4, 0, 5.2]}, {at: [-2, 0, 0]}, {at: [-3, 0, -3.2]}]
  markings:
    options:
      plain: {}
      bars:
        words: barred flanks
        parts:
          bars:
            shape: patch
            bone: body
            over: [body]
            bands: {spacing: 4, share: 0.42}
            points: [{at: [-3, 0, 1], radius: [6, 8, 8]}]
      tiger:
        weight: 0.5
        words: a striped back
        parts:
          stripes:
            shape: patch
            bone: body
            over: [body]
            bands: {spacing: 2.4, share: 0.34}
            points: [{at: [-2.4, 0, 1.4], radius: [4, 6, 1.2]}]
      blotches:
        words: a blotched back
        parts:
          blotches:
            shape: patch
            bone: body
            colour: marking
            over: [body]
            points: [{at: [-1.4, 0, 3], radius: [2.4, 5, 3]}]
      spots:
        weight: 0.5
        words: a spotted back
        parts:
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [body]
            mirror: true
            points: [{at: [1, 1.8, 1.8]}, {at: [-1, 2, 0.8]}, {at: [-2.6, 1.4, 1.4]}, {at: [-4.4, 1.2, 0.4]}]
  fin_tips:
    options:
      plain: {weight: 2}
      white:
        words: a white fin tip
        parts:
          fin_tip:
            shape: patch
            bone: ridge
            colour: white
            over: [body, dorsal]
            points: [{at: [-1.4, 0, 4], radius: [3.4, 3, 2.2]}]
      black:
        weight: 0.5
        words: a black fin tip
        parts:
          fin_tip:
            shape: patch
            bone: ridge
            colour: black
            over: [body, dorsal]
            points: [{at: [-1.4, 0, 4], radius: [3.4, 3, 2.2]}]
