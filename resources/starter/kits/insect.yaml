# Beetles, seen from above: a small head and two wing cases on six hair-thin legs.
name: Insect
covering: chitin
mass_kg: 0.001
gaits: [tripod]
camera: {yaw: [0, 42, 90], pitch: [74, 74, 74]}
coat: {flank: orange, head: black, marking: black, eye: white}
countershading: {back_line: 0.9}

genes:
  size: {range: [-0.3, 1], size: 0.05}
  girth: {}
  feelers: {}

bones:
  body: {at: [0, 0, 1], snap: true}
  head: {parent: body, at: [4.7, 0, 0], snap: true}
  feelers: {parent: head, mirror: true, sway: [{channel: turn, amount: 6}], morphs: {feelers: {scale: 0.14}}}

parts:
  head:
    bone: head
    colour: head
    capabilities: [mouth]
    outline: false
    depth_bias: 1
    points: [{radius: [2.7, 3, 1.6]}]
  foreleg:
    shape: leg
    bone: body
    colour: black
    points: [{at: [1, 0.6, -0.4]}, {at: [1.6, 4, -0.4]}, {at: [3.6, 6.2, -1]}]
  midleg:
    shape: leg
    bone: body
    colour: black
    points: [{at: [0, 0.6, -0.4]}, {at: [-1, 4.4, -0.4]}, {at: [-1.2, 7, -1]}]
  hindleg:
    shape: leg
    bone: body
    colour: black
    points: [{at: [-1, 0.6, -0.4]}, {at: [-3.8, 3.8, -0.4]}, {at: [-6.2, 5.8, -1]}]
  eyeball:
    shape: tube
    bone: head
    colour: black
    mirror: true
    depth_bias: 3
    points: [{at: [0, 1.3, 0]}, {at: [0, 1.3, 0]}]
  eye: {shape: eye, bone: head, colour: eye, over: [eyeball], far_eye: always, points: [{at: [0, 1.3, 0]}]}

slots:
  coat:
    options:
      red: {weight: 3}
      yellow: {coat: {flank: yellow}}
      chestnut: {coat: {flank: brown, marking: orange}}
      blue: {coat: {flank: slate, marking: grey}}
  body:
    options:
      dome:
        words: a round shell
        parts:
          shell:
            bone: body
            colour: coat
            points: [{at: [-1.3, 0, 0.4], radius: [4.6, 4.5, 1.6], morphs: {girth: {radius: [0.2, 0.1, 0]}}}]
          seam:
            shape: tube
            bone: body
            colour: black
            group: shell
            depth_bias: 3
            points: [{at: [2, 0, 0.4]}, {at: [-5, 0, 0.4]}]
      oval:
        words: long wing cases
        parts:
          shell:
            bone: body
            colour: coat
            points: [{at: [-1.8, 0, 0.4], radius: [5, 3.3, 1.6], morphs: {girth: {radius: [0.3, 0.2, 0]}}}]
          seam:
            shape: tube
            bone: body
            colour: black
            group: shell
            depth_bias: 3
            points: [{at: [2, 0, 0.4]}, {at: [-6, 0, 0.4]}]
  head:
    options:
      feelers:
        weight: 2
        words: short feelers
        parts:
          feeler:
            shape: tube
            bone: feelers
            colour: black
            mirror: true
            points: [{at: [0, 0.4, 0]}, {at: [4.4, 2.8, 0]}]
      elbowed:
        words: elbowed feelers
        parts:
          feeler:
            shape: tube
            bone: feelers
            colour: black
            mirror: true
            points: [{at: [0, 0.4, 0]}, {at: [3.6, 2.8, 0]}, {at: [5.6, 2.8, 0]}]
      antlers:
        words: antlered jaws
        parts:
          root:
            shape: tube
            bone: feelers
            colour: black
            group: jaw
            outline: false
            mirror: true
            points: [{at: [1, 1.4, 0], radius: 1.2}, {at: [4.2, 3.4, 0], radius: 0.9}]
          jaw:
            shape: tube
            bone: feelers
            colour: black
            mirror: true
            points: [{at: [0, 0.4, 0]}, {at: [3, 3.4, 0]}, {at: [5.4, 3.8, 0]}, {at: [7, 2.6, 0]}]
  markings:
    options:
      plain: {}
      four_spots:
        words: four spots
        parts:
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [shell]
            mirror: true
            points: [{at: [0, 2.5, 0.6]}, {at: [-2.7, 2.5, 0.6]}]
      two_spots:
        words: two spots
        parts:
          spots:
            shape: dots
            bone: body
            colour: marking
            over: [shell]
            mirror: true
            points: [{at: [-1.3, 2.5, 0.6]}]
      gloss:
        words: a glossy back
        parts:
          gloss:
            shape: patch
            bone: body
            colour: marking
            over: [shell]
            mirror: true
            points: [{at: [-1, 1.2, 1.6], radius: [1.8, 0.9, 2]}]
  eyes:
    options:
      white: {weight: 2}
      amber: {words: amber eyes, coat: {eye: yellow}}
