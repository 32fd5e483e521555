themes:
  - name: vista
    description: Art first. A landscape, with the number in the sun.
    documents: plain
    colors:
      edge: "#f7f0df"
      paper: "#f7f0df"
      text: "#26211f"
      trim: "#f2bf4b"
      starter: "#5d8a94 to #5a927c to #6c9460 to #97995a"
      upgrade: "#2450a8"
      condition: "#a97c2c"
      villain: "#b8331c"
      handout: "#6d6aa0"
      back_edge: "#1b2a3a"
      player_back: "#2f6f8f"
      villain_back: "#a82e1c"
      sky: main 52% white
      haze: paper 20% trim
      land: main 68% black
      sun: "#fffaf0"
      figure: land
      panel: paper
      ink: text
    when:
      - {only: {type: starter, role: villain}, colors: {main: "#4f4660 to #69404c", sky: main 8% black, haze: "#e9a184", sun: "#f3ddc6", land: main 78% black}}
      - {only: {type: upgrade, source: Spell}, colors: {main: "upgrade 40% #5a35a8"}}
      - {only: {type: upgrade, source: Item}, colors: {main: "upgrade 45% #0e7a8c"}}
      - {only: {type: upgrade}, colors: {sky: main 15% black, haze: "main 55% #b9d4ff", sun: trim 12% white, land: main 74% black}}
      - {only: {type: condition}, colors: {sky: "main 48% #4a463c", haze: "main 78% #f6dc96", land: main 76% black, sun: paper 12% main}}
      - {only: {type: villain}, colors: {sky: main 90% black, haze: "main 70% #ff9a33", sun: main 92% black, figure: paper, land: main 90% black}}
      - {only: {type: villain}, unless: {has: blank}, colors: {panel: main 76% black, ink: paper}}
      - {only: {trait: Boost}, colors: {sun: "#fffaf0", figure: land}}
      - {only: {trait: Vanguard}, colors: {sun: trim 30% white, figure: land}}
      - {only: {trait: Fumble}, colors: {sun: "#9e2a1c", figure: paper}}
      - {only: {has: blank}, colors: {sun: paper}}
    fonts:
      title: Fraunces_700Bold
      number: Fraunces_900Black
      text: AlegreyaSans_400Regular
      bold: AlegreyaSans_700Bold
      italic: AlegreyaSans_400Regular_Italic
      bold_italic: AlegreyaSans_700Bold_Italic
    labels:
      starter_titles: [Standing Stone, Old Oak, Toadstool, Snail's Pace, Grazing, Windmill, The Long Road, Wading Heron, Camel Train, Rising Smoke,
        Under Sail, Kite String, Foraging, Fox Trot, Running Deer, Hare's Dash, Full Gallop, On the Wing, Whirlwind, Shooting Star]
      villain_titles: [Boneyard, Dead Wood, Bramble, Mire Toad, Gibbet, Ruined Tower, Carrion Bird, Scorpion, Adder, Wild Boar,
        Ogre's Tread, Eruption, Raiders, Howling, Prowler, Night Wings, Wildfire, Black Rider, Tempest, Dragonflight]
    emblems:
      starters: [menhir, oak, mushroom, snail, sheep, windmill, hiking, heron, camel, campfire,
        sailboat, kite, squirrel, fox, stag, hare, pegasus, eagle, tornado, falling-star]
      villain_starters: [graveyard, dead-tree, thorns, toad, gibbet, tower-fall, vulture, scorpion, snake, boar,
        ogre, volcano, drakkar, wolf-howl, prowling-cat, bat, burning-tree, mounted-knight, storm, wyvern]
      upgrade: compass
      condition: dead-tree
      villain: dragon
      handout: chest

    front:
      - {id: card, color: panel}
      - {id: scene, shape: rectangle, box: [0, 0, 100%, 100%-9pt-58], tight: [0, 0, 100%, 9pt+74]}
      - {id: sky, part: fade, in: scene, box: [0, 0, 100%, 100%-22], color: sky, accent: haze, count: 40,
         when: [{only: {type: upgrade}, unless: {has: long_text}, box: [0, 0, 100%, 100%-117], accent: sky 48% haze}]}
      - {id: dawn, part: fade, in: scene, box: [0, 100%-118, 100%, 70], color: sky 48% haze, accent: trim 45% white, count: 32, only: {type: upgrade}, unless: {has: long_text}}
      - id: setting
        shape: rectangle
        in: safe
        box: [0, 0, 84, 84]
        tight: [0, -2, 74-23pt, 74-23pt]
        when:
          - {only: {has: art}, unless: {has: long_text}, box: [0, 0, 62, 62]}
          - {only: {trait: Vanguard}, box: [50%-39, 8, 78, 78], tight: [50%-28, -3, 56, 76-22pt]}
          - {only: {trait: Vanguard, has: art}, unless: {has: long_text}, box: [50%-22, 2, 58, 58]}
          - {only: {trait: Fumble}, box: [-2, 100%-170, 86, 60], tight: [10+31pt, 0, 56, 66-23pt]}
      - id: weather
        part: clouds
        in: scene
        box: [34%, 8%, 82%, 32%]
        count: 3
        color: sky 55% white
        when:
          - {only: {role: villain}, color: sky 30% black}
          - {only: {variant: 2}, count: 4}
          - {only: {type: [upgrade, villain]}, part: stars, box: [0, 0, 100%, 55%], count: 46, color: haze 60% white}
          - {only: {type: condition}, box: [-10%, 2%, 120%, 40%], count: 7, radius: 9, color: sky 22% black}
      - id: far
        part: hills
        in: scene
        box: [0, 100%-84, 100%, 84]
        count: 4
        radius: 20
        color: haze 34% main
        when:
          - {only: {variant: 2}, count: 3}
          - {only: {variant: 3}, count: 5}
          - {only: {type: [upgrade, villain]}, part: peaks, box: [0, 100%-94, 100%, 94], count: 4, radius: 60, color: haze 35% main, accent: haze 50% paper}
          - {only: {type: [upgrade, villain], variant: 2}, count: 5}
          - {only: {type: [upgrade, villain], variant: 3}, count: 3}
          - {only: {type: villain}, box: [0, 100%-84, 100%, 84], color: main 25% haze, accent: haze 12% trim}
      - {id: woods, part: pines, in: scene, box: [0, 100%-72, 56%, 32], count: 11, color: haze 70% main, when: [{only: {type: villain}, color: main 22% black}, {only: {type: upgrade}, color: main 22% haze}]}
      - {id: middle, part: hills, in: scene, box: [0, 100%-56, 100%, 56], count: 3, radius: 12, color: haze 70% main,
         when: [{only: {type: villain}, color: main 22% black}, {only: {type: upgrade}, color: main 22% haze}]}
      - {id: rain, part: rain, in: scene, count: 110, color: haze 40% white, only: {type: condition}}
      - id: crest
        shape: rectangle
        in: scene
        box: [100%-97, 100%-115, 90, 90]
        tight: [100%-52, 100%-23pt-46, 40, 40]
        when: [{only: {trait: Vanguard}, box: [100%-80, 100%-97, 72, 72]}, {only: {trait: Fumble}, box: [100%-83, 100%-104, 78, 78]},
               {only: {type: [handout, standing]}, box: [50%-56, 100%-142, 112, 112], tight: [50%-22, 100%-23pt-50, 44, 44]}]
      - {id: emblem, icon: "{icon}", in: crest, color: land, outline: haze, weight: 1.1%, unless: {has: art}, when: [{only: {type: upgrade}, outline: trim 45% white}]}
      - {id: art, part: art, in: scene, only: {has: art}}

      # A sun, eclipsed for a villain. A Boost has twin suns, a Vanguard a winged one, and a Fumble's has sunk.
      - {id: corona, shape: ellipse, in: setting, box: [-6%, -6%, 112%, 112%], color: sky 35% sun, unless: {type: [handout, standing]}, when: [
          {only: {type: upgrade}, shape: star, count: 24, radius: 5%, box: [-8%, -8%, 116%, 116%], color: trim 25% black},
          {only: {type: villain}, shape: star, count: 30, radius: 6%, box: [-10%, -10%, 120%, 120%], color: haze 30% trim},
          {only: {trait: Boost}, shape: ellipse, box: [-4%, -4%, 108%, 108%], color: sky 45% sun},
          {only: {trait: Fumble}, color: none}]}
      - {id: wings, part: wing, in: setting, box: [92%, 6%, 64%, 70%], repeat: mirrored, color: trim, accent: sun, outline: land, only: {trait: Vanguard}}
      - {id: twin-corona, shape: star, count: 14, radius: 13%, in: setting, box: [74%, -8%, 72%, 72%], color: "trim 55% #f0702a", only: {trait: Boost},
         when: [{only: {trait: Vanguard}, box: [-22%, 60%, 52%, 52%]}, {only: {trait: Fumble}, box: [58%, -30%, 46%, 66%]}]}
      - {id: twin, shape: ellipse, in: twin-corona, box: [18%, 18%, 64%, 64%], color: trim 30% white, only: {trait: Boost}}
      - {id: sun, shape: ellipse, in: setting, color: sun, unless: {type: [handout, standing]}, when: [
          {only: {type: villain}, outline: trim 40% white, weight: 1.2},
          {only: {trait: Fumble}, shape: arch, outline: trim 40% white, weight: 1.2}]}
      - {id: ripples, path: M0 0H100V20H0ZM14 40H86V58H14ZM32 82H68V100H32Z, in: setting, box: [-4%, 100%+2, 108%, 24%], color: trim 40% white, only: {trait: Fumble}, unless: {has: long_text}}
      - {id: order, text: "{order}", in: setting, box: [8%, 29%, 84%, 27%], font: number, size: [6pt, 26], caps: true, color: figure on ground,
         only: {trait: [Vanguard, Fumble]}, when: [{only: {trait: Fumble}, box: [7%, 53%, 86%, 42%]}]}
      - id: number
        part: number
        in: setting
        box: [16%, 18%, 68%, 63%]
        color: figure on ground
        when:
          - {only: {trait: Boost}, box: [12%, 25%, 74%, 50%]}
          - {only: {trait: Vanguard}, box: [28%, 60%, 44%, 25%]}
          - {only: {trait: Fumble}, box: [32%, 20%, 36%, 26%]}
      - {id: corner-flag, shape: rectangle, radius: 6, in: safe, box: [-2, -2, 9+31pt, 9+5pt], color: sun, only: {trait: [Vanguard, Fumble]}}
      - {id: corner-order, text: "{order}", in: corner-flag, box: [3, 4, 100%-6, 100%-6.5], font: number, size: [6pt, 8.5], caps: true, color: figure on ground, only: {trait: [Vanguard, Fumble]}}

      - {id: heading, shape: rectangle, in: scene, box: [0, 100%-23, 100%, 21], tight: [0, 100%-23pt-2, 100%, 23pt]}
      - {id: grass, part: grass, in: heading, box: [0, -16, 100%, 14], count: 70, color: land, accent: paper, only: {type: [starter, handout]}, unless: {has: [art, long_text]},
         when: [{only: {role: villain}, box: [0, -22, 100%, 20], accent: none}]}
      - {id: near, part: hills, in: heading, box: [0, -10, 100%, 100%+13], tight: [0, -7, 100%, 100%+10], count: 3, radius: 22%, color: land, when: [{only: {has: blank}, color: paper 12% main}]}
      - {id: gem, shape: star, count: 4, radius: 2.4, in: heading, box: [9pt, 50%-4, 8, 8], repeat: mirrored, color: paper, only: {rarity: [uncommon, rare, legendary]},
         when: [{only: {rarity: rare}, color: trim}, {only: {rarity: legendary}, color: trim, count: 8}]}
      - {id: title, text: "{name}", in: heading, box: [9pt+9, 0, 100%-18pt-18, 100%], font: title, size: [7pt, 14], color: paper on ground}
      - {id: panel, shape: rectangle, box: [0, 100%-9pt-59, 100%, 9pt+59], tight: [0, 9pt+73, 100%, 100%-9pt-73], color: panel}
      - {id: rules, part: rules, in: panel, box: [9pt+2, 2.5, 100%-18pt-4, 100%-9pt-13], size: [7pt, 10], color: ink on ground, accent: main 20% black on ground 6,
         when: [{only: {type: villain}, accent: haze 40% white on ground 7}, {only: {type: starter}, unless: {has: [text, flavor, blank]}, box: [9pt+2, 25, 100%-18pt-4, 100%-9pt-36]}]}
      - {id: gauge, part: gauge, in: panel, box: [50%-68, 12, 136, 8], weight: 0.8, radius: 4, color: main 20% black, accent: panel 16% main,
         only: {type: starter}, unless: {has: [text, flavor, blank]}, when: [{only: {role: villain}, box: [50%-68, 17, 136, 8]}]}
      - {id: footer, part: footer, in: safe, box: [1, 100%-9.8, 100%-2, 9.6], size: [6pt, 7], color: ink 20% panel on ground}

    back:
      - {id: window, shape: rectangle, radius: 46, box: [8+7pt, 8+7pt, 100%-16-14pt, 100%-16-14pt]}
      - {id: half, shape: rectangle, box: [0, 0, 100%, 50%]}
      - {id: night, part: fade, in: half, clip: window, box: [0, 12, 100%, 60%-11], color: back_edge, accent: owner, repeat: turned}
      - {id: dusk, part: fade, in: half, clip: window, box: [0, 60%, 100%, 40%+0.3], color: owner, accent: owner 80% trim 25% white, count: 24, repeat: turned,
         when: [{only: {role: villain}, accent: "owner 75% #ff9a33"}]}
      - {id: stars, part: stars, in: half, clip: window, box: [12, 12, 100%-24, 100%-100], count: 22, color: paper, repeat: turned}
      - {id: corona, shape: star, count: 24, radius: 7, box: [50%-50, 50%-50, 100, 100], color: trim}
      - {id: sun, shape: ellipse, box: [50%-39, 50%-39, 78, 78], color: trim 55% white, when: [{only: {role: villain}, color: back_edge 40% black}]}
      - {id: far, part: peaks, in: half, clip: window, box: [0, 100%-34, 100%, 34.2], count: 5, radius: 36, color: owner 30% back_edge, accent: owner 20% white, repeat: turned}
      - {id: woods, part: pines, in: half, clip: window, box: [0, 100%-17, 100%, 17.2], count: 30, color: back_edge, repeat: turned}
      - {id: shore, shape: rectangle, box: [0, 50%-3.5, 100%, 7], color: back_edge}
      - {id: deck, text: "{deck}", in: half, box: [50%-56, 100%-86, 112, 22], font: title, size: [6pt, 13.5], color: paper on ground, repeat: turned}

    tuck_box:
      - {id: scene, shape: rectangle, box: [0, 0, 100%, 78%], when: [{only: {type: handout}, box: [10, 10, 100%-20, 74%]}]}
      - {id: sky, part: fade, in: scene, color: owner 35% black, accent: paper 45% trim}
      - {id: stars, part: stars, in: scene, box: [0, 0, 100%, 40%], count: 36, color: paper}
      - {id: sun, shape: ellipse, in: scene, box: [50%-60, 50%-58, 120, 120], color: trim 55% white, outline: trim, weight: 3}
      - {id: far, part: peaks, in: scene, box: [0, 100%-70, 100%, 70], count: 5, radius: 40, color: owner 15% white, accent: owner 50% white}
      - {id: crest, icon: stag, in: scene, box: [50%-48, 100%-122, 96, 96], color: back_edge, outline: trim 55% white, weight: 1,
         when: [{only: {role: villain}, icon: wyvern}, {only: {has: crest}, icon: "{crest}"}]}
      - {id: woods, part: pines, in: scene, box: [0, 100%-50, 30%, 32], count: 6, color: owner 55% black, repeat: mirrored}
      - {id: near, part: hills, in: scene, box: [0, 100%-30, 100%, 31], count: 2, radius: 8, color: back_edge}
      - {id: name, text: "{owner}", in: safe, box: [4, 73%, 100%-8, 17%], font: title, size: [6pt, 28], color: paper on ground,
         when: [{unless: {has: owner}, text: "{deck}"}]}
      - {id: deck, text: "{deck}", in: safe, box: [4, 90%, 100%-8, 8%], font: title, size: [6pt, 11], color: trim on ground, only: {has: owner}}
