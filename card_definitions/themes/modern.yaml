# The back is in printed decks, and must never change.
themes:
  - name: modern
    description: Flat colour and bold type, ranged left.
    documents: plain
    colors:
      edge: "#ffffff"
      paper: "#f0f0f3"
      text: "#1a1a1f"
      trim: "#1a1a1f"
      starter: "#3f7d3a to #0f7f78 to #4c6584 to #8a5a6b to #b85c0c"
      upgrade: "#1463e0"
      condition: "#f59a12"
      villain: "#d81f33"
      handout: "#0f7f78"
      back_edge: "#1c1d26"
      player_back: "#1463e0"
      villain_back: "#d81f33"
      card: edge
      field: main
      shade: field 16% black
      emblem: field 86% white on field 3
      shadow: field 30% black
      plate: edge
      panel: paper
      column_fill: main 58% black
    when:
      - {only: {type: starter, role: villain}, colors: {main: "starter 75% #4a3f4a"}}
      - {only: {type: starter}, colors: {field: main 72% white, shade: main 62% white, shadow: main 42% white, emblem: main 42% black, plate: main, column_fill: main 88% white}}
      - {only: {type: upgrade}, colors: {field: main 14% black, shade: field 9% white}}
      - {only: {type: upgrade, source: Spell}, colors: {main: "upgrade 50% #6d35e0"}}
      - {only: {type: upgrade, source: Item}, colors: {main: "upgrade 50% #00809a"}}
      - {only: {type: condition}, colors: {field: "main 62% #ffe45c", shade: field 45% main, shadow: "main 60% #d9500a", emblem: text on field 3, column_fill: main}}
      - only: {type: villain}
        unless: {has: blank}
        colors: {card: back_edge, panel: back_edge 7% white, field: main 62% black, shade: main 48% black, shadow: main 84% black, emblem: main 30% white, plate: main, column_fill: main 86% black}
      - {only: {type: handout}, colors: {field: main, shade: field 14% white}}
      - {only: {type: starter, role: villain}, colors: {field: main 62% white, shade: main 50% white, emblem: main 72% black, plate: villain 40% black}}
      - {only: {has: kind}, colors: {panel: main 91% white}}
      - {only: {trait: Boost}, colors: {plate: edge}}
      - {only: {trait: Vanguard}, colors: {plate: "#ffe03d"}}
      - {only: {trait: Fumble}, colors: {plate: back_edge 30% black}}
      - {only: {has: blank}, colors: {plate: edge}}
    fonts:
      title: SourceSans3_900Black
      number: SourceSans3_900Black
      text: SourceSans3_400Regular
      bold: SourceSans3_700Bold
      italic: SourceSans3_400Regular_Italic
      bold_italic: SourceSans3_700Bold_Italic

    front:
      - {id: card, color: card, when: [{only: {type: standing}, color: main}]}
      - {id: standing-sheet, shape: rectangle, radius: 6, box: [6pt, 6pt, 100%-12pt, 100%-12pt], color: card, only: {type: standing}}
      - id: band
        shape: rectangle
        box: [0, 9pt+25, 100%, 100%-18pt-94]
        tight: [0, 32pt+1.5, 100%, 67.5-23pt]
        color: field
        when:
          - {only: {type: upgrade}, path: M0 0H100V93L0 100Z}
          - {only: {type: starter}, shape: wavy, count: 9, radius: 5}
          - {only: {type: condition}, shape: zigzag, count: 18, radius: 5}
          - {only: {type: villain}, shape: zigzag, count: 5, radius: 11}
          - {only: {type: standing}, shape: rectangle, radius: 50%, box: [9pt+13, 9pt+25, 100%-18pt-26, 100%-18pt-94], tight: [9pt+13, 32pt+1.5, 100%-18pt-26, 67.5-23pt]}
      # The band is shared out between the picture and the number's column.
      - {id: picture-zone, shape: rectangle, in: band, box: [0, 0, 100%-9pt-60, 100%], when: [{only: {type: [handout, standing]}, box: [0, 0, 100%, 100%]}]}
      - {id: crest, shape: rectangle, in: picture-zone, box: [6pt, 7%, 100%-6pt-5, 82%],
         when: [{only: {type: handout}, box: [20%, 10%, 60%, 80%]}, {only: {type: standing}, box: [13%, 13%, 74%, 74%]}]}
      - id: pattern
        part: rings
        in: crest
        clip: band
        box: [50%-150, 50%-150, 300, 300]
        color: shade
        count: 8
        radius: 0
        weight: 13
        when:
          - {only: {type: upgrade}, part: rays, box: [50%-200, 50%-200, 400, 400], count: 12}
          - {only: {type: upgrade, variant: 2}, part: chevrons, count: 12, weight: 20, radius: 200}
          - {only: {type: upgrade, variant: 3}, part: lattice, in: band, box: [0, 0, 100%, 100%], count: 4}
          - {only: {type: upgrade, source: Spell}, part: rings, in: crest, box: [50%-150, 50%-150, 300, 300], count: 14, radius: 0, weight: 7}
          - {only: {type: upgrade, source: Item}, part: halftone, in: band, box: [0, 0, 100%, 100%], count: 12}
          - {only: {type: condition}, part: stripes, in: band, box: [0, 0, 100%, 100%], count: 5, weight: 18}
          - {only: {type: villain}, shape: star, box: [50%-150, 50%-150, 300, 300], count: 9, radius: 105}
      - {id: shadow, icon: "{icon}", in: crest, clip: band, box: [3%, 3%, 100%, 100%], color: shadow, unless: {has: art}}
      - {id: emblem, icon: "{icon}", in: crest, clip: band, color: emblem, unless: {has: art}}
      - {id: art, part: art, in: picture-zone, clip: band, only: {has: art}}
      - {id: number-column, shape: rectangle, in: band, clip: band, box: [100%-9pt-60, 0, 9pt+60, 100%], color: column_fill, unless: {type: [handout, standing]},
         when: [{only: {has: full_art}, color: none}]}
      - {id: type-mark, icon: chevrons, in: number-column, box: [22, 100%-40, 22, 22], color: column_fill 30% white, only: {type: [starter, upgrade, condition, villain]},
         unless: {has: [long_text, full_art]}, when: [{only: {type: starter}, icon: hourglass, color: main 45% white}, {only: {type: condition}, icon: blood, color: column_fill 45% black},
           {only: {type: villain}, icon: skull, color: main 25% black}, {only: {type: standing}, icon: pin, in: band, box: [-11, 0, 18, 18], color: main}]}
      - {id: rule, shape: rectangle, in: band, box: [0, -0.5, 100%, 2.5], color: main 35% black, unless: {has: full_art}, when: [{only: {type: standing}, color: none}]}

      - id: setting
        shape: rectangle
        in: band
        box: [100%-9pt-55, 10, 56, 60]
        tight: [100%-9pt-56, 6%, 58, 80%]
        when: [{only: {type: starter}, box: [100%-9pt-56, 10, 59, 59]},
               {only: {trait: [Boost, Vanguard, Fumble]}, box: [100%-9pt-58.5, 8, 62, 68], tight: [100%-9pt-60, 1.5, 64, 100%-4]},
               {only: {has: full_art}, box: [100%-9pt-54, 100%-52, 56, 50]}]
      - id: plate-shadow
        shape: rectangle
        radius: 14%
        in: setting
        box: [3.5%, 3.5%, 100%, 100%]
        color: shadow
        unless: {type: [handout, standing]}
        when: &plates
          - {only: {type: starter}, radius: 50%}
          - {only: {type: condition}, shape: bevelled, radius: 22%}
          - {only: {type: villain}, shape: scooped, radius: 12%}
          - {only: {trait: Boost}, shape: star, count: 10, radius: 11%}
          - {only: {trait: [Vanguard, Fumble]}, shape: arrow, radius: 36%}
          - {only: {trait: Fumble}, turn: 180}
      - {id: plate, shape: rectangle, radius: 14%, in: setting, color: plate, outline: shadow, weight: 1.6, unless: {type: [handout, standing]}, when: *plates}
      - {id: keyline, shape: arrow, turn: 180, in: setting, outline: edge, weight: 1.6, only: {trait: Fumble}}
      - {id: boost, shape: star, count: 10, radius: 12%, in: setting, box: [25%, 55%, 50%, 42%], color: edge, outline: text, weight: 0.7,
         only: {trait: Boost}, when: [{only: {trait: Fumble}, box: [25%, 42%, 50%, 42%]}, {unless: {trait: [Vanguard, Fumble]}, color: none, outline: none}]}
      - {id: order, text: "{order}", in: setting, box: [14%, 27%, 72%, 33%], font: number, size: [6pt, 30], caps: true,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {trait: Fumble}, box: [14%, 13%, 72%, 33%], color: edge on ground}]}
      - id: number
        part: number
        in: setting
        box: [9%, 15%, 82%, 70%]
        when:
          - {only: {type: [starter, villain]}, color: edge on ground}
          - {only: {type: starter}, box: [14%, 19%, 70%, 62%]}
          - {only: {trait: Vanguard}, box: [33%, 65%, 34%, 19%], color: text on ground}
          - {only: {trait: Fumble}, box: [33%, 53%, 34%, 19%], color: edge on ground}
          - {only: {trait: Boost}, color: text on ground}
          - {only: {trait: Boost}, unless: {trait: [Vanguard, Fumble]}, box: [16%, 28%, 66%, 44%]}

      - {id: head, shape: rectangle, in: safe, box: [-3, -3, 100%+6, 27], tight: [-3, -3, 100%+6, 23pt+4], radius: 5, color: card, only: {has: full_art}}
      - {id: foot, shape: rectangle, in: safe, box: [-3, 100%-68, 100%+6, 71], tight: [-3, 67, 100%+6, 100%-64], radius: 5, color: card, only: {has: full_art}}
      - {id: chip, shape: rectangle, in: safe, box: [-1, -1, 5+28pt, 22], radius: 5, color: main, unless: {type: [handout, standing]},
         when: [{only: {trait: [Vanguard, Fumble]}, color: plate}, {only: {type: villain, trait: Fumble}, outline: edge}, {only: {has: [long_name, blank]}, color: none, outline: none}]}
      - {id: corner-order, text: "{order}", in: chip, box: [1, 1+1.3pt, 100%-2, 5pt], font: number, size: [6pt, 7.5], caps: true, color: text on ground,
         only: {trait: [Vanguard, Fumble]}, unless: {has: long_name}, when: [{only: {trait: Fumble}, color: edge on ground}]}
      - id: corner
        part: number
        in: chip
        box: [3.5, 4.5, 100%-7, 13]
        color: white on ground
        unless: {has: long_name}
        when:
          - {only: {type: condition}, color: text on ground}
          - {only: {trait: [Vanguard, Fumble]}, box: [3.5, 6.3pt+2.5, 100%-7, 17.8-6.3pt], color: text on ground}
          - {only: {trait: Fumble}, color: edge on ground}
      - id: title
        text: "{name}"
        in: safe
        box: [9+28pt, 0, 100%-9-28pt, 20.5]
        tight: [9+28pt, 0, 100%-9-28pt, 23pt]
        font: title
        size: [7pt, 15]
        align: left
        color: trim on ground 12
        when:
          - {only: {type: [handout, standing]}, box: [1, 0, 100%-2, 20.5], tight: [1, 0, 100%-2, 23pt]}
          - {only: {has: long_name}, box: [1, 0, 100%-2, 20.5], tight: [1, 0, 100%-2, 23pt]}
      - {id: panel, shape: rectangle, radius: 4, in: safe, box: [-1, 100%-65, 100%+2, 54], tight: [-1, 69, 100%+2, 100%-80], color: panel}
      - {id: rules, part: rules, in: panel, box: [6, 2, 100%-11, 100%-3.5], size: [7pt, 10], align: left, color: text on ground 12, accent: main 15% black on ground 5.5,
         when: [{only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [10, 27, 100%-20, 100%-29]},
           {only: {type: starter, role: villain}, unless: {has: [text, flavor, blank]}, box: [10, 33, 100%-20, 100%-35]}]}
      - {id: gauge, part: gauge, in: panel, box: [10, 14, 100%-20, 11], weight: 2, color: main, accent: panel 12% text, only: {type: starter}, unless: {has: [text, flavor, blank]},
         when: [{only: {role: villain}, box: [10, 20, 100%-20, 12], color: plate}]}
      - {id: gem, shape: star, radius: 2, in: band, box: [9pt, 5, 9, 9], color: white, only: {rarity: [uncommon, rare, legendary]}, unless: {has: long_text},
         when: [{only: {rarity: uncommon}, count: 4, radius: 3}, {only: {rarity: rare}, color: "#ffe03d", radius: 2.5}, {only: {rarity: legendary}, color: "#ffe03d", count: 9},
           {only: {type: condition}, color: text}, {only: {type: standing}, box: [100%-3, 3, 11, 11], color: main}]}
      - {id: footer, part: footer, in: safe, box: [1, 100%-9.8, 100%-2, 9.6], align: left, color: text on ground 7}

    back:
      - {id: burst, part: starburst, color: player_back, accent: back_edge, when: [{only: {role: villain}, part: spikes, color: villain_back}]}
      - {id: medallion, part: compass, color: white on player_back, accent: player_back,
         when: [{only: {role: villain}, part: eye, color: white on villain_back, accent: villain_back}]}
      - {id: banner, part: banner, repeat: turned, color: white on player_back, accent: player_back,
         when: [{only: {role: villain}, color: white on villain_back, accent: villain_back}]}

    tuck_box:
      - {id: band, shape: rectangle, box: [0, 0, 100%, 68%], color: owner, when: [{only: {type: handout}, box: [10, 10, 100%-20, 66%], radius: 9}]}
      - {id: crest-place, shape: rectangle, in: band, box: [22%, 22%, 56%, 64%]}
      - {id: pattern, part: rings, in: crest-place, clip: band, box: [50%-150, 50%-150, 300, 300], color: owner 13% white, count: 8, weight: 13}
      - {id: crest, icon: winged-sword, in: crest-place, color: white on owner 3,
         when: [{only: {role: villain}, icon: crowned-skull}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: name, text: "{owner}", in: safe, box: [4, 73%, 100%-8, 17%], font: title, size: [6pt, 30], align: left, color: edge on ground,
         when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: safe, box: [4, 90%, 100%-8, 8%], font: bold, size: [6pt, 11], align: left, color: owner 50% white on ground, only: {has: owner}}
