// Messages hold functions, so a Server Component can pass them only as client references.
'use client';

import { compileBugBuster, compileMastermind, type WholeLanguage } from '../messages/catalogue';
import { bugBusterMessagesOf, mastermindMessagesOf } from '../messages/ready-made';

/** The Spanish catalogue, as plain data. */
export const es: WholeLanguage = {
  common: {
    lang: 'es',
    pending: 'Comprobando…',
    failed: 'La jugada no ha llegado. Inténtalo de nuevo.',
    refused: 'Esa jugada no se ha aceptado.',
    gameOver: 'Esta partida ha terminado.',
    unreadableSave: 'No se ha podido leer tu partida guardada, así que esta es nueva.',
    notSaved: 'El progreso no se guarda: el almacenamiento está lleno o bloqueado.',
    playAgain: 'Jugar otra vez',
    goodbye: 'Gracias por jugar.',
    waiting: 'Esperando la partida…',
    giveUp: 'Rendirse',
    askGiveUp: '¿Te rindes? Cuenta como derrota.',
    confirmGiveUp: 'Sí, me rindo',
    keepPlaying: 'Seguir jugando',
    gaveUp: 'Te has rendido.',
  },
  loading: {
    partFailed: 'Esta parte no se ha cargado.',
    reloadPage: 'Si sigue igual, recarga la página.',
    tryAgain: 'Reintentar',
  },
  table: {
    done: 'Listo',
    openGrid: 'Cuadrícula de notas',
    askHint: 'Ayuda',
    openReview: 'Repaso',
    clearNotes: 'Borrar las notas',
    restoreNotes: 'Recuperar las notas',
    keysMark: 'Toca una tecla:',
    pegsMark: 'Toca el tablero:',
    markOut: 'no está',
    markIn: 'está',
    markNotHere: 'aquí no',
    markHere: 'aquí',
    noMark: 'sin marca',
    marked: '{name}, {mark}',
    pegAt: 'Fila {row}, posición {place}: {peg}',
    symbolAt: '{peg} en la posición {place}',
    earlierRows: 'Ver las filas {from} a {to}',
    latestRows: 'Ver las últimas filas',
    wrongPlace: 'En otro sitio',
    hardModeRule: 'Cada intento debe encajar con todas las pistas.',
    hardModeRepeats: 'Si encaja con todas las pistas, puede repetir {symbols}.',
    guessesFigure: '{count, plural, one {intento} other {intentos}}',
    hintsFigure: '{count, plural, one {ayuda} other {ayudas}}',
    undosFigure: '{count, plural, one {deshecho} other {deshechos}}',
    wrongAnswersFigure: '{count, plural, one {fallo} other {fallos}}',
    spareFigure: 'de sobra',
    placedFigure: 'en su sitio, como mucho',
    skillFigure: 'destreza',
  },
  help: {
    helpGoal:
      '{count, plural, one {Halla mi clave en # intento: {shape}.} other {Halla mi clave en # intentos: {shape}.}}',
    helpLockGoal:
      'Cada fila es un intento ya puntuado. Halla la única clave que encaja con todas: {shape}.',
    helpRepeats: 'Tus intentos pueden repetir {symbols}.',
    exampleSecret: 'Si la clave es',
    exampleGuess: 'y un intento es',
    exampleCorrect:
      '{count, plural, one {{pegs} está en la clave.} other {{pegs} están en la clave.}}',
    examplePlaced:
      '{count, plural, one {{pegs} está además en su sitio.} other {{pegs} están además en su sitio.}}',
    examplePegged:
      '{count, plural, one {{pegs} está en su sitio.} other {{pegs} están en su sitio.}}',
    exampleMisplaced:
      '{count, plural, one {{pegs} está, pero en otro sitio.} other {{pegs} están, pero en otro sitio.}}',
    helpNotWhich: 'Al jugar solo ves cuántas, nunca cuáles.',
    helpTools:
      'Toca Notas para marcar {symbols}, Fijar para repetir una, y una fila anterior para copiarla.',
    helpLockTools: 'Fallar no cuesta nada. Notas marca lo que deduces.',
  },
  review: {
    turnWon: 'El intento {row} acertó',
    turnBest: 'El intento {row} fue excelente',
    turnGood: 'El intento {row} fue bueno',
    turnWeak: 'El intento {row} fue flojo',
    turnWasted: 'El intento {row} no aportó nada',
    turnCouldNotWin: 'El intento {row} no podía ganar',
    goToTurn: 'Intento {row}',
    chartCodes: 'Claves posibles',
    onAverage: 'Quedan, de media',
    aboutCount: '≈{count, number}',
    ruledOutByRow: 'No podía ganar: la fila {row} lo descarta.',
    goodTest: 'Fue una buena prueba, aunque la fila {row} lo descarta.',
    asSoonOnAverage: 'Deja más que el del tutor, pero al final rinde igual.',
    tricksterLeft:
      '{count, plural, one {Al tramposo solo le quedó # clave.} other {El tramposo dio la respuesta que más dejaba: # claves.}}',
    averageMethod:
      'Las barras son la media de todas las respuestas. El gráfico muestra lo que pasó.',
    tricksterMethod:
      'El tramposo da la respuesta que deja más claves, así que no hay suerte. La destreza es 100 si tu intento dejó tan pocas como el del tutor.',
    sureWin: 'Solo quedaba una clave, y la encontraste.',
    luckyWin: 'Era una de las {count, number} claves posibles, y era la buena.',
    couldHaveWon: 'Podía ganar: era una de las {count, number} claves posibles.',
    answerLeft:
      '{count, plural, one {Su respuesta dejó solo # clave.} other {Su respuesta dejó # claves.}}',
    sameOnAverage: 'El del tutor no deja menos, pero suele acabar antes.',
    wouldAnswer: 'Si la clave fuera {code}, esa fila diría: {clue}',
    showMe: 'Ver por qué',
  },
  grid: {
    placeName: 'Pos. {place}',
    otherSymbols: 'Más {symbols}',
  },
  tray: {
    more: 'Más',
    close: 'Cerrar',
    help: 'Cómo se juega',
    helpOffer: '¿Primera vez? Mira cómo se juega',
  },
  trouble: {
    loadingSave: 'Cargando tu partida…',
    loadFailed: 'No se pudo cargar tu partida guardada. Revisa la conexión.',
    stillSaving: 'Aún no se ha guardado. Puedes seguir jugando mientras se reintenta.',
    saveGone: 'Esta partida ya no se guarda. Se borró lo guardado, o entró otra persona.',
    startNewGame: 'Empezar una partida nueva',
    notesGone: 'Tus notas y ayudas ya no se guardan.',
    startNewNotes: 'Empezarlas de cero',
    solverFailed: 'No se descargó una parte del juego. Revisa la conexión e inténtalo de nuevo.',
  },
  saves: {
    damagedSave: 'Esa partida guardada está dañada o no es de este juego.',
    newerSave: 'Esa partida guardada es de una versión más reciente.',
  },
  terms: {
    digits: { symbol: 'cifra', symbols: 'cifras' },
    letters: { symbol: 'letra', symbols: 'letras' },
    symbols: { symbol: 'ficha', symbols: 'fichas' },
    colors: { symbol: 'ficha', symbols: 'fichas' },
  },
  mastermind: {
    name: 'Mastermind',
    intro: 'Mi clave tiene {shape}.',
    tricksterIntro: 'Mi clave cambiante tiene {shape}.',
    digitRange: '{length} {symbols} del {min} al {max}',
    symbolCount: '{length} {symbols}',
    allDifferent: '{shape}, todas distintas',
    repeatsAllowed: '{shape}, que pueden repetirse',
    cannotShift: 'Hay demasiadas claves para que cambie.',
    goal: 'Descúbrela y gana mi tesoro.',
    hardModeGoal: 'Respeta todas las pistas.',
    guessesLeft:
      '{count, plural, one {{count} intento restante.} other {{count} intentos restantes.}}',
    correctDigits: '{count} de {length} {symbols} correctas.',
    correctLocations: '{count} de {length} en su sitio.',
    pinClue: '{exact} en su sitio. {misplaced} en otro sitio.',
    colorNames: [
      'gris',
      'roja',
      'azul',
      'amarilla',
      'verde',
      'morada',
      'naranja',
      'turquesa',
      'rosa',
      'lima',
    ],
    won: '¡Rayos! ¡Has adivinado mi clave! El tesoro es tuyo...',
    lost: '¡Nunca tendrás mi tesoro! La clave era {code}.',
    tricksterLost: '¡Nunca tendrás mi tesoro! La clave podía ser {code}.',
    askAgain: '¿Quieres jugar otra vez?',
    yes: 'Sí',
    no: 'No',

    board: 'Intentos',
    row: 'Intento {row}: {code}.',
    digitsColumn: 'En la clave',
    locationsColumn: 'En su sitio',
    exactLegend: 'En su sitio',

    entry: 'Tu intento',
    submit: 'Probar',
    erase: 'Borrar',
    keypad: 'Teclado',
    undo: 'Deshacer',
    mark: 'Marcar',
    markHelp: 'Pulsa una {symbol} una vez para descartarla y dos si es segura.',
    ruledOutKey: '{peg}, descartada',
    certainKey: '{peg}, segura',

    empty: 'Aún no has escrito nada. Escribe {length} {symbols}.',
    tooFew: 'Faltan {symbols}: hay {count} y la clave tiene {length}.',
    tooMany: 'Sobran {symbols}: hay {count} y la clave tiene {length}.',
    tooLong: 'El texto pasa de {limit, number} caracteres.',
    notADigit: '«{character}» no es una cifra.',
    notASymbol: '«{character}» no entra en este juego.',
    outOfRange: 'El {digit} no entra en este juego. Usa del {min} al {max}.',
    repeated: '{peg} se repite. Usa cada {symbol} una vez.',
    hardMode: 'Modo difícil: no encaja con el intento {row} ({code}): {clue}',
    askRepeat: 'Ese fue el intento {row}. Envíalo otra vez si quieres gastar un turno.',
    nothingToUndo: 'No hay ningún intento que deshacer.',
  },
  row: {
    emptySlot: 'Posición {place}: vacía',
    filledSlot: 'Posición {place}: {peg}',
    heldSlot: 'Posición {place}: {peg}, fijada',
    entryHelp:
      'Izquierda y derecha eligen la posición. Abajo fija su ficha para la fila siguiente.',
    hold: 'Fijar',
    holdHelp: 'Conserva esta ficha en la fila siguiente',
    copyRow: 'Copiar el intento {row}',
    notes: 'Notas',
    clashRuledOut: 'Tus notas descartan {peg} en la posición {place}.',
    clashCertain: 'Tus notas ponen {peg} en la posición {place}.',
    clashMissing: 'Tus notas dicen que {peg} está en la clave.',
  },
  notes: {
    notesGrid: 'Notas por posición',
    notesHelp: 'Una línea por posición. Un toque descarta y dos aseguran.',
    noteCell: '{peg} en la posición {place}',
  },
  secret: {
    secretName: 'Pon una clave',
    secretInstructions: 'Elige {shape}. No se verán.',
    secretField: 'Clave',
    secretSubmit: 'Cerrar',
    showSecret: 'Ver',
    hiddenSymbol: 'oculta',
    secretRepeated: 'Una {symbol} se repite. Usa cada una una vez.',
  },
  coach: {
    codes: '{count, plural, one {# clave} other {# claves}}',
    codesLeft: '{count, plural, one {# clave posible} other {# claves posibles}}',
    thinking: 'Pensando…',
    hint: 'Ayuda',
    hintGuess: 'Sugerir',
    fillIn: 'Escribirlo',
    anotherHint: 'Otra',
    noteIt: 'Anotarlo',
    wrongNote: 'Una de tus notas sobre {peg} está mal.',
    noMoreHints: 'Ya sabes todo lo que puedo decirte.',
    aboutCodesLeft: 'Unas {count, number} claves',
    estimated: 'Estas cantidades son estimaciones.',
    walkthrough: 'La solución',
    stepOf: 'Paso {step} de {steps}',
    previousStep: 'Atrás',
    nextStep: 'Seguir',
    factPresent: '{peg} tiene que estar en la clave.',
    factAbsent: '{peg} no puede estar en la clave.',
    factAt: '{peg} tiene que ir en la posición {place}.',
    factNotAt: '{peg} no puede ir en la posición {place}.',
    tryOnlyCode: 'Prueba {code}. Es la única clave que encaja con todas las pistas.',
    tryCouldWin: 'Prueba {code}. Puede ganar, y {outlook}.',
    tryCannotWin: 'Prueba {code}. No puede ganar, pero {outlook}.',
    settlesIt: 'con cualquier respuesta sabrás la clave',
    leavesAtMost: 'sus {answers, number} respuestas posibles dejan como mucho {codes}',
    tooManyCodes:
      'Sin ayudas en esta partida: sus reglas dan {count, number} claves y solo puedo seguir {limit, number}.',
    coachUnavailable: 'El tutor no está disponible ahora.',

    review: 'Repasa tu partida',
    reviewSummary: 'Destreza {skill} · Suerte {luck} · {hints}',
    hintCount: '{count, plural, one {# ayuda} other {# ayudas}}',
    reviewMethod:
      'La destreza valora el intento, y 100 iguala al tutor. La suerte valora la respuesta, y 50 es lo normal.',
    reviewRow: 'Repasar el intento {row}, destreza {skill}',
    chart: 'Claves posibles tras cada intento. Tú: {yours}. El tutor: {coachs}.',
    chartYou: 'Tú',
    chartCoach: 'Tutor',
    narrowed: '{count, number} → {codes}',
    skill: 'Destreza',
    luck: 'Suerte',
    verdictWon: '¡Descubierta!',
    verdictBest: 'Un intento excelente.',
    verdictGood: 'Un buen intento.',
    verdictWeak: 'Aquí se podía averiguar más.',
    verdictWasted: 'Este no te acercó a la clave.',
    leavesFewer: '{code} era mejor: deja {codes} de media, frente a {count, number}.',
    finishesSooner: '{code} era mejor: de media termina antes.',
    onlyCodeLeft: 'Solo {code} encajaba con las pistas.',
    lastTurn: 'En el último turno solo puede ganar una clave que encaje, como {code}.',
    repeatOf: 'Repite el intento {row}, así que no podía enseñar nada.',
    couldNotWin: 'No podía ganar, porque no encaja con el intento {row} ({code}): {clue}',
    stillPossible: 'Antes eran posibles: {codes}.',
  },
  solver: {
    solverName: 'Solucionador de Mastermind',
    solverIntro:
      'Piensa {shape}, y puntúa mis intentos. ¿Juegas en otro sitio? Escribe tu intento sobre el mío.',
    solverSure: 'Tiene que ser {code}.',
    solverGuess:
      '{count, plural, one {Pruebo {code}. Hay # clave posible.} other {Pruebo {code}. Hay # claves posibles.}}',
    solverWon:
      '{count, plural, one {¡Descubierta en # intento!} other {¡Descubierta en # intentos!}}',
    solverLost: 'Me quedo sin intentos tras {count}. ¡Ganas tú!',
    guessField: 'Intento',
    answer: 'Responder',
    saveRow: 'Guardar',
    cancel: 'Cancelar',
    editRow: 'Editar la fila {row}',
    edit: 'Editar',
    removeRow: 'Quitar',
    startOver: 'Empezar de nuevo',
    bringBack: 'Recuperar las filas',
    chooseCounts: 'Elige antes las dos cantidades.',
    impossible: 'Esa respuesta es imposible: {clue} Ninguna clave la daría.',
    impossibleRow: 'Ninguna clave daría la fila {row}.',
    conflict: 'Las filas {rows} se contradicen: ninguna clave encaja con todas. Edita una.',
    inConflict: 'Se contradice',
  },
  reasons: {
    allPresent: '{pegs} {count, plural, one {está} other {están}}.',
    allAbsent: '{pegs} no {count, plural, one {está} other {están}}.',
    mustBeAt: '{peg} va en la posición {place}.',
    notInPlaces: '{peg} no va en la posición {place}.',
    noneInPlace: '{pegs} no van en la posición {place}.',
    hereOrNowhere: '{pegs} no pueden moverse de donde las tiene la fila {row}.',
    places: '{count, plural, one {la posición {places}} other {las posiciones {places}}}',
    correct:
      '{scoring, select, pins {{count, plural, one {# clavija} other {# clavijas}}} other {{count, plural, one {# {symbol} correcta} other {# {symbols} correctas}}}}',
    placed: '{count} en su sitio',
    misplaced: '{scoring, select, pins {{count} en otro sitio} other {{count} fuera de sitio}}',

    onlyPlace: 'Está, y no le queda otra posición.',
    onlySymbol: 'No queda nada más para esa posición.',
    allFound: '{pegs} están, y con eso se llenan las {count} posiciones.',
    allNeeded: 'Solo quedan {pegs}, y hay que llenar {count} posiciones.',
    placesTaken: '{pegs} están y solo caben en {places}, así que las ocupan.',

    nothingRight:
      'La fila {row} no tiene ninguna {scoring, select, pins {clavija} other {{symbol} correcta}}.',
    rightOnesKnown:
      '{pegs} {count, plural, one {está} other {están}}, y la fila {row} solo tiene {has}.',
    restAreRight:
      'La fila {row} tiene {has}, y en ella solo {count, plural, one {queda} other {quedan}} {pegs}.',
    allRight:
      'En la fila {row} todo {scoring, select, pins {recibe clavija} other {es correcto}}, así que no caben otras {symbols}.',
    othersKnown:
      'La fila {row} tiene {correct, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}: de fuera solo {outsiders, plural, one {cabe #} other {caben #}}{scoring, select, pins { {outsiders, plural, one {{symbol}} other {{symbols}}}} other {}}, y ya {count, plural, one {está} other {están}} {pegs}.',
    othersNeeded:
      'La fila {row} tiene {correct, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}: {outsiders, plural, one {falta #} other {faltan #}}{scoring, select, pins { {outsiders, plural, one {{symbol}} other {{symbols}}}} other {}} de fuera, donde solo hay {pegs}.',
    nonePlaced: 'La fila {row} no tiene nada en su sitio.',
    placedOnesKnown:
      'La fila {row} solo tiene {has}, y ya sabemos {count, plural, one {cuál} other {cuáles}}: {pegs}.',
    restArePlaced:
      'La fila {row} tiene {has}, y solo {pegs} {count, plural, one {puede} other {pueden}} estarlo.',
    wouldSpoilTwo:
      'La fila {row} tiene {has}, entre {candidates}: {peg} en lugar de {owner} descartaría dos.',
    rowPlacesKnown:
      'La fila {row} tiene {correct, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}, y en {places} solo caben sus {symbols}: no sobra ninguna.',
    otherPlacesKnown:
      'Nada de la fila {row} cabe en {places}, así que {scoring, select, pins {debe llenar {correct, plural, one {la otra} other {las demás}} para tener {has}} other {{correct, plural, one {su correcta ocupa la otra} other {sus # correctas ocupan las demás}}}}.',
    noneMisplaced:
      '{scoring, select, pins {La fila {row} no tiene nada en otro sitio} other {{correct, plural, =0 {La fila {row} no tiene ninguna correcta} one {La única correcta de la fila {row} está en su sitio} other {Las # correctas de la fila {row} están en su sitio}}}}',
    misplacedKnown:
      '{scoring, select, pins {La fila {row} solo tiene {misplaced} en otro sitio ({pegs})} other {La fila {row} ({correct, plural, one {# correcta} other {# correctas}}, {placed} en su sitio) solo descoloca {pegs}}}',
    cannotBeMisplaced:
      '{clause}, pero {targets} no {targetCount, plural, one {puede} other {pueden}} quedarse ahí.',
    mustBePlaced:
      '{clause}, {misplaced, plural, =0 {{scoring, select, pins {y {targets}, que {targetCount, plural, one {está, no se mueve} other {están, no se mueven}}} other {y eso incluye {targets}}}} other {y {targets}, que {targetCount, plural, one {está} other {están}}, no se {targetCount, plural, one {mueve} other {mueven}}}}.',
    mustBeMisplaced:
      'La fila {row}{scoring, select, pins { tiene {misplaced} en otro sitio} other { ({correct, plural, one {# correcta} other {# correctas}}, {placed} en su sitio) descoloca {misplaced}}}, y solo {pegs} {count, plural, one {puede} other {pueden}} moverse.',
    wouldMisplaceTwo:
      '{peg} en lugar de {owner} descolocaría ambas, pero la fila {row}{scoring, select, pins { solo tiene {misplaced} en otro sitio} other { ({correct, plural, one {# correcta} other {# correctas}}, {placed} en su sitio) solo descoloca {misplaced}}}{knownCount, plural, =0 {} other {, contando {known}}}.',

    swap: '{needed, plural, =0 {La fila {to} cambia {gone} de la {from} por {pegs}, {count, plural, one {descartada} other {descartadas}}, y {lostCount, plural, =0 {no pierde ninguna {scoring, select, pins {clavija} other {correcta}}} other {solo pierde # ({lost})}}} other {La fila {to} lleva {pegs} donde la {from} lleva {gone}, y tiene {change}}}.',
    swapIn: 'La fila {to} añade {pegs} a las {symbols} de la {from}, y tiene {change}.',
    swapOut:
      'La fila {to} lleva las {symbols} de la {from} sin {gone}, y tiene {change}{lostCount, plural, =0 {} other {: {lost}}}.',
    move: 'La fila {to} solo cambia {places} de la {from}{needed, plural, =0 {, sin acertar ahí, y {lostCount, plural, =0 {no pierde ninguna} other {solo pierde {lost}}}} other { y coloca # más: solo {needed, plural, one {puede} other {pueden}} ser {gained}}}.',
    rowsAddUp:
      'Las filas {row} y {other} {sharedCount, plural, =0 {no comparten nada} one {solo comparten {shared}, descartada} other {solo comparten {shared}, descartadas}}, y suman {has}: eso llena las {length} posiciones.',
    rowsAddUpWith:
      'Las filas {row} y {other} {sharedCount, plural, =0 {no comparten nada} one {solo comparten {shared}, descartada} other {solo comparten {shared}, descartadas}}, y suman {has}: {pegs} {count, plural, one {llena} other {llenan}} el resto.',
    rowsOverlap:
      '{outCount, plural, =0 {Si faltara{targetCount, plural, one {} other { alguna}}, esas filas aportarían {oneMore} {symbols}{knownCount, plural, =0 {} other { además de {known}}}, demasiadas para {length} posiciones.} other {Eso{knownCount, plural, =0 {} other {, con {known},}} llena las {length} posiciones, así que no cabe nada más de fuera de ambas filas.}}',
    rowsFallShort:
      '{outCount, plural, =0 {Esas filas aportan solo {supplied}{knownCount, plural, =0 {} one {, pues {known} cuenta en ambas} other {, pues {known} cuentan en ambas}}, así que llenar {length} posiciones exige también {pegs}.} other {{clause}}}',
    rowsNeedAll: '{clause}',

    supposeIn: '¿Y si {peg} estuviera?',
    supposeOut: '¿Y si {peg} no estuviera?',
    supposeAt: '¿Y si {peg} fuera en la posición {place}?',
    supposeNotAt: '¿Y si {peg} no fuera en la posición {place}?',
    noWayToFill: 'No habría forma de llenar todas las posiciones.',
  },
  steps: {
    asInRow:
      '{pegs} {count, plural, one {va} other {van}} donde {count, plural, one {la} other {las}} tiene la fila {row}.',
    notAsInRow:
      '{pegs} no {count, plural, one {va} other {van}} donde {count, plural, one {la} other {las}} tiene la fila {row}.',
    inButMoved:
      '{pegs} {count, plural, one {está} other {están}}, pero no donde {count, plural, one {la} other {las}} tiene la fila {row}.',
    then: 'Entonces {fact}',
    so: 'Así que {fact}',
    soFar: 'Hasta ahora: {facts}',
    supposing: 'Suponiendo: {facts}',
    rowsDiffer: 'Las filas {from} y {to} solo difieren en {places}.',
    needsMatches:
      'Ahí la {from} tiene {lost} en su sitio, y la {to} marca {gain, plural, =0 {{loss, plural, =0 {lo mismo} other {solo # menos}}} other {# más}}: ahí necesita al menos {needed}.',
    onlyTheseMatch:
      'La fila {to} necesita ahí {needed} en su sitio, y solo {gained} {needed, plural, one {puede} other {pueden}} estarlo.',
    noMoreMatch:
      'Si no, la fila {to} necesitaría ahí más de {needed} en su sitio, y {needed, plural, =0 {ninguna puede} one {solo {gained} puede} other {solo {gained} pueden}} estarlo.',
    rowsSwap:
      'La fila {to} lleva {pegs} {goneCount, plural, =0 {además de lo de la {from}} other {donde la {from} lleva {gone}}}.',
    needsGains:
      'Tiene {change}{lostCount, plural, =0 {} other {, pese a perder {lost}}}, así que debe ganar al menos {needed}.',
    onlyTheseGain:
      'La fila {to} debe ganar {needed}, y de las nuevas solo {gained} {needed, plural, one {puede} other {pueden}} estar.',
    noMoreGain:
      'La fila {to} quita {targets}: si {targetCount, plural, one {} other {alguna }}estuviera, debería ganar más de {needed}, y de las nuevas solo {gained} {needed, plural, one {puede} other {pueden}} estar.',
    rowsTotal:
      'Las filas {row} y {other} suman {sum, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}.',
    supplyAtLeast:
      'Solo {pegs} {count, plural, one {puede} other {pueden}} contar en ambas, así que aportan al menos {sum} − {count} = {supplied, plural, one {# {symbol}} other {# {symbols} distintas}}.',
    mustSupply:
      '{count, plural, =0 {Fuera de ellas no queda nada, así que deben aportar las {length} {symbols}.} other {Fuera de ellas solo {count, plural, one {queda} other {quedan}} {pegs}, así que deben aportar al menos {length} − # = {supplied}.}}',
    countsTwice:
      '{outCount, plural, one {Está} other {Cada una está}} en ambas y contaría doble{knownCount, plural, =0 {} other {, como {known}}}: aportarían solo {sum} − {doubled} = {oneFewer}, no {supplied}.',
    pencilIn: 'Apúntalo a lápiz y sigue las filas.',
    tooLong: 'Las filas lo demuestran, pero la razón es demasiado larga para mostrarla.',
    change:
      '{gain, plural, =0 {{loss, plural, =0 {las mismas {scoring, select, pins {clavijas} other {correctas}}} one {solo # {scoring, select, pins {clavija} other {correcta}} menos} other {solo # {scoring, select, pins {clavijas} other {correctas}} menos}}} one {# {scoring, select, pins {clavija} other {correcta}} más} other {# {scoring, select, pins {clavijas} other {correctas}} más}}',

    noPlaceLeft: 'No le queda ninguna posición.',
    staysOrGoes:
      '{clause}: {targets} se {targetCount, plural, one {queda} other {quedan}} ahí, o no {targetCount, plural, one {está} other {están}}.',
    copyElsewhere: '{clause}, y {peg}, que va en otra posición, debe ir también aquí.',

    tooManyCorrect:
      'En la fila {row} {scoring, select, pins {{count, plural, one {recibiría} other {recibirían}} clavija} other {{count, plural, one {sería correcta} other {serían correctas}}}} {pegs}, pero {correct, plural, =0 {no tiene ninguna} other {solo tiene #}}.',
    tooFewCorrect:
      'La fila {row} necesita {correct, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}, pero en ella {count, plural, =0 {no quedaría ninguna} one {solo quedaría {pegs}} other {solo quedarían {pegs}}}.',
    tooManyPlaced:
      'La fila {row} tendría {pegs} en su sitio, pero {placed, plural, =0 {no tiene ninguna} other {solo tiene #}}.',
    tooFewPlaced:
      'La fila {row} necesita {placed} en su sitio, pero {count, plural, =0 {ninguna podría} one {solo {pegs} podría} other {solo {pegs} podrían}} estarlo.',
    tooManyMisplaced:
      '{scoring, select, pins {La fila {row} tendría {pegs} en otro sitio, pero {misplaced, plural, =0 {no tiene ninguna} other {solo tiene #}}.} other {La fila {row} ({correct, plural, one {# correcta} other {# correctas}}, {placed} en su sitio) descolocaría {pegs}, pero {misplaced, plural, =0 {no descoloca ninguna} other {solo descoloca #}}.}}',
    tooFewMisplaced:
      'La fila {row}{scoring, select, pins { tiene {misplaced} en otro sitio} other { ({correct, plural, one {# correcta} other {# correctas}}, {placed} en su sitio) descoloca {misplaced}}}, pero {count, plural, =0 {ninguna podría} one {solo {pegs} podría} other {solo {pegs} podrían}} moverse.',
    tooManyOthers:
      'La fila {row} tiene {correct, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}: de fuera {outsiders, plural, =0 {no cabe ninguna} one {solo cabe #} other {solo caben #}}{scoring, select, pins { {outsiders, plural, =0 {{symbol}} one {{symbol}} other {{symbols}}}} other {}}, pero {count, plural, one {estaría} other {estarían}} {pegs}.',
    tooFewOthers:
      'La fila {row} tiene {correct, plural, one {# {scoring, select, pins {clavija} other {correcta}}} other {# {scoring, select, pins {clavijas} other {correctas}}}}: {outsiders, plural, one {falta #} other {faltan #}}{scoring, select, pins { {outsiders, plural, one {{symbol}} other {{symbols}}}} other {}} de fuera, pero {count, plural, =0 {no quedaría ninguna} one {solo quedaría {pegs}} other {solo quedarían {pegs}}}.',
    tooManyIn: 'Estarían {pegs}, pero solo hay {length} posiciones.',
    tooFewLeft:
      '{count, plural, =0 {No quedaría nada} one {Solo quedaría {pegs}} other {Solo quedarían {pegs}}}, para {length} posiciones.',
    emptyPlace: 'No quedaría nada para la posición {place}.',
    noPlace: '{pegs} estaría, sin ninguna posición libre.',
  },
  puzzle: {
    puzzleName: 'Candado',
    puzzleInstructions: 'Una sola clave encaja con todas las filas: {shape}.',
    puzzlePrompt: 'Encuentra la clave que abre el candado.',
    puzzleSubmit: 'Abrir',
    breaksClue: 'No encaja con la fila {row}. Si fuera la clave, esa fila diría: {clue}',
    puzzleSolved: '¡Clic! El candado se abre.',
    puzzleAnswer: 'La clave era {code}.',
    severalCodes: 'Con estas pistas encaja más de una clave, como {codes}.',
    levelUnreachable: 'Estas reglas no dan ningún candado de nivel {level}.',
    anotherPuzzle: '¿Otro candado?',
    anotherTry: '¿Otro intento con el mismo candado?',
    lockAgain: '¿Lo cerramos para la siguiente persona?',
  },
  bugBuster: {
    bugName: 'bicho',
    bugPlural: '',
    bugGender: '',
    name: '{bugName, select, bicho {Bug Buster} other {Caza {bugPlural}}}',
    place: 'columna {column}, fila {row}',
    start:
      '{bugGender, select, feminine {La} other {El}} {bugName} está en {cell}. ¿Adónde saltará? Elige una casilla marcada.',
    directions: [
      'arriba-izquierda',
      'arriba',
      'arriba-derecha',
      'izquierda',
      'en el sitio',
      'derecha',
      'abajo-izquierda',
      'abajo',
      'abajo-derecha',
    ],
    watched: 'Saltos: {directions}. ¿Y ahora? Elige una casilla marcada.',
    missedHop: '¡Fallaste! Saltó ({direction}) a {cell}. Elige otra vez.',
    missedStay: '¡Fallaste! Sigue en {cell}. Elige otra vez.',
    movesLeft: '{count, plural, one {# jugada restante.} other {# jugadas restantes.}}',
    won: '¡Plaf! Has cazado {bugGender, select, feminine {a la} other {al}} {bugName} y logras {score, number} puntos.',
    lost: '¡Gana {bugGender, select, feminine {la} other {el}} {bugName}! Pulsa {bugGender, select, feminine {la} other {el}} {bugName} feliz para terminar.',

    movesLabel: 'Jugadas restantes',
    scoreLabel: 'Puntos',
    grid: 'Huerto',
    bug: {
      alive: '{bugGender, select, feminine {la} other {el}} {bugName}',
      winning: '{bugGender, select, feminine {la} other {el}} {bugName} feliz',
      killed:
        '{bugGender, select, feminine {la} other {el}} {bugName} {bugGender, select, feminine {aplastada} other {aplastado}}',
    },
    inReach: 'a su alcance',
    crumb: 'miga',
    trail: 'rastro {hops}',
    chance: '{percent}% de probabilidad',

    previousHop: 'Salto anterior',
    nextHop: 'Salto siguiente',
    hopShown: 'Salto {hop} de {hops}: {direction}, a {cell}.',
    outsideGrid: 'Eso está fuera de la cuadrícula. Pulsa dentro.',
    notAdjacent:
      'Esa casilla no está junto {bugGender, select, feminine {a la} other {al}} {bugName}. Elige una marcada; no has perdido nada.',
    mustMove:
      '{bugGender, select, feminine {Esta} other {Este}} {bugName} nunca se queda {bugGender, select, feminine {quieta} other {quieto}}. Elige una casilla a su lado.',
  },
  safari: {
    safariName: 'Safari de {bugName, select, bicho {Bug Buster} other {{bugPlural}}}',
    bugLabel: '{BugName}',
    bugCount: '{bug} de {bugs}',
    worthLabel: 'Vale',
    watch: 'Mirar −{cost}',
    nextBug: '{bugGender, select, feminine {Otra} other {Otro}} {bugName}',
    arrived:
      '{bugGender, select, feminine {La} other {El}} {bugName} {bug} saltó {direction}, a {cell}. Mira o golpea: fallar cuesta {cost}.',
    hopped: 'Saltó {direction}, a {cell}. Ahora vale {worth}.',
    swatMissed: '¡Fallaste! Saltó {direction}, a {cell}. Ahora vale {worth}.',
    caughtBug: '¡Plaf! Cazaste al {species}: {points} puntos.',
    gotAway: 'El {species} se escapó.',
    safariOver: 'Cazaste {count} de {bugs} y sumaste {score, number}.',
    safariWon: '¡Has ganado!',
    crossOff: 'Tacha una especie',
    gists: {
      bouncer: 'va recto',
      circler: 'a su derecha',
      zigzagger: 'alterna',
      edger: 'por el borde',
      muncher: 'a la miga',
      pacer: 'va y vuelve',
    },
    alreadyMet: 'ya salió',
    stillFits: 'encaja',
    brokeAt: 'falla el {hop}',
    wouldHaveGone: 'En el salto {hop}, el {species} habría ido {directions}.',
    or: ' o ',
    noRepeats: 'Ninguna especie se repite hasta que han salido todas.',
    yourBugs: 'Tus {bugPlural}',
    points: '{count, plural, one {# punto} other {# puntos}}',
    wellTimed: 'En el momento justo.',
    tooSoon:
      'Golpeaste antes de tiempo: tras el salto {hop}, la mejor casilla solo tenía un {percent} %.',
    tooLong:
      'Esperaste de más: tras el salto {hop}, ya había un {percent} % de que cayera en {cell}.',
    wrongCell:
      'Tras el salto {hop} te arriesgaste: lo más probable era {cell}, con un {percent} %.',
    unlucky: 'Tu golpe tras el salto {hop} era bueno, con un {percent} %, pero no hubo suerte.',
  },
  guide: {
    guide: 'Guía de campo',
    someRandom: 'Cerca del {percent} % de los saltos son al azar.',
    noneRandom:
      '{bugGender, select, feminine {Estas} other {Estos}} {bugPlural} siempre siguen su costumbre.',
    noHabit:
      'Si su costumbre pide un salto anterior, o los bordes se la impiden, {bugGender, select, feminine {la} other {el}} {bugName} salta adonde quiere. Cualquiera se come la miga si cae en ella, y aparece otra.',
    species: {
      bouncer: {
        name: 'Rebotador',
        habit: 'Va en línea recta y rebota en los bordes como una pelota.',
      },
      circler: {
        name: 'Girador',
        habit: 'Gira a su derecha en cada salto. Si ahí está el borde, da media vuelta.',
      },
      zigzagger: {
        name: 'Zigzagueador',
        habit:
          'Gira al revés que la última vez, o igual si ahí está el borde. Su primer giro es a cualquier lado.',
      },
      edger: {
        name: 'Orillero',
        habit: 'Busca el borde más cercano y lo sigue en sentido horario.',
      },
      muncher: { name: 'Glotón', habit: 'Va hacia la miga, en diagonal hasta tenerla enfrente.' },
      pacer: { name: 'Indeciso', habit: 'Siempre vuelve adonde acaba de estar.' },
    },
    itWas: 'Era el {species}.',
    randomHops:
      '{count, plural, one {Dio # salto al azar, en línea de puntos.} other {Dio # saltos al azar, en línea de puntos.}}',
    neverStrayed: 'Nunca dejó su costumbre.',
    replay: 'Ver de nuevo',
    showOdds: 'Ver probabilidades',
    picks: 'Tus jugadas',
    pickChance: 'Jugada {pick}: {percent} %.',
    evenCatch: 'Todas las casillas eran igual de probables, y tuviste suerte.',
    evenMiss: 'Todas las casillas eran igual de probables, y no tuviste suerte.',
    goodCatch: '¡Bien visto!',
    goodMiss: 'Buena jugada, pero sin suerte.',
    poorCatch: '¡Qué suerte! La más probable era {cell}, con un {percent} %.',
    poorMiss: 'Era difícil. La más probable era {cell}, con un {percent} %.',
  },
  garden: {
    guideTool: 'Guía',
    oddsTool: 'Pronóstico',
    coachTool: 'Tutor',
    reviewTool: 'Repaso',
    chooseSpecies:
      'Elige {bugGender, select, feminine {una} other {un}} {bugName} y lee su costumbre.',
    scoreFigure: 'tus puntos',
    movesFigure: 'jugadas',
    hintsFigure: '{count, plural, one {ayuda} other {ayudas}}',
  },
  gardenHelp: {
    helpPick:
      'Elige la casilla donde crees que caerá {bugGender, select, feminine {la} other {el}} {bugName}. Luego salta, al azar.',
    helpHabit:
      '{bugGender, select, feminine {La} other {El}} {bugName} tiene una costumbre secreta. Mira su rastro y elige dónde caerá.',
    helpChances:
      '{count, plural, one {Tienes # intento.} other {Tienes # intentos, y fallar resta puntos.}}',
    helpSafari:
      '{count, plural, one {Viene # {bugName} de {points} puntos, de una especie oculta de la guía.} other {Vienen # {bugPlural} de {points} puntos, de especies ocultas de la guía.}}',
    helpCosts: 'Toca donde caerá. Fallar resta {missCost}, mirar {watchCost}, y en 0 escapa.',
    helpToWin: 'Caza {count} para ganar.',
    helpStays:
      'Las {count} casillas marcadas son igual de probables, incluida la {bugGender, select, feminine {de la} other {del}} {bugName}.',
    helpMoves:
      'Las {count} casillas marcadas que rodean {bugGender, select, feminine {a la} other {al}} {bugName} son igual de probables.',
    helpExample: 'Ejemplo: el {species}.',
    helpRing: 'Apunta al aro.',
    helpDetails: 'Detalles',
    helpBack: 'Volver',
  },
  lock: {
    tooLarge:
      'Estas reglas son demasiado grandes para un candado. Con {count} {symbols} caben como mucho {length} posiciones.',
  },
  safariCoach: {
    trySpecies: 'Prueba una especie en el tablero',
    wouldGo: 'El {species} iría ahora {directions}.',
    mayGoAnywhere: 'Desde aquí, el {species} podría ir a cualquier parte.',
    ifRandom: 'El salto {hop} tendría que ser al azar.',
    oneWasRandom: 'Algún salto fue al azar.',
  },
  safariResult: {
    safariLost: 'Ganan {bugGender, select, feminine {las} other {los}} {bugPlural}.',
    caughtFigure: 'cazados',
    parFigure: 'con el pronóstico',
    parOfBug:
      'Con el pronóstico, {bugGender, select, feminine {esta} other {este}} {bugName} da unos {points} puntos.',
  },
};

export const mastermindEs = /* @__PURE__ */ mastermindMessagesOf(compileMastermind(es));
export const bugBusterEs = /* @__PURE__ */ bugBusterMessagesOf(compileBugBuster(es));
