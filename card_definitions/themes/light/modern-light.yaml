# The back is in printed decks, and must never change.
themes:
  - name: modern-light
    extends: modern
    description: Modern, with backs that take little ink.
    colors: {back_edge: "#ffffff"}
    when:
      # Only a front has a variant, and the dark ones are mixed from this colour.
      - {only: {variant: [1, 2, 3]}, colors: {back_edge: "#1c1d26"}}

    back:
      - {id: field, shape: rectangle, radius: 8, box: [6+7pt, 6+7pt, 100%-12-14pt, 100%-12-14pt], before: burst}
      - {id: pattern, part: rings, clip: field, box: [50%-170, 50%-170, 340, 340], count: 28, radius: 49, weight: 3.4, color: "#85bcff", before: burst,
         when: [{only: {role: villain}, part: lattice, box: [50%-120, 50%-168, 240, 336], count: 20, color: "#ffa3a1"}]}
      - {id: burst, shape: ellipse, box: [50%-46, 50%-46, 92, 92], color: back_edge, accent: none,
         when: [{only: {role: villain}, box: [50%-57, 50%-57, 114, 114]}]}
      - {id: medallion, color: owner, accent: owner 90% white}
      - {id: banner, shape: rectangle, radius: 12, box: [50%-62, 50%-95, 124, 24], color: owner, accent: none, outline: back_edge, weight: 2.5}
      - {id: deck, text: "{deck}", in: banner, box: [9, 2, 100%-18, 100%-4], font: title, size: [6pt, 13], color: white on ground, repeat: turned}

    tuck_box:
      - {id: band, color: back_edge}
      - {id: pattern, color: owner 68% white, count: 24, weight: 4}
      - {id: crest, color: owner on back_edge, outline: back_edge, weight: 4}
      - {id: name, color: text on ground}
      - {id: deck, color: owner on ground}
