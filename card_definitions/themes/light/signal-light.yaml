# The back is in printed decks, and must never change.
themes:
  - name: signal-light
    extends: signal
    description: Signal, with backs that take little ink.
    colors: {back_edge: "#ffffff"}

    back:
      - {id: hull, path: M8 0H92L100 5.5V38L96 41V59L100 62V94.5L92 100H8L0 94.5V62L4 59V41L0 38V5.5Z, box: [6+7pt, 6+7pt, 100%-12-14pt, 100%-12-14pt], color: owner 88% white}
      - {id: pattern, count: 60, weight: 0.8, color: owner 25% white, when: [{only: {role: villain}, count: 60, color: owner 55% white}]}
      - {id: orbits, box: [50%-170, 50%-170, 340, 340], count: 13, weight: 1, color: owner 10% black}
      - {id: rim, path: M8 0H92L100 5.5V38L96 41V59L100 62V94.5L92 100H8L0 94.5V62L4 59V41L0 38V5.5Z, in: hull, outline: owner 20% black, weight: 1.4, before: dial}
      - {id: dial, outline: owner 20% black}
      - {id: ticks, color: owner}
      - {id: sweep, part: rings, clip: dial, box: [50%-64, 50%-64, 128, 128], count: 24, weight: 0.8, color: owner 45% white, before: orbit, only: {role: villain}}
      - {id: scope, part: rings, clip: hub, box: [50%-44, 50%-44, 88, 88], count: 17, weight: 0.8, color: owner 55% white, before: orbit, only: {role: player}}
      - {id: orbit, outline: text}
      - {id: upright-orbit, outline: owner 25% black}
      - {id: lens, outline: text, weight: 1.6}
      - {id: core, color: text, when: [{only: {role: villain}, color: back_edge}]}
      - {id: pupil, color: text}
      - {id: tab, color: back_edge, outline: owner 20% black, weight: 1.4}
      - {id: deck, color: text on ground}

    tuck_box:
      - {id: screen, color: owner 92% white, outline: owner on back_edge 3}
      - {id: pattern, count: 24, color: owner 45% white}
      - {id: crest, color: owner on back_edge 6, outline: back_edge}
      - {id: name, color: text on ground}
      - {id: deck, color: owner on ground}
