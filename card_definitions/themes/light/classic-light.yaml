# The back is in printed decks, and must never change.
themes:
  - name: classic-light
    extends: classic
    description: Classic, with backs that take little ink.
    colors: {back_edge: "#fffcf4"}

    back:
      - {id: field, shape: scooped, radius: 9, box: [9+7pt, 9+7pt, 100%-18-14pt, 100%-18-14pt], before: burst}
      - {id: pattern, part: lattice, clip: field, box: [50%-120, 50%-168, 240, 336], count: 20, color: "#9ccbe2", accent: "#c8962a", before: burst,
         when: [{only: {role: villain}, part: rays, count: 60, color: "#f3aca2", accent: "#c4372f"}]}
      - {id: ripples, part: rings, clip: field, box: [50%-170, 50%-170, 340, 340], count: 34, radius: 50, weight: 1, color: back_edge, before: burst, only: {role: villain}}
      - {id: inner-frame, shape: scooped, radius: 9, in: field, outline: "#c8962a", weight: 0.8, before: burst}
      - {id: frame, shape: scooped, radius: 9, in: field, box: [-2.5, -2.5, 100%+5, 100%+5], outline: owner, weight: 1.3, before: burst}
      - {id: burst, shape: star, count: 20, radius: 11, box: [50%-60, 50%-60, 120, 120], color: "#fbe4a4", accent: none, outline: "#c8962a", weight: 0.7,
         when: [{only: {role: villain}, shape: ellipse, box: [50%-56, 50%-56, 112, 112]}]}
      - {id: medallion, color: owner, accent: back_edge}
      - {id: banner, shape: ribbon, box: [50%-67, 50%-92, 134, 23], color: back_edge, accent: none, outline: owner, weight: 1,
         when: [{only: {role: villain}, shape: barbed}]}
      - {id: deck, text: "{deck}", in: banner, box: [11, 2, 100%-22, 100%-4], font: title, size: [6pt, 12], color: owner on ground, repeat: turned}

    tuck_box:
      - {id: plaque, color: back_edge}
      - {id: light, remove: true}
      - {id: rays, color: owner 78% white, accent: trim}
      - {id: frame, outline: owner on back_edge 3}
      - {id: laurel, color: trim, outline: trim 45% black}
      - {id: crest, color: owner on back_edge, outline: back_edge}
      - {id: foot, color: back_edge}
      - {id: ribbon, color: back_edge, outline: owner on back_edge 3}
      - {id: name, color: owner on ground}
