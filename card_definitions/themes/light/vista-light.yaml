# The back is in printed decks, and must never change.
themes:
  - name: vista-light
    extends: vista
    description: Vista, with backs that take little ink.
    colors: {back_edge: "#fffdf7"}

    back:
      - {id: window, radius: 16, box: [6+7pt, 6+7pt, 100%-12-14pt, 100%-12-14pt]}
      - {id: night, in: half, box: [0, 12, 100%, 100%-12], color: "#dceef8", accent: "#fffbea", only: {role: player}}
      - {id: dusk, part: scales, in: half, box: [50%-120, 100%-168, 240, 162], count: 20, weight: 1.1, color: "#6fb0d2", accent: none, only: {role: player}}
      - {id: stars, remove: true}
      - {id: glare, part: rays, clip: window, box: [50%-170, 50%-170, 340, 340], count: 60, color: "#fabc9a", before: corona, only: {role: villain}}
      - {id: corona, color: "#ffc94a", when: [{only: {role: villain}, color: "#f0703c"}]}
      - {id: sun, color: "#fff3c8", when: [{only: {role: villain}, color: "#ffd9b0"}]}
      - {id: halo, part: rings, in: sun, clip: sun, count: 14, weight: 1.2, color: "#ffd25e", before: far, when: [{only: {role: villain}, color: "#e8552e"}]}
      - {id: far, color: "#5f9cbd", accent: "#dcedf5", when: [{only: {role: villain}, color: "#d96a50", accent: "#fde9dd"}]}
      - {id: woods, color: owner}
      - {id: shore, in: window, box: [0, 50%-1.5, 100%, 3], color: owner}
      - {id: frame, shape: rectangle, radius: 16, in: window, outline: owner, weight: 1.2, before: deck}
      - {id: label, shape: rectangle, radius: 11, in: half, box: [50%-60, 100%-88, 120, 22], color: back_edge, outline: owner, weight: 0.8, repeat: turned, before: deck}
      - {id: deck, in: label, box: [7, 1, 100%-14, 100%-2], color: owner on ground}

    tuck_box:
      - {id: sky, color: owner 74% white, accent: back_edge}
      - {id: stars, color: back_edge}
      - {id: sun, color: trim 75% white}
      - {id: far, color: owner 55% white, accent: owner 85% white}
      - {id: crest, color: owner on back_edge 7, outline: back_edge}
      - {id: woods, color: owner}
      - {id: name, color: text on ground}
      - {id: deck, color: owner on ground}
