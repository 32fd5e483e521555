# Spanish for the fixed words on cards, boxes, deck sheets and tables.
# A language model made this translation, so read it before you print, and change what you like.
# %s and %t stand for values, and %w for whom.
# In a phrase, Boost, Vanguard and Fumble become the names that you give them.
format: 1
theme:
  labels:
    starter: Inicial
    upgrade: Mejora
    condition: Estado
    villain: Villano
    handout: Ayuda
    part_of: de
    art_by: "Arte:"
    common: Común
    uncommon: Infrecuente
    rare: Rara
    legendary: Legendaria
    first: Primero
    last: Último
    boost: Impulso
    boost_reminder: Roba otra y suma esto.
    vanguard: Vanguardia
    vanguard_reminder: Actúa primero esta ronda.
    fumble: Pifia
    fumble_reminder: Actúa al final esta ronda.
    starter_reminder: Pierde empates con enemigos.
    wins_ties: Gana los empates.
    extra_turn: Turno extra, %s puntos más abajo.
    commands_minions: Los esbirros actúan justo tras de ti.
    once: "Una vez por combate: luego apártala."
    until_drawn: Sale de tu mazo al robarla.
    until: "Permanece hasta: %s."
    permanent: Se queda en tu mazo para siempre.
    draw_best: roba %s más, quédate la mejor y suma esto
    draw_worst: roba %s más, quédate la peor y suma esto
    add_self: suma %s a tu iniciativa
    add_allies: tus aliados suman %s a su iniciativa
    add_foes: tus enemigos suman %s a su iniciativa
    subtract_self: resta %s a tu iniciativa
    subtract_allies: tus aliados restan %s a su iniciativa
    subtract_foes: tus enemigos restan %s a su iniciativa
    give_self: pon %s en tus descartes
    give_allies: cada aliado pone %s en sus descartes
    give_foes: cada enemigo pone %s en sus descartes
    cure_self: retira %s de tu pila o tus descartes
    cure_allies: cada aliado retira %s de su pila o sus descartes
    cure_foes: cada enemigo retira %s de su pila o sus descartes
    one_condition: un estado
    conditions: hasta %s estados
    reshuffle: baraja esta carta y tus descartes antes de volver a robar
    swap_allies: puedes cambiar el puesto con un aliado que no haya actuado
    swap_foes: puedes cambiar el puesto con un enemigo que no haya actuado
    act: puedes jugar tu turno de inmediato
    if: si %s
    any_round: "%s."
    this_round: "%s esta ronda."
    first_round: en la primera ronda, %s.
    later_rounds: tras la primera ronda, %s.
    standing: Permanente
    standing_reminder: Queda boca arriba junto a tu mazo.
    opens: Empieza cada combate encima de tu pila.
    standing_draw_best: roba %s veces y quédate con la mejor
    standing_draw_worst: roba %s veces y quédate con la peor
    standing_reshuffle: baraja tus descartes antes de volver a robar
    redraw: roba de nuevo en su lugar
    match: usa el total que robó %w en vez del tuyo
    add_other: "%w suma %s a su iniciativa"
    subtract_other: "%w resta %s a su iniciativa"
    double_self: duplica tu iniciativa
    double_other: "%w duplica su iniciativa"
    triple_self: triplica tu iniciativa
    triple_other: "%w triplica su iniciativa"
    halve_self: reduce tu iniciativa a la mitad
    halve_other: "%w reduce su iniciativa a la mitad"
    first_self: actúa primero
    first_other: "%w actúa primero"
    last_self: actúa al final
    last_other: "%w actúa al final"
    extra_turn_self: juega un turno extra, %s puntos más abajo
    extra_turn_other: "%w juega un turno extra, %s puntos más abajo"
    give_pile_self: baraja %s en tu pila
    give_pile_other: "%w baraja %s en su pila"
    give_top_self: pon %s encima de tu pila
    give_top_other: "%w pone %s encima de su pila"
    give_other: "%w pone %s en sus descartes"
    give_standing_self: pon %s boca arriba junto a tu mazo
    give_standing_other: "%w pone %s boca arriba junto a su mazo"
    copies_of: "%s copias de %t"
    cure_other: "%w retira %s de su pila o sus descartes"
    trash_self: aparta %s durante este combate
    trash_other: "%w aparta %s durante este combate"
    lowest_starter: la inicial más baja
    lowest_starters: las %s iniciales más bajas
    peek_self: mira tus %s cartas superiores y ordénalas como quieras
    peek_other: "%w te enseña sus %s cartas superiores y tú las ordenas"
    peek_one_self: mira tu carta superior
    peek_one_other: "%w te enseña su carta superior"
    who_allies: cada aliado
    who_foes: cada enemigo
    who_one_ally: un aliado que elijas
    who_one_foe: un enemigo que elijas
    who_fastest_ally: tu aliado más rápido
    who_slowest_ally: tu aliado más lento
    who_fastest_foe: el enemigo más rápido
    who_slowest_foe: el enemigo más lento
    per_level: por cada nivel tuyo
    per_agility: por cada punto de tu Agilidad
    per_round: por cada ronda empezada
    per_card: por cada carta que robaste
    per_level_every: por cada %s niveles tuyos
    per_agility_every: por cada %s puntos de tu Agilidad
    per_round_every: por cada %s rondas empezadas
    per_card_every: por cada %s cartas que robaste
    up_to: "%s, hasta %t"
    test: si %t, %s
    test_unless: salvo si %t, %s
    and: "%s y %t"
    times: "%s (%t veces)"
    any_ally: un aliado
    any_foe: un enemigo
    drew_self: robaste %s
    drew_other: "%w robó %s"
    at_least: "%s o más"
    at_most: "%s o menos"
    between: de %s a %t
    total_with: "%s con %t"
    card_of_kind: una carta de %s
    card_of_kind_vowel: una carta de %s
    is_present: "%w está en el combate"
    is_round: es la ronda %s o posterior
    from_round: desde la ronda %t, %s
    before_round: antes de la ronda %t, %s
    next_round: "%s la próxima ronda"
    each_round: cada ronda, %s.
    requires: Requiere %s.
    requires_level: nivel %s
    requires_agility: Agilidad %s
    max_copies: Como máximo %s por mazo.
    replace_only: Debe sustituir a una inicial.
    add_only: Nunca sustituye a una inicial.
    minion_roll: Tira %s por el grupo cada ronda.
    player_back: Iniciativa de Jugador
    villain_back: Iniciativa de Villano
    phrases:
      # Sheets of cards, and boxes
      Print at actual size (100%): Imprime a tamaño real (100%)
      Print at actual size (100%), flip on long edge: Tamaño real (100%), voltea por el borde largo
      Print at actual size (100%), flip on short edge: Tamaño real (100%), voltea por el borde corto
      Print at actual size (100%), fold on the dashes: Tamaño real (100%), dobla por los guiones
      glue: pegar
      Score between the dashes, cut the outline and solid lines, and glue the tab inside the far wall.:
        Marca entre los guiones, corta el contorno y las líneas continuas, y pega la pestaña dentro de la pared opuesta.
      "For %s: %s mm inside.": "Para %s: %s mm por dentro."
      1 card: 1 carta
      "%s cards": "%s cartas"
      "%s of %s": "%s de %s"
      and: y
      or: o
      # Deck sheets, slips and rosters
      Level %s: Nivel %s
      Agility: Agilidad
      Agility %s: Agilidad %s
      Starter: Inicial
      Starter %s: Inicial %s
      "%s × %s": "%s × %s"
      plays like: equivale a
      average total: total medio
      acts before a plain deck: antes que un mazo básico
      The deck: El mazo
      Odds by level: Probabilidad por nivel
      The chance to act before an opponent with a plain deck of 1 to 20.:
        La probabilidad de actuar antes que un rival con un mazo básico del 1 al 20.
      Simulated, to within %s.: Simulado, con un margen de %s.
      Totals: Totales
      The chance of each total, from a freshly shuffled deck.:
        La probabilidad de cada total, con el mazo recién barajado.
      History: Historial
      Began with Agility %s and %s.: Empezó con Agilidad %s y %s.
      Agility becomes %s.: La Agilidad pasa a %s.
      Add %s.: Añade %s.
      Take out %s.: Retira %s.
      The deck stays the same.: El mazo no cambia.
      Cards to swap: Cartas que cambiar
      Tick each one off, and the deck is up to date.: Marca cada una y el mazo estará al día.
      Take out: Retirar
      Add: Añadir
      Exchange for the new edition: Cambiar por la nueva edición
      Nothing.: Nada.
      since level %s: desde el nivel %s
      "%s, since the box was recorded, conditions aside": "%s, desde que se anotó la caja, sin contar estados"
      with no earlier deck on record: sin mazo anterior
      to bring the box up to date: para poner la caja al día
      Shuffle in the conditions that they begin with, and note each round's totals.:
        Baraja los estados iniciales y anota los totales de cada ronda.
      Round: Ronda
      party: grupo
      foes: enemigos
      Deck of %s: Mazo de %s
      surprised: sorprendido
      may be given %s: puede recibir %s
      # A player's page
      Looking for the table…: Buscando la mesa…
      My box matches: Mi caja coincide
      Your box matches your deck.: Tu caja coincide con tu mazo.
      Your box has not been recorded yet.: Tu caja aún no está registrada.
      Check it against the deck below.: Compárala con el mazo de abajo.
      Your odds: Tus probabilidades
      You act before a plain deck %s of the time.: Te adelantas a un mazo básico el %s de las veces.
      Your average total is %s.: Tu total medio es %s.
      Your next card: Tu próxima carta
      Worth is how much sooner your whole side acts, in points a round.:
        El valor dice, en puntos por ronda, cuánto antes actúa tu bando.
      Worth %s: Valor %s
      Replaces %s: Sustituye a %s
      Replaces nothing: No sustituye nada
      Ask for this card: Pedir esta carta
      "Sent to the game master: %s": "Enviado al director de juego: %s"
      Round %s: Ronda %s
      You are up!: ¡Te toca!
      What did you draw?: ¿Qué has robado?
      What did your dice come to?: ¿Cuánto suman tus dados?
      Draw for me: Roba por mí
      Roll for me: Tira por mí
      Change my card: Cambiar mi carta
      Draw after all: Robar de todos modos
      "Waiting for: %s": "Faltan: %s"
      a foe: un enemigo
      Shuffle %s into your pile.: Baraja %s en tu pila.
      Lay %s on top of your pile.: Pon %s encima de tu pila.
      Put %s in your discards.: Pon %s en tus descartes.
      Lay %s face up beside your deck.: Pon %s boca arriba junto a tu mazo.
      Take %s out of your deck.: Saca %s de tu mazo.
      Set %s aside for this fight.: Aparta %s durante este combate.
      Your pile has run out.: Tu pila se ha acabado.
      Shuffle your discards back in.: Baraja de nuevo tus descartes.
      Shuffle this round's cards and your discards back in before your next draw.:
        Baraja las cartas de esta ronda y tus descartes antes de volver a robar.
      Look at the top %s of your pile.: Mira %s de encima de tu pila.
      Show %s the top %s of your pile.: Enseña a %s %s de encima de tu pila.
      They go back in any order.: Vuelven en cualquier orden.
      # The table for decks
      "Run it with: %s": "Para jugarlo: %s"
      Personal decks: Mazos personales
      Everyone turns up a card from their own deck each round, and the highest goes first.:
        Cada ronda, todos revelan una carta de su mazo, y empieza la más alta.
      A round: Una ronda
      Discard: Descartar
      Put away last round's cards.: Descarta las cartas de la ronda anterior.
      Those that last until drawn leave the deck.: Las que duran hasta robarse salen del mazo.
      Draw: Robar
      Players and villains turn up a card; minions roll %s + Agility.:
        Jugadores y villanos revelan una carta; los esbirros tiran %s + Agilidad.
      "House rule: shuffle the discards back in before every draw.":
        "Regla de la casa: baraja los descartes antes de cada robo."
      When a pile runs out, even in mid-chain, shuffle its discards.:
        Si una pila se agota, incluso a media cadena, baraja sus descartes.
      Act: Actuar
      Vanguards, then the rest, then Fumbles, each from the highest total down.:
        Primero Vanguard, luego el resto, luego Fumble, siempre del total más alto al más bajo.
      Hold: Guardar
      A card may be kept only by someone who took no action, or who has three or more left.:
        Solo puede guardar una carta quien no haya actuado o tenga aún tres acciones o más.
      Traits: Rasgos
      Draw another card and add this number to it.: Roba otra carta y súmale este número.
      Boosts chain.: Esto puede encadenarse.
      Act before everyone who is not a Vanguard.: Actúa antes que todos los que no tengan Vanguard.
      Act after everyone who has not fumbled.: Actúa después de todos los que no tengan Fumble.
      Shown with a Vanguard, both cancel.: Junto con Vanguard, ambas se anulan.
      A player who ends on one loses ties to foes.:
        El jugador que acaba en una pierde los empates con enemigos.
      Extra turn: Turno extra
      Act again that many counts lower, never as a Vanguard.:
        Actúa de nuevo tantos puntos más abajo, nunca con Vanguard.
      Command: Mando
      The villain's minions act straight after it, whatever they rolled.:
        Los esbirros actúan justo tras el villano, saquen lo que saquen.
      Once: Una vez
      When you let go of the card, set it aside until the fight is over.:
        Al soltar la carta, apártala hasta el final del combate.
      Who wins a tie (allies settle their own): Empates (los aliados lo deciden)
      Villain: Villano
      Player: Jugador
      Foe: Enemigo
      showing a card that wins ties: con una carta que gana empates
      whose last card is an upgrade or a condition: cuya última carta es una mejora o un estado
      any other villain, or minions: cualquier otro villano, o esbirros
      whose last card is a starter: cuya última carta es una inicial
      Effects, in this order: Efectos, en este orden
      Make that many whole draws and keep one.: Haz tantos robos completos y quédate uno.
      The others count as never drawn.: Los demás cuentan como no robados.
      Changes totals, but never who is a Vanguard or a Fumble.:
        Cambia los totales, pero nunca quién tiene Vanguard o Fumble.
      One roll serves all.: Una tirada vale para todos.
      Give: Dar
      Standing: Permanente
      Lies face up and acts every round.: Queda boca arriba y actúa cada ronda.
      One that is given acts from the next round.: Si te la dan, actúa desde la ronda siguiente.
      On top: Encima
      Several cards that begin on top are shuffled among themselves.:
        Las cartas que empiezan encima se barajan entre sí.
      Draw again instead: Robar de nuevo
      Once a round at most.: Una vez por ronda como máximo.
      The first draw counts as never drawn.: El primer robo no cuenta.
      Use their total: Usar su total
      Take the total as they drew it, but not their going first or last.:
        Toma el total robado, sin ir primero ni último por ello.
      Double, halve: Duplicar, dividir
      Comes after everything that is added.: Se aplica tras todas las sumas.
      Round down, once.: Redondea una vez hacia abajo.
      Act first, act last: Primero, al final
      Counts as a Vanguard or a Fumble showing, so the two cancel.:
        Cuenta como Vanguard o Fumble, así que se anulan.
      The condition joins the deck where the card says, for this fight.:
        El estado entra en el mazo donde diga la carta, durante este combate.
      Set aside: Apartar
      Starters come from the pile or the discards.: Las iniciales salen de la pila o de los descartes.
      The rest keep their order.: Las demás conservan su orden.
      Look: Mirar
      Any shuffle undoes the order, and whatever was laid on top.:
        Barajar deshace el orden y lo que se puso encima.
      Fastest, slowest: Más rápido, más lento
      By first or last, then by the total as drawn, before any other effect.:
        Por primero o último, y luego por el total robado, antes de otros efectos.
      If you drew: Si robaste
      Tests read each draw as it was drawn, with its own plain bonuses and no others.:
        Se lee cada robo tal cual, solo con sus propios bonos fijos.
      Minions take none.: Los esbirros no reciben ninguno.
      Cure: Curar
      Takes the lowest condition, unless the table names another.:
        Retira el estado más bajo, salvo que la mesa elija otro.
      Never one that is showing.: Nunca uno que esté a la vista.
      Keywords: Palabras clave
      Starters by Agility: Iniciales según la Agilidad
      Lowest starter: Inicial más baja
      Starters left: Iniciales restantes
      Average draw: Robo medio
      Agility removes the starters up to its own number, for good.:
        La Agilidad retira para siempre las iniciales hasta su valor.
      A player against minions: Un jugador contra esbirros
      Player's Agility: Agilidad del jugador
      The minions roll %s plus: Los esbirros tiran %s más
      The chance that a player with only starters acts first.:
        La probabilidad de que un jugador con solo iniciales actúe primero.
      The minions win ties.: Los esbirros ganan los empates.
      # The table for d20
      Plain d20: d20 sencillo
      Everyone rolls a d20 and adds their bonus, and the highest goes first.:
        Todos tiran un d20 y suman su bono, y empieza el más alto.
      The rules: Las reglas
      Roll: Tirada
      d20 + dexterity, once a fight.: d20 + destreza, una vez por combate.
      d20 + dexterity, every round (house rule).: d20 + destreza, cada ronda (regla de la casa).
      Order: Orden
      From the highest total down.: Del total más alto al más bajo.
      Advantage: Ventaja
      Roll two dice and keep the higher.: Tira dos dados y quédate el mayor.
      Disadvantage keeps the lower; both cancel.: Con desventaja vale el menor; ambas se anulan.
      Ties: Empates
      They stand.: Se mantienen.
      The higher bonus goes first (house rule).: Empieza el bono más alto (regla de la casa).
      The chance to go first: La probabilidad de empezar
      Your lead in bonus: Tu ventaja en bono
      How the dice are rolled: Cómo se tiran los dados
      Plain rolls: Tiradas normales
      Your advantage: Tu ventaja
      Their advantage: Su ventaja
      Both advantage: Ambos con ventaja
      Your disadvantage: Tu desventaja
      Ties that stand are not counted.: Los empates que se mantienen no cuentan.
      Equal bonuses tie %s of the time.: Los bonos iguales empatan el %s de las veces.
      Advantage, face by face: La ventaja, cara a cara
      The chance of each result on the higher of two dice.:
        La probabilidad de cada resultado en el mayor de dos dados.
      One die gives %s.: Un dado da %s.
      # The table for declare
      Declare, then act: Declarar y actuar
      "One roll, two scores: the slow-witted say their plans first, and the quick act first.":
        "Una tirada, dos valores: los más lentos declaran primero y los más rápidos actúan primero."
      Each player or group of foes rolls one %s every round.:
        Cada jugador o grupo de enemigos tira un %s cada ronda.
      Each player or group of foes rolls one %s once, and keeps that order (house rule).:
        Cada jugador o grupo de enemigos tira un %s una vez y mantiene ese orden (regla de la casa).
      Each side, with its members' average modifiers, rolls one %s every round.:
        Cada bando tira un %s cada ronda, con la media de sus modificadores.
      Each side, with its members' average modifiers, rolls one %s once, and keeps that order (house rule).:
        Cada bando tira un %s una vez, con la media de sus modificadores, y mantiene ese orden (regla de la casa).
      Score: Valores
      Initiative is the roll plus the modifier below.: La Iniciativa es la tirada más el modificador de abajo.
      Action is the roll plus dexterity.: La Acción es la tirada más la destreza.
      Declare: Declarar
      From the lowest Initiative up, name a deed and its target, but not the method.:
        De la Iniciativa más baja a la más alta, di un acto y su objetivo, pero no el método.
      From the highest Action down.: De la Acción más alta a la más baja.
      Equal scores act at the same moment, and anyone may wait.:
        Los valores iguales actúan a la vez, y cualquiera puede esperar.
      Depart: Desviarse
      Doing something other than what you declared takes a penalty that the table sets.:
        Hacer algo distinto de lo declarado conlleva una penalización que fija la mesa.
      Add to the roll: Suma a la tirada
      Side: Bando
      Character: Personaje
      Initiative: Iniciativa
      Action: Acción
      A side's are its members' averages, rounded down, unless a house rule sets them.:
        Un bando usa la media de sus miembros, redondeada hacia abajo, salvo regla de la casa.
      The Initiative modifier: El modificador de Iniciativa
      Intelligence: Inteligencia
      Wisdom: Sabiduría
      The average of the two modifiers, rounded down.:
        La media de los dos modificadores, redondeada hacia abajo.
      The two orders: Los dos órdenes
      Put each token on its score.: Pon cada ficha en su valor.
      Count up to declare, and down to act.: Cuenta hacia arriba para declarar y hacia abajo para actuar.
      Tokens: Fichas
      Cut out a pair for each player or group.: Recorta un par por jugador o grupo.
      # The table for points
      Spend your initiative: Gasta tu iniciativa
      "Your roll is a purse: whoever has the most acts, and pays for it.":
        "Tu tirada es una bolsa: quien más tiene actúa, y paga por ello."
      The flow of a fight: El curso de un combate
      Everyone rolls %s and adds dexterity.: Todos tiran %s y suman la destreza.
      The highest total acts and pays, until it is below someone else's.:
        El total más alto actúa y paga, hasta quedar por debajo de otro.
      On a tie, carry on.: En caso de empate, sigue.
      React: Reaccionar
      Pay for a reaction out of turn.: Paga una reacción fuera de turno.
      Pay for a readied action now; it is free when triggered.:
        Paga ahora una acción preparada; es gratis al activarse.
      Tire: Cansarse
      Each payment below 0 gives 1 fatigue.: Cada pago por debajo de 0 da 1 de fatiga.
      At %s, you collapse.: Con %s, te desplomas.
      Refill: Reponer
      When no total is above 0, roll again, divide by 1 + fatigue, and add what is left.:
        Si ningún total supera 0, tira de nuevo, divide entre 1 + fatiga y suma lo que quede.
      Costs in points: Costes en puntos
      What %s gives: Lo que da %s
      The chance of each total before the bonus.: La probabilidad de cada total antes del bono.
      The mean is %s.: La media es %s.
      The re-roll by fatigue: La nueva tirada según la fatiga
      Fatigue %s: Fatiga %s
      "The points that a new roll adds, bonus included: divided by 1 + fatigue, rounded down.":
        "Los puntos de una nueva tirada, con el bono: entre 1 + fatiga, redondeando hacia abajo."
      Points track: Marcador de puntos
      Move your marker down as you pay.: Baja tu ficha a medida que pagas.
      The highest is up.: Juega la más alta.
      # The table for dynamic
      The action picks the die: La acción elige el dado
      "Say what you will do, then roll its die: quick deeds roll big dice, and the highest goes first.":
        "Di qué harás y tira su dado: los actos rápidos tienen dados grandes, y empieza el más alto."
      Which die to roll: Qué dado tirar
      flat 1: 1 fijo
      No action: Ninguna acción
      Of several actions, the slowest sets the die.: Entre varias acciones, la más lenta fija el dado.
      Add dexterity.: Suma la destreza.
      Dexterity only breaks ties (house rule).: La destreza solo deshace empates (regla de la casa).
      Special cases: Casos especiales
      Declaring: Declaración
      The game master speaks for the foes first, then the players.:
        Primero habla el director por los enemigos, luego los jugadores.
      Standing still: Sin moverse
      Promise not to move, and roll with advantage.: Promete no moverte y tira con ventaja.
      The promise binds.: La promesa obliga.
      Disadvantage: Desventaja
      "Comes with: %s.": "Se aplica con: %s."
      It cancels advantage.: Anula la ventaja.
      Surprise: Sorpresa
      Take %s, and have no reactions in the first round.:
        En la primera ronda, aplica %s y no tienes reacciones.
      Bonuses: Bonos
      An effect that would add to the roll raises the die one size instead, up to a d20.:
        Un efecto que sumaría a la tirada sube en su lugar el dado un tamaño, hasta el d20.
      Delaying: Retrasar
      Nobody readies, but a turn may wait.: Nadie prepara acciones, pero un turno puede esperar.
      Those who return together keep their order.: Quienes vuelven a la vez conservan su orden.
      Changing your mind: Cambiar de idea
      Costs your reaction.: Cuesta tu reacción.
      The new action's die must be at least as large.:
        El dado de la nueva acción debe ser al menos igual de grande.
      Durations: Duraciones
      What would end with a turn ends when the round closes.:
        Lo que acabaría con un turno acaba al cerrar la ronda.
      Die against die: Dado contra dado
      You roll: Tú tiras
      They roll: Ellos tiran
      standing still [after a die]: sin moverse
      The chance that you act first when bonuses are equal.:
        La probabilidad de actuar primero con bonos iguales.
      Ties stand, and are not counted.: Los empates se mantienen y no cuentan.
      # Actions
      nothing: nada
      dash: carrera
      disengage: retirada
      dodge: esquiva
      light attack: ataque ligero
      bonus action: acción adicional
      use object: usar objeto
      bonus spell: conjuro adicional
      attack: ataque
      cantrip: truco mágico
      heavy attack: ataque pesado
      other action: otra acción
      search: buscar
      hide: esconderse
      spell: conjuro
      incapacitated: incapacitado
      swap gear: cambiar de equipo
      step: paso
      draw [a weapon]: desenvainar
      potion: poción
      trick: treta
      close: acercarse
      throw: lanzar
      counter: contraataque
      # The table for phases
      Action dice: Dados de acción
      Roll a d10 for each point of Panache, and act in every phase that a die shows.:
        Tira un d10 por punto de Garbo y actúa en cada fase que muestre un dado.
      A d10 for each point of Panache.: Un d10 por punto de Garbo.
      Each die is one action, in the phase that it shows.: Cada dado es una acción, en la fase que muestra.
      Within a phase, the higher total of unspent dice goes first.:
        Dentro de una fase, empieza el mayor total de dados sin gastar.
      Count again after each action; equal totals are tied.:
        Cuenta de nuevo tras cada acción; los totales iguales empatan.
      Keep a die for any later phase, often to defend.:
        Guarda un dado para una fase posterior, a menudo para defenderte.
      In a total it counts at its face.: En un total cuenta por su cara.
      In a total it counts as the current phase (house rule).:
        En un total cuenta como la fase actual (regla de la casa).
      Two for one: Dos por uno
      With no die to use now, give up two of later phases for one action.:
        Sin dado que usar ahora, cede dos de fases posteriores por una acción.
      The end: El final
      Dice that are left after phase %s are lost.: Los dados que queden tras la fase %s se pierden.
      The ten phases: Las diez fases
      Lay each die on its phase.: Pon cada dado en su fase.
      The first action: La primera acción
      Panache: Garbo
      By the end of phase: Al final de la fase
      The chance of having had an action by then.: La probabilidad de haber actuado para entonces.
      Who strikes first: Quién golpea primero
      Your Panache: Tu Garbo
      Their Panache: Su Garbo
      The chance that your first action comes before theirs.:
        La probabilidad de que tu primera acción llegue antes que la suya.
      Ties are not counted.: Los empates no cuentan.

      # The starters of classic, modern and low-ink
      The Snail: El Caracol
      The Sloth: El Perezoso
      The Tortoise: La Tortuga
      The Toad: El Sapo
      The Hedgehog: El Erizo
      The Badger: El Tejón
      The Bison: El Bisonte
      The Bear: El Oso
      The Boar: El Jabalí
      The Ram: El Carnero
      The Serpent: La Serpiente
      The Owl: El Búho
      The Wolf: El Lobo
      The Fox: El Zorro
      The Stag: El Ciervo
      The Lynx: El Lince
      The Hare: La Liebre
      The Stallion: El Corcel
      The Raven: El Cuervo
      The Falcon: El Halcón
      The Ooze: El Cieno
      The Maggot: El Gusano
      The Shambler: El Errante
      The Mummy: La Momia
      The Golem: El Gólem
      The Troll: El Trol
      The Ogre: El Ogro
      The Skeleton: El Esqueleto
      The Scorpion: El Escorpión
      The Spider: La Araña
      The Minotaur: El Minotauro
      The Cyclops: El Cíclope
      The Gargoyle: La Gárgola
      The Goblin: El Trasgo
      The Werewolf: El Licántropo
      The Harpy: La Arpía
      The Vampire: El Vampiro
      The Wraith: El Espectro
      The Wyvern: El Guiverno
      The Dragon: El Dragón

      # The starters of signal
      Dead Battery: Batería agotada
      Cargo Crane: Grúa de carga
      Crawler: Oruga
      Fuel Tender: Nave cisterna
      Loader Arm: Brazo de carga
      Sentry: Centinela
      Spacewalker: Paseo espacial
      Survey Drone: Dron de sondeo
      Radar Sweep: Barrido de radar
      Strider: Caminante
      Satellite: Satélite
      Shuttle: Lanzadera
      Jetpack: Mochila cohete
      Scout Ship: Nave exploradora
      Afterburner: Poscombustión
      Interceptor: Interceptor
      Starfighter: Caza estelar
      Comet: Cometa
      Laser: Láser
      Teleport: Teletransporte
      Dormant Egg: Huevo latente
      Infestation: Infestación
      Contagion: Contagio
      Husk: Cascarón
      Siege Engine: Máquina de asedio
      Turret: Torreta
      Watcher: Vigía
      War Mech: Meca de guerra
      Replicant: Replicante
      Stalker: Acechador
      Kill Sat: Satélite asesino
      Hive Drone: Zángano
      Abductor: Abductor
      Skitterer: Correteador
      Hive Mind: Mente colmena
      Gunship: Cañonera
      Warhead: Ojiva
      Meteor: Meteoro
      Death Ray: Rayo mortal
      World Ender: Fin del mundo

      # The starters of broadside
      The Coffin: El Ataúd
      The Shackles: Los Grilletes
      The Spade: La Pala
      The Candle: La Vela
      The Sleepless: El Insomne
      The Rosary: El Rosario
      The Key: La Llave
      The Bell: La Campana
      The Lantern: El Farol
      The Doctor: El Doctor
      The Hound: El Sabueso
      The Torch: La Antorcha
      The Stake: La Estaca
      The Black Cat: El Gato Negro
      The Pistol: La Pistola
      The Moth: La Polilla
      The Crow: La Corneja
      The Scream: El Grito
      The Dawn: El Alba
      The Worm: El Gusano
      The Risen: El Resucitado
      The Doll: La Muñeca
      The Scarecrow: El Espantapájaros
      The Gallows: La Horca
      The Drowned: El Ahogado
      The Butcher: El Carnicero
      The Rat: La Rata
      The Widow: La Viuda
      The Cultist: El Sectario
      The Grasp: La Garra
      The Witch: La Bruja
      The Maw: Las Fauces
      The Watcher: El Vigía
      The Bat: El Murciélago
      The Count: El Conde
      The Ghost: El Fantasma
      The Devil: El Diablo
      The Reaper: La Parca

      # The starters of vista
      Standing Stone: Menhir
      Old Oak: Viejo roble
      Toadstool: Seta
      Snail's Pace: Paso de caracol
      Grazing: Pastoreo
      Windmill: Molino de viento
      The Long Road: El largo camino
      Wading Heron: Garza en el vado
      Camel Train: Caravana
      Rising Smoke: Humo que sube
      Under Sail: A toda vela
      Kite String: Cometa al viento
      Foraging: Recolecta
      Fox Trot: Trote de zorro
      Running Deer: Ciervo en fuga
      Hare's Dash: Salto de liebre
      Full Gallop: Galope tendido
      On the Wing: En vuelo
      Whirlwind: Torbellino
      Shooting Star: Estrella fugaz
      Boneyard: Osario
      Dead Wood: Leña muerta
      Bramble: Zarzal
      Mire Toad: Sapo del pantano
      Gibbet: Patíbulo
      Ruined Tower: Torre en ruinas
      Carrion Bird: Ave carroñera
      Scorpion: Escorpión
      Adder: Víbora
      Wild Boar: Jabalí
      Ogre's Tread: Paso de ogro
      Eruption: Erupción
      Raiders: Saqueadores
      Howling: Aullido
      Prowler: Merodeador
      Night Wings: Alas nocturnas
      Wildfire: Incendio
      Black Rider: Jinete negro
      Tempest: Tempestad
      Dragonflight: Vuelo del dragón
