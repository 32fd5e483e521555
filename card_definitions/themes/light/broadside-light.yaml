# The back is in printed decks, and must never change.
themes:
  - name: broadside-light
    extends: broadside
    description: Broadside, with backs that take little ink.
    colors: {back_edge: "#fffdf8"}

    back:
      - {id: halo, shape: scooped, radius: 7, box: [9+7pt, 9+7pt, 100%-18-14pt, 100%-18-14pt], outline: text, weight: 0.6}
      - {id: grain, part: rings, clip: halo, box: [50%-170, 50%-170, 340, 340], count: 42, radius: 50, weight: 1.3, color: "#e4d2a6", before: pattern,
         when: [{only: {role: villain}, color: "#fbd0c6"}]}
      - {id: pattern, box: [50%-160, 50%-160, 320, 320], count: 50, weight: 1.1, color: "#9a8258", when: [{only: {role: villain}, weight: 1, color: "#f0766a"}]}
      - {id: frame, shape: scooped, radius: 7, in: halo, box: [-2.5, -2.5, 100%+5, 100%+5], outline: text, weight: 1.1, before: moon}
      - {id: flare, shape: star, count: 16, radius: 19, box: [50%-66, 50%-66, 132, 132], color: "#ec5a4c", clip: halo, before: moon, only: {role: villain}}
      - {id: moon, color: back_edge, outline: text, weight: 1.2}
      - {id: night, color: back_edge, outline: text, weight: 0.5}
      - {id: lashes, when: [{only: {role: villain}, color: "#e8483a"}]}
      - {id: eye, color: back_edge, outline: text, weight: 2.2}
      - {id: iris, outline: text, weight: 1.6}
      - {id: veins, color: text}
      - {id: pupil, color: back_edge, when: [{only: {role: villain}, color: text}]}
      - {id: strip, box: [50%-64, 50%-92, 128, 27], color: back_edge, outline: text, weight: 0.9}
      - {id: deck, color: text on ground, when: [{only: {role: villain}, color: owner on ground}]}

    tuck_box:
      - {id: card, color: back_edge}
      - {id: pattern, weight: 1.5, color: owner}
      - {id: crest, outline: back_edge}
      - {id: band, color: back_edge, outline: text, weight: 1.2, when: [{only: {type: handout}, box: [10, 68%, 100%-20, 19%]}]}
      - {id: name, color: text on ground, when: [{only: {type: handout}, box: [8, 5, 100%-16, 100%-10]}]}
