// Messages hold functions, so a Server Component can pass them only as client references.
'use client';

import { compileBugBuster, compileMastermind, type WholeLanguage } from '../messages/catalogue';
import { bugBusterMessagesOf, mastermindMessagesOf } from '../messages/ready-made';

/** The French catalogue, as plain data. It is model-written. The space before ? ! : ; and % is U+202F. */
export const fr: WholeLanguage = {
  common: {
    lang: 'fr',
    pending: 'Vérification…',
    failed: 'Ce coup n’est pas passé. Réessaie.',
    refused: 'Ce coup a été refusé.',
    gameOver: 'Cette partie est finie.',
    unreadableSave: 'Ta sauvegarde est illisible : voici une nouvelle partie.',
    notSaved: 'Partie non sauvegardée : stockage plein ou bloqué.',
    playAgain: 'Rejouer',
    goodbye: 'Merci d’avoir joué.',
    waiting: 'En attente du jeu…',
    giveUp: 'Abandonner',
    askGiveUp: 'Abandonner ? Ce sera une défaite.',
    confirmGiveUp: 'J’abandonne',
    keepPlaying: 'Continuer',
    gaveUp: 'Tu as abandonné.',
  },
  loading: {
    partFailed: 'Cet élément n’a pas été chargé.',
    reloadPage: 'Si cela continue, recharge la page.',
    tryAgain: 'Réessayer',
  },
  tray: {
    more: 'Plus',
    close: 'Fermer',
    help: 'Règles du jeu',
    helpOffer: 'Tu débutes ? Lis les règles',
  },
  trouble: {
    loadingSave: 'Chargement de ta partie…',
    loadFailed: 'Ta partie n’a pas été chargée. Vérifie la connexion.',
    stillSaving: 'Pas encore sauvegardé. Tu peux jouer en attendant.',
    saveGone:
      'Cette partie n’est plus sauvegardée. Sa sauvegarde a été effacée, ou quelqu’un d’autre s’est connecté.',
    startNewGame: 'Commencer une nouvelle partie',
    notesGone: 'Tes notes et tes indices ne sont plus sauvegardés.',
    startNewNotes: 'Les remettre à zéro',
    solverFailed: 'Le jeu n’est pas entièrement chargé. Vérifie la connexion et réessaie.',
  },
  saves: {
    damagedSave: 'Cette sauvegarde est abîmée ou vient d’un autre jeu.',
    newerSave: 'Cette sauvegarde vient d’une version plus récente.',
  },
  terms: {
    digits: { symbol: 'chiffre', symbols: 'chiffres' },
    letters: { symbol: 'lettre', symbols: 'lettres' },
    symbols: { symbol: 'symbole', symbols: 'symboles' },
    colors: { symbol: 'pion', symbols: 'pions' },
  },
  mastermind: {
    name: 'Mastermind',
    intro: 'J’ai choisi mon code : {shape}.',
    tricksterIntro: 'Mon code change sans cesse : {shape}.',
    digitRange: '{length} {symbols} de {min} à {max}',
    symbolCount: '{length} {symbols}',
    allDifferent: '{shape}, {kind, select, letters {toutes différentes} other {tous différents}}',
    repeatsAllowed: '{shape}, doublons permis',
    cannotShift: 'Il y a trop de codes pour qu’il change.',
    goal: 'Trouve-le et gagne mon trésor.',
    hardModeGoal: 'Chaque essai doit respecter chaque réponse.',
    guessesLeft: '{count, plural, one {{count} essai restant.} other {{count} essais restants.}}',
    correctDigits:
      '{count, plural, one {# {kind, select, letters {bonne} other {bon}} {symbol}} other {# {kind, select, letters {bonnes} other {bons}} {symbols}}} sur {length}.',
    pinClue: '{exact} à la bonne place. {misplaced} à la mauvaise place.',
    colorNames: [
      'gris',
      'rouge',
      'bleu',
      'jaune',
      'vert',
      'violet',
      'orange',
      'turquoise',
      'rose',
      'anis',
    ],
    correctLocations: '{count, plural, one {# bonne place} other {# bonnes places}} sur {length}.',
    won: 'Zut ! Tu as trouvé mon code ! Le trésor est à toi…',
    lost: 'Tu n’auras jamais mon trésor ! Le code était {code}.',
    tricksterLost: 'Tu n’auras jamais mon trésor ! Le code aurait pu être {code}.',
    askAgain: 'Veux-tu rejouer ?',
    yes: 'Oui',
    no: 'Non',

    board: 'Essais',
    row: 'Essai {row} : {code}.',
    digitsColumn: '{kind, select, letters {Bonnes} other {Bons}} {symbols}',
    locationsColumn: 'Bonnes places',
    exactLegend: 'Bonne place',

    entry: 'Ton essai',
    submit: 'Valider',
    erase: 'Effacer',
    keypad: 'Clavier',
    undo: 'Annuler',
    mark: 'Noter',
    markHelp:
      'Notes : appuie une fois sur {kind, select, letters {une} other {un}} {symbol} pour l’exclure, deux fois pour {kind, select, letters {la} other {le}} confirmer.',
    ruledOutKey: '{peg}, {kind, select, letters {exclue} other {exclu}}',
    certainKey: '{peg}, {kind, select, letters {confirmée} other {confirmé}}',

    empty: 'Rien n’est saisi. Entre {length} {symbols}.',
    tooFew: 'Trop peu de {symbols} : {count}, et le code en a {length}.',
    tooMany: 'Trop de {symbols} : {count}, et le code en a {length}.',
    tooLong: 'Cela dépasse {limit, plural, one {# caractère} other {# caractères}}.',
    notADigit: '« {character} » n’est pas un chiffre.',
    notASymbol: '« {character} » n’est pas dans ce jeu.',
    outOfRange: '{digit} n’est pas dans ce jeu. Choisis de {min} à {max}.',
    repeated: '{peg} est en double. Utilise chaque {symbol} une seule fois.',
    hardMode: 'Mode difficile : cela contredit l’essai {row} ({code}) : {clue}',
    askRepeat: 'C’était l’essai {row}. Revalide pour y consacrer un tour.',
    nothingToUndo: 'Aucun essai à annuler.',
  },
  row: {
    emptySlot: 'Case {place} : vide',
    filledSlot: 'Case {place} : {peg}',
    heldSlot: 'Case {place} : {peg}, {kind, select, letters {gardée} other {gardé}}',
    entryHelp: 'Gauche et droite choisissent une case. Bas garde son pion pour la ligne suivante.',
    hold: 'Garder',
    holdHelp: 'Garder ce pion pour la ligne suivante',
    copyRow: 'Copier l’essai {row}',
    notes: 'Notes',
    clashRuledOut: 'Tes notes excluent {peg} en case {place}.',
    clashCertain: 'Tes notes mettent {peg} en case {place}.',
    clashMissing: 'Selon tes notes, {peg} est {kind, select, letters {présente} other {présent}}.',
  },
  table: {
    done: 'Fini',
    openGrid: 'Grille de notes',
    askHint: 'Indice',
    openReview: 'Bilan',
    clearNotes: 'Vider les notes',
    restoreNotes: 'Rétablir les notes',
    keysMark: 'Au clavier :',
    pegsMark: 'Sur le plateau :',
    markOut: '{kind, select, letters {absente} other {absent}}',
    markIn: '{kind, select, letters {présente} other {présent}}',
    markNotHere: 'pas ici',
    markHere: 'ici',
    noMark: 'sans note',
    marked: '{name}, {mark}',
    pegAt: 'Ligne {row}, case {place} : {peg}',
    symbolAt: '{peg} en case {place}',
    earlierRows: 'Voir les lignes {from} à {to}',
    latestRows: 'Voir les dernières lignes',
    wrongPlace: 'Mal {kind, select, letters {placée} other {placé}}',
    hardModeRule: 'Chaque essai doit respecter chaque réponse.',
    hardModeRepeats: 'Un essai qui respecte chaque réponse peut répéter des {symbols}.',
    guessesFigure: '{count, plural, one {essai} other {essais}}',
    hintsFigure: '{count, plural, one {indice} other {indices}}',
    undosFigure: '{count, plural, one {retour} other {retours}}',
    wrongAnswersFigure: '{count, plural, one {erreur} other {erreurs}}',
    spareFigure: 'en réserve',
    placedFigure: 'en place, au mieux',
    skillFigure: 'talent',
  },
  help: {
    helpGoal: 'Trouve mon code en {count, plural, one {# essai} other {# essais}}. Il a {shape}.',
    helpLockGoal:
      'Chaque ligne est un essai déjà évalué. Trouve le seul code qui les respecte toutes : {shape}.',
    helpRepeats: 'Tes essais peuvent répéter des {symbols}.',
    exampleSecret: 'Si le code est',
    exampleGuess: 'et l’essai',
    exampleCorrect:
      '{kind, select, letters {Bonnes} other {Bons}} {symbols} : {pegs} {count, plural, one {est} other {sont}} dans le code.',
    examplePlaced:
      'Bonnes places : {pegs} {count, plural, one {est aussi à sa} other {sont aussi à leur}} place.',
    examplePegged: '{pegs} {count, plural, one {est} other {sont}} à la bonne place.',
    exampleMisplaced: '{pegs} {count, plural, one {est} other {sont}} dans le code, mais ailleurs.',
    helpNotWhich:
      'En jeu, tu vois combien, jamais {kind, select, letters {lesquelles} other {lesquels}}.',
    helpTools:
      'Touche Notes pour marquer des {symbols}, Garder pour en réutiliser {kind, select, letters {une} other {un}}, et une ligne pour la copier.',
    helpLockTools: 'Une erreur ne coûte rien. Touche Notes pour marquer tes déductions.',
  },
  review: {
    turnWon: 'Essai {row} : gagné',
    turnBest: 'Essai {row} : excellent',
    turnGood: 'Essai {row} : bon',
    turnWeak: 'Essai {row} : faible',
    turnWasted: 'Essai {row} : rien appris',
    turnCouldNotWin: 'Essai {row} : ne pouvait gagner',
    goToTurn: 'Essai {row}',
    chartCodes: 'Codes restants',
    onAverage: 'Codes restants, en moyenne',
    aboutCount: '≈{count, number}',
    ruledOutByRow: 'Il ne pouvait pas gagner : la ligne {row} l’exclut.',
    goodTest: 'C’était un bon test, même si la ligne {row} l’exclut.',
    asSoonOnAverage: 'Il en laisse plus que celui du coach, mais fait aussi bien au final.',
    tricksterLeft:
      '{count, plural, one {Il ne restait que # code au tricheur.} other {Le tricheur a donné la réponse qui en laissait le plus : # codes.}}',
    averageMethod:
      'Les barres font la moyenne des réponses possibles. La courbe montre ce qui s’est passé.',
    tricksterMethod:
      'Le tricheur donne la réponse qui laisse le plus de codes : la chance n’y est pour rien. Le talent vaut 100 si ton essai en laisse aussi peu que celui du coach.',
    sureWin: 'Il ne restait qu’un code, et tu l’as trouvé.',
    luckyWin: 'C’était l’un des {count, number} codes possibles, et c’était le bon.',
    couldHaveWon: 'Il pouvait gagner : c’était l’un des {count, number} codes possibles.',
    answerLeft: 'Sa réponse {count, plural, one {n’a laissé que # code} other {a laissé # codes}}.',
    sameOnAverage: 'L’essai du coach n’en laisse pas moins, mais finit souvent plus tôt.',
    wouldAnswer: 'Si le mot de passe était {code}, cette ligne dirait : {clue}',
    showMe: 'Voir',
  },
  grid: {
    placeName: 'Case {place}',
    otherSymbols: 'Autres {symbols}',
  },
  notes: {
    notesGrid: 'Notes par case',
    notesHelp: 'Une ligne par case. Appuie une fois pour exclure, deux pour confirmer.',
    noteCell: '{peg} en case {place}',
  },
  secret: {
    secretName: 'Choisis un code',
    secretInstructions:
      'Choisis {shape}. {kind, select, letters {Elles restent cachées} other {Ils restent cachés}}.',
    secretField: 'Code',
    secretSubmit: 'Valider',
    showSecret: 'Voir',
    hiddenSymbol: '{kind, select, letters {cachée} other {caché}}',
    secretRepeated:
      '{kind, select, letters {Une} other {Un}} {symbol} est en double. Évite les doublons.',
  },
  coach: {
    codes: '{count, plural, one {# code} other {# codes}}',
    codesLeft: '{count, plural, one {# code restant} other {# codes restants}}',
    thinking: 'Je réfléchis…',
    hint: 'Indice',
    hintGuess: 'Suggérer',
    fillIn: 'Remplir',
    anotherHint: 'Un autre',
    noteIt: 'Noter',
    wrongNote: 'Une de tes notes sur {peg} est fausse.',
    noMoreHints: 'Je n’ai plus rien à t’apprendre.',
    aboutCodesLeft: 'Environ {count, plural, one {# code restant} other {# codes restants}}',
    estimated: 'Ces nombres sont estimés.',
    walkthrough: 'La solution',
    stepOf: 'Étape {step} sur {steps}',
    previousStep: 'Retour',
    nextStep: 'Suite',
    factPresent: '{peg} est forcément dans le code.',
    factAbsent: '{peg} ne peut pas être dans le code.',
    factAt: '{peg} est forcément en case {place}.',
    factNotAt: '{peg} ne peut pas être en case {place}.',
    tryOnlyCode: 'Essaie {code}. C’est le seul code encore possible.',
    tryCouldWin: 'Essaie {code}. Il peut gagner, et {outlook}.',
    tryCannotWin: 'Essaie {code}. Il ne peut pas gagner, mais {outlook}.',
    settlesIt: 'quelle que soit la réponse, tu connaîtras le code',
    leavesAtMost:
      '{answers, plural, one {sa seule réponse possible laisse} other {ses # réponses possibles laissent}} au plus {codes}',
    tooManyCodes:
      'Pas d’indices ici : ces règles donnent {count, number} codes, et je ne peux en suivre que {limit, number}.',
    coachUnavailable: 'Le coach est indisponible pour l’instant.',

    review: 'Bilan de ta partie',
    reviewSummary: 'Talent {skill} · Chance {luck} · {hints}',
    hintCount: '{count, plural, one {# indice} other {# indices}}',
    reviewMethod:
      'Le talent note l’essai : 100 égale le coach. La chance note la réponse : 50 est la moyenne.',
    reviewRow: 'Revoir l’essai {row}, talent {skill}',
    chart: 'Codes restants après chaque essai. Toi : {yours}. Le coach : {coachs}.',
    chartYou: 'Toi',
    chartCoach: 'Coach',
    narrowed: '{count, number} → {codes}',
    skill: 'Talent',
    luck: 'Chance',
    verdictWon: 'Trouvé !',
    verdictBest: 'Un excellent essai.',
    verdictGood: 'Un bon essai.',
    verdictWeak: 'Tu pouvais en apprendre plus.',
    verdictWasted: 'Cet essai n’a rien apporté.',
    leavesFewer:
      '{code} était meilleur : il laisse {codes} en moyenne, contre {count, number} pour le tien.',
    finishesSooner: '{code} était meilleur : en moyenne, il finit plus tôt.',
    onlyCodeLeft: 'Seul le code {code} convenait.',
    lastTurn: 'Au dernier tour, seul un code possible peut gagner, comme {code}.',
    repeatOf: 'Il répète l’essai {row}, donc il n’apprend rien.',
    couldNotWin: 'Il ne pouvait pas gagner, car il contredit l’essai {row} ({code}) : {clue}',
    stillPossible: 'Il restait avant cet essai : {codes}.',
  },
  solver: {
    solverName: 'Solveur de Mastermind',
    solverIntro:
      'Pense à {shape}, et évalue mes essais. Tu joues ailleurs ? Remplace mon essai par le tien.',
    solverSure: 'C’est forcément {code}.',
    solverGuess: '{count, plural, one {# code restant} other {# codes restants}}. Je tente {code}.',
    solverWon: 'Trouvé en {count, plural, one {# essai} other {# essais}} !',
    solverLost:
      'J’ai épuisé {count, plural, one {mon seul essai} other {mes # essais}}. Tu gagnes !',
    guessField: 'Essai',
    answer: 'Répondre',
    saveRow: 'Valider',
    cancel: 'Annuler',
    editRow: 'Modifier la ligne {row}',
    edit: 'Modifier',
    removeRow: 'Retirer',
    startOver: 'Recommencer',
    bringBack: 'Rétablir les lignes',
    chooseCounts: 'Choisis d’abord les deux nombres.',
    impossible: 'Réponse impossible : {clue} Aucun code ne la donnerait.',
    impossibleRow: 'Aucun code ne donnerait la ligne {row}.',
    conflict: 'Les lignes {rows} se contredisent : aucun code ne convient. Modifies-en une.',
    inConflict: 'En conflit',
  },
  bugBuster: {
    bugName: 'insecte',
    bugPlural: '',
    bugGender: '',
    name: '{bugName, select, insecte {Bug Buster} other {Chasse aux {bugPlural}}}',
    place: 'colonne {column}, ligne {row}',
    start:
      '{bugStart, select, vowel {L’} feminine {La } other {Le }}{bugName} est en {cell}. Où va-t-{bugGender, select, feminine {elle} other {il}} sauter ? Choisis une case marquée.',
    directions: [
      'en haut à gauche',
      'en haut',
      'en haut à droite',
      'à gauche',
      'sur place',
      'à droite',
      'en bas à gauche',
      'en bas',
      'en bas à droite',
    ],
    watched:
      '{bugGender, select, feminine {Elle} other {Il}} a sauté {directions}. Et ensuite ? Choisis une case marquée.',
    missedHop:
      'Raté ! {bugGender, select, feminine {Elle} other {Il}} a sauté {direction}, en {cell}. Réessaie.',
    missedStay:
      'Raté ! {bugGender, select, feminine {Elle est restée} other {Il est resté}} en {cell}. Réessaie.',
    movesLeft: '{count, plural, one {# coup restant.} other {# coups restants.}}',
    won: 'Paf ! Tu as eu {bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} et marqué {score, plural, one {# point} other {# points}}.',
    lost: '{bugStart, select, vowel {L’} feminine {La } other {Le }}{bugName} gagne ! Clique sur {bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} {bugGender, select, feminine {ravie} other {ravi}} pour finir.',

    movesLabel: 'Coups restants',
    scoreLabel: 'Score',
    grid: 'Parterre',
    bug: {
      alive: '{bugStart, select, vowel {l’} feminine {la } other {le }}{bugName}',
      winning:
        '{bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} {bugGender, select, feminine {ravie} other {ravi}}',
      killed:
        '{bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} {bugGender, select, feminine {écrasée} other {écrasé}}',
    },
    inReach: 'à portée',
    crumb: 'miette',
    trail: 'trace {hops}',
    chance: '{percent} % de chances',
    previousHop: 'Saut précédent',
    nextHop: 'Saut suivant',
    hopShown: 'Saut {hop} sur {hops} : {direction}, en {cell}.',

    outsideGrid: 'C’est hors de la grille. Clique dedans.',
    notAdjacent:
      'Cette case est trop loin {bugStart, select, vowel {de l’} feminine {de la } other {du }}{bugName}. Choisis une case marquée ; tu n’as rien perdu.',
    mustMove:
      '{bugGender, select, feminine {Cette} other {{bugStart, select, vowel {Cet} other {Ce}}}} {bugName} bouge toujours. Choisis une case voisine.',
  },
  guide: {
    guide: 'Guide des espèces',
    someRandom:
      '{bugGender, select, feminine {Toute} other {Tout}} {bugName} fait environ {percent} % de ses sauts au hasard.',
    noneRandom: 'Ces {bugPlural} suivent toujours leur habitude.',
    noHabit:
      'Si son habitude exige un saut précédent ou bute sur un mur, {bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} saute n’importe où. {bugGender, select, feminine {Toute} other {Tout}} {bugName} mange la miette où {bugGender, select, feminine {elle} other {il}} se pose, et une autre tombe.',
    // Every name is masculine and starts with a consonant, as the sentences say "le {species}".
    species: {
      bouncer: {
        name: 'Ricocheur',
        habit: 'Va tout droit et rebondit sur les murs comme une balle.',
      },
      circler: {
        name: 'Tourneur',
        habit: 'Tourne à droite à chaque saut. Face à un mur, il fait demi-tour.',
      },
      zigzagger: {
        name: 'Zigzagueur',
        habit:
          'Tourne à l’inverse de son dernier virage, ou dans le même sens face à un mur. Le premier virage est libre.',
      },
      edger: {
        name: 'Rase-mur',
        habit: 'Rejoint le mur le plus proche et le longe dans le sens horaire.',
      },
      muncher: { name: 'Glouton', habit: 'Va vers la miette, en diagonale jusqu’à être aligné.' },
      pacer: { name: 'Navetteur', habit: 'Retourne toujours là d’où il vient.' },
    },
    itWas: 'C’était le {species}.',
    randomHops: 'Il a fait {count, plural, one {# saut} other {# sauts}} au hasard, en pointillé.',
    neverStrayed: 'Il a toujours suivi son habitude.',
    replay: 'Revoir',
    showOdds: 'Voir les chances',
    picks: 'Tes choix',
    pickChance: 'Choix {pick} : {percent} %.',
    evenCatch: 'Toutes les cases se valaient, et la chance t’a souri.',
    evenMiss: 'Toutes les cases se valaient, mais pas de chance.',
    goodCatch: 'Bien vu !',
    goodMiss: 'Bon choix, mais pas de chance.',
    poorCatch: 'Quelle chance ! La meilleure case était en {cell}, à {percent} %.',
    poorMiss: 'C’était risqué. La meilleure case était en {cell}, à {percent} %.',
  },
  safari: {
    safariName: 'Safari {bugName, select, insecte {Bug Buster} other {des {bugPlural}}}',
    bugLabel: '{BugName}',
    bugCount: '{bug} sur {bugs}',
    worthLabel: 'Valeur',
    watch: 'Épier −{cost}',
    nextBug: 'Suivant',
    arrived:
      '{bugStart, select, vowel {L’} feminine {La } other {Le }}{bugName} {bug} a sauté {direction}, en {cell}. {bugGender, select, feminine {Épie-la} other {Épie-le}}, ou frappe une case : rater coûte {cost}.',
    hopped:
      '{bugGender, select, feminine {Elle} other {Il}} a sauté {direction}, en {cell}. {bugGender, select, feminine {Elle} other {Il}} vaut encore {worth}.',
    swatMissed:
      'Raté ! {bugGender, select, feminine {Elle} other {Il}} a sauté {direction}, en {cell}. {bugGender, select, feminine {Elle} other {Il}} vaut encore {worth}.',
    caughtBug:
      'Paf ! Tu as eu le {species}, pour {points, plural, one {# point} other {# points}}.',
    gotAway: 'Le {species} s’est enfui.',
    safariOver:
      'Tu as eu {count, plural, one {# {bugName}} other {# {bugPlural}}} sur {bugs} et marqué {score, plural, one {# point} other {# points}}.',
    safariWon: 'Tu gagnes !',
    crossOff: 'Rayer une espèce',
    gists: {
      bouncer: 'tout droit',
      circler: 'vire à droite',
      zigzagger: 'en zigzag',
      edger: 'suit les murs',
      muncher: 'à la miette',
      pacer: 'va-et-vient',
    },
    alreadyMet: 'déjà vu',
    stillFits: 'possible',
    brokeAt: 'exclu : saut {hop}',
    wouldHaveGone: 'Le {species} serait allé {directions} au saut {hop}.',
    or: ' ou ',
    noRepeats: 'Aucune espèce ne revient avant que toutes soient passées.',
    yourBugs: 'Tes {bugPlural}',
    points: '{count, plural, one {# point} other {# points}}',
    wellTimed: 'Au bon moment.',
    tooSoon:
      'Tu as frappé trop tôt : après le saut {hop}, la meilleure case n’était qu’à {percent} %.',
    tooLong:
      'Tu as trop attendu : après le saut {hop}, {bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} avait {percent} % de chances d’aller en {cell}.',
    wrongCell:
      'Coup risqué après le saut {hop} : la meilleure case était en {cell}, à {percent} %.',
    unlucky: 'Ton coup après le saut {hop} était bon, à {percent} %, mais pas de chance.',
  },
  reasons: {
    allPresent:
      '{pegs} {count, plural, one {est {kind, select, letters {présente} other {présent}}} other {sont {kind, select, letters {présentes} other {présents}}}}.',
    allAbsent:
      '{pegs} {count, plural, one {est {kind, select, letters {absente} other {absent}}} other {sont {kind, select, letters {absentes} other {absents}}}}.',
    mustBeAt: '{peg} est en case {place}.',
    notInPlaces: '{peg} n’est pas en case {place}.',
    noneInPlace: '{pegs} {count, plural, one {n’est} other {ne sont}} pas en case {place}.',
    hereOrNowhere:
      '{pegs} ne {count, plural, one {peut occuper que sa} other {peuvent occuper que leur}} case de la ligne {row}.',
    places: '{count, plural, one {la case {places}} other {les cases {places}}}',
    correct:
      '{scoring, select, pins {{count, plural, one {# fiche} other {# fiches}}} other {{count, plural, one {# {kind, select, letters {bonne} other {bon}} {symbol}} other {# {kind, select, letters {bonnes} other {bons}} {symbols}}}}}',
    placed:
      '{count, plural, one {# {kind, select, letters {bien placée} other {bien placé}}} other {# {kind, select, letters {bien placées} other {bien placés}}}}',
    misplaced:
      '{count, plural, one {# {kind, select, letters {mal placée} other {mal placé}}} other {# {kind, select, letters {mal placées} other {mal placés}}}}',

    onlyPlace:
      '{kind, select, letters {Elle est présente} other {Il est présent}}, et il ne lui reste aucune autre case.',
    onlySymbol: 'Il ne reste rien d’autre pour cette case.',
    allFound:
      '{pegs} sont {kind, select, letters {présentes} other {présents}}, ce qui remplit les {count} cases.',
    allNeeded: 'Il ne reste que {pegs}, pour {count} cases à remplir.',
    placesTaken:
      '{pegs} sont {kind, select, letters {présentes} other {présents}} et ne peuvent aller que dans {places} : plus de place là.',

    nothingRight:
      '{scoring, select, pins {La ligne {row} n’a aucune fiche.} other {La ligne {row} n’a {kind, select, letters {aucune bonne} other {aucun bon}} {symbol}.}}',
    rightOnesKnown:
      '{pegs} {count, plural, one {est {kind, select, letters {présente} other {présent}}} other {sont {kind, select, letters {présentes} other {présents}}}}, et la ligne {row} a seulement {has}.',
    restAreRight: 'La ligne {row} a {has}, et il n’y reste que {pegs}.',
    allRight:
      'Tout {scoring, select, pins {reçoit une fiche} other {est bon}} en ligne {row} : pas de place pour d’autres {symbols}.',
    othersKnown:
      'La ligne {row} a {has} : seulement {scoring, select, pins {{outsiders, plural, one {# {symbol}} other {# {symbols}}}} other {{outsiders}}} {outsiders, plural, one {vient} other {viennent}} d’ailleurs, et {pegs} {count, plural, one {est {kind, select, letters {présente} other {présent}}} other {sont {kind, select, letters {présentes} other {présents}}}}.',
    othersNeeded:
      'La ligne {row} a {has} : il {scoring, select, pins {faut {outsiders, plural, one {# {symbol}} other {# {symbols}}}} other {en faut {outsiders}}} d’ailleurs, où ne {count, plural, one {reste} other {restent}} que {pegs}.',
    nonePlaced: 'La ligne {row} n’a rien à la bonne place.',
    placedOnesKnown: 'La ligne {row} a seulement {has}, et il s’agit de {pegs}.',
    restArePlaced:
      'La ligne {row} a {has}, et {count, plural, one {{kind, select, letters {seule} other {seul}} {pegs} peut} other {{kind, select, letters {seules} other {seuls}} {pegs} peuvent}} encore l’être.',
    wouldSpoilTwo:
      'La ligne {row} exige {placed, plural, one {# {kind, select, letters {bien placée} other {bien placé}}} other {# {kind, select, letters {bien placées} other {bien placés}}}} parmi {candidates} : mettre {peg} à la place de {owner} {placed, plural, one {exclurait les deux} other {en exclurait deux}}.',
    rowPlacesKnown:
      '{kind, select, letters {Seules} other {Seuls}} les {symbols} de la ligne {row} peuvent remplir {places} : avec {has}, {kind, select, letters {aucune} other {aucun}} ne va ailleurs.',
    otherPlacesKnown:
      '{kind, select, letters {Aucune} other {Aucun}} {symbol} de la ligne {row} ne va dans {places} : {scoring, select, pins {pour {has}, elle doit remplir {correct, plural, one {l’autre} other {les autres}}} other {{correct, plural, one {{kind, select, letters {sa bonne} other {son bon}} {symbol} remplit l’autre case} other {ses {has} remplissent les autres}}}}.',
    noneMisplaced:
      '{scoring, select, pins {La ligne {row} n’a rien à la mauvaise place} other {{correct, plural, =0 {La ligne {row} n’a {kind, select, letters {aucune bonne} other {aucun bon}} {symbol}} one {En ligne {row}, {kind, select, letters {la seule bonne} other {le seul bon}} {symbol} est bien {kind, select, letters {placée} other {placé}}} other {En ligne {row}, les # {kind, select, letters {bonnes} other {bons}} {symbols} sont bien {kind, select, letters {placées} other {placés}}}}}}',
    misplacedKnown:
      '{scoring, select, pins {La ligne {row} en a {misplaced} à la mauvaise place ({pegs})} other {Ligne {row} ({correct, plural, one {# {kind, select, letters {bonne} other {bon}}} other {# {kind, select, letters {bonnes} other {bons}}}}, {placed} en place) : {count, plural, one {{kind, select, letters {seule} other {seul}} {pegs} peut être mal {kind, select, letters {placée} other {placé}}} other {{kind, select, letters {seules} other {seuls}} {pegs} peuvent être mal {kind, select, letters {placées} other {placés}}}}}}',
    cannotBeMisplaced:
      '{clause}, et {targets} {targetCount, plural, one {n’y est} other {n’y sont}} pas en place.',
    mustBePlaced:
      '{clause} ; {targets}, {targetCount, plural, one {{kind, select, letters {présente} other {présent}}} other {{kind, select, letters {présentes} other {présents}}}}, y {targetCount, plural, one {est} other {sont}} donc en place.',
    mustBeMisplaced:
      'La ligne {row}{scoring, select, pins {} other { ({correct, plural, one {# {kind, select, letters {bonne} other {bon}}} other {# {kind, select, letters {bonnes} other {bons}}}}, {placed} en place)}} a {misplaced, plural, one {# {kind, select, letters {mal placée} other {mal placé}}} other {# {kind, select, letters {mal placées} other {mal placés}}}}, et {count, plural, one {{kind, select, letters {seule} other {seul}} {pegs} peut} other {{kind, select, letters {seules} other {seuls}} {pegs} peuvent}} aller ailleurs.',
    wouldMisplaceTwo:
      '{peg} remplaçant {owner}, les deux seraient mal {kind, select, letters {placées} other {placés}} ; la ligne {row}{scoring, select, pins {} other { ({correct, plural, one {# {kind, select, letters {bonne} other {bon}}} other {# {kind, select, letters {bonnes} other {bons}}}}, {placed} en place)}} en a {misplaced}{knownCount, plural, =0 {} other {, dont {known}}}.',

    swap: '{needed, plural, =0 {La ligne {to} remplace {gone} (ligne {from}) par {pegs}, {count, plural, one {{kind, select, letters {absente} other {absent}}} other {{kind, select, letters {absentes} other {absents}}}}, et ne perd {lostCount, plural, =0 {{scoring, select, pins {aucune fiche} other {{kind, select, letters {aucune bonne} other {aucun bon}} {symbol}}}} other {que {lost}}}} other {La ligne {to} remplace {gone} de la ligne {from} par {pegs}, et a {change}}}.',
    swapIn: 'La ligne {to} ajoute {pegs} aux {symbols} de la ligne {from}, et a {change}.',
    swapOut:
      'La ligne {to} reprend la ligne {from} sans {gone}, et a {change}{lostCount, plural, =0 {} other { : {lost}}}.',
    move: 'La ligne {to} change seulement {places} de la {from}{needed, plural, =0 {, sans rien y placer, et ne perd {lostCount, plural, =0 {rien} other {que {lost}}}} one { et gagne # bonne place : forcément {gained}} other { et gagne # bonnes places : forcément {gained}}}.',
    rowsAddUp:
      'Les lignes {row} et {other} {sharedCount, plural, =0 {ne partagent rien} one {ne partagent que {shared}, {kind, select, letters {absente} other {absent}}} other {ne partagent que {shared}, {kind, select, letters {absentes} other {absents}}}}, et totalisent {has} : les {length} cases sont remplies.',
    rowsAddUpWith:
      'Les lignes {row} et {other} {sharedCount, plural, =0 {ne partagent rien} one {ne partagent que {shared}, {kind, select, letters {absente} other {absent}}} other {ne partagent que {shared}, {kind, select, letters {absentes} other {absents}}}}, et totalisent {has} : {pegs} {count, plural, one {complète} other {complètent}} le code.',
    rowsOverlap:
      '{outCount, plural, =0 {{targetCount, plural, one {{kind, select, letters {Si elle était absente} other {S’il était absent}}} other {Si {kind, select, letters {l’une d’elles était absente} other {l’un d’eux était absent}}}}, ces lignes fourniraient {oneMore, plural, one {# {symbol}} other {# {symbols}}}{knownCount, plural, =0 {} other { en plus de {known}}} : trop pour {length} cases.} other {{supplied, plural, one {{kind, select, letters {La} other {Le}} {symbol}} other {Les # {symbols}}} des lignes {row} et {other}{knownCount, plural, =0 { {supplied, plural, one {remplit} other {remplissent}}} other { et {known} remplissent}} les {length} cases : rien d’autre n’y tient.}}',
    rowsFallShort:
      '{outCount, plural, =0 {Ces lignes en fournissent seulement {supplied}{knownCount, plural, =0 {} one {, car {known} compte dans les deux} other {, car {known} comptent dans les deux}} : pour remplir {length} cases, il faut aussi {pegs}.} other {{clause}}}',
    rowsNeedAll: '{clause}',

    supposeIn: 'Et si {peg} était {kind, select, letters {présente} other {présent}} ?',
    supposeOut: 'Et si {peg} était {kind, select, letters {absente} other {absent}} ?',
    supposeAt: 'Et si {peg} était en case {place} ?',
    supposeNotAt: 'Et si {peg} n’était pas en case {place} ?',
    noWayToFill: 'On ne pourrait pas remplir toutes les cases.',
  },
  steps: {
    asInRow: '{pegs} {count, plural, one {est} other {sont}} à la même place qu’en ligne {row}.',
    notAsInRow:
      '{pegs} {count, plural, one {n’est} other {ne sont}} pas à la même place qu’en ligne {row}.',
    inButMoved:
      '{pegs} {count, plural, one {est {kind, select, letters {présente} other {présent}}} other {sont {kind, select, letters {présentes} other {présents}}}}, mais pas à la même place qu’en ligne {row}.',
    then: 'Alors {fact}',
    so: 'Donc {fact}',
    soFar: 'Jusqu’ici : {facts}',
    supposing: 'Hypothèse : {facts}',
    rowsDiffer: 'Les lignes {from} et {to} ne diffèrent que par {places}.',
    needsMatches:
      'Là, la ligne {from} a {lost} en place ; la {to}, marquant {gain, plural, =0 {{loss, plural, =0 {autant} other {seulement # de moins}}} other {# de plus}}, y en exige au moins {needed}.',
    onlyTheseMatch:
      'La ligne {to} exige {needed, plural, one {# {kind, select, letters {bien placée} other {bien placé}}} other {# {kind, select, letters {bien placées} other {bien placés}}}} dans {places}, sans autre choix que {gained}.',
    noMoreMatch:
      'Sinon, il y faudrait {needed, plural, =0 {{kind, select, letters {une bien placée} other {un bien placé}} en ligne {to}, et {kind, select, letters {aucune} other {aucun}} ne peut l’être} other {plus de {needed, plural, one {# {kind, select, letters {bien placée} other {bien placé}}} other {# {kind, select, letters {bien placées} other {bien placés}}}} en ligne {to}, sans autre choix que {gained}}}.',
    rowsSwap:
      'La ligne {to} {goneCount, plural, =0 {ajoute {pegs} aux {symbols} de la ligne {from}} other {remplace {gone} de la ligne {from} par {pegs}}}.',
    needsGains:
      'Elle a {change}{lostCount, plural, =0 {} other {, même sans {lost}}} : au moins {needed} de ses {kind, select, letters {nouvelles} other {nouveaux}} {symbols} {needed, plural, one {est {kind, select, letters {présente} other {présent}}} other {sont {kind, select, letters {présentes} other {présents}}}}.',
    onlyTheseGain:
      'Au moins {needed} des {kind, select, letters {nouvelles} other {nouveaux}} {symbols} de la ligne {to} {needed, plural, one {est {kind, select, letters {présente} other {présent}}} other {sont {kind, select, letters {présentes} other {présents}}}}, sans autre choix que {gained}.',
    noMoreGain:
      'La ligne {to} perd {targets} : {targetCount, plural, one {{kind, select, letters {si elle était présente} other {s’il était présent}}} other {si {kind, select, letters {l’une était présente} other {l’un était présent}}}}, elle devrait en gagner plus de {needed}, sans autre choix que {gained}.',
    rowsTotal: 'Les lignes {row} et {other} totalisent {has}.',
    supplyAtLeast:
      '{count, plural, one {{kind, select, letters {Seule} other {Seul}} {pegs} peut} other {{kind, select, letters {Seules} other {Seuls}} {pegs} peuvent}} compter dans les deux lignes : elles fournissent donc au moins {sum} − {count} = {supplied} {supplied, plural, one {{symbol}} other {{symbols} {kind, select, letters {différentes} other {différents}}}}.',
    mustSupply:
      '{count, plural, =0 {Il ne reste rien ailleurs : elles doivent fournir les {length} {symbols} {kind, select, letters {différentes} other {différents}}.} other {Ailleurs, il ne reste que {pegs} : elles doivent fournir au moins {length} − # = {supplied} {supplied, plural, one {{symbol}} other {{symbols} {kind, select, letters {différentes} other {différents}}}}.}}',
    countsTwice:
      'Dans les deux lignes, {outCount, plural, one {{kind, select, letters {elle} other {il}}} other {{kind, select, letters {chacune} other {chacun}}}} compterait double{knownCount, plural, =0 {} other {, comme {known}}} : seulement {sum} − {doubled} = {oneFewer} {oneFewer, plural, one {{kind, select, letters {différente} other {différent}}} other {{kind, select, letters {différentes} other {différents}}}}, et non {supplied}.',
    pencilIn: 'Note-le au crayon, et suis les lignes.',
    tooLong: 'Les lignes le prouvent, mais l’explication est trop longue.',
    change:
      '{scoring, select, pins {{gain, plural, =0 {{loss, plural, =0 {autant de fiches} one {seulement # fiche de moins} other {seulement # fiches de moins}}} one {# fiche de plus} other {# fiches de plus}}} other {{gain, plural, =0 {{loss, plural, =0 {autant de {kind, select, letters {bonnes} other {bons}} {symbols}} one {seulement # {kind, select, letters {bonne} other {bon}} {symbol} de moins} other {seulement # {kind, select, letters {bonnes} other {bons}} {symbols} de moins}}} one {# {kind, select, letters {bonne} other {bon}} {symbol} de plus} other {# {kind, select, letters {bonnes} other {bons}} {symbols} de plus}}}}',

    noPlaceLeft: 'Il ne lui reste aucune case.',
    staysOrGoes:
      '{clause}, donc {targets} y {targetCount, plural, one {est} other {sont}} en place, ou {targetCount, plural, one {{kind, select, letters {absente} other {absent}}} other {{kind, select, letters {absentes} other {absents}}}}.',
    copyElsewhere:
      '{clause} ; {peg}, {kind, select, letters {présente} other {présent}} ailleurs, serait mal {kind, select, letters {placée} other {placé}} à moins d’être ici aussi.',

    tooManyCorrect:
      '{scoring, select, pins {En ligne {row}, {pegs} {count, plural, one {recevrait} other {recevraient}} une fiche, mais sa réponse {correct, plural, =0 {n’en compte aucune} one {n’en compte qu’une} other {n’en compte que #}}.} other {En ligne {row}, {pegs} {count, plural, one {serait {kind, select, letters {bonne} other {bon}}} other {seraient {kind, select, letters {bonnes} other {bons}}}}, mais sa réponse {correct, plural, =0 {n’en compte {kind, select, letters {aucune} other {aucun}}} one {n’en compte qu’{kind, select, letters {une} other {un}}} other {n’en compte que #}}.}}',
    tooFewCorrect:
      'La ligne {row} exige {has}, mais il n’y resterait {count, plural, =0 {rien} other {que {pegs}}}.',
    tooManyPlaced:
      'En ligne {row}, {pegs} {count, plural, one {serait bien {kind, select, letters {placée} other {placé}}} other {seraient bien {kind, select, letters {placées} other {placés}}}}, mais sa réponse {placed, plural, =0 {n’en compte {kind, select, letters {aucune} other {aucun}}} one {n’en compte qu’{kind, select, letters {une} other {un}}} other {n’en compte que #}}.',
    tooFewPlaced:
      'La ligne {row} exige {placed, plural, one {# {kind, select, letters {bien placée} other {bien placé}}} other {# {kind, select, letters {bien placées} other {bien placés}}}}, mais {count, plural, =0 {{kind, select, letters {aucune} other {aucun}} de ses {symbols} ne pourrait} one {{kind, select, letters {seule} other {seul}} {pegs} pourrait} other {{kind, select, letters {seules} other {seuls}} {pegs} pourraient}} l’être.',
    tooManyMisplaced:
      '{pegs} {count, plural, one {serait mal {kind, select, letters {placée} other {placé}}} other {seraient mal {kind, select, letters {placées} other {placés}}}} en ligne {row}{scoring, select, pins {} other { ({correct, plural, one {# {kind, select, letters {bonne} other {bon}}} other {# {kind, select, letters {bonnes} other {bons}}}}, {placed} en place)}}, qui n’en compte {misplaced, plural, =0 {{kind, select, letters {aucune} other {aucun}}} one {qu’{kind, select, letters {une} other {un}}} other {que #}}.',
    tooFewMisplaced:
      'La ligne {row}{scoring, select, pins {} other { ({correct, plural, one {# {kind, select, letters {bonne} other {bon}}} other {# {kind, select, letters {bonnes} other {bons}}}}, {placed} en place)}} exige {misplaced, plural, one {# {kind, select, letters {mal placée} other {mal placé}}} other {# {kind, select, letters {mal placées} other {mal placés}}}}, mais {count, plural, =0 {{kind, select, letters {aucune} other {aucun}} de ses {symbols} ne pourrait} one {{kind, select, letters {seule} other {seul}} {pegs} pourrait} other {{kind, select, letters {seules} other {seuls}} {pegs} pourraient}} aller ailleurs.',
    tooManyOthers:
      'La ligne {row} a {has} : {outsiders, plural, =0 {rien ne vient} one {seulement # {scoring, select, pins {{symbol} } other {}}vient} other {seulement # {scoring, select, pins {{symbols} } other {}}viennent}} d’ailleurs, mais {pegs} {count, plural, one {serait {kind, select, letters {présente} other {présent}}} other {seraient {kind, select, letters {présentes} other {présents}}}}.',
    tooFewOthers:
      'La ligne {row} a {has} : il {scoring, select, pins {faut {outsiders, plural, one {# {symbol}} other {# {symbols}}}} other {en faut {outsiders}}} d’ailleurs, où il ne resterait {count, plural, =0 {rien} other {que {pegs}}}.',
    tooManyIn:
      '{pegs} seraient {kind, select, letters {toutes présentes} other {tous présents}}, mais il n’y a que {length} cases.',
    tooFewLeft:
      'Il ne resterait {count, plural, =0 {rien} other {que {pegs}}} pour {length} cases.',
    emptyPlace: 'Il ne resterait rien pour la case {place}.',
    noPlace:
      '{pegs} serait {kind, select, letters {présente} other {présent}}, sans aucune case où aller.',
  },
  puzzle: {
    puzzleName: 'Énigme du cadenas',
    puzzleInstructions: 'Un seul code respecte chaque ligne : {shape}.',
    puzzlePrompt: 'Trouve le code du cadenas.',
    puzzleSubmit: 'Ouvrir',
    breaksClue: 'Cela contredit la ligne {row}. Avec ce code, elle dirait : {clue}',
    puzzleSolved: 'Clic ! Le cadenas s’ouvre.',
    puzzleAnswer: 'Le code était {code}.',
    severalCodes: 'Plusieurs codes conviennent, comme {codes}.',
    levelUnreachable: 'Ces règles ne donnent aucune énigme de niveau {level}.',
    anotherPuzzle: 'Une autre énigme ?',
    anotherTry: 'Un autre essai sur le même cadenas ?',
    lockAgain: 'On le referme pour la personne suivante ?',
  },
  garden: {
    guideTool: 'Guide',
    oddsTool: 'Chances',
    coachTool: 'Coach',
    reviewTool: 'Bilan',
    chooseSpecies:
      'Choisis {bugGender, select, feminine {une} other {un}} {bugName} pour lire son habitude.',
    scoreFigure: 'ton score',
    movesFigure: 'coups joués',
    hintsFigure: '{count, plural, one {indice} other {indices}}',
  },
  gardenHelp: {
    helpPick:
      'Choisis la case où {bugStart, select, vowel {l’} feminine {la } other {le }}{bugName} va se poser, selon toi. Puis {bugGender, select, feminine {elle} other {il}} saute, au hasard.',
    helpHabit:
      '{bugStart, select, vowel {L’} feminine {La } other {Le }}{bugName} a une habitude secrète. Lis sa trace et choisis la case où {bugGender, select, feminine {elle} other {il}} va se poser.',
    helpChances:
      '{count, plural, one {Tu as # coup.} other {Tu as # coups, et chaque raté baisse ton score.}}',
    helpSafari:
      '{count, plural, one {# {bugName} arrive, et vaut {points} points. C’est en secret une espèce du guide.} other {# {bugPlural} arrivent. {bugGender, select, feminine {Chacune} other {Chacun}} vaut {points} points et est en secret une espèce du guide.}}',
    helpCosts:
      'Touche la case où {bugGender, select, feminine {elle} other {il}} ira. Rater coûte {missCost}, épier coûte {watchCost}, et à 0 {bugGender, select, feminine {elle} other {il}} s’enfuit.',
    helpToWin: 'Attrapes-en {count} pour gagner.',
    helpStays:
      'Les {count} cases marquées ont les mêmes chances, y compris celle {bugStart, select, vowel {de l’} feminine {de la } other {du }}{bugName}.',
    helpMoves:
      'Les {count} cases marquées autour {bugStart, select, vowel {de l’} feminine {de la } other {du }}{bugName} ont les mêmes chances.',
    helpExample: 'Exemple : le {species}.',
    helpRing: 'Vise donc le cercle.',
    helpDetails: 'Détails',
    helpBack: 'Retour',
  },
  safariResult: {
    safariLost: 'Les {bugPlural} gagnent.',
    caughtFigure: 'prises',
    parFigure: 'en jouant au mieux',
    parOfBug:
      'En jouant au mieux, {bugGender, select, feminine {cette} other {{bugStart, select, vowel {cet} other {ce}}}} {bugName} rapporte environ {points, plural, one {# point} other {# points}}.',
  },
  lock: {
    tooLarge:
      'Ces règles sont trop vastes pour une énigme. Avec {count} {symbols}, elle a au plus {length} cases.',
  },
  safariCoach: {
    trySpecies: 'Teste une espèce sur la grille',
    wouldGo: 'Le {species} irait ensuite {directions}.',
    mayGoAnywhere: 'D’ici, le {species} peut aller n’importe où.',
    ifRandom: 'Le saut {hop} serait dû au hasard.',
    oneWasRandom: 'Un saut était forcément dû au hasard.',
  },
};

export const mastermindFr = /* @__PURE__ */ mastermindMessagesOf(compileMastermind(fr));
export const bugBusterFr = /* @__PURE__ */ bugBusterMessagesOf(compileBugBuster(fr));
