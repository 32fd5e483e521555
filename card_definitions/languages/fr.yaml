# French for the fixed words on cards, boxes, deck sheets and tables.
# A language model made this translation, so read it before you print, and change what you like.
# %s and %t stand for values, and %w for whom.
# In a phrase, Boost, Vanguard and Fumble become the names that you give them.
format: 1
theme:
  labels:
    starter: Départ
    upgrade: Atout
    condition: État
    villain: Méchant
    handout: Aide de jeu
    part_of: sur
    art_by: "Illus."
    common: Commune
    uncommon: Peu commune
    rare: Rare
    legendary: Légendaire
    first: Premier
    last: Dernier
    boost: Élan
    boost_reminder: Repiochez et ajoutez ceci.
    vanguard: Avant-garde
    vanguard_reminder: Agissez en premier ce round.
    fumble: Bévue
    fumble_reminder: Agissez en dernier ce round.
    starter_reminder: Perd les égalités face aux ennemis.
    wins_ties: Gagne les égalités.
    extra_turn: Tour de plus, %s rangs plus bas.
    commands_minions: Les sbires agissent juste après vous.
    once: "Une fois par combat : puis mettez-la de côté."
    until_drawn: Quitte le paquet une fois piochée.
    until: "Reste jusqu’à : %s."
    permanent: Reste pour toujours dans le paquet.
    draw_best: piochez-en %s de plus, gardez la meilleure et ajoutez ceci
    draw_worst: piochez-en %s de plus, gardez la pire et ajoutez ceci
    add_self: ajoutez %s à votre initiative
    add_allies: vos alliés ajoutent %s à leur initiative
    add_foes: vos ennemis ajoutent %s à leur initiative
    subtract_self: retirez %s à votre initiative
    subtract_allies: vos alliés retirent %s à leur initiative
    subtract_foes: vos ennemis retirent %s à leur initiative
    give_self: mettez %s dans votre défausse
    give_allies: chaque allié met %s dans sa défausse
    give_foes: chaque ennemi met %s dans sa défausse
    cure_self: retirez %s de votre pioche ou défausse
    cure_allies: chaque allié retire %s de sa pioche ou défausse
    cure_foes: chaque ennemi retire %s de sa pioche ou défausse
    one_condition: un état
    conditions: jusqu’à %s états
    reshuffle: remélangez cette carte et votre défausse avant de repiocher
    swap_allies: vous pouvez échanger votre place avec un allié qui n’a pas agi
    swap_foes: vous pouvez échanger votre place avec un ennemi qui n’a pas agi
    act: vous pouvez jouer votre tour aussitôt
    if: si %s
    any_round: "%s."
    this_round: "%s ce round."
    first_round: au premier round, %s.
    later_rounds: après le premier round, %s.
    standing: Permanente
    standing_reminder: Reste face visible près de votre paquet.
    opens: Commence chaque combat sur votre pioche.
    standing_draw_best: piochez %s fois et gardez le meilleur tirage
    standing_draw_worst: piochez %s fois et gardez le pire tirage
    standing_reshuffle: remélangez votre défausse avant de repiocher
    redraw: repiochez à la place
    match: prenez le total que %w a pioché au lieu du vôtre
    add_other: "%w ajoute %s à son initiative"
    subtract_other: "%w retire %s de son initiative"
    double_self: doublez votre initiative
    double_other: "%w double son initiative"
    triple_self: triplez votre initiative
    triple_other: "%w triple son initiative"
    halve_self: divisez votre initiative par deux
    halve_other: "%w divise son initiative par deux"
    first_self: agissez en premier
    first_other: "%w agit en premier"
    last_self: agissez en dernier
    last_other: "%w agit en dernier"
    extra_turn_self: jouez un tour de plus, %s crans plus bas
    extra_turn_other: "%w joue un tour de plus, %s crans plus bas"
    give_pile_self: mélangez %s à votre pioche
    give_pile_other: "%w mélange %s à sa pioche"
    give_top_self: posez %s sur votre pioche
    give_top_other: "%w pose %s sur sa pioche"
    give_other: "%w met %s dans sa défausse"
    give_standing_self: posez %s face visible près de votre paquet
    give_standing_other: "%w pose %s face visible près de son paquet"
    copies_of: "%s exemplaires de %t"
    cure_other: "%w retire %s de sa pioche ou défausse"
    trash_self: écartez %s pour ce combat
    trash_other: "%w écarte %s pour ce combat"
    lowest_starter: la plus basse carte de départ
    lowest_starters: les %s plus basses cartes de départ
    peek_self: regardez vos %s cartes du dessus et réordonnez-les
    peek_other: "%w vous montre ses %s cartes du dessus, que vous réordonnez"
    peek_one_self: regardez votre carte du dessus
    peek_one_other: "%w vous montre sa carte du dessus"
    who_allies: chaque allié
    who_foes: chaque ennemi
    who_one_ally: un allié de votre choix
    who_one_foe: un ennemi de votre choix
    who_fastest_ally: votre allié le plus rapide
    who_slowest_ally: votre allié le plus lent
    who_fastest_foe: l’ennemi le plus rapide
    who_slowest_foe: l’ennemi le plus lent
    per_level: par niveau
    per_agility: par point d’Agilité
    per_round: par round entamé
    per_card: par carte que vous avez piochée
    per_level_every: tous les %s niveaux
    per_agility_every: tous les %s points d’Agilité
    per_round_every: tous les %s rounds entamés
    per_card_every: toutes les %s cartes que vous avez piochées
    up_to: "%s, jusqu’à %t"
    test: si %t, %s
    test_unless: sauf si %t, %s
    and: "%s et %t"
    times: "%s (%t fois)"
    any_ally: un allié
    any_foe: un ennemi
    drew_self: vous avez pioché %s
    drew_other: "%w a pioché %s"
    at_least: "%s ou plus"
    at_most: "%s ou moins"
    between: de %s à %t
    total_with: "%s avec %t"
    card_of_kind: une carte %s
    card_of_kind_vowel: une carte %s
    is_present: "%w participe au combat"
    is_round: le round %s est atteint
    from_round: dès le round %t, %s
    before_round: avant le round %t, %s
    next_round: "%s au prochain round"
    each_round: à chaque round, %s.
    requires: Requiert %s.
    requires_level: niveau %s
    requires_agility: Agilité %s
    max_copies: Au plus %s par paquet.
    replace_only: Doit remplacer une carte de départ.
    add_only: Ne remplace jamais une carte de départ.
    minion_roll: Lancez %s pour le groupe à chaque round.
    player_back: Initiative Joueur
    villain_back: Initiative Méchant
    phrases:
      # Sheets of cards, and boxes
      Print at actual size (100%): Imprimer en taille réelle (100%)
      Print at actual size (100%), flip on long edge: Taille réelle (100%), retourner sur le bord long
      Print at actual size (100%), flip on short edge: Taille réelle (100%), retourner sur le bord court
      Print at actual size (100%), fold on the dashes: Taille réelle (100%), plier sur les pointillés
      glue: colle
      Score between the dashes, cut the outline and solid lines, and glue the tab inside the far wall.:
        Rainez entre les pointillés, coupez le contour et les traits pleins, et collez la patte dans la paroi opposée.
      "For %s: %s mm inside.": "Pour %s : %s mm à l’intérieur."
      1 card: 1 carte
      "%s cards": "%s cartes"
      "%s of %s": "%s sur %s"
      and: et
      or: ou
      # Deck sheets, slips and rosters
      Level %s: Niveau %s
      Agility: Agilité
      Agility %s: Agilité %s
      Starter: Départ
      Starter %s: Départ %s
      "%s × %s": "%s × %s"
      plays like: équivaut à
      average total: total moyen
      acts before a plain deck: avant un paquet de base
      The deck: Le paquet
      Odds by level: Chances par niveau
      The chance to act before an opponent with a plain deck of 1 to 20.:
        La chance d’agir avant un adversaire au paquet de base de 1 à 20.
      Simulated, to within %s.: Simulé, à %s près.
      Totals: Totaux
      The chance of each total, from a freshly shuffled deck.:
        La chance de chaque total, avec un paquet juste mélangé.
      History: Historique
      Began with Agility %s and %s.: A commencé avec Agilité %s et %s.
      Agility becomes %s.: L’Agilité passe à %s.
      Add %s.: Ajouter %s.
      Take out %s.: Retirer %s.
      The deck stays the same.: Le paquet ne change pas.
      Cards to swap: Cartes à échanger
      Tick each one off, and the deck is up to date.: Cochez chacune, et le paquet est à jour.
      Take out: Retirer
      Add: Ajouter
      Exchange for the new edition: Échanger contre la nouvelle édition
      Nothing.: Rien.
      since level %s: depuis le niveau %s
      "%s, since the box was recorded, conditions aside": "%s, depuis le relevé de la boîte, hors états"
      with no earlier deck on record: sans paquet antérieur
      to bring the box up to date: pour mettre la boîte à jour
      Shuffle in the conditions that they begin with, and note each round's totals.:
        Mélangez les états de départ et notez les totaux de chaque round.
      Round: Round
      party: groupe
      foes: ennemis
      Deck of %s: Paquet de %s
      surprised: surpris
      may be given %s: peut recevoir %s
      # A player's page
      Looking for the table…: Recherche de la table…
      My box matches: Ma boîte est à jour
      Your box matches your deck.: Votre boîte correspond à votre paquet.
      Your box has not been recorded yet.: Votre boîte n’est pas encore enregistrée.
      Check it against the deck below.: Comparez-la au paquet ci-dessous.
      Your odds: Vos chances
      You act before a plain deck %s of the time.: Vous devancez un paquet de base dans %s des cas.
      Your average total is %s.: Votre total moyen est de %s.
      Your next card: Votre prochaine carte
      Worth is how much sooner your whole side acts, in points a round.:
        La valeur dit, en points par round, combien votre camp agit plus tôt.
      Worth %s: Valeur %s
      Replaces %s: Remplace %s
      Replaces nothing: Ne remplace rien
      Ask for this card: Demander cette carte
      "Sent to the game master: %s": "Envoyé au meneur de jeu : %s"
      Round %s: Round %s
      You are up!: À vous !
      What did you draw?: Qu’avez-vous pioché ?
      What did your dice come to?: Quel est le total de vos dés ?
      Draw for me: Piocher pour moi
      Roll for me: Lancer pour moi
      Change my card: Changer ma carte
      Draw after all: Piocher finalement
      "Waiting for: %s": "En attente de : %s"
      a foe: un ennemi
      Shuffle %s into your pile.: Mélangez %s à votre pioche.
      Lay %s on top of your pile.: Posez %s sur votre pioche.
      Put %s in your discards.: Mettez %s dans votre défausse.
      Lay %s face up beside your deck.: Posez %s face visible près de votre paquet.
      Take %s out of your deck.: Retirez %s de votre paquet.
      Set %s aside for this fight.: Écartez %s pour ce combat.
      Your pile has run out.: Votre pioche est vide.
      Shuffle your discards back in.: Remélangez votre défausse.
      Shuffle this round's cards and your discards back in before your next draw.:
        Remélangez les cartes de ce round et votre défausse avant de repiocher.
      Look at the top %s of your pile.: Regardez %s du dessus de votre pioche.
      Show %s the top %s of your pile.: Montrez à %s %s du dessus de votre pioche.
      They go back in any order.: Elles y retournent dans n’importe quel ordre.
      # The table for decks
      "Run it with: %s": "Pour y jouer : %s"
      Personal decks: Paquets personnels
      Everyone turns up a card from their own deck each round, and the highest goes first.:
        À chaque round, chacun retourne une carte de son paquet, et la plus haute commence.
      A round: Un round
      Discard: Défausser
      Put away last round's cards.: Défaussez les cartes du round précédent.
      Those that last until drawn leave the deck.: Celles qui durent jusqu’à leur pioche quittent le paquet.
      Draw: Piocher
      Players and villains turn up a card; minions roll %s + Agility.:
        Joueurs et méchants retournent une carte ; les sbires lancent %s + Agilité.
      "House rule: shuffle the discards back in before every draw.":
        "Règle maison : remélangez la défausse avant chaque pioche."
      When a pile runs out, even in mid-chain, shuffle its discards.:
        Quand une pioche est vide, même en pleine chaîne, mélangez sa défausse.
      Act: Agir
      Vanguards, then the rest, then Fumbles, each from the highest total down.:
        D’abord Vanguard, puis les autres, puis Fumble, chaque fois du plus haut total au plus bas.
      Hold: Garder
      A card may be kept only by someone who took no action, or who has three or more left.:
        Seul peut garder sa carte celui qui n’a pas agi, ou à qui il reste au moins trois actions.
      Traits: Traits
      Draw another card and add this number to it.: Piochez une autre carte et ajoutez-lui ce nombre.
      Boosts chain.: Cela peut s’enchaîner.
      Act before everyone who is not a Vanguard.: Agissez avant tous ceux sans Vanguard.
      Act after everyone who has not fumbled.: Agissez après tous ceux sans Fumble.
      Shown with a Vanguard, both cancel.: Avec Vanguard, les deux s’annulent.
      A player who ends on one loses ties to foes.:
        Un joueur qui finit dessus perd les égalités face aux ennemis.
      Extra turn: Tour de plus
      Act again that many counts lower, never as a Vanguard.:
        Agissez de nouveau autant de rangs plus bas, jamais avec Vanguard.
      Command: Commandement
      The villain's minions act straight after it, whatever they rolled.:
        Les sbires agissent juste après le méchant, quel que soit leur jet.
      Once: Une fois
      When you let go of the card, set it aside until the fight is over.:
        Quand vous lâchez la carte, mettez-la de côté jusqu’à la fin du combat.
      Who wins a tie (allies settle their own): Égalités (les alliés s’arrangent)
      Villain: Méchant
      Player: Joueur
      Foe: Ennemi
      showing a card that wins ties: montrant une carte qui gagne les égalités
      whose last card is an upgrade or a condition: dont la dernière carte est un atout ou un état
      any other villain, or minions: tout autre méchant, ou les sbires
      whose last card is a starter: dont la dernière carte est une carte de départ
      Effects, in this order: Effets, dans cet ordre
      Make that many whole draws and keep one.: Faites autant de pioches complètes et gardez-en une.
      The others count as never drawn.: Les autres comptent comme jamais piochées.
      Changes totals, but never who is a Vanguard or a Fumble.:
        Change les totaux, mais jamais qui a Vanguard ou Fumble.
      One roll serves all.: Un seul jet vaut pour tous.
      Give: Donner
      Standing: Permanente
      Lies face up and acts every round.: Reste face visible et agit à chaque round.
      One that is given acts from the next round.: Une carte donnée agit dès le round suivant.
      On top: Sur le dessus
      Several cards that begin on top are shuffled among themselves.:
        Les cartes qui commencent sur le dessus sont mélangées entre elles.
      Draw again instead: Repiocher
      Once a round at most.: Une fois par round au plus.
      The first draw counts as never drawn.: Le premier tirage ne compte pas.
      Use their total: Prendre un total
      Take the total as they drew it, but not their going first or last.:
        Prenez le total pioché, sans passer premier ou dernier.
      Double, halve: Doubler, diviser
      Comes after everything that is added.: S’applique après tous les ajouts.
      Round down, once.: Arrondissez une fois à l’inférieur.
      Act first, act last: En premier, en dernier
      Counts as a Vanguard or a Fumble showing, so the two cancel.:
        "Compte comme Vanguard ou Fumble : les deux s’annulent."
      The condition joins the deck where the card says, for this fight.:
        L’état rejoint le paquet là où la carte le dit, pour ce combat.
      Set aside: Écarter
      Starters come from the pile or the discards.:
        Les cartes de départ viennent de la pioche ou de la défausse.
      The rest keep their order.: Les autres gardent leur ordre.
      Look: Regarder
      Any shuffle undoes the order, and whatever was laid on top.:
        Tout mélange défait cet ordre, et ce qui était posé dessus.
      Fastest, slowest: Plus rapide, plus lent
      By first or last, then by the total as drawn, before any other effect.:
        Selon premier ou dernier, puis le total pioché, avant tout autre effet.
      If you drew: Si vous avez pioché
      Tests read each draw as it was drawn, with its own plain bonuses and no others.:
        On lit chaque tirage tel quel, avec ses seuls bonus fixes.
      Minions take none.: Les sbires n’en prennent pas.
      Cure: Soigner
      Takes the lowest condition, unless the table names another.:
        Retire l’état le plus bas, sauf si la table en désigne un autre.
      Never one that is showing.: Jamais un état visible.
      Keywords: Mots-clés
      Starters by Agility: Cartes de départ selon l’Agilité
      Lowest starter: Plus basse carte
      Starters left: Cartes restantes
      Average draw: Pioche moyenne
      Agility removes the starters up to its own number, for good.:
        L’Agilité retire pour de bon les cartes de départ jusqu’à sa valeur.
      A player against minions: Un joueur contre des sbires
      Player's Agility: Agilité du joueur
      The minions roll %s plus: Les sbires lancent %s plus
      The chance that a player with only starters acts first.:
        La chance qu’un joueur n’ayant que des cartes de départ agisse en premier.
      The minions win ties.: Les sbires gagnent les égalités.
      # The table for d20
      Plain d20: Simple d20
      Everyone rolls a d20 and adds their bonus, and the highest goes first.:
        Chacun lance un d20 et ajoute son bonus, et le plus haut commence.
      The rules: Les règles
      Roll: Jet
      d20 + dexterity, once a fight.: d20 + dextérité, une fois par combat.
      d20 + dexterity, every round (house rule).: d20 + dextérité, à chaque round (règle maison).
      Order: Ordre
      From the highest total down.: Du plus haut total au plus bas.
      Advantage: Avantage
      Roll two dice and keep the higher.: Lancez deux dés et gardez le plus haut.
      Disadvantage keeps the lower; both cancel.: Le désavantage garde le plus bas ; les deux s’annulent.
      Ties: Égalités
      They stand.: Elles demeurent.
      The higher bonus goes first (house rule).: Le plus haut bonus commence (règle maison).
      The chance to go first: La chance de commencer
      Your lead in bonus: Votre avance en bonus
      How the dice are rolled: Comment les dés sont lancés
      Plain rolls: Jets simples
      Your advantage: Votre avantage
      Their advantage: Leur avantage
      Both advantage: Double avantage
      Your disadvantage: Votre désavantage
      Ties that stand are not counted.: Les égalités qui demeurent ne comptent pas.
      Equal bonuses tie %s of the time.: Des bonus égaux donnent une égalité dans %s des cas.
      Advantage, face by face: L’avantage, face par face
      The chance of each result on the higher of two dice.:
        La chance de chaque résultat sur le plus haut de deux dés.
      One die gives %s.: Un seul dé donne %s.
      # The table for declare
      Declare, then act: Annoncer, puis agir
      "One roll, two scores: the slow-witted say their plans first, and the quick act first.":
        "Un jet, deux scores : les plus lents d’esprit annoncent d’abord, et les plus vifs agissent d’abord."
      Each player or group of foes rolls one %s every round.:
        Chaque joueur ou groupe d’ennemis lance un %s à chaque round.
      Each player or group of foes rolls one %s once, and keeps that order (house rule).:
        Chaque joueur ou groupe d’ennemis lance un %s une fois, et garde cet ordre (règle maison).
      Each side, with its members' average modifiers, rolls one %s every round.:
        Chaque camp lance un %s à chaque round, avec la moyenne de ses modificateurs.
      Each side, with its members' average modifiers, rolls one %s once, and keeps that order (house rule).:
        Chaque camp lance un %s une fois, avec la moyenne de ses modificateurs, et garde cet ordre (règle maison).
      Score: Scores
      Initiative is the roll plus the modifier below.: L’Initiative est le jet plus le modificateur ci-dessous.
      Action is the roll plus dexterity.: L’Action est le jet plus la dextérité.
      Declare: Annoncer
      From the lowest Initiative up, name a deed and its target, but not the method.:
        De la plus basse Initiative à la plus haute, nommez un acte et sa cible, mais pas la manière.
      From the highest Action down.: De la plus haute Action à la plus basse.
      Equal scores act at the same moment, and anyone may wait.:
        Les scores égaux agissent en même temps, et chacun peut attendre.
      Depart: Dévier
      Doing something other than what you declared takes a penalty that the table sets.:
        Faire autre chose que ce qui fut annoncé coûte un malus que fixe la table.
      Add to the roll: À ajouter au jet
      Side: Camp
      Character: Personnage
      Initiative: Initiative
      Action: Action
      A side's are its members' averages, rounded down, unless a house rule sets them.:
        Un camp prend la moyenne de ses membres, arrondie à l’inférieur, sauf règle maison.
      The Initiative modifier: Le modificateur d’Initiative
      Intelligence: Intelligence
      Wisdom: Sagesse
      The average of the two modifiers, rounded down.:
        La moyenne des deux modificateurs, arrondie à l’inférieur.
      The two orders: Les deux ordres
      Put each token on its score.: Posez chaque jeton sur son score.
      Count up to declare, and down to act.: Comptez en montant pour annoncer, en descendant pour agir.
      Tokens: Jetons
      Cut out a pair for each player or group.: Découpez-en une paire par joueur ou groupe.
      # The table for points
      Spend your initiative: Dépenser son initiative
      "Your roll is a purse: whoever has the most acts, and pays for it.":
        "Votre jet est une bourse : celui qui a le plus agit, et paie pour cela."
      The flow of a fight: Le cours d’un combat
      Everyone rolls %s and adds dexterity.: Chacun lance %s et ajoute sa dextérité.
      The highest total acts and pays, until it is below someone else's.:
        Le plus haut total agit et paie, jusqu’à passer sous un autre.
      On a tie, carry on.: En cas d’égalité, continuez.
      React: Réagir
      Pay for a reaction out of turn.: Payez une réaction hors de votre tour.
      Pay for a readied action now; it is free when triggered.:
        Payez maintenant une action préparée ; elle est gratuite au déclenchement.
      Tire: Fatiguer
      Each payment below 0 gives 1 fatigue.: Chaque paiement sous 0 donne 1 fatigue.
      At %s, you collapse.: À %s, vous vous effondrez.
      Refill: Recharger
      When no total is above 0, roll again, divide by 1 + fatigue, and add what is left.:
        Quand aucun total ne dépasse 0, relancez, divisez par 1 + fatigue, et ajoutez ce qui reste.
      Costs in points: Coûts en points
      What %s gives: Ce que donne %s
      The chance of each total before the bonus.: La chance de chaque total avant le bonus.
      The mean is %s.: La moyenne est %s.
      The re-roll by fatigue: La relance selon la fatigue
      Fatigue %s: Fatigue %s
      "The points that a new roll adds, bonus included: divided by 1 + fatigue, rounded down.":
        "Les points d’un nouveau jet, bonus compris : divisés par 1 + fatigue, arrondis à l’inférieur."
      Points track: Piste des points
      Move your marker down as you pay.: Descendez votre pion à mesure que vous payez.
      The highest is up.: Le plus haut joue.
      # The table for dynamic
      The action picks the die: L’action choisit le dé
      "Say what you will do, then roll its die: quick deeds roll big dice, and the highest goes first.":
        "Annoncez votre acte, puis lancez son dé : les actes rapides ont de gros dés, et le plus haut commence."
      Which die to roll: Quel dé lancer
      flat 1: 1 fixe
      No action: Aucune action
      Of several actions, the slowest sets the die.: Entre plusieurs actions, la plus lente fixe le dé.
      Add dexterity.: Ajoutez la dextérité.
      Dexterity only breaks ties (house rule).: La dextérité ne fait que départager (règle maison).
      Special cases: Cas particuliers
      Declaring: Annonce
      The game master speaks for the foes first, then the players.:
        Le meneur parle d’abord pour les ennemis, puis les joueurs.
      Standing still: Immobile
      Promise not to move, and roll with advantage.: Promettez de ne pas bouger, et lancez avec l’avantage.
      The promise binds.: La promesse engage.
      Disadvantage: Désavantage
      "Comes with: %s.": "Vient avec : %s."
      It cancels advantage.: Il annule l’avantage.
      Surprise: Surprise
      Take %s, and have no reactions in the first round.:
        Au premier round, subissez %s et n’ayez aucune réaction.
      Bonuses: Bonus
      An effect that would add to the roll raises the die one size instead, up to a d20.:
        Un effet qui augmenterait le jet agrandit plutôt le dé d’une taille, jusqu’au d20.
      Delaying: Retarder
      Nobody readies, but a turn may wait.: Personne ne prépare d’action, mais un tour peut attendre.
      Those who return together keep their order.: Ceux qui reviennent ensemble gardent leur ordre.
      Changing your mind: Changer d’avis
      Costs your reaction.: Coûte votre réaction.
      The new action's die must be at least as large.:
        Le dé de la nouvelle action doit être au moins aussi gros.
      Durations: Durées
      What would end with a turn ends when the round closes.: Ce qui finirait avec un tour finit avec le round.
      Die against die: Dé contre dé
      You roll: Vous lancez
      They roll: Ils lancent
      standing still [after a die]: immobile
      The chance that you act first when bonuses are equal.: La chance d’agir en premier à bonus égaux.
      Ties stand, and are not counted.: Les égalités demeurent et ne comptent pas.
      # Actions
      nothing: rien
      dash: sprint
      disengage: désengagement
      dodge: esquive
      light attack: attaque légère
      bonus action: action bonus
      use object: utiliser un objet
      bonus spell: sort bonus
      attack: attaque
      cantrip: tour de magie
      heavy attack: attaque lourde
      other action: autre action
      search: fouille
      hide: se cacher
      spell: sort
      incapacitated: neutralisé
      swap gear: changer d’équipement
      step: pas
      draw [a weapon]: dégainer
      potion: potion
      trick: feinte
      close: approche
      throw: lancer
      counter: contre
      # The table for phases
      Action dice: Dés d’action
      Roll a d10 for each point of Panache, and act in every phase that a die shows.:
        Lancez un d10 par point de Panache, et agissez à chaque phase qu’indique un dé.
      A d10 for each point of Panache.: Un d10 par point de Panache.
      Each die is one action, in the phase that it shows.: Chaque dé est une action, à la phase qu’il indique.
      Within a phase, the higher total of unspent dice goes first.:
        Dans une phase, le plus haut total de dés restants commence.
      Count again after each action; equal totals are tied.:
        Recomptez après chaque action ; les totaux égaux sont à égalité.
      Keep a die for any later phase, often to defend.:
        Gardez un dé pour une phase ultérieure, souvent pour vous défendre.
      In a total it counts at its face.: Dans un total, il compte pour sa valeur.
      In a total it counts as the current phase (house rule).:
        Dans un total, il compte pour la phase en cours (règle maison).
      Two for one: Deux pour un
      With no die to use now, give up two of later phases for one action.:
        Sans dé utilisable, cédez-en deux de phases ultérieures pour une action.
      The end: La fin
      Dice that are left after phase %s are lost.: Les dés restant après la phase %s sont perdus.
      The ten phases: Les dix phases
      Lay each die on its phase.: Posez chaque dé sur sa phase.
      The first action: La première action
      Panache: Panache
      By the end of phase: À la fin de la phase
      The chance of having had an action by then.: La chance d’avoir eu une action d’ici là.
      Who strikes first: Qui frappe en premier
      Your Panache: Votre Panache
      Their Panache: Leur Panache
      The chance that your first action comes before theirs.:
        La chance que votre première action précède la leur.
      Ties are not counted.: Les égalités ne comptent pas.

      # The starters of classic, modern and low-ink
      The Snail: L’Escargot
      The Sloth: Le Paresseux
      The Tortoise: La Tortue
      The Toad: Le Crapaud
      The Hedgehog: Le Hérisson
      The Badger: Le Blaireau
      The Bison: Le Bison
      The Bear: L’Ours
      The Boar: Le Sanglier
      The Ram: Le Bélier
      The Serpent: Le Serpent
      The Owl: Le Hibou
      The Wolf: Le Loup
      The Fox: Le Renard
      The Stag: Le Cerf
      The Lynx: Le Lynx
      The Hare: Le Lièvre
      The Stallion: L’Étalon
      The Raven: Le Corbeau
      The Falcon: Le Faucon
      The Ooze: La Vase
      The Maggot: L’Asticot
      The Shambler: Le Traînard
      The Mummy: La Momie
      The Golem: Le Golem
      The Troll: Le Troll
      The Ogre: L’Ogre
      The Skeleton: Le Squelette
      The Scorpion: Le Scorpion
      The Spider: L’Araignée
      The Minotaur: Le Minotaure
      The Cyclops: Le Cyclope
      The Gargoyle: La Gargouille
      The Goblin: Le Gobelin
      The Werewolf: Le Loup-garou
      The Harpy: La Harpie
      The Vampire: Le Vampire
      The Wraith: Le Spectre
      The Wyvern: La Vouivre
      The Dragon: Le Dragon

      # The starters of signal
      Dead Battery: Batterie à plat
      Cargo Crane: Grue de fret
      Crawler: Chenillard
      Fuel Tender: Ravitailleur
      Loader Arm: Bras de charge
      Sentry: Sentinelle
      Spacewalker: Sortie spatiale
      Survey Drone: Drone de relevé
      Radar Sweep: Balayage radar
      Strider: Marcheur
      Satellite: Satellite
      Shuttle: Navette
      Jetpack: Réacteur dorsal
      Scout Ship: Éclaireur
      Afterburner: Postcombustion
      Interceptor: Intercepteur
      Starfighter: Chasseur stellaire
      Comet: Comète
      Laser: Laser
      Teleport: Téléportation
      Dormant Egg: Œuf dormant
      Infestation: Infestation
      Contagion: Contagion
      Husk: Carcasse
      Siege Engine: Engin de siège
      Turret: Tourelle
      Watcher: Guetteur
      War Mech: Mécha de guerre
      Replicant: Réplicant
      Stalker: Traqueur
      Kill Sat: Satellite tueur
      Hive Drone: Drone de ruche
      Abductor: Ravisseur
      Skitterer: Grouilleur
      Hive Mind: Esprit de ruche
      Gunship: Canonnière
      Warhead: Ogive
      Meteor: Météore
      Death Ray: Rayon de la mort
      World Ender: Fin des mondes

      # The starters of broadside
      The Coffin: Le Cercueil
      The Shackles: Les Fers
      The Spade: La Bêche
      The Candle: La Bougie
      The Sleepless: L’Insomniaque
      The Rosary: Le Chapelet
      The Key: La Clé
      The Bell: La Cloche
      The Lantern: La Lanterne
      The Doctor: Le Docteur
      The Hound: Le Limier
      The Torch: La Torche
      The Stake: Le Pieu
      The Black Cat: Le Chat noir
      The Pistol: Le Pistolet
      The Moth: La Phalène
      The Crow: La Corneille
      The Scream: Le Cri
      The Dawn: L’Aube
      The Worm: Le Ver
      The Risen: Le Revenant
      The Doll: La Poupée
      The Scarecrow: L’Épouvantail
      The Gallows: La Potence
      The Drowned: Le Noyé
      The Butcher: Le Boucher
      The Rat: Le Rat
      The Widow: La Veuve
      The Cultist: Le Cultiste
      The Grasp: La Poigne
      The Witch: La Sorcière
      The Maw: La Gueule
      The Watcher: Le Guetteur
      The Bat: La Chauve-souris
      The Count: Le Comte
      The Ghost: Le Fantôme
      The Devil: Le Diable
      The Reaper: La Faucheuse

      # The starters of vista
      Standing Stone: Menhir
      Old Oak: Vieux chêne
      Toadstool: Amanite
      Snail's Pace: Pas d’escargot
      Grazing: Pâturage
      Windmill: Moulin à vent
      The Long Road: La longue route
      Wading Heron: Héron à gué
      Camel Train: Caravane
      Rising Smoke: Fumée qui monte
      Under Sail: Sous voiles
      Kite String: Cerf-volant
      Foraging: Cueillette
      Fox Trot: Trot du renard
      Running Deer: Cerf en fuite
      Hare's Dash: Bond du lièvre
      Full Gallop: Grand galop
      On the Wing: En plein vol
      Whirlwind: Tourbillon
      Shooting Star: Étoile filante
      Boneyard: Ossuaire
      Dead Wood: Bois mort
      Bramble: Roncier
      Mire Toad: Crapaud des marais
      Gibbet: Gibet
      Ruined Tower: Tour en ruine
      Carrion Bird: Charognard
      Scorpion: Scorpion
      Adder: Vipère
      Wild Boar: Sanglier
      Ogre's Tread: Pas de l’ogre
      Eruption: Éruption
      Raiders: Pillards
      Howling: Hurlement
      Prowler: Rôdeur
      Night Wings: Ailes de nuit
      Wildfire: Incendie
      Black Rider: Cavalier noir
      Tempest: Tempête
      Dragonflight: Vol du dragon
