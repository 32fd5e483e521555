# German for the fixed words on cards, boxes, deck sheets and tables.
# A language model made this translation, so read it before you print, and change what you like.
# %s and %t stand for values, and %w for whom.
# In a phrase, Boost, Vanguard and Fumble become the names that you give them.
format: 1
theme:
  labels:
    starter: Startkarte
    upgrade: Verbesserung
    condition: Zustand
    villain: Schurke
    handout: Handout
    part_of: von
    art_by: "Bild:"
    common: Häufig
    uncommon: Ungewöhnlich
    rare: Selten
    legendary: Legendär
    first: Zuerst
    last: Zuletzt
    boost: Schub
    boost_reminder: Ziehe erneut und addiere.
    vanguard: Vorhut
    vanguard_reminder: Handle diese Runde zuerst.
    fumble: Patzer
    fumble_reminder: Handle diese Runde zuletzt.
    starter_reminder: Verliert Gleichstände gegen Gegner.
    wins_ties: Gewinnt Gleichstände.
    extra_turn: Zusätzlicher Zug, %s niedriger.
    commands_minions: Schergen handeln direkt nach dir.
    once: "Einmal pro Kampf: danach beiseitelegen."
    until_drawn: Verlässt dein Deck, sobald gezogen.
    until: "Bleibt bis: %s."
    permanent: Bleibt für immer in deinem Deck.
    draw_best: ziehe %s weitere, behalte die beste und addiere dies
    draw_worst: ziehe %s weitere, behalte die schlechteste und addiere dies
    add_self: addiere %s zu deiner Initiative
    add_allies: deine Verbündeten addieren %s zu ihrer Initiative
    add_foes: deine Gegner addieren %s zu ihrer Initiative
    subtract_self: ziehe %s von deiner Initiative ab
    subtract_allies: deine Verbündeten ziehen %s von ihrer Initiative ab
    subtract_foes: deine Gegner ziehen %s von ihrer Initiative ab
    give_self: lege %s auf deine Ablage
    give_allies: jeder Verbündete legt %s auf seine Ablage
    give_foes: jeder Gegner legt %s auf seine Ablage
    cure_self: entferne %s aus deinem Stapel oder deiner Ablage
    cure_allies: jeder Verbündete entfernt %s aus Stapel oder Ablage
    cure_foes: jeder Gegner entfernt %s aus Stapel oder Ablage
    one_condition: einen Zustand
    conditions: bis zu %s Zustände
    reshuffle: mische diese Karte und deine Ablage ein, bevor du wieder ziehst
    swap_allies: du darfst den Platz mit einem Verbündeten tauschen, der noch nicht gehandelt hat
    swap_foes: du darfst den Platz mit einem Gegner tauschen, der noch nicht gehandelt hat
    act: du darfst sofort handeln
    if: falls %s
    any_round: "%s."
    this_round: "diese Runde: %s."
    first_round: "in der ersten Runde: %s."
    later_rounds: "nach der ersten Runde: %s."
    standing: Dauerhaft
    standing_reminder: Bleibt offen neben deinem Deck.
    opens: Beginnt jeden Kampf oben auf deinem Stapel.
    standing_draw_best: ziehe %s-mal und behalte das beste Ergebnis
    standing_draw_worst: ziehe %s-mal und behalte das schlechteste Ergebnis
    standing_reshuffle: mische deine Ablage ein, bevor du wieder ziehst
    redraw: ziehe stattdessen neu
    match: nimm statt deines Werts den, den %w gezogen hat
    add_other: "%w addiert %s zur Initiative"
    subtract_other: "%w zieht %s von der Initiative ab"
    double_self: verdopple deine Initiative
    double_other: "%w verdoppelt seine Initiative"
    triple_self: verdreifache deine Initiative
    triple_other: "%w verdreifacht seine Initiative"
    halve_self: halbiere deine Initiative
    halve_other: "%w halbiert seine Initiative"
    first_self: handle zuerst
    first_other: "%w handelt zuerst"
    last_self: handle zuletzt
    last_other: "%w handelt zuletzt"
    extra_turn_self: mache einen zusätzlichen Zug, %s niedriger
    extra_turn_other: "%w macht einen zusätzlichen Zug, %s niedriger"
    give_pile_self: mische %s in deinen Stapel
    give_pile_other: "%w mischt %s in seinen Stapel"
    give_top_self: lege %s oben auf deinen Stapel
    give_top_other: "%w legt %s oben auf seinen Stapel"
    give_other: "%w legt %s auf seine Ablage"
    give_standing_self: lege %s offen neben dein Deck
    give_standing_other: "%w legt %s offen neben sein Deck"
    copies_of: "%s Exemplare von %t"
    cure_other: "%w entfernt %s aus Stapel oder Ablage"
    trash_self: lege für diesen Kampf deine %s beiseite
    trash_other: "%w legt für diesen Kampf seine %s beiseite"
    lowest_starter: niedrigste Startkarte
    lowest_starters: "%s niedrigsten Startkarten"
    peek_self: sieh dir deine obersten %s Karten an und ordne sie beliebig
    peek_other: "%w zeigt dir seine obersten %s Karten, die du beliebig ordnest"
    peek_one_self: sieh dir deine oberste Karte an
    peek_one_other: "%w zeigt dir seine oberste Karte"
    who_allies: jeder Verbündete
    who_foes: jeder Gegner
    who_one_ally: ein Verbündeter deiner Wahl
    who_one_foe: ein Gegner deiner Wahl
    who_fastest_ally: dein schnellster Verbündeter
    who_slowest_ally: dein langsamster Verbündeter
    who_fastest_foe: der schnellste Gegner
    who_slowest_foe: der langsamste Gegner
    per_level: je Stufe
    per_agility: je Punkt Gewandtheit
    per_round: je begonnener Runde
    per_card: je Karte, die du gezogen hast
    per_level_every: je %s Stufen
    per_agility_every: je %s Punkte Gewandtheit
    per_round_every: je %s begonnene Runden
    per_card_every: je %s Karten, die du gezogen hast
    up_to: "%s, höchstens %t"
    test: "falls %t: %s"
    test_unless: "außer wenn %t: %s"
    and: "%s und %t"
    times: "%s (%t-mal)"
    any_ally: ein Verbündeter
    any_foe: ein Gegner
    drew_self: du %s gezogen hast
    drew_other: "%w %s gezogen hat"
    at_least: "%s oder mehr"
    at_most: "%s oder weniger"
    between: "%s bis %t"
    total_with: "%s und dabei %t"
    card_of_kind: eine Karte „%s“
    card_of_kind_vowel: eine Karte „%s“
    is_present: "%w im Kampf ist"
    is_round: mindestens Runde %s ist
    from_round: "ab Runde %t: %s"
    before_round: "vor Runde %t: %s"
    next_round: "%s (nächste Runde)"
    each_round: "jede Runde: %s."
    requires: Erfordert %s.
    requires_level: Stufe %s
    requires_agility: Gewandtheit %s
    max_copies: Höchstens %s pro Deck.
    replace_only: Muss eine Startkarte ersetzen.
    add_only: Ersetzt nie eine Startkarte.
    minion_roll: Würfle jede Runde %s für die Gruppe.
    player_back: Spieler-Initiative
    villain_back: Schurken-Initiative
    phrases:
      # Sheets of cards, and boxes
      Print at actual size (100%): In Originalgröße (100%) drucken
      Print at actual size (100%), flip on long edge: In Originalgröße (100%) drucken, lange Kante wenden
      Print at actual size (100%), flip on short edge: In Originalgröße (100%) drucken, kurze Kante wenden
      Print at actual size (100%), fold on the dashes: In Originalgröße (100%) drucken, an den Strichen falten
      glue: kleben
      Score between the dashes, cut the outline and solid lines, and glue the tab inside the far wall.:
        Zwischen den Strichen falzen, Umriss und volle Linien schneiden, die Lasche innen an die letzte Wand kleben.
      "For %s: %s mm inside.": "Für %s: innen %s mm."
      1 card: 1 Karte
      "%s cards": "%s Karten"
      "%s of %s": "%s von %s"
      and: und
      or: oder
      # Deck sheets, slips and rosters
      Level %s: Stufe %s
      Agility: Gewandtheit
      Agility %s: Gewandtheit %s
      Starter: Startkarte
      Starter %s: Startkarte %s
      "%s × %s": "%s × %s"
      plays like: spielt sich wie
      average total: mittlerer Wert
      acts before a plain deck: schneller als ein Grunddeck
      The deck: Das Deck
      Odds by level: Chancen je Stufe
      The chance to act before an opponent with a plain deck of 1 to 20.:
        Die Chance, vor einem Gegner mit einem Grunddeck von 1 bis 20 zu handeln.
      Simulated, to within %s.: Simuliert, auf %s genau.
      Totals: Gesamtwerte
      The chance of each total, from a freshly shuffled deck.:
        Die Chance jedes Werts bei frisch gemischtem Deck.
      History: Verlauf
      Began with Agility %s and %s.: Begann mit Gewandtheit %s und %s.
      Agility becomes %s.: Gewandtheit wird %s.
      Add %s.: "Hinzu: %s."
      Take out %s.: "Heraus: %s."
      The deck stays the same.: Das Deck bleibt gleich.
      Cards to swap: Karten tauschen
      Tick each one off, and the deck is up to date.: Hake jede ab, und das Deck ist aktuell.
      Take out: Herausnehmen
      Add: Hinzufügen
      Exchange for the new edition: Gegen die neue Ausgabe tauschen
      Nothing.: Nichts.
      since level %s: seit Stufe %s
      "%s, since the box was recorded, conditions aside":
        "%s, seit dem letzten Stand der Schachtel, ohne Zustände"
      with no earlier deck on record: ohne früheres Deck
      to bring the box up to date: um die Schachtel zu aktualisieren
      Shuffle in the conditions that they begin with, and note each round's totals.:
        Mische die Anfangszustände ein und notiere die Werte jeder Runde.
      Round: Runde
      party: Gruppe
      foes: Gegner
      Deck of %s: Deck mit %s Karten
      surprised: überrascht
      may be given %s: kann %s erhalten
      # A player's page
      Looking for the table…: Suche den Spieltisch…
      My box matches: Meine Schachtel stimmt
      Your box matches your deck.: Deine Schachtel stimmt mit deinem Deck überein.
      Your box has not been recorded yet.: Deine Schachtel ist noch nicht erfasst.
      Check it against the deck below.: Vergleiche sie mit dem Deck unten.
      Your odds: Deine Chancen
      You act before a plain deck %s of the time.:
        Du bist in %s der Fälle schneller als ein Grunddeck.
      Your average total is %s.: Dein mittlerer Wert ist %s.
      Your next card: Deine nächste Karte
      Worth is how much sooner your whole side acts, in points a round.:
        Der Nutzen sagt in Punkten je Runde, wie viel früher deine Seite handelt.
      Worth %s: Nutzen %s
      Replaces %s: Ersetzt %s
      Replaces nothing: Ersetzt nichts
      Ask for this card: Diese Karte wünschen
      "Sent to the game master: %s": "An die Spielleitung gesendet: %s"
      Round %s: Runde %s
      You are up!: Du bist dran!
      What did you draw?: Was hast du gezogen?
      What did your dice come to?: Was zeigen deine Würfel?
      Draw for me: Für mich ziehen
      Roll for me: Für mich würfeln
      Change my card: Meine Karte ändern
      Draw after all: Doch ziehen
      "Waiting for: %s": "Es fehlen noch: %s"
      a foe: einem Gegner
      Shuffle %s into your pile.: Mische %s in deinen Stapel.
      Lay %s on top of your pile.: Lege %s oben auf deinen Stapel.
      Put %s in your discards.: Lege %s auf deine Ablage.
      Lay %s face up beside your deck.: Lege %s offen neben dein Deck.
      Take %s out of your deck.: Nimm %s aus deinem Deck.
      Set %s aside for this fight.: Lege %s für diesen Kampf beiseite.
      Your pile has run out.: Dein Stapel ist leer.
      Shuffle your discards back in.: Mische deine Ablage ein.
      Shuffle this round's cards and your discards back in before your next draw.:
        Mische die Karten dieser Runde und deine Ablage ein, bevor du wieder ziehst.
      Look at the top %s of your pile.: Sieh dir oben auf deinem Stapel %s an.
      Show %s the top %s of your pile.: Zeige %s oben auf deinem Stapel %s.
      They go back in any order.: Die Reihenfolge danach ist frei.
      # The table for decks
      "Run it with: %s": "Spielen mit: %s"
      Personal decks: Eigene Decks
      Everyone turns up a card from their own deck each round, and the highest goes first.:
        Alle decken jede Runde eine Karte ihres Decks auf, und die höchste beginnt.
      A round: Eine Runde
      Discard: Ablegen
      Put away last round's cards.: Lege die Karten der letzten Runde ab.
      Those that last until drawn leave the deck.: Was nur bis zum Ziehen bleibt, verlässt das Deck.
      Draw: Ziehen
      Players and villains turn up a card; minions roll %s + Agility.:
        Spieler und Schurken decken eine Karte auf; Schergen würfeln %s + Gewandtheit.
      "House rule: shuffle the discards back in before every draw.":
        "Hausregel: Mische die Ablage vor jedem Ziehen ein."
      When a pile runs out, even in mid-chain, shuffle its discards.:
        Ist ein Stapel leer, auch mitten in einer Kette, mische seine Ablage.
      Act: Handeln
      Vanguards, then the rest, then Fumbles, each from the highest total down.:
        Erst Vanguard, dann der Rest, dann Fumble, jeweils vom höchsten Wert abwärts.
      Hold: Halten
      A card may be kept only by someone who took no action, or who has three or more left.:
        Eine Karte darf nur behalten, wer nicht gehandelt oder noch mindestens drei Aktionen hat.
      Traits: Merkmale
      Draw another card and add this number to it.: Ziehe eine weitere Karte und addiere diese Zahl.
      Boosts chain.: Das kann eine Kette bilden.
      Act before everyone who is not a Vanguard.: Handle vor allen ohne Vanguard.
      Act after everyone who has not fumbled.: Handle nach allen ohne Fumble.
      Shown with a Vanguard, both cancel.: Zusammen mit Vanguard heben sich beide auf.
      A player who ends on one loses ties to foes.: Wer damit endet, verliert Gleichstände gegen Gegner.
      Extra turn: Zusätzlicher Zug
      Act again that many counts lower, never as a Vanguard.:
        Handle um so viel niedriger erneut, nie mit Vanguard.
      Command: Befehl
      The villain's minions act straight after it, whatever they rolled.:
        Die Schergen handeln direkt nach dem Schurken, egal was sie würfeln.
      Once: Einmal
      When you let go of the card, set it aside until the fight is over.:
        Gibst du die Karte ab, lege sie bis zum Ende des Kampfs beiseite.
      Who wins a tie (allies settle their own): Gleichstand (Verbündete einigen sich)
      Villain: Schurke
      Player: Spieler
      Foe: Gegner
      showing a card that wins ties: mit einer Karte, die Gleichstände gewinnt
      whose last card is an upgrade or a condition: mit einer Verbesserung oder einem Zustand als letzter Karte
      any other villain, or minions: also jeder andere Schurke, oder Schergen
      whose last card is a starter: mit einer Startkarte als letzter Karte
      Effects, in this order: Effekte, in dieser Reihenfolge
      Make that many whole draws and keep one.: Ziehe so oft vollständig und behalte einen Zug.
      The others count as never drawn.: Die anderen gelten als nie gezogen.
      Changes totals, but never who is a Vanguard or a Fumble.:
        Ändert Werte, aber nie, wer Vanguard oder Fumble hat.
      One roll serves all.: Ein Wurf gilt für alle.
      Give: Geben
      Standing: Dauerhaft
      Lies face up and acts every round.: Liegt offen und wirkt jede Runde.
      One that is given acts from the next round.: Wird sie gegeben, wirkt sie ab der nächsten Runde.
      On top: Obenauf
      Several cards that begin on top are shuffled among themselves.:
        Mehrere Karten, die oben beginnen, werden untereinander gemischt.
      Draw again instead: Neu ziehen
      Once a round at most.: Höchstens einmal pro Runde.
      The first draw counts as never drawn.: Das erste Ergebnis gilt als nie gezogen.
      Use their total: Wert übernehmen
      Take the total as they drew it, but not their going first or last.:
        Nimm den gezogenen Wert, aber nicht das Zuerst oder Zuletzt.
      Double, halve: Verdoppeln, halbieren
      Comes after everything that is added.: Folgt auf alles Addierte.
      Round down, once.: Runde einmal ab.
      Act first, act last: Zuerst, zuletzt
      Counts as a Vanguard or a Fumble showing, so the two cancel.:
        Zählt wie Vanguard oder Fumble; beide heben sich auf.
      The condition joins the deck where the card says, for this fight.:
        Der Zustand kommt für diesen Kampf dorthin, wo die Karte es sagt.
      Set aside: Beiseitelegen
      Starters come from the pile or the discards.: Startkarten kommen aus Stapel oder Ablage.
      The rest keep their order.: Der Rest behält seine Reihenfolge.
      Look: Ansehen
      Any shuffle undoes the order, and whatever was laid on top.:
        Jedes Mischen hebt die Reihenfolge auf, auch für oben Aufgelegtes.
      Fastest, slowest: Schnellster, langsamster
      By first or last, then by the total as drawn, before any other effect.:
        Nach Zuerst oder Zuletzt, dann nach dem gezogenen Wert, vor anderen Effekten.
      If you drew: Falls du gezogen hast
      Tests read each draw as it was drawn, with its own plain bonuses and no others.:
        Geprüft wird der gezogene Wert, nur mit seinen eigenen festen Boni.
      Minions take none.: Schergen erhalten keine.
      Cure: Heilen
      Takes the lowest condition, unless the table names another.:
        Entfernt den niedrigsten Zustand, wenn die Runde keinen anderen wählt.
      Never one that is showing.: Nie einen, der offen liegt.
      Keywords: Schlüsselwörter
      Starters by Agility: Startkarten nach Gewandtheit
      Lowest starter: Niedrigste Startkarte
      Starters left: Übrige Startkarten
      Average draw: Mittlerer Zug
      Agility removes the starters up to its own number, for good.:
        Gewandtheit entfernt die Startkarten bis zu ihrem Wert, für immer.
      A player against minions: Ein Spieler gegen Schergen
      Player's Agility: Gewandtheit
      The minions roll %s plus: Die Schergen würfeln %s plus
      The chance that a player with only starters acts first.:
        Die Chance, dass ein Spieler nur mit Startkarten zuerst handelt.
      The minions win ties.: Die Schergen gewinnen Gleichstände.
      # The table for d20
      Plain d20: Einfacher d20
      Everyone rolls a d20 and adds their bonus, and the highest goes first.:
        Alle würfeln einen d20 plus Bonus, und der höchste Wert beginnt.
      The rules: Die Regeln
      Roll: Wurf
      d20 + dexterity, once a fight.: d20 + Geschick, einmal pro Kampf.
      d20 + dexterity, every round (house rule).: d20 + Geschick, jede Runde (Hausregel).
      Order: Reihenfolge
      From the highest total down.: Vom höchsten Wert abwärts.
      Advantage: Vorteil
      Roll two dice and keep the higher.: Wirf zwei Würfel und behalte den höheren.
      Disadvantage keeps the lower; both cancel.: Bei Nachteil gilt der niedrigere; beides hebt sich auf.
      Ties: Gleichstand
      They stand.: Er bleibt bestehen.
      The higher bonus goes first (house rule).: Der höhere Bonus beginnt (Hausregel).
      The chance to go first: Die Chance, zu beginnen
      Your lead in bonus: Dein Bonusvorsprung
      How the dice are rolled: Wie gewürfelt wird
      Plain rolls: Einfache Würfe
      Your advantage: Dein Vorteil
      Their advantage: Ihr Vorteil
      Both advantage: Beide Vorteil
      Your disadvantage: Dein Nachteil
      Ties that stand are not counted.: Bleibende Gleichstände zählen nicht.
      Equal bonuses tie %s of the time.: Gleiche Boni ergeben in %s der Fälle Gleichstand.
      Advantage, face by face: Vorteil, Seite für Seite
      The chance of each result on the higher of two dice.:
        Die Chance jedes Ergebnisses auf dem höheren von zwei Würfeln.
      One die gives %s.: Ein Würfel ergibt %s.
      # The table for declare
      Declare, then act: Ansagen, dann handeln
      "One roll, two scores: the slow-witted say their plans first, and the quick act first.":
        "Ein Wurf, zwei Werte: Die Langsamen sagen zuerst an, die Flinken handeln zuerst."
      Each player or group of foes rolls one %s every round.:
        Jeder Spieler und jede Gegnergruppe würfelt jede Runde einen %s.
      Each player or group of foes rolls one %s once, and keeps that order (house rule).:
        Jeder Spieler und jede Gegnergruppe würfelt einmal einen %s und behält die Reihenfolge (Hausregel).
      Each side, with its members' average modifiers, rolls one %s every round.:
        Jede Seite würfelt jede Runde einen %s, mit dem Mittel ihrer Modifikatoren.
      Each side, with its members' average modifiers, rolls one %s once, and keeps that order (house rule).:
        Jede Seite würfelt einmal einen %s, mit dem Mittel ihrer Modifikatoren, und behält die Reihenfolge (Hausregel).
      Score: Werte
      Initiative is the roll plus the modifier below.: Initiative ist der Wurf plus der Modifikator unten.
      Action is the roll plus dexterity.: Aktion ist der Wurf plus Geschick.
      Declare: Ansagen
      From the lowest Initiative up, name a deed and its target, but not the method.:
        "Von der niedrigsten Initiative aufwärts: Nenne Tat und Ziel, aber nicht das Wie."
      From the highest Action down.: Von der höchsten Aktion abwärts.
      Equal scores act at the same moment, and anyone may wait.:
        Gleiche Werte handeln gleichzeitig, und alle dürfen warten.
      Depart: Abweichen
      Doing something other than what you declared takes a penalty that the table sets.:
        Wer anders handelt als angesagt, erhält einen Malus, den die Runde festlegt.
      Add to the roll: Zum Wurf addieren
      Side: Seite
      Character: Figur
      Initiative: Initiative
      Action: Aktion
      A side's are its members' averages, rounded down, unless a house rule sets them.:
        Für eine Seite gilt das abgerundete Mittel ihrer Mitglieder, wenn keine Hausregel anderes sagt.
      The Initiative modifier: Der Initiative-Modifikator
      Intelligence: Intelligenz
      Wisdom: Weisheit
      The average of the two modifiers, rounded down.: Das abgerundete Mittel der beiden Modifikatoren.
      The two orders: Die zwei Reihenfolgen
      Put each token on its score.: Lege jeden Marker auf seinen Wert.
      Count up to declare, and down to act.: Zum Ansagen aufwärts zählen, zum Handeln abwärts.
      Tokens: Marker
      Cut out a pair for each player or group.: Schneide für jeden Spieler und jede Gruppe ein Paar aus.
      # The table for points
      Spend your initiative: Initiative ausgeben
      "Your roll is a purse: whoever has the most acts, and pays for it.":
        "Dein Wurf ist ein Geldbeutel: Wer am meisten hat, handelt und zahlt dafür."
      The flow of a fight: Der Ablauf eines Kampfs
      Everyone rolls %s and adds dexterity.: Alle würfeln %s plus Geschick.
      The highest total acts and pays, until it is below someone else's.:
        Der höchste Wert handelt und zahlt, bis er unter einem anderen liegt.
      On a tie, carry on.: Bei Gleichstand geht es weiter.
      React: Reagieren
      Pay for a reaction out of turn.: Bezahle eine Reaktion außer der Reihe.
      Pay for a readied action now; it is free when triggered.:
        Bezahle eine vorbereitete Aktion jetzt; beim Auslösen ist sie frei.
      Tire: Ermüden
      Each payment below 0 gives 1 fatigue.: Jede Zahlung unter 0 gibt 1 Erschöpfung.
      At %s, you collapse.: Bei %s brichst du zusammen.
      Refill: Auffüllen
      When no total is above 0, roll again, divide by 1 + fatigue, and add what is left.:
        Liegt kein Wert über 0, würfle neu, teile durch 1 + Erschöpfung und addiere den Restwert.
      Costs in points: Kosten in Punkten
      What %s gives: Was %s ergibt
      The chance of each total before the bonus.: Die Chance jedes Werts vor dem Bonus.
      The mean is %s.: Das Mittel ist %s.
      The re-roll by fatigue: Der neue Wurf nach Erschöpfung
      Fatigue %s: Erschöpfung %s
      "The points that a new roll adds, bonus included: divided by 1 + fatigue, rounded down.":
        "Die Punkte eines neuen Wurfs samt Bonus: geteilt durch 1 + Erschöpfung, abgerundet."
      Points track: Punkteleiste
      Move your marker down as you pay.: Ziehe deinen Marker beim Zahlen abwärts.
      The highest is up.: Der höchste ist am Zug.
      # The table for dynamic
      The action picks the die: Die Aktion wählt den Würfel
      "Say what you will do, then roll its die: quick deeds roll big dice, and the highest goes first.":
        "Sag an, was du tust, und wirf den Würfel dazu: Schnelles hat große Würfel, und der höchste Wert beginnt."
      Which die to roll: Welcher Würfel
      flat 1: fest 1
      No action: Keine Aktion
      Of several actions, the slowest sets the die.: Bei mehreren Aktionen bestimmt die langsamste den Würfel.
      Add dexterity.: Addiere Geschick.
      Dexterity only breaks ties (house rule).: Geschick entscheidet nur Gleichstände (Hausregel).
      Special cases: Sonderfälle
      Declaring: Ansage
      The game master speaks for the foes first, then the players.:
        Zuerst spricht die Spielleitung für die Gegner, dann die Spieler.
      Standing still: Stillstehen
      Promise not to move, and roll with advantage.: Versprich, dich nicht zu bewegen, und würfle mit Vorteil.
      The promise binds.: Das Versprechen bindet.
      Disadvantage: Nachteil
      "Comes with: %s.": "Gilt bei: %s."
      It cancels advantage.: Er hebt Vorteil auf.
      Surprise: Überraschung
      Take %s, and have no reactions in the first round.:
        In der ersten Runde gilt %s, und es gibt keine Reaktionen.
      Bonuses: Boni
      An effect that would add to the roll raises the die one size instead, up to a d20.:
        Ein Effekt, der den Wurf erhöhen würde, vergrößert stattdessen den Würfel, bis zum d20.
      Delaying: Abwarten
      Nobody readies, but a turn may wait.: Niemand bereitet vor, aber ein Zug darf warten.
      Those who return together keep their order.: Wer zugleich zurückkehrt, behält die Reihenfolge.
      Changing your mind: Umentscheiden
      Costs your reaction.: Kostet deine Reaktion.
      The new action's die must be at least as large.:
        Der Würfel der neuen Aktion muss mindestens so groß sein.
      Durations: Dauer
      What would end with a turn ends when the round closes.:
        Was mit einem Zug enden würde, endet mit der Runde.
      Die against die: Würfel gegen Würfel
      You roll: Du würfelst
      They roll: Sie würfeln
      standing still [after a die]: stillstehend
      The chance that you act first when bonuses are equal.: Die Chance, bei gleichen Boni zuerst zu handeln.
      Ties stand, and are not counted.: Gleichstände bleiben und zählen nicht.
      # Actions
      nothing: nichts
      dash: Spurt
      disengage: Rückzug
      dodge: Ausweichen
      light attack: leichter Angriff
      bonus action: Bonusaktion
      use object: Gegenstand nutzen
      bonus spell: Bonuszauber
      attack: Angriff
      cantrip: Zaubertrick
      heavy attack: schwerer Angriff
      other action: andere Aktion
      search: Suchen
      hide: Verstecken
      spell: Zauber
      incapacitated: kampfunfähig
      swap gear: Ausrüstung wechseln
      step: Schritt
      draw [a weapon]: Waffe ziehen
      potion: Trank
      trick: Finte
      close: Aufschließen
      throw: Werfen
      counter: Konter
      # The table for phases
      Action dice: Aktionswürfel
      Roll a d10 for each point of Panache, and act in every phase that a die shows.:
        Wirf einen d10 je Punkt Panache und handle in jeder Phase, die ein Würfel zeigt.
      A d10 for each point of Panache.: Ein d10 je Punkt Panache.
      Each die is one action, in the phase that it shows.:
        Jeder Würfel ist eine Aktion, in der Phase, die er zeigt.
      Within a phase, the higher total of unspent dice goes first.:
        Innerhalb einer Phase beginnt die höhere Summe übriger Würfel.
      Count again after each action; equal totals are tied.:
        Zähle nach jeder Aktion neu; gleiche Summen sind gleichauf.
      Keep a die for any later phase, often to defend.:
        Behalte einen Würfel für eine spätere Phase, oft zur Verteidigung.
      In a total it counts at its face.: In der Summe zählt seine Augenzahl.
      In a total it counts as the current phase (house rule).:
        In der Summe zählt er als die laufende Phase (Hausregel).
      Two for one: Zwei für eins
      With no die to use now, give up two of later phases for one action.:
        Ohne passenden Würfel gib zwei spätere für eine Aktion ab.
      The end: Das Ende
      Dice that are left after phase %s are lost.: Würfel, die nach Phase %s übrig sind, verfallen.
      The ten phases: Die zehn Phasen
      Lay each die on its phase.: Lege jeden Würfel auf seine Phase.
      The first action: Die erste Aktion
      Panache: Panache
      By the end of phase: Bis zum Ende von Phase
      The chance of having had an action by then.: Die Chance, bis dahin gehandelt zu haben.
      Who strikes first: Wer zuerst zuschlägt
      Your Panache: Dein Panache
      Their Panache: Ihr Panache
      The chance that your first action comes before theirs.:
        Die Chance, dass deine erste Aktion vor ihrer kommt.
      Ties are not counted.: Gleichstände zählen nicht.

      # The starters of classic, modern and low-ink
      The Snail: Die Schnecke
      The Sloth: Das Faultier
      The Tortoise: Die Schildkröte
      The Toad: Die Kröte
      The Hedgehog: Der Igel
      The Badger: Der Dachs
      The Bison: Der Bison
      The Bear: Der Bär
      The Boar: Der Keiler
      The Ram: Der Widder
      The Serpent: Die Schlange
      The Owl: Die Eule
      The Wolf: Der Wolf
      The Fox: Der Fuchs
      The Stag: Der Hirsch
      The Lynx: Der Luchs
      The Hare: Der Hase
      The Stallion: Der Hengst
      The Raven: Der Rabe
      The Falcon: Der Falke
      The Ooze: Der Schleim
      The Maggot: Die Made
      The Shambler: Der Schlurfer
      The Mummy: Die Mumie
      The Golem: Der Golem
      The Troll: Der Troll
      The Ogre: Der Oger
      The Skeleton: Das Skelett
      The Scorpion: Der Skorpion
      The Spider: Die Spinne
      The Minotaur: Der Minotaurus
      The Cyclops: Der Zyklop
      The Gargoyle: Der Gargoyle
      The Goblin: Der Goblin
      The Werewolf: Der Werwolf
      The Harpy: Die Harpyie
      The Vampire: Der Vampir
      The Wraith: Das Gespenst
      The Wyvern: Der Wyvern
      The Dragon: Der Drache

      # The starters of signal
      Dead Battery: Leere Batterie
      Cargo Crane: Ladekran
      Crawler: Raupe
      Fuel Tender: Tankschiff
      Loader Arm: Ladearm
      Sentry: Wachposten
      Spacewalker: Außeneinsatz
      Survey Drone: Spähdrohne
      Radar Sweep: Radarsuche
      Strider: Läufer
      Satellite: Satellit
      Shuttle: Raumfähre
      Jetpack: Jetpack
      Scout Ship: Aufklärer
      Afterburner: Nachbrenner
      Interceptor: Abfangjäger
      Starfighter: Sternjäger
      Comet: Komet
      Laser: Laser
      Teleport: Teleport
      Dormant Egg: Ruhendes Ei
      Infestation: Befall
      Contagion: Seuche
      Husk: Hülle
      Siege Engine: Belagerer
      Turret: Geschützturm
      Watcher: Beobachter
      War Mech: Kampfmech
      Replicant: Replikant
      Stalker: Pirscher
      Kill Sat: Killersatellit
      Hive Drone: Schwarmdrohne
      Abductor: Entführer
      Skitterer: Krabbler
      Hive Mind: Schwarmgeist
      Gunship: Kanonenboot
      Warhead: Sprengkopf
      Meteor: Meteor
      Death Ray: Todesstrahl
      World Ender: Weltenende

      # The starters of broadside
      The Coffin: Der Sarg
      The Shackles: Die Fesseln
      The Spade: Der Spaten
      The Candle: Die Kerze
      The Sleepless: Der Schlaflose
      The Rosary: Der Rosenkranz
      The Key: Der Schlüssel
      The Bell: Die Glocke
      The Lantern: Die Laterne
      The Doctor: Der Doktor
      The Hound: Der Hund
      The Torch: Die Fackel
      The Stake: Der Pflock
      The Black Cat: Die schwarze Katze
      The Pistol: Die Pistole
      The Moth: Die Motte
      The Crow: Die Krähe
      The Scream: Der Schrei
      The Dawn: Das Morgengrauen
      The Worm: Der Wurm
      The Risen: Der Wiedergänger
      The Doll: Die Puppe
      The Scarecrow: Die Vogelscheuche
      The Gallows: Der Galgen
      The Drowned: Der Ertrunkene
      The Butcher: Der Schlächter
      The Rat: Die Ratte
      The Widow: Die Witwe
      The Cultist: Der Kultist
      The Grasp: Der Griff
      The Witch: Die Hexe
      The Maw: Der Schlund
      The Watcher: Der Späher
      The Bat: Die Fledermaus
      The Count: Der Graf
      The Ghost: Der Geist
      The Devil: Der Teufel
      The Reaper: Der Schnitter

      # The starters of vista
      Standing Stone: Hinkelstein
      Old Oak: Alte Eiche
      Toadstool: Fliegenpilz
      Snail's Pace: Schneckentempo
      Grazing: Auf der Weide
      Windmill: Windmühle
      The Long Road: Der lange Weg
      Wading Heron: Watender Reiher
      Camel Train: Karawane
      Rising Smoke: Steigender Rauch
      Under Sail: Unter Segeln
      Kite String: Drachenschnur
      Foraging: Futtersuche
      Fox Trot: Fuchstrab
      Running Deer: Flüchtiger Hirsch
      Hare's Dash: Hasensprung
      Full Gallop: Voller Galopp
      On the Wing: Im Flug
      Whirlwind: Wirbelwind
      Shooting Star: Sternschnuppe
      Boneyard: Totenacker
      Dead Wood: Totholz
      Bramble: Dornicht
      Mire Toad: Moorkröte
      Gibbet: Galgen
      Ruined Tower: Turmruine
      Carrion Bird: Aasvogel
      Scorpion: Skorpion
      Adder: Kreuzotter
      Wild Boar: Wildschwein
      Ogre's Tread: Ogerschritt
      Eruption: Ausbruch
      Raiders: Plünderer
      Howling: Geheul
      Prowler: Schleicher
      Night Wings: Nachtschwingen
      Wildfire: Lauffeuer
      Black Rider: Schwarzer Reiter
      Tempest: Unwetter
      Dragonflight: Drachenflug
