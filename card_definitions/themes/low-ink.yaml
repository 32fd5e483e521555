# The back is in printed decks, and must never change.
themes:
  - name: low-ink
    description: Lines on white, for the printer's sake.
    for_printer: true
    documents: outline
    colors:
      edge: "#ffffff"
      paper: "#ffffff"
      text: "#1a1a1f"
      trim: main
      back_edge: "#ffffff"
      ink: main on paper 5.5
      faint: trim 55% paper
      plate_fill: paper
    when:
      - {only: {trait: Fumble}, colors: {plate_fill: text}}

    front:
      - {id: card, color: edge}
      - id: window
        shape: niche
        in: safe
        box: [-1, -1, 100%+2, 100%-83]
        tight: [-1, -1, 100%+2, 68-23pt]
        color: paper
        when: &windows
          - {only: {type: starter}, unless: {has: long_text}, shape: arch, weight: 0.5}
          - {only: {type: condition}, shape: ruin, weight: 1.5}
          - {only: {type: villain}, shape: horned, weight: 2.2}
          - {only: {type: standing}, shape: ellipse, weight: 2.6}
      # The window is shared out: the picture above and the number's plinth below or, over long text, side by side.
      - id: picture-zone
        shape: rectangle
        in: window
        box: [0, 0, 100%, 100%-53]
        when:
          - {only: {has: long_text}, box: [66, 0, 100%-66, 100%], tight: [68+31pt, 0, 100%-68-31pt, 100%]}
          - {only: {type: [handout, standing]}, box: [0, 0, 100%, 100%], tight: [0, 0, 100%, 100%]}
      - id: crest
        shape: rectangle
        in: picture-zone
        box: [50%-47, 4, 94, 100%-7]
        when:
          - {only: {type: [condition, villain]}, box: [50%-47, 7, 94, 100%-10]}
          - {only: {has: long_text}, box: [5, 14, 100%-12, 100%-20], tight: [3, 7, 100%-24, 100%-10]}
          - {only: {type: handout}, box: [50%-58, 12%, 116, 76%], tight: [50%-20, 3, 40, 100%-6]}
          - {only: {type: standing}, box: [50%-50, 15%, 100, 70%], tight: [50%-20, 3, 40, 100%-6]}
      - {id: hills, part: grass, in: picture-zone, clip: window, box: [0, 100%-15, 100%, 15], color: faint, count: 44, only: {type: starter}}
      - id: pattern
        part: engraving
        in: crest
        clip: window
        box: [50%-110, 50%-110, 220, 220]
        radius: 50
        count: 44
        weight: 0.55
        color: faint
        only: {type: upgrade}
        unless: {has: long_text}
        when:
          - {only: {source: Spell}, part: stars, in: picture-zone, box: [4, 4, 100%-8, 100%-8], count: 22, radius: 4}
          - {only: {source: Item}, part: rings, count: 9, radius: 46, weight: 0.25}
      - {id: kind-rings, part: rings, in: crest, clip: window, box: [50%-100, 50%-100, 200, 200], count: 5, radius: 62, weight: 0.4, color: faint, only: {has: kind}}
      - {id: emblem, icon: "{icon}", in: crest, color: ink 20% paper, outline: paper, unless: {has: art}}
      - {id: art, part: art, in: picture-zone, clip: window, only: {has: art}}
      - id: number-plinth
        shape: rectangle
        in: window
        clip: window
        box: [-2, 100%-53, 100%+4, 57]
        color: paper
        outline: trim
        weight: 0.6
        unless: {type: [handout, standing]}
        when:
          - {only: {has: long_text}, box: [-2, -2, 68, 100%+6], tight: [-2, -2, 70+31pt, 100%+6]}
          - {only: {has: full_art}, color: none, outline: none}
      # Types differ in pattern and weight, since many printers have only black.
      - {id: condition-hatching, part: stripes, in: window, clip: window, box: [0, 100%-53, 100%, 53], count: 11, weight: 2.2, color: ink,
         only: {type: condition}, unless: {has: full_art},
         when: [{only: {has: long_text}, box: [0, 100%-66, 66, 66], tight: [4+31pt, 100%-68+23pt, 64, 68-23pt], count: 5},
           {only: {type: standing}, box: [0, 86%, 100%, 14%], tight: [0, 86%, 100%, 14%], count: 11}]}
      - {id: frame, shape: niche, in: window, box: [0, 0, 100%, 100%+2.5], outline: trim, weight: 1, unless: {has: full_art}, when: *windows}

      - id: setting
        shape: rectangle
        in: window
        box: [50%-31, 100%-50.5, 62, 47]
        when:
          - {only: {type: starter}, box: [50%-33, 100%-50, 66, 56]}
          - {only: {trait: [Boost, Vanguard, Fumble]}, box: [50%-37, 100%-51.5, 74, 48.5]}
          - {only: {trait: Boost}, unless: {trait: [Vanguard, Fumble]}, box: [50%-34, 100%-51.5, 68, 48.5]}
          - {only: {has: full_art}, box: [0, 100%-46, 56, 43]}
          - {only: {has: long_text}, box: [4, 100%-62, 58, 56], tight: [8+31pt, 100%-66+23pt, 56, 64-23pt]}
          - {only: {has: long_text, trait: [Boost, Vanguard, Fumble]}, box: [1, 100%-62, 64, 58], tight: [4+31pt, 100%-67+23pt, 64, 66-23pt]}
      - id: spray
        part: laurel
        in: setting
        box: [100%+2, 6%, 48%, 90%]
        repeat: mirrored
        color: paper
        outline: trim
        only: {type: [upgrade, villain]}
        unless: {has: [full_art, long_text]}
        when:
          - {only: {type: villain}, part: bat-wing, box: [100%-2, 4%, 70%, 88%]}
          - {only: {rarity: [rare, legendary], type: upgrade}, part: wing, box: [100%, 4%, 62%, 86%]}
          - {only: {trait: [Boost, Vanguard, Fumble]}, box: [100%, 10%, 40%, 86%]}
          - {only: {type: standing}, in: window, part: laurel, box: [74%, 46%, 25%, 54%]}
      - id: plate
        shape: shield
        in: setting
        color: plate_fill
        outline: trim
        weight: 1.2
        unless: {type: [handout, standing]}
        when:
          - {only: {type: starter}, shape: scooped, radius: 9%, weight: 0.6}
          - {only: {type: condition}, shape: shard}
          - {only: {type: villain}, shape: barbed, radius: 7%, weight: 1.8}
          - {only: {trait: Boost}, shape: star, count: 12, radius: 10%, weight: 2}
          - {only: {trait: [Vanguard, Fumble]}, shape: arrow, radius: 36%, weight: 1.4}
          - {only: {trait: Fumble}, turn: 180, outline: plate_fill}
      - {id: boost, shape: star, count: 12, radius: 12%, in: setting, box: [27%, 59%, 46%, 36%], color: paper, outline: trim,
         only: {trait: Boost}, when: [{only: {trait: Fumble}, box: [27%, 47%, 46%, 36%]}, {unless: {trait: [Vanguard, Fumble]}, color: none, outline: none}]}
      - {id: order, text: "{order}", in: setting, box: [14%, 26%, 72%, 33%], font: number, size: [6pt, 30], caps: true,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {trait: Fumble}, box: [14%, 11%, 72%, 35%], color: paper on ground}]}
      - id: number
        part: number
        in: setting
        box: [13%, 12%, 74%, 76%]
        when:
          - {only: {type: starter}, box: [12%, 11%, 76%, 64%]}
          - {only: {type: upgrade}, box: [14%, 10%, 72%, 74%]}
          - {only: {trait: Vanguard}, box: [35%, 66%, 30%, 21%]}
          - {only: {trait: Fumble}, box: [35%, 54%, 30%, 21%]}
          - {only: {trait: Fumble}, unless: {trait: Boost}, color: paper on ground}
          - {only: {trait: Boost}, unless: {trait: [Vanguard, Fumble]}, box: [17%, 21%, 64%, 58%]}

      - {id: foot, shape: rectangle, in: safe, box: [-3, 100%-20, 100%+6, 23], radius: 4, color: edge, only: {has: full_art}}
      - id: panel
        shape: scooped
        radius: 4
        in: safe
        box: [-1, 100%-67, 100%+2, 56]
        tight: [-1, 66, 100%+2, 100%-77]
        color: paper
        outline: trim
        weight: 0.7
        when:
          - {only: {type: [starter, handout]}, shape: rectangle, weight: 0.5}
          - {only: {type: condition}, shape: chipped, radius: 1.8}
          - {only: {type: villain}, shape: bevelled}
      - id: ribbon
        shape: ribbon
        radius: 5
        in: safe
        box: [-4, 100%-85.5, 100%+8, 20]
        tight: [-4, 66-23pt, 100%+8, 23pt+1.5]
        color: paper
        outline: trim
        weight: 0.9
        when:
          - {only: {type: [starter, handout]}, shape: rectangle, radius: 6, weight: 0.5}
          - {only: {type: condition}, shape: bevelled, radius: 3}
          - {only: {type: villain}, radius: -5}
          - {only: {type: villain}, unless: {has: blank}, color: ink}
      - {id: gem, shape: star, count: 4, radius: 2.2, in: ribbon, box: [100%-13, 50%-4.5, 7, 9], repeat: mirrored, color: trim,
         only: {rarity: [uncommon, rare, legendary]}, when: [{only: {rarity: rare}, count: 6}, {only: {rarity: legendary}, count: 9},
           {only: {type: villain}, color: paper}]}
      - {id: title, text: "{name}", in: ribbon, box: [13.5, 0.7, 100%-27, 100%-1.4], font: title, size: [7pt, 12.5],
         when: [{only: {type: villain}, unless: {has: blank}, color: paper on ground}]}
      - {id: rules, part: rules, in: panel, box: [5.5, 3.8, 100%-11, 100%-6], tight: [5.5, 3, 100%-11, 100%-5.2], size: [7pt, 9.5], accent: ink on ground,
         when: [{only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [5.5, 29, 100%-11, 100%-33], tight: [5.5, 29, 100%-11, 100%-31]}]}
      - {id: gauge, part: gauge, in: panel, box: [14, 17, 100%-28, 8], weight: 0.8, radius: 4, color: ink, accent: paper 18% main, only: {type: starter}, unless: {has: [text, flavor, blank]},
         when: [{only: {role: villain}, box: [14, 20, 100%-28, 8]}]}
      - {id: footer, part: footer, in: safe, box: [3, 100%-9.8, 100%-6, 9.6]}

      - {id: corner-plate, shape: rectangle, in: safe, box: [-3, -3, 29, 20], radius: 4, color: edge, only: {has: full_art}, unless: {type: [handout, standing]}}
      - {id: corner-flag, shape: rectangle, in: safe, box: [-3, -3, 6+31pt, 23+6pt], radius: 3, color: plate_fill, outline: trim, only: {trait: [Vanguard, Fumble]}}
      - {id: corner-order, text: "{order}", in: corner-flag, box: [3, 3+1.3pt, 100%-6, 2+5pt], font: number, size: [6pt, 10], caps: true, only: {trait: [Vanguard, Fumble]},
         when: [{only: {trait: Fumble}, color: paper on ground}]}
      - {id: corner, part: number, in: safe, box: [0.5, 0.5, 22, 13], when: [{only: {trait: [Vanguard, Fumble]}, in: corner-flag, box: [3, 100%-15, 100%-6, 11]},
         {only: {trait: Fumble}, color: paper on ground}]}
      - id: mark
        icon: chevrons
        in: safe
        box: [100%-18, 1, 14, 14]
        color: ink
        when:
          - {only: {type: starter}, icon: hourglass}
          - {only: {type: condition}, icon: blood}
          - {only: {type: villain}, icon: skull}
          - {only: {type: handout}, icon: feather}
          - {only: {has: kind}, icon: "{icon}"}
          - {only: {type: standing}, icon: pin}
          - {only: {has: full_art}, outline: edge}

    back:
      - {id: burst, part: starburst, accent: back_edge, outline: player_back on back_edge,
         when: [{only: {role: villain}, part: spikes, outline: villain_back on back_edge}]}
      - {id: medallion, part: compass, color: player_back on back_edge, accent: back_edge,
         when: [{only: {role: villain}, part: eye, color: villain_back on back_edge}]}
      - {id: banner, part: banner, repeat: turned, color: player_back on back_edge, accent: back_edge,
         when: [{only: {role: villain}, color: villain_back on back_edge}]}

    tuck_box:
      - {id: plaque, shape: scooped, radius: 9, box: [9, 26, 100%-18, 100%-35], outline: owner, weight: 1.1, when: [{only: {type: handout}, box: [12, 12, 100%-24, 100%-24]}]}
      - {id: crest-place, shape: rectangle, in: plaque, box: [26%, 12%, 48%, 44%]}
      - {id: laurel, part: laurel, in: crest-place, box: [90%, 26%, 48%, 86%], repeat: mirrored, color: back_edge, outline: owner}
      - {id: crest, icon: winged-sword, in: crest-place, color: owner on back_edge 3,
         when: [{only: {role: villain}, icon: crowned-skull}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: ribbon, shape: ribbon, in: plaque, box: [-6, 65%, 100%+12, 18%], color: back_edge, outline: owner, weight: 1.1}
      - {id: name, text: "{owner}", in: ribbon, box: [14, 2, 100%-28, 100%-4], font: title, size: [6pt, 21], when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: plaque, box: [14, 86%, 100%-28, 10%], font: title, size: [6pt, 10], color: owner on ground, only: {has: owner}}
