# A spider, seen from above: a round abdomen behind a small head, and eight arched legs.
name: Spider
covering: chitin
mass_kg: 0.001
gaits: [scuttle]
camera: {yaw: [0, 42, 90], pitch: [66, 66, 66]}
coat: {flank: black, head: black, marking: orange, eye: white}

genes:
  size: {range: [-1, 0.3], size: 0.06}
  girth: {}
  span: {}
poses:
  graze: {weight: 0}

bones:
  body: {at: [0, 0, 2], snap: true}
  abdomen: {parent: body, at: [-3.6, 0, 1], snap: true, morphs: {girth: {at: [-0.3, 0, 0], scale: 0.13}}}
  legs: {morphs: {span: {scale: 0.08}}}

parts:
  abdomen: {bone: abdomen, colour: coat, points: [{radius: [3, 2.7, 2.4]}]}
  head: {bone: body, colour: head, outline: false, points: [{at: [1.4, 0, 0.4], radius: [2.5, 2.8, 1.8]}]}
  first_leg:
    shape: leg
    bone: legs
    colour: black
    points: [{at: [1.4, 0.4, 0], bone: body}, {at: [5.4, 4.2, 3]}, {at: [9, 3.4, 0]}]
  second_leg:
    shape: leg
    bone: legs
    colour: black
    points: [{at: [1, 1, 0], bone: body}, {at: [2.4, 6.4, 3]}, {at: [5, 8.6, 0]}]
  third_leg:
    shape: leg
    bone: legs
    colour: black
    points: [{at: [0.6, 1, 0], bone: body}, {at: [-1, 6.6, 3]}, {at: [-3, 9.2, 0]}]
  fourth_leg:
    shape: leg
    bone: legs
    colour: black
    points: [{at: [0, 1, 0], bone: body}, {at: [-5, 5.8, 3]}, {at: [-9, 6.4, 0]}]
  eyeball:
    shape: tube
    bone: body
    colour: black
    mirror: true
    depth_bias: 3
    points: [{at: [2, 1.4, 0.4]}, {at: [2, 1.4, 0.4]}]
  eye: {shape: eye, bone: body, colour: eye, over: [eyeball], far_eye: always, points: [{at: [2, 1.4, 0.4]}]}

slots:
  coat:
    options:
      widow: {weight: 3}
      garden: {weight: 2, coat: {flank: brown, marking: white, eye: yellow}}
      wasp: {coat: {flank: yellow, marking: black}}
      ghost: {coat: {flank: slate, marking: white, eye: orange}}
  markings:
    options:
      blaze:
        words: a bright blaze
        parts:
          blaze:
            shape: patch
            bone: abdomen
            colour: marking
            over: [abdomen]
            points: [{at: [0, 0, 2], radius: [2, 1.4, 1.6]}]
      cross:
        words: a cross on its back
        parts:
          cross:
            shape: dots
            bone: abdomen
            colour: marking
            over: [abdomen]
            stamp: [.x., xxx, .x.]
            points: [{at: [0, 0, 1.2]}]
      bands:
        words: a banded abdomen
        parts:
          bands:
            shape: patch
            bone: abdomen
            over: [abdomen]
            bands: {spacing: 2.6, share: 0.5}
            points: [{radius: 4}]
  fangs:
    options:
      none:
        parts:
          palp:
            shape: tube
            bone: body
            colour: black
            capabilities: [mouth]
            mirror: true
            points: [{at: [2, 1, 0]}, {at: [4.6, 1, 0]}]
      fangs:
        words: long fangs
        parts:
          fang:
            shape: tube
            bone: body
            colour: brown
            capabilities: [mouth]
            mirror: true
            points: [{at: [2, 1, 0]}, {at: [5.4, 1, 0]}]
