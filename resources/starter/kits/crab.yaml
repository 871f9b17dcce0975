# Crabs: a wide shell, eyes on stalks and two raised claws. Drawn at its size in the world.
name: Crab
sideways: true
covering: shell
mass_kg: 0.5
gaits: [tripod]
camera: {yaw: [50, 67, 90], pitch: [20, 20, 20]} # it keeps its face in view whichever way it goes
shadow: {length: 8, width: 11}
coat: {flank: red, claw: red, belly: yellow, marking: yellow}

genes:
  width: {}
  claws: {}
  stance: {}
  apron: {range: [-0.6, 1]}
  guard: {range: [0, 1]} # how high it holds its claws
poses:
  gape: {weight: 0.6}
  graze: {weight: 0}
  raise: {weight: 0.5}

clips:
  attack:
    seconds: 0.6
    frames: 6
    events: [{name: strike, time: 0.3}]
    keys:
      - {time: 0, body: {crouch: 0.3}, mouth: 0.4}
      - {time: 0.1, poses: {raise: 0.7}, mouth: 1}
      - {time: 0.2, poses: {raise: 1}, whole: {forward: -0.2}, mouth: 1}
      - {time: 0.3, poses: {gape: -1, raise: 0.3}, body: {tilt: -12}, whole: {forward: 0.9}}
      - {time: 0.4, poses: {gape: -1}, whole: {forward: 0.4}}
      - {time: 0.5}
  eat:
    seconds: 0.8
    frames: 4
    loops: true
    keys:
      - {time: 0, mouth: 1}
      - {time: 0.2, poses: {raise: -0.8}, body: {crouch: 0.8, tilt: -14}, mouth: 1}
      - {time: 0.4, poses: {raise: -0.5, gape: -0.6}, body: {crouch: 0.4}}
      - {time: 0.6, body: {tilt: 12}, eyes_shut: true}
  sleep:
    seconds: 2.4
    frames: 2
    loops: true
    keys:
      - {time: 0, poses: {raise: -0.8}, body: {crouch: 1}, eyes_shut: true}
      - {time: 1.2, poses: {raise: -0.4}, body: {crouch: 1}, eyes_shut: true}

bones:
  body: {at: [0, 0, 3], snap: true}

parts:
  shell: {bone: body, group: body, points: [{radius: [3, 4.4, 2.3], morphs: {width: {radius: [0, 0.4, 0]}}}]}
  mouth:
    shape: patch
    capabilities: [mouth]
    bone: body
    colour: belly
    over: [body]
    points: [{at: [2, 0, -1.6], radius: [2, 2.8, 1.2], morphs: {apron: {radius: [0.4, 0.8, 0.4]}}}]
  eyeball:
    bone: body
    colour: white
    mirror: true
    contour: 9
    depth_bias: 3
    points: [{at: [0, 1.5, 2.5], radius: 1.1}]
  eye: {shape: eye, bone: body, colour: eye, over: [eyeball], far_eye: always, points: [{at: [0, 1, 2]}]}
  arm:
    shape: leg
    capabilities: [grasper]
    bone: body
    group: arm
    line: outlined
    shade_far: false
    contour: 1
    points:
      - {at: [0, 3.6, 0.4]}
      - {at: [0, 6.4, 0.6], morphs: {raise: {at: [0, 0, 1.6]}, guard: {at: [0, 0, 0.6]}}}
      - {at: [0, 6.5, 2], morphs: {raise: {at: [0, 0.4, 2]}, guard: {at: [0, 0, 0.6]}}}
  claw:
    shape: tube
    tip_of: arm
    colour: claw
    group: arm
    line: outlined
    contour: 1
    depth_bias: 2
    points:
      - {at: [0, -1.3, 2.2], radius: 0.7, morphs: {gape: {at: [0, -0.4, 0]}}}
      - {at: [0, -1, 0.6], radius: 0.8}
      - {at: [0, 0, 0], radius: 1.4, morphs: {claws: {radius: 0.15}}}
      - {at: [0, 1.2, 1.2], radius: 1}
      - {at: [0, 0.7, 2.6], radius: 0.7, morphs: {gape: {at: [0, 1, 0]}}}
  foreleg:
    shape: leg
    line: outlined
    shade_far: false
    contour: 9
    points: [{at: [1, 2, -1], bone: body}, {at: [1, 2.4, 1]}, {at: [1, 2.2, -0.4]}]
  midleg:
    shape: leg
    line: outlined
    shade_far: false
    contour: 9
    points: [{at: [0, 3, -0.8], bone: body}, {at: [0, 4.2, 1]}, {at: [0, 4.4, -0.4]}]
  hindleg:
    shape: leg
    line: outlined
    shade_far: false
    contour: 9
    points:
      - {at: [-1, 3.6, -0.6], bone: body}
      - {at: [-1, 6, 1.4]}
      - {at: [-1, 7, 0], morphs: {stance: {at: [0, 0.6, 0]}}}

slots:
  coat:
    options:
      red: {weight: 5, words: a red shell}
      shore: {weight: 2, words: an orange shell, coat: {flank: orange, claw: orange, belly: white}}
      blue: {words: a blue shell, coat: {flank: blue, claw: red, belly: white, marking: white}}
  markings:
    options:
      plain: {}
      spots:
        words: spots
        parts:
          spots: {shape: dots, bone: body, colour: marking, over: [body], mirror: true, points: [{at: [2, 3, 0.8]}]}
  claws:
    options:
      plain: {}
      tipped:
        words: pale-tipped claws
        parts:
          tips:
            shape: patch
            tip_of: arm
            colour: marking
            over: [arm]
            points: [{at: [0, 0, 4], radius: [6, 5, 2.6]}]
