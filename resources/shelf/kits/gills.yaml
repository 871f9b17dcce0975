name: Gills
bones:
  head: {at: [-0.5, 0, 0.1]} # where an invented beast gets it, in radii of that part of its body
parts:
  upper_gill:
    shape: tube
    colour: red
    group: gills
    mirror: true
    contour: 9
    points:
      - {at: [0, 2.4, 1.6], radius: 0.8}
      - {at: [-1.4, 4, 4.4], radius: 1.1}
      - {at: [-3, 4.8, 6.4]}
  middle_gill:
    shape: tube
    colour: red
    group: gills
    mirror: true
    contour: 9
    points:
      - {at: [0, 3, 0.2], radius: 0.8}
      - {at: [-2.8, 5.6, 1.2], radius: 1.1}
      - {at: [-5.4, 7.4, 2]}
  lower_gill:
    shape: tube
    colour: red
    group: gills
    mirror: true
    contour: 9
    points:
      - {at: [0, 3, -1.2], radius: 0.8}
      - {at: [-2.2, 5.2, -2.4], radius: 1.1}
      - {at: [-4.4, 6.6, -3.2]}
