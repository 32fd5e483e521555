themes:
  - name: signal
    description: Science fiction. A viewscreen, a numeral and a gauge, on graphite.
    documents: plain
    colors:
      edge: "#14181e"
      paper: "#eaf3f7"
      text: "#10151b"
      trim: "#a9c7d6"
      starter: "#7fa6bd to #bfe4f5"
      upgrade: "#12b5d6"
      condition: "#ffb21f"
      hazard: "#ffb21f"
      villain: "#e0262f"
      handout: "#5fd6a0"
      back_edge: "#14181e"
      player_back: "#12b5d6"
      villain_back: "#f0353d"
      card: edge
      screen: main
      trace: screen 16% black
      emblem: edge
      plate: edge
      figure: main 25% white
      panel: edge 7% paper
      ink: paper
      light: main
    when:
      - {only: {type: starter, role: villain}, colors: {main: "#d9555c to #ff6b57"}}
      - {only: {has: kind}, colors: {main: handout on edge 6}}
      - {only: {type: [starter, handout]}, colors: {screen: edge 13% main, trace: edge 32% main, emblem: main 35% white, plate: main 45% white, figure: edge}}
      - {only: {type: starter, role: villain}, colors: {emblem: main 10% white, plate: main 8% white}}
      - {only: {type: upgrade}, colors: {screen: main 38% black, trace: main 24% black, emblem: paper}}
      - {only: {type: upgrade, source: Spell}, colors: {screen: "main 55% #4a4cf0 25% black", trace: "main 55% #4a4cf0 8% black"}}
      - {only: {type: upgrade, source: Item}, colors: {screen: "main 55% #0fbf8f 42% black", trace: "main 55% #0fbf8f 30% black"}}
      - {only: {type: villain}, colors: {card: main 12% black, screen: edge, trace: edge 24% main, emblem: main 12% white, plate: card, figure: white, panel: paper, ink: text, light: white}}
      - {only: {trait: Boost}, colors: {plate: paper, figure: edge}}
      - {only: {has: kind}, colors: {card: handout 62% black on white 9, screen: handout, trace: handout 22% main 14% black, emblem: handout 90% white on screen 6, panel: edge}}
      - {only: {type: standing}, colors: {card: paper 10% main, panel: edge, ink: paper, light: main 25% black}}
      - {only: {has: blank}, colors: {plate: paper, panel: paper, ink: text}}
    fonts:
      title: Oxanium_700Bold
      number: Oxanium_700Bold
      text: IBMPlexSans_400Regular
      bold: IBMPlexSans_600SemiBold
      italic: IBMPlexSans_400Regular_Italic
      bold_italic: IBMPlexSans_600SemiBold_Italic
    labels:
      starter_titles: [Dead Battery, Cargo Crane, Crawler, Fuel Tender, Loader Arm, Sentry, Spacewalker, Survey Drone, Radar Sweep, Strider,
        Satellite, Shuttle, Jetpack, Scout Ship, Afterburner, Interceptor, Starfighter, Comet, Laser, Teleport]
      villain_titles: [Dormant Egg, Infestation, Contagion, Husk, Siege Engine, Turret, Watcher, War Mech, Replicant, Stalker,
        Kill Sat, Hive Drone, Abductor, Skitterer, Hive Mind, Gunship, Warhead, Meteor, Death Ray, World Ender]
    emblems:
      starters: [battery-25, cargo-crane, tracked-robot, fuel-tank, mechanical-arm, vintage-robot, astronaut-helmet, delivery-drone, radar-sweep, battle-mech,
        satellite, space-shuttle, jetpack, scout-ship, rocket-flight, interceptor-ship, starfighter, comet, ray-gun, teleport]
      villain_starters: [alien-egg, infested-mass, virus, cracked-alien-skull, battle-tank, walking-turret, cyber-eye, missile-mech, android-mask, mecha-head,
        defense-satellite, alien-bug, ufo, spider-bot, alien-stare, heavy-fighter, missile-swarm, burning-meteor, laser-blast, exploding-planet]
      upgrade: processor
      condition: radioactive
      villain: alien-skull
      handout: cargo-crate

    front:
      - {id: card, color: card}
      # The picture has the screen to itself. A standing card is pale, and its screen stands on a dock.
      - id: screen
        shape: bevelled
        radius: 9
        in: safe
        box: [55, -1, 100%-54, 100%-87]
        tight: [55, -1, 100%-54, 72-23pt]
        color: screen
        when:
          - {only: {type: handout}, box: [-1, -1, 100%+2, 100%-87], tight: [-1, -1, 100%+2, 72-23pt]}
          - {only: {type: standing}, radius: 28%, box: [8, 0, 100%-16, 100%-99], tight: [8, 0, 100%-16, 63-23pt]}
      - {id: crest, shape: rectangle, in: screen, box: [5, 5, 100%-10, 100%-10], when: [{only: {type: [handout, standing]}, box: [12%, 12%, 76%, 76%], tight: [12%, 8%, 76%, 84%]}]}
      - id: pattern
        part: grid
        in: screen
        clip: screen
        color: trace
        count: 12
        weight: 0.5
        when:
          - {only: {type: upgrade}, part: chevrons, count: 7, weight: 14, radius: 60}
          - {only: {type: upgrade, variant: 2}, count: 14, weight: 4}
          - {only: {type: upgrade, variant: 3}, count: 4, weight: 30}
          - {only: {type: condition}, part: glitch, count: 44, weight: 9, accent: main 45% white}
          - {only: {type: condition, variant: 2}, count: 47}
          - {only: {type: condition, variant: 3}, count: 51}
          - {only: {type: villain}, part: halftone, count: 15}
      - {id: sweep, part: rings, in: crest, clip: screen, box: [50%-74, 50%-74, 148, 148], count: 3, radius: 54, weight: 0.6, color: trace 30% main,
         only: {type: [starter, villain, handout]}, unless: {has: long_text}}
      - {id: ghost, icon: "{icon}", in: crest, box: [-3.5, 0, 100%, 100%], color: villain, only: {type: condition}, unless: {has: art}}
      - {id: emblem, icon: "{icon}", in: crest, color: emblem, outline: screen, weight: 2.2%, unless: {has: art}, when: [{only: {type: condition}, outline: none}]}
      - {id: art, part: art, in: screen, clip: screen, only: {has: art}}
      - {id: frame, shape: bevelled, radius: 9, in: screen, outline: main, weight: 0.8, only: {type: [starter, upgrade, handout, standing]}, unless: {has: full_art},
         when: [{only: {type: standing}, radius: 28%, outline: edge, weight: 3}]}
      - {id: dock, path: M22 0H78L84 45H97L100 100H0L3 45H16Z, in: screen, box: [-9, 100%, 100%+18, 11], tight: [-9, 100%, 100%+18, 8], color: edge, outline: card, weight: 0.5, only: {type: standing}}

      # The column beside it has the numeral, over a gauge, a Vanguard's arrow or a Fumble's hazard stripes.
      - {id: column, shape: rectangle, in: safe, box: [-1, -1, 52, 100%-87], tight: [-1, -1, 52, 72-23pt]}
      - {id: rail, shape: bevelled, radius: 4, in: column, box: [-2, -2, 100%+4, 100%+6], color: card, only: {has: full_art}, unless: {type: [handout, standing]},
         when: [{unless: {trait: [Vanguard, Fumble]}, box: [-2, -2, 100%+4, 70], tight: [-2, -2, 100%+4, 100%+4]}]}
      - {id: gauge, part: gauge, in: column, box: [50%-12, 70, 24, 100%-70], weight: 1.6, color: light 12% card, accent: card 12% paper,
         unless: {type: [handout, standing]}, when: [{only: {type: villain}, color: light, accent: card 35% black}, {only: {has: full_art}, box: [0, 72, 6, 100%-72]},
           {only: {has: long_text}, box: [100%-5, 0, 5, 100%], weight: 0.8}, {only: {trait: [Vanguard, Fumble]}, color: none, accent: none}]}
      - id: setting
        shape: rectangle
        in: column
        box: [0, 0, 100%, 66]
        when:
          - {only: {has: long_text}, box: [0, 0, 100%-8, 54], tight: [0, 0, 100%-8, 100%]}
          - {only: {trait: [Vanguard, Fumble]}, box: [0, 22, 100%, 42]}
          - {only: {trait: [Vanguard, Fumble], has: long_text}, box: [0, 0, 100%, 44], tight: [0, 0, 100%, 56%]}
      - {id: flag, shape: rectangle, in: column, box: [0, 67, 100%, 100%-67], when: [{only: {has: long_text}, box: [0, 47, 100%, 100%-47], tight: [0, 56%+2, 100%, 44%-2]}]}
      - {id: arrow, path: M50 0L100 20V100H0V20Z, in: flag, color: paper, only: {trait: Vanguard}}
      - {id: barb, path: M50 0L100 62V100L50 38L0 100V62Z, in: arrow, box: [14%, 6%, 72%, 20%], color: main 20% black, only: {trait: Vanguard}, unless: {has: long_text}}
      - {id: hazard, shape: rectangle, in: flag, color: hazard, only: {trait: Fumble}}
      - {id: hazard-stripes, part: stripes, in: hazard, color: edge, count: 4, only: {trait: Fumble}}
      - {id: hazard-plate, shape: rectangle, in: hazard, box: [9, 7, 100%-18, 100%-14], color: edge, outline: hazard, weight: 1.5, only: {trait: Fumble},
         when: [{only: {has: long_text}, box: [0.7, 50%-10, 100%-1.4, 20], tight: [0.7, 0.7, 100%-1.4, 100%-1.4]}]}
      - {id: order, text: "{order}", in: arrow, box: [14%, 25%, 72%, 72%], turn: -90, font: title, size: [6pt, 30], caps: true, only: {trait: [Vanguard, Fumble]}, unless: {has: long_text},
         when: [{only: {trait: Fumble}, in: hazard-plate, box: [2, 4, 100%-4, 100%-8], color: paper on ground}]}
      - {id: corner-order, text: "{order}", in: column, box: [1, 1, 100%-1, 20], font: title, size: [6pt, 22], caps: true, color: paper on ground, only: {trait: [Vanguard, Fumble]},
         when: [{only: {has: long_text}, in: arrow, box: [2, 20%, 100%-4, 78%], size: [6pt, 16], color: text on ground},
           {only: {trait: Fumble, has: long_text}, in: hazard-plate, box: [2, 1.5, 100%-4, 100%-3], color: paper on ground}]}
      - id: plate
        path: M0 0H100V84L84 100H0Z
        in: setting
        color: plate
        outline: light
        weight: 0.8
        unless: {type: [handout, standing]}
        when:
          - {only: {type: condition}, path: M0 0H100V22H96V34H100V64H96V90H84V100H40V95H22V100H0Z}
          - {only: {type: villain}, path: M0 0H100V78L88 90V100L78 94H0Z}
          - {only: {trait: Boost}, path: M8 0H92L100 8V70L92 78H73V100H63V78H37V100H27V78H8L0 70V8Z, outline: none}
      - id: number
        part: number
        in: setting
        box: [9%, 10%, 82%, 77%]
        color: figure on ground
        when:
          - {only: {trait: [Vanguard, Fumble]}, box: [22%, 14%, 56%, 70%]}
          - {only: {trait: Boost}, box: [7%, 11%, 86%, 57%]}

      - {id: foot, shape: bevelled, radius: 5, in: safe, box: [-3, 100%-87, 100%+6, 90], tight: [-3, 72-23pt, 100%+6, 100%-69+23pt], color: card, only: {has: full_art}}
      - {id: heading, shape: rectangle, in: safe, box: [0, 100%-86, 100%, 19], tight: [0, 72-23pt, 100%, 23pt], when: [{only: {has: blank}, color: paper}]}
      - {id: tick, shape: rectangle, in: heading, box: [-1, 50%-5, 3, 10], color: light}
      - {id: title, text: "{name}", in: heading, box: [6, 0, 100%-6, 100%], font: title, size: [7pt, 13.5], caps: true, align: left, color: paper on ground,
         when: [{only: {type: standing}, color: text on ground}]}
      - {id: panel, shape: bevelled, radius: 3, in: safe, box: [-1, 100%-66, 100%+2, 54.5], tight: [-1, 72.5, 100%+2, 100%-84], color: panel}
      - {id: rules, part: rules, in: panel, box: [6, 2, 100%-9.5, 100%-4], size: [8, 9], align: left, color: ink on ground, accent: main 20% white on ground 6,
         when: [{only: {has: long_text}, size: [7pt, 9]}, {only: {type: handout}, size: [7pt, 9]},
           {only: {type: villain}, accent: main on ground 5.5},
           {only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [6.5, 3, 100%-11, 3+18pt]},
           {only: {type: starter, role: villain}, unless: {has: [text, flavor, blank]}, box: [6.5, 39, 100%-11, 100%-41]}]}
      - {id: scope, part: grid, in: panel, box: [6.5, 7+18pt, 100%-13, 100%-13-18pt], count: 20, weight: 0.4, color: panel 16% main,
         only: {type: starter}, unless: {has: [text, flavor, blank]}, when: [{only: {role: villain}, box: [6.5, 8, 100%-13, 30]}]}
      - id: telemetry
        path: M0 55H14L16 40L18 68L21 8L24 94L27 42L29 55H48L50 44L52 64L55 24L58 82L60 55H80L82 46L84 62L86 55H100
        in: scope
        outline: main
        weight: 1
        only: {type: starter}
        unless: {has: [text, flavor, blank]}
        when:
          - {only: {variant: 2}, path: M0 50C4 50 5 34 9 34S14 72 19 72S24 14 30 14S36 90 42 90S48 10 54 10S60 84 66 84S71 28 76 28S81 64 86 64S92 50 100 50}
          - {only: {variant: 3}, path: M0 78H10V22H18V78H24V22H28V78H44V22H58V78H63V22H67V78H78V22H90V78H100}
      - {id: pips, part: stripes, in: panel, box: [100%-22, 100%-2.5, 16, 2.5], count: 3, color: main, only: {rarity: [uncommon, rare, legendary]},
         when: [{only: {rarity: rare}, box: [100%-42, 100%-2.5, 36, 2.5], count: 7}, {only: {rarity: legendary}, box: [6, 100%-2.5, 100%-12, 2.5], count: 30, color: hazard}]}
      - {id: footer, part: footer, in: safe, box: [0.5, 100%-9.8, 100%-1, 9.6], size: [6pt, 6.2], align: left, color: trim on ground,
         when: [{only: {type: villain}, color: white on ground}, {only: {has: kind}, color: paper on ground}, {only: {type: standing}, color: text on ground}]}

    back:
      - {id: hull, path: M22 0H78L100 16V38L94 42V58L100 62V84L78 100H22L0 84V62L6 58V42L0 38V16Z, box: [8+7pt, 8+7pt, 100%-16-14pt, 100%-16-14pt], color: owner 84% back_edge}
      - {id: pattern, part: grid, clip: hull, box: [50%-180, 50%-180, 360, 360], count: 30, weight: 0.4, color: owner 66% back_edge,
         when: [{only: {role: villain}, part: rays, count: 36, color: owner 76% back_edge}]}
      - {id: orbits, part: rings, clip: hull, box: [50%-100, 50%-100, 200, 200], count: 5, radius: 62, weight: 0.7, color: owner 40% back_edge}
      - {id: dial, shape: ellipse, box: [50%-54, 50%-54, 108, 108], color: back_edge, outline: owner, weight: 1.6,
         when: [{only: {role: villain}, shape: star, count: 6, radius: 16, box: [50%-64, 50%-64, 128, 128]}]}
      - {id: ticks, part: rays, in: dial, clip: dial, box: [5%, 5%, 90%, 90%], count: 40, color: owner 30% back_edge, only: {role: player}}
      - {id: hub, shape: ellipse, box: [50%-44, 50%-44, 88, 88], color: back_edge, only: {role: player}}
      - {id: orbit, shape: ellipse, box: [50%-41, 50%-14, 82, 28], turn: -30, outline: paper, weight: 2, repeat: mirrored, only: {role: player}}
      - {id: upright-orbit, shape: ellipse, box: [50%-14, 50%-41, 28, 82], outline: owner, weight: 2, only: {role: player}}
      - {id: lens, path: M0 50L28 0H72L100 50L72 100H28Z, box: [50%-42, 50%-21, 84, 42], color: owner, only: {role: villain}}
      - {id: core, shape: ellipse, box: [50%-8, 50%-8, 16, 16], color: paper,
         when: [{only: {role: villain}, box: [50%-17, 50%-17, 34, 34], color: back_edge}]}
      - {id: pupil, shape: star, count: 2, radius: 4, box: [50%-8, 50%-15, 16, 30], color: paper, only: {role: villain}}
      - {id: tab, path: M8 0H92L100 50L92 100H8L0 50Z, box: [50%-62, 50%-93, 124, 22], color: owner, outline: back_edge, weight: 2.5, repeat: turned}
      - {id: deck, text: "{deck}", in: tab, box: [10, 2, 100%-20, 100%-4], font: title, size: [6pt, 11.5], caps: true, color: back_edge on ground, repeat: turned}

    tuck_box:
      - {id: screen, shape: bevelled, radius: 12, box: [10, 26, 100%-34, 60%], color: owner 72% back_edge, outline: owner, weight: 1,
         when: [{only: {type: handout}, box: [10, 10, 100%-34, 66%]}]}
      - {id: pattern, part: grid, in: screen, clip: screen, count: 12, weight: 0.5, color: owner 45% back_edge}
      - {id: sweep, part: rings, in: screen, clip: screen, box: [50%-80, 50%-80, 160, 160], count: 3, radius: 60, weight: 0.7, color: owner}
      - {id: crest, icon: ringed-planet, in: screen, box: [17%, 17%, 66%, 66%], color: paper, outline: owner 72% back_edge, weight: 2.5,
         when: [{only: {role: villain}, icon: alien-skull}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: bars, part: gauge, in: screen, box: [100%+5, 0, 9, 100%], weight: 2, accent: owner}
      - {id: name, text: "{owner}", in: safe, box: [2, 75%, 100%-4, 16%], font: title, size: [6pt, 28], caps: true, align: left, color: paper on ground,
         when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: safe, box: [2, 91%, 100%-4, 7%], font: title, size: [6pt, 10], caps: true, align: left, color: owner 30% white on ground, only: {has: owner}}
