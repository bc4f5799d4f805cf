# A model-made translation of en.ftl. It addresses the player as “tú”, in Spanish for both Spain and Latin America.
# No adjective agrees with a player, whose gender is unknown; “amigo” and “jugador” are generic.

## The language

language-code = es
language-name = Español
language-status = model-made
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
sentence = { $text }.
percent = { $share } %

## Title and buttons

selus = Selus
tagline = El mancala de tres filas del Cuerno de África
play = Jugar
continue = Continuar
new-game = Nueva partida
lessons = Lecciones
puzzles = Retos
rules = Reglas
past-games = Historial
settings = Ajustes
menu = Menú
close = Cerrar
undo = Anular
redo = Rehacer
hint = Pista
replay = Repetir
finish = Terminar ya
result = Recuento
review = Análisis
moves = Jugadas
set-up = Crear un tablero
resign = Rendirse
play-on = Seguir jugando
title-screen = Inicio
back = Atrás
next = Seguir
again = Otra vez
done = Listo
more = Más
start = Empezar
show-me = Muéstrame
skip = Saltar
tools = Utilidades
resign-game = { $who ->
    [you] ¿Te rindes en esta partida?
   *[other] ¿{ $loser } se rinde en esta partida?
} La ganará { $winner }.
resign-match = { $who ->
    [you] ¿Das por perdido el duelo,
   *[other] ¿{ $loser } da por perdido el duelo,
} con todas sus rondas? Lo ganará { $winner }.

## Players and rule sets

you = Tú
opponent = Rival
south = Sur
north = Norte
player-number = Jugador { $number }
computer = Máquina
friend = Un amigo
unbeatable-now = No puedes ganar: quien juega en { $order ->
    [first] primer
   *[second] segundo
} lugar tiene victoria forzada, y la Sibila sabe cómo.
unbeatable-sometimes = La Sibila es invencible si juega en { $order ->
    [first] primer
   *[second] segundo
} lugar. Si no, se le puede ganar con un juego perfecto.
order = Juegas
order-first = Primero
order-second = Segundo
order-lot = Al azar
more-options = Más opciones
order-chosen = Juegas { $order }
one-game = Una partida
two-games = Dos partidas
length = Duración
board = Tablero
board-usual = Normal
board-fresh = Disperso
board-usual-about = Todos los hoyos empiezan con igual número de semillas.
board-fresh-about = Un tablero nuevo en cada partida, con un reparto justo de semillas.
board-not-fetched = No se pudo descargar el tablero. Revisa tu conexión e inténtalo de nuevo.
board-fetching = Cargando el tablero…
fresh-board = Tablero nuevo
rematch-fresh = Otro tablero
fresh-start = Tablero nuevo: cada lado empieza con una cesta
head-start = Ventaja
head-start-for = Para { $name }
head-start-has = { $name } empieza con { $seeds } más
head-start-mine = Para mí
head-start-friends = Para mi amigo
head-start-about = Tablero nuevo, con { seed-count } de ventaja. { $seeds ->
    [4] Para quien juega un poco peor.
    [8] Para quien juega bastante peor.
   *[other] Para quien juega mucho peor.
}
head-start-yours = Empiezas con { seed-count }
head-start-theirs = Tu rival empieza con { seed-count }
conquest = Conquista
best-of-three = Al mejor de tres
series-about = En la segunda partida se cambia de lado, y se suman las semillas.
highland-series-about = Aquí quien empieza tiene mucha ventaja: es más justo jugar dos partidas, cambiando de lado.
conquest-about = Una conquista: quien gana cada ronda le quita hoyos a su rival.
players = Jugadores
name-of = Nombre de { $side }
face-to-face = Jugamos cara a cara
series-first = { $rules } · partida 1 de 2
series-second = { $rules } · partida 2 de 2, tras { $score }
rules-in-force = Reglas: { $rules }
massawa-in-full = Selus de Massawa
adowa-in-full = Gabata de Adowa
aksum-in-full = Gabata de Aksum
highlands-in-full = Gabata del altiplano
with-long-opening = apertura larga
with-race = inicio con carrera
with-wegs-by-half = cestas por campo
selus-about = Captura de cualquier cesta del otro campo y vuelve a jugar.
massawa-about = Captura en ambos campos; tus propias cestas te dan otra jugada.
adowa-about = Haz cestas solo en el otro campo, y captura solo de las de tu rival.
aksum-about = Como en Adowa, pero uno de tus hoyos espera hasta tener cuatro.
highlands-about = El Gabata de casi todos los libros: sin cestas, se captura lo que hay enfrente.
source-ours = Nuestra propia versión de las reglas
source-ludii = Según Pankhurst (1971), en versión de Ludii
source-both = Según Pankhurst (1971), en versión de Ludii y Dagaz
places = ¿Dónde jugamos?
places-weg = Cada lugar tiene sus reglas para los wegs, las cestas. Si aún no conoces el juego, empieza por Selus.
change = Cambiar
learn = Aprende
learn-place = Aprende { $place }
opening = Apertura
opening-ends = De un extremo
opening-long = Larga
opening-race = Carrera
opening-ends-about = La primera jugada sale de un extremo de tu fila exterior.
opening-long-about = Como en las tradiciones documentadas, la primera jugada no hace cesta y su relevo se alarga.
opening-race-about = El inicio tradicional: ambas manos siembran a la vez, y luego empiezan los turnos.
wegs-count = La cesta cuenta para
wegs-maker = Quien la hace
wegs-half = El campo donde está

## The rivals, from the weakest up

guide = Guía
    .style = Juega tranquilo, para que puedas aprender.
    .greeting = Siéntate, caminante. A sembrar.
    .boast = ¿Ves cómo suman las semillas?
    .wince = ¡Vaya! Aprendes rápido.
    .won = Una más y lo tendrás dominado.
    .lost = Ya no necesitas guía.
innkeeper = Mesonera
    .style = Mantiene la partida reñida para no perder clientes.
    .greeting = ¡Un café y una partida reñida!
    .boast = ¡Eso va a tu cuenta!
    .wince = ¡Ay! Adiós a mis ganancias.
    .won = ¿Te quedas a otra taza?
    .lost = ¡Bien ganado! Yo invito al café.
runner = Corredor
    .style = Juega rápido y se pierde en los relevos.
    .greeting = ¡Rápido, que llevo una carta!
    .boast = ¡No me alcanzas!
    .wince = Espera, ¿adónde se fueron todas?
    .won = ¡Gané! ¡Corro a contarlo!
    .lost = Es que tenía prisa, nada más.
weaver = Tejedora
    .style = Le encantan los relevos largos, que van y vienen sin parar.
    .greeting = ¿Podrás seguirme el hilo?
    .boast = ¡No doy puntada sin hilo!
    .wince = ¡Ay, qué enredo!
    .won = Bonito dibujo, ¿no crees?
    .lost = Me deshiciste el tejido.
sower = Hortelana
    .style = Se lleva lo que está a la vista.
    .greeting = A ver qué brota.
    .boast = ¡Qué cosecha!
    .wince = ¡Mis semillas! ¡Esos pájaros!
    .won = Un buen año para mí.
    .lost = Yo siembro y tú cosechas.
potter = Alfarera
    .style = Hace cestas y las llena como cántaros.
    .greeting = Me gustan las cestas llenas.
    .boast = ¡Hasta el borde!
    .wince = ¡Cuidado, que se rompe!
    .won = Horneado y listo.
    .lost = Me toca volver al torno.
herder = Pastor
    .style = Está atento a tu respuesta.
    .greeting = Nunca pierdo ni una oveja.
    .boast = ¡Vamos, todas conmigo!
    .wince = ¡Eh! ¡Esas eran mías!
    .won = Contadas y en el corral.
    .lost = Te llevaste todo el rebaño.
mason = Albañil
    .style = Construye con cuidado y te deja poco que capturar.
    .greeting = Búscale una grieta a mi muro.
    .boast = Una obra sólida.
    .wince = ¡Ay! Justo en el dedo.
    .won = Mi muro aguanta.
    .lost = Sí había una grieta.
trader = Mercader
    .style = Va unas jugadas por delante.
    .greeting = En esta vida todo tiene un precio.
    .boast = ¡Una ganga… para mí!
    .wince = Eso me va a salir caro.
    .won = Un placer hacer negocios.
    .lost = Tú sí que sabes regatear.
farmer = Granjero
    .style = Nunca deja pasar una captura.
    .greeting = Lo que madura, lo cosecho.
    .boast = ¡Todas al costal!
    .wince = Peor que el granizo.
    .won = Cosecha terminada.
    .lost = Mal año. Bien jugado.
judge = Jueza
    .style = Calcula a fondo y rara vez se equivoca.
    .greeting = Expón tu caso.
    .boast = Fallo a mi favor.
    .wince = Mmm. Buen argumento.
    .won = Caso cerrado.
    .lost = Fallo a tu favor. Buen alegato.
oracle = Sibila
    .style = Lo calcula todo, y casi nunca deja escapar una victoria.
    .greeting = Hay un solo camino. ¿Lo verás?
    .boast = Estaba escrito.
    .wince = Ah. Tú también lo ves.
    .won = Lo vi desde la primera semilla.
    .lost = Encontraste el único camino.
rival-drawn = Semilla por semilla. ¿Jugamos otra?
rival-rated = { $name } · nivel { $rating }
rating = Nivel { $rating }
your-rating = Tu nivel: { $rating }
rating-about = Sube cuando ganas sin ayuda.
rating-helped = no cambia: tuviste ayuda
next-rival = Próximo rival
play-rival = Contra { $name }
spoken-rival = { $name }, { $state ->
    [beaten] ya le ganaste
    [next] te espera ahora
   *[unbeaten] aún no le has ganado
}

## The board in words

tally = capturadas { $barn } + en cestas { $wegs }
tally-left = capturadas { $barn } + resto { $leftover }
mark-better = Mejor
mark-played = Elegida
mark-eye = Ojo
mark-first-pit = Primer hoyo
mark-barn = Almacén
mark-what-if = Lo que seguiría
tap-again = Otro toque
play-this = Juega este
spoken-plate = { $name }: { $total } ({ $sum })
spoken-plate-hidden = { $name }: aún no se sabe quién gana
spoken-plate-gain = Ganadas: { $total } de { $goal }
spoken-pit = { $pit }, { $seeds ->
    [0] vacío
    [one] 1 semilla
   *[other] { $seeds } semillas
}
spoken-barn = { $name }: almacén, { $seeds ->
    [one] 1 semilla
   *[other] { $seeds } semillas
}
spoken-half = { $who ->
    [you] tu campo
   *[other] campo de { $name }
}
spoken-weg = { $who ->
    [you] cesta hecha por ti
   *[other] cesta hecha por { $name }
}
spoken-threat = bajo amenaza
spoken-threat-mark = Amenaza en { $pit }, desde { $from }: { $threat }
threat-brief = { $name } podría { $seeds ->
    [0] hacer una cesta aquí
   *[other] capturar { $seeds } así
}
tap-threat = Cuidado: { $name } puede { $seeds ->
    [0] convertir en cesta un 3 marcado
   *[other] capturar de la cesta marcada
}
threat-follows = Luego { $name } podría capturar { $seeds } en la marca
last-turn = Por su jugada:
this-turn = Este turno:
no-choice = Sin elección: tu jugada se hace sola
no-choice-past = No había elección: tu jugada se hizo sola
open-from-an-end = Se abre desde un extremo: elige un hoyo iluminado.
capture-gain = Captura { $gain }
relay-count = { $lap } puñados
callout-relay = ¡{ $laps } puñados!{ $seeds ->
    [0] {""}
   *[other] {" "}+{ $seeds }
}
callout-chain = { $captures ->
    [1] ¡Captura!
    [2] ¡Captura doble!
    [3] ¡Captura triple!
   *[other] ¡{ $captures } capturas seguidas!
}
callout-weg = ¡Weg! Una cesta nueva
callout-cleared = Cesta vaciada
callout-you-win = ¡Ganaste!
callout-won = ¡Se llegó a { $goal }!
too-close = ¡Qué reñido! Marcador oculto hasta el recuento
last-seeds = ¡Qué reñido! Se juegan las últimas semillas
not-over = { $who ->
    [you] { $goal }, pero cuidado: aún puede haber capturas
   *[other] { $name } tiene { $goal }, pero aún puede haber capturas
}
outcome-brief = { $outcome ->
    [relay] Cae sobre semillas y sigue. El resto no se muestra
    [weg] Ya son 4: cesta nueva
    [bonus] Captura y otra jugada
    [reclaim] Tu propia cesta: +1 y otra jugada
    [capture] Captura
    [half] Termina en tu campo: sin captura
    [first] Termina en tu ojo: sin captura
    [own] Termina en tu cesta: sin captura
    [hollow] Termina en una cesta vacía
    [limit] Se detiene tras 100 puñados
    [emptied] Termina en un hoyo que ya estará vacío
   *[empty] Termina en un hoyo vacío
}
relay-outcome = { $laps } puñados · { $outcome }
reaches-goal = ¡Así llegas a { $goal }!
near-goal = · { $seeds ->
    [one] falta 1
   *[other] faltan { $seeds }
}
forecast = { $pit } siembra { $laps ->
    [one] un puñado
   *[other] { $laps } puñados
} y { $outcome ->
    [relay] levanta otro en { $last }.
    [weg] hace una cesta en { $last }.
    [bonus] captura 2 de la cesta de { $last }, con derecho a otra jugada.
    [capture] captura 2 de la cesta de { $last }.
    [half] termina en la cesta de { $last }, en tu propio campo, sin capturar.
    [first] termina en la cesta de tu ojo, { $last }, sin capturar.
    [own] termina en tu propia cesta, en { $last }, sin capturar.
    [hollow] termina en la cesta vacía de { $last }.
    [limit] se detiene en { $last }.
   *[empty] termina en un hoyo vacío, { $last }.
}
forecast-score = El marcador queda { $score }.
forecast-gain = Ganas { $seeds }.
eats-brief = Captura { $seeds }
eats = Por el camino captura { seed-count } de { $pits }.
ate = Por el camino capturó { seed-count } de { $pits }.
sowing = Toca para saltar.
counting = El recuento final
counting-left = El recuento final: cada cual suma lo que queda en su campo
dealing = Tres semillas por hoyo: lo que puedas llenar es tuyo
racing = La carrera: ambas manos siembran a la vez, hasta terminar en hoyos vacíos. Toca o pulsa una tecla para saltarla.
played = { $who ->
    [you] Jugaste
   *[other] { $name } jugó
} { $pit }.
played-turn = { $who ->
    [you] Hiciste
   *[other] { $name } hizo
} { $moves } jugadas{ $seeds ->
    [0] {""}
   *[other] {" "}y { $who ->
        [you] capturaste
       *[other] capturó
    } { seed-count }
}. La última fue de { $pit } a { $to }.
made-wegs = { $wegs ->
    [1] Cesta nueva
   *[other] Cestas nuevas
}: { $pits }.
landed = La última semilla { $outcome ->
    [weg] sumó cuatro en { $last }: una cesta nueva.
    [bonus] cayó en la cesta de { $last } y capturó 2.
    [capture] cayó en la cesta de { $last } y capturó 2.
    [half] cayó en la cesta de { $last }, en { $who ->
        [you] tu
       *[other] su
    } propio campo: sin captura.
    [first] cayó en la cesta de { $who ->
        [you] tu
       *[other] su
    } ojo, { $last }: sin captura.
    [own] cayó en { $who ->
        [you] tu
       *[other] su
    } propia cesta, en { $last }: sin captura.
    [hollow] cayó en la cesta vacía de { $last }, y ahí se queda.
    [limit] del puñado 100 cayó en { $last }, y ahí termina la siembra.
   *[empty] cayó en un hoyo vacío, { $last }.
}
weg-cleared = Vuelve a ser un hoyo normal.
passes = { $who ->
    [you] No tienes jugada y pasas.
   *[other] { $name } no tiene jugada y pasa.
}
turn = { $who ->
    [you] Tu turno.
   *[other] Juega { $name }.
}
turn-again = { $who ->
    [you] ¡Vuelve a jugar!
   *[other] { $name } vuelve a jugar.
}
captured-own = Era tu cesta, así que +1. ¡Juega otra vez!
captured-again = { $who ->
    [you] ¡Capturar te da otra jugada!
   *[other] { $name } captura y vuelve a jugar.
}
turn-start = { $who ->
    [you] Tu turno. El campo claro es el tuyo: elige un hoyo iluminado.
   *[other] Juega { $name }: elige un hoyo iluminado.
}
turn-first = { $who ->
    [you] Tu turno. El campo claro es el tuyo: empieza por uno de sus extremos iluminados.
   *[other] Juega { $name }: la primera jugada sale de un extremo iluminado.
}
turn-thinking = Juega { $name }…
turn-rewound = Luego jugó { $name }: míralo con «Rehacer».
game-over = Fin de la partida, { $score }. { $verdict }
wins = { $who ->
    [you] ¡Ganaste!
   *[other] Gana { $name }.
}
wins-game = { $who ->
    [you] ¡Esta partida es tuya!
   *[other] { $name } gana esta partida.
}
wins-round = { $who ->
    [you] ¡Esta ronda es tuya!
   *[other] { $name } gana esta ronda.
}
stake-series = Cada semilla cuenta en la serie.
stake-match = Cada semilla cuenta en el duelo.
well-chain = Bien jugado: { $captures } capturas en un turno.
well-relay = Bien jugado: un relevo de { $laps } puñados.
well-weg = Bien jugado: { seed-count } en una sola cesta.
well-captured = Bien jugado: capturaste { seed-count }.
well-lead = Bien jugado: ibas ganando por { $seeds }.
draw = Empate.
refusal = { $cause ->
    [watch] Solo estás mirando esta partida.
    [wait] Ahora no es tu turno.
    [half] { $pit } está en el otro campo. Se siembra desde el tuyo, donde los hoyos se iluminan.
    [weg] { $pit } es una cesta, y sus semillas nunca se levantan.
    [empty] { $pit } está vacío: no hay nada que sembrar.
    [end] Tu primera jugada debe salir de un extremo de tu fila exterior.
    [low] { $pit } es tu primer hoyo: espera hasta tener cuatro, o hasta que no te quede otra jugada.
   *[over] La partida terminó.
}
refusal-brief = { $cause ->
    [watch] Solo estás mirando
    [wait] No es tu turno
    [half] No es tu campo
    [weg] De una cesta no se siembra
    [empty] Nada que sembrar
    [end] Empieza por un hoyo iluminado
    [low] Tu primer hoyo necesita 4 semillas
   *[over] La partida terminó
}

## Hints and review

thinking = Pensando…
hint-given = Prueba { $pit }: { $reason }.
hint-brief = Prueba esta: { $reason }.
hint-pit = Prueba { $pit }.
hint-again = Pide otra pista para ver la jugada.
hint-unrates = Con una pista, esta partida no contará para tu nivel. Pulsa «Pista» otra vez para verla.
reason-only = es tu única jugada
reason-capture = captura en el aro
    .clue = Aquí puedes capturar. ¿Qué jugada termina aquí?
reason-column = captura { seed-count }
    .clue = Puedes capturar estas semillas. ¿Qué jugada cae frente a ellas?
reason-captures-more = lleva a la captura mayor, de { seed-count }
    .clue = En este turno puedes capturar { $seeds }. La primera captura es aquí.
reason-far-weg = hace una cesta en el aro, en el campo rival
    .clue = Aquí puedes hacer una cesta. ¿Qué jugada termina aquí?
reason-weg = hace una cesta en el aro
    .clue = { reason-far-weg.clue }
reason-stops-capture = evita la captura de tu rival
    .clue = Tu rival amenaza con capturar aquí. ¿Puedes evitarlo?
reason-leaves-less = { $seeds ->
    [0] tu rival no podrá capturar nada
   *[other] tu rival solo podrá capturar { $seeds }
}
    .clue = ¿Puedes hacer que tu rival { $seeds ->
        [0] no capture nada
       *[other] solo capture { $seeds }
    }?
reason-stops-weg = evita la cesta que iba a hacer tu rival
    .clue = Tu rival amenaza con hacer una cesta aquí. ¿Puedes evitarlo?
reason-leaves-no-weg = impide que tu rival haga una cesta
    .clue = ¿Puedes impedir que tu rival haga una cesta?
reason-sets-up = prepara una captura
    .clue = ¿Puedes preparar una captura aquí?
reason-sets-up-weg = prepara una cesta nueva
    .clue = ¿Puedes preparar una cesta aquí?
reason-feeds = deja { seed-count } en tus cestas
    .clue = ¿Qué jugada deja { seed-count } en tus cestas?
reason-spares = { $seeds ->
    [0] no echa nada en sus cestas
   *[other] echa solo { $seeds } en sus cestas
}
    .clue = ¿Qué jugada { $seeds ->
        [0] no echa nada
       *[other] echa solo { $seeds }
    } en las cestas de tu rival?
reason-keeps = guarda más semillas en tu campo, para jugarlas tú
    .clue = ¿Puedes guardar más semillas en tu campo?
review-deeper = Analizando más a fondo…
reason-best = es la mejor jugada
reason-seems-best = parece la mejor jugada
outlook-exact = Con juego perfecto, { $margin ->
    [0] hay empate.
   *[other] { $who ->
        [you] ganas
       *[other] { $name } gana
    } por { $margin }.
}
outlook-estimate = Parece que { $margin ->
    [0] la partida terminará casi igualada.
   *[other] { $who ->
        [you] ganarás
       *[other] { $name } ganará
    } por { $margin }, más o menos.
}
first-weg = ¡Gana en una jugada! Elige el 2: termina en el 3 y hace una cesta.
    .done = Con tu última semilla son 4: el hoyo ya es tu cesta, o «weg». Tu turno termina.
first-toll = Tus cestas cobran peaje: cada semilla que cae es un punto. Elige el 3.
    .done = ¡El Guía también pagó! Suman tu almacén y tus cestas: 16 + 12 = 28.
first-relay = Si la última semilla cae sobre otras, las recoges y sigues. Elige el 2.
    .done = Dos puñados en una jugada: ¡un relevo! Terminó haciendo una cesta.
first-capture = Para capturar, termina en una cesta del campo oscuro, sea de quien sea.
    .done = ¡Capturas 2, tu semilla y una del Guía, y vuelves a jugar!
first-tap-again = Las semillas caen una a una hasta el aro. Otro toque y siembras.
first-missed = Esa termina en un hoyo vacío. Prueba la otra.
previous-move = Jugada anterior
next-move = Jugada siguiente
beginning = Principio
all-moves = Las jugadas
move-of = Jugada { $number } de { $moves }.
play-from-here = Jugar desde aquí
try-from-here = Reintentar desde aquí
review-working = Analizando cada jugada: { $done } de { $moves }…
review-move = Jugada { $number }: { $who ->
    [you] jugaste
   *[other] { $name } jugó
} { $pit }.
review-end = Esa es la última jugada. Retrocede para ver cómo se valoró cada una.
story = Así fue la partida
move-by-move = Jugada a jugada
why = ¿Por qué?
accuracy = { $who ->
    [you] Tu precisión
   *[other] Precisión de { $name }
}: la mejor jugada, o casi, en { $sound } de { $choices } { $choices ->
    [one] ocasión
   *[other] ocasiones
}.
turning-point = Momento clave · jugada { $number }
biggest-swing = El mayor vuelco · jugada { $number }
turned = { $cost ->
    [win] {""}
    [exact] Aún se podía empatar.
   *[estimate] Parece que eso cambió la partida.
}
missed-capture = Se podía capturar.
missed-weg = Se podía hacer una cesta.
best-move = { $who ->
    [you] Tu mejor jugada
   *[other] Mejor jugada
} · n.º { $number }
mistake = Un error caro · jugada { $number }
verdict-best = { $cost ->
    [estimate] No parece haber nada mejor.
   *[exact] No había nada mejor.
}
seed-count = { $seeds ->
    [one] 1 semilla
   *[other] { $seeds } semillas
}
verdict-mistake = { $cost ->
    [win] Con esta jugada { $who ->
        [you] perdiste
       *[other] { $name } perdió
    } una posición ganadora.
    [exact] Esta jugada { $who ->
        [you] te costó { seed-count }.
       *[other] le costó { seed-count } a { $name }.
    }
   *[estimate] Esta jugada { $who ->
        [you] te costó quizá { seed-count }.
       *[other] le costó quizá { seed-count } a { $name }.
    }
}
harm = { $harm ->
    [unseen] El daño llega después.
   *[other] { $who ->
        [you] Te deja
       *[other] Deja a { $name }
    } { $harm ->
        [takes] capturar { seed-count }.
        [weg] hacer una cesta.
       *[feeds] sumar { $seeds } en cestas.
    }
}
study-heading = Jugada { $number }, { $who ->
    [you] tuya
   *[other] de { $name }
}
let-me-try = Quiero probar
show-better = Ver la mejor
study-search = Busca una jugada mejor.
study-found = ¡Sí, esa es!
study-seems-found = ¡Sí, no parece haber otra mejor!
study-closer = Vas mejor, pero aún se puede más.
try-another = Probar otra
study-missed = { $cost ->
    [win] Esa deja escapar la victoria.
    [exact] Esa cuesta { seed-count }.
   *[estimate] Esa parece costar { seed-count }, más o menos.
}
study-better = Esta { $cost ->
    [estimate] parece mejor.
   *[exact] era mejor.
}
study-slow = Su fruto llega más adelante.
best-gain = Ganó { seed-count }.
spoken-graph = Gráfico de quién debería ganar. Posiciones: { $positions }. Valoradas: { $known }. Exactas: { $exact }.
exact = seguro
estimate = estimado
graph-good-for = { $who ->
    [you] Bueno para ti
   *[other] Bueno para { $name }
}

## The first game and the coach

got-it = Entendido
skip-tips = Sin consejos
tip-opening = El campo claro es el tuyo. Ganas si terminas con 28 de las 54 semillas. Empieza por un hoyo iluminado.
tip-preview = Las semillas caen una a una hasta el aro. { $how ->
    [tap] Otro toque
    [key] Pulsa Enter
   *[click] Haz clic
} y siembras.
tip-weg = Con tu última semilla son 4. Eso es un weg, tu cesta, y sus semillas cuentan para ti.
tip-toll = ¡Un peaje! Cada semilla que cae en tu cesta cuenta para ti.
tip-relay = ¡Un relevo! Si la última semilla cae sobre otras, se levantan todas: son el siguiente puñado.
tip-turn-end = Si la última semilla cae en un hoyo vacío, tu turno termina. En una cesta de tu campo, también.
tip-threat = La marca roja avisa de que el Guía puede capturar de esta cesta. Tócala para ver cómo.
tip-capture = Terminaste en una cesta del campo oscuro, así que capturas de ella y vuelves a jugar.
tip-own-capture = También puedes capturar de tu propia cesta. Una de las 2 ya era tuya, así que ganas 1.
tip-loss = El Guía terminó en una cesta de tu campo, así que él captura de ella y vuelve a jugar.
tip-safe-weg = Esta cesta es segura: el Guía no puede capturar en el campo oscuro.
playing-out = Sigue para sumar más semillas
win-is-safe = Ninguna captura lo cambiará
tip-count = Todas las semillas están en cestas, así que la partida terminó. ¡A contar!
caution = ¡Cuidado! { $cost ->
    [win] Tienes una jugada ganadora, y no es esta.
    [likely] Esta jugada puede costarte la partida.
    [exact] Otra jugada te da { seed-count } más.
   *[estimate] Otra jugada parece mucho mejor.
}
caution-is-help = { $text } { $cost ->
    [medal] Si cambias la tuya, te quedas sin una medalla.
   *[rating] Si cambias la tuya, esta partida no contará para tu nivel.
}
play-anyway = Jugarla igual
choose-again = Elegir otra
praise = { $cost ->
    [win] ¡La encontraste! Ninguna otra jugada gana.
    [exact] ¡Encontraste la mejor jugada, por mucho!
   *[estimate] ¡Tu jugada parecía la mejor, por mucho!
}

## The end

end-all-in-wegs = La partida terminó al quedar en cestas todas las semillas del tablero.
end-few-seeds = No quedan semillas suficientes para hacer una cesta. Cada lado suma las de su campo.
end-stalled = Pasaron cincuenta jugadas sin cestas. Cada lado suma las semillas de su campo.
end-empty-half = Un campo quedó vacío y la partida termina. Cada lado suma las semillas de su campo.
end-no-capture = Pasaron cincuenta jugadas sin capturas. Cada lado suma las semillas de su campo.
end-resigned = { $who ->
    [you] Te rendiste.
   *[other] { $name } se rindió.
}
end-claimed = { $who ->
    [you] Te ausentaste
   *[other] { $name } se ausentó
} demasiado.
end-count-stood = Así iba el recuento.
count-barn = Capturadas
count-wegs-made = En cestas propias
count-wegs-half = En cestas de su campo
count-leftover = Quedan en su campo
count-total = Total
count-first-game = Primera partida
count-second-game = Segunda partida
count-series = Entre las dos
series-result = Serie: { $verdict }
game-result = Partida { $number }: { $verdict }
series-resigned = Quien se rinde conserva solo las semillas que capturó, 26 como máximo. Su rival se lleva el resto.
counts-as = Cuenta como { $score }.
would-count-as = Contará como { $score }.
result-helped = Victoria con ayuda: una pista, un consejo, un análisis o una jugada anulada.
result-helped-contest = Victoria con ayuda: una pista, un consejo, un análisis, una jugada anulada o «Terminar ya».
result-uncounted = No cuenta en tus resultados: es importada, de un tablero creado o empezó a medias.
result-repeat = No cuenta en tus resultados: solo vale el primer final de cada partida.
second-game = Segunda partida
rematch = Revancha
moment-size = { $kind ->
    [relay] { $size } puñados
   *[gain] { $size } semillas
}
moment-share = Comparte tu mejor jugada: { $moment }
moment-headline = { $kind ->
    [relay] { $size } puñados en una jugada.
   *[gain] { $size } semillas en un turno.
}
moment-chain = { $chain } { seed-count }.
moment-question = ¿La encuentras?
moment-watch = ¡Mira esto!
moment-try = Ahora prueba tú:
moment-won = ¡Gané { $score }!
moment-won-game = ¡Gané { $score } en Selus!
moment-beat = ¡Le gané { $score } a { $name } en Selus!
moment-reply = Cuéntaselo
moment-reply-text = { $tries ->
    [1] ¡La encontré al primer intento!
   *[other] ¡La encontré en { $tries } intentos!
}
tagline-short = El mancala de tres filas
send-picture = Enviar imagen
make-clip = Crear un clip
making-clip = Grabando…
clip-ready = El clip está listo.
send-clip = Enviar clip
no-clip = No se pudo crear el clip. Inténtalo de nuevo o envía la imagen.
show-names = Mostrar los nombres
moment-task = { $kind ->
    [relay] Juega un hoyo iluminado: sus semillas se siembran una a una. Si la última cae sobre otras, forman el siguiente puñado. ¿Qué hoyo da { $size } puñados?
   *[gain] Juega un hoyo iluminado: sus semillas se siembran una a una. Si la última cae en una cesta del campo oscuro, capturas semillas y vuelves a jugar. Gana { $size }.
}
moment-missed = { $kind ->
    [relay] { $size ->
        [one] Fue un solo puñado.
       *[other] Fueron { $size } puñados.
    }
   *[gain] Ganaste { $size }, y tu turno terminó.
}
moment-found = ¡Esa es! Ahora prueba una partida entera.
moment-shown = Esa era. Ahora prueba una partida entera.
learn-to-play = Aprender a jugar
play-a-game = Jugar una partida

## A match of conquest

round = Ronda { $round }
match-standing = Ronda { $round } · { $rounds }
round-won = { $who ->
    [you] Ganas
   *[other] { $name } gana
} la ronda { $round }, { $score }.
round-drawn = Empate en la ronda { $round }, { $score }.
spoils = { $who ->
    [you] Tus { $seeds } semillas
   *[other] Las { $seeds } semillas de { $name }
} { $fill ->
    [nearly] casi llenan
   *[wholly] llenan
} { $pits } hoyos: { $taken } más que antes.
spoils-none = Ningún hoyo cambia de manos.
round-begins = { $who ->
    [you] Tienes
   *[other] { $name } tiene
} { $pits ->
    [one] un hoyo
   *[other] { $pits } hoyos
} en esta ronda.
next-round = Siguiente ronda
count-rounds = Rondas ganadas
match-over = Fin del duelo, { $rounds } en rondas. { $verdict }
match-result = Duelo: { $verdict }
match-landless = { $who ->
    [you] Te faltan
   *[other] A { $name } le faltan
} semillas para llenar un hoyo.
match-by-seeds = Con las rondas empatadas, decide el total de semillas: { $seeds }.

## The journey

journey = Viaje
journey-about = Del mar Rojo, por el altiplano, hasta Adowa y Aksum.
journey-complete = Ya tienes todas las medallas del camino.
map = Mapa
go-on = Seguir
next-stop = Próxima parada
more-medals = Medalla por ganar
stop-not-reached = Aún no has llegado
stop-ahead = El camino aún no te ha traído hasta aquí.
stop-goals = Medallas
region-red-sea = El mar Rojo
region-coast = Massawa
region-highlands = El altiplano
region-adowa = Adowa
region-aksum = Aksum

stop-reef = El arrecife
stop-lighthouse = El faro
stop-pearl-beds = El banco de perlas
stop-mangroves = Los manglares
stop-dhow = El velero
stop-sandbar = El arenal
stop-harbour = El puerto
stop-boatyard = El astillero
stop-salt-pans = Las salinas
stop-shore = La orilla
stop-causeway = La calzada
stop-old-town = La ciudad vieja
stop-caravan-yard = El caravasar
stop-wells = Los pozos
stop-escarpment = La escarpa
stop-terraces = Las terrazas
stop-sycamore = El sicomoro
stop-threshing-floor = La era de trilla
stop-high-pasture = Los pastos altos
stop-highland-market = El mercado serrano
stop-peaks = Bajo las cumbres
stop-looms = Los telares
stop-ford = El vado
stop-kiln = El horno
stop-market-day = Día de mercado
stop-teff-fields = Los cultivos de tef
stop-quarry = La cantera
stop-reservoir = El embalse
stop-granary = El granero
stop-stelae = Las estelas
stop-foothills = Las laderas
stop-spring = El manantial
stop-ridge = La cresta
stop-fig-tree = La vieja higuera

a-lesson = Una lección
a-puzzle = Un reto
a-puzzle-about = Un tablero, una meta y una sola forma de alcanzarla.
teach-capture-first = Captura primero, y luego haz una cesta con tu jugada extra.
teach-set-up-weg = Deja ahora un hoyo con tres, y conviértelo en cesta al turno siguiente.
teach-spoil-three = Tu rival puede convertir un 3 en cesta. Evítalo: echa ahí una semilla y sigue.
teach-guard-weg = Tu cesta está en peligro. Evita la captura antes de cobrar.
teach-order-captures = Ordena tus capturas: una puede preparar la siguiente.
teach-carry-past-toll = Cada puñado paga peaje en la cesta rival. Junta tus semillas y pasa una sola vez.
teach-set-up-capture = Cuenta hasta la cesta y prepara una captura para el próximo turno.
teach-leave-no-three = No dejes ningún tres que tu rival pueda convertir en cesta.
teach-safe-weg = Haz tu cesta en el campo oscuro, donde estará segura.
teach-wait = La gran jugada puede esperar. Deja que tu rival juegue primero.

medals-of = Medallas: { $medals } de { $all }
medals-earned = Medallas ganadas: { $medals }.
medal-held = { $name }. Medalla ganada.
medal-open = { $name }. Medalla por ganar.
medal-won = Gana
medal-unhelped = Gana sin pistas ni consejos, y sin anular jugadas
figures = Estadísticas
shelf-medals = Medallas
shelf-streak = Racha diaria
shelf-relay = Mejor relevo
shelf-chain = Mejor cadena
medal-learned = Completa cada paso
medal-solved = Resuélvelo
medal-flawless = Sin errores y sin pistas
feat-seeds = Termina con { $seeds } semillas o más
feat-progress = Para el oro: { $feat ->
    [margin] { $count } semillas
    [relay] { $count } puñados en un relevo
    [chain] { $count } capturas en un turno
    [wegs] { $count } cestas hechas
    [captured] { $count } semillas capturadas
   *[unrobbed] no permitas capturas
}
feat-relay = Gana con un relevo de { $laps } puñados
feat-chain = Gana con { $captures } capturas en un turno
feat-wegs = Gana y haz { $wegs ->
    [one] una cesta
   *[other] { $wegs } cestas
}
feat-captured = Gana y captura { seed-count }
feat-unrobbed = Gana sin permitir capturas
goal-missed = No fue suficiente. { $goal }.

get-help = Pedir ayuda
help-gentler = Pedir una partida más fácil
    .text = Si ganas, solo te llevas la primera medalla.
gentler-game = Partida más fácil, por una medalla
help-hints = Una pista muestra la mejor jugada que se pueda encontrar. Ganar con pistas también da una medalla.
walk-on = Seguir camino
    .text = Podrás volver luego a esta parada.

prizes = Tableros y semillas
prize-earned = Un premio para ti
prize-new = ¡Nuevo!
boards = Tableros
seeds = Semillas
price-medals = { $medals ->
    [one] 1 medalla
   *[other] { $medals } medallas
}
price-stop = Se gana en: { $stop }
prize-here = Premio por ganar: { $prize }
use-prize = Usar
board-wood = Dos maderas
board-driftwood = Madera de mar y nácar
board-clay = Barro rojo y negro
board-stone = Granito y oro
seeds-nickernuts = Habas de mar
seeds-cowries = Cauris
seeds-coffee = Granos de café
seeds-beads = Abalorios

## The home screen, the day's puzzle and the record

with-friend = Con un amigo
friend-ways = Aquí o a distancia
daily = Cosecha del día
daily-new = Nueva hoy
daily-done = Hecha
streak = { $days ->
    [0] Aún sin racha
    [one] Racha de 1 día
   *[other] Racha de { $days } días
}
share-result = Compartir
haul-title = Cosecha del día { $number }
haul-task = ¿Puedes ganar { $best } semillas en un turno? Cada captura te da otra jugada.
haul-goal = Gana { $best } en este único turno.
haul-try = Intento { $number } de { $tries }
haul-late = { $subtitle } · día pasado
haul-tried = { $gain } de { $best }. { $left ->
    [1] Te queda un intento.
   *[other] Te quedan dos intentos.
}
next-try = Reintentar
haul-over = Ganaste { $gain } de { $best }.
haul-result = Resumen
haul-found = ¡El máximo posible{ $tries ->
    [1] , al primer intento!
   *[other] !
}
haul-missed = de las { $best } posibles
haul-spoken-try = Un intento: { $gain } de { $best }
haul-watch = Ver las { $best }
haul-best-turn = El mejor turno
haul-watched = Así se ganan { $best }.
haul-next = Próxima cosecha en { $hours ->
    [0] {""}
   *[other] { $hours } h{" "}
}{ $minutes } min
haul-play-today = Jugar la de hoy
haul-past = Otros días
haul-past-note = El lunes es el más fácil; el domingo, el más difícil. Los días pasados no suman a tu racha.
haul-of-day = N.º { $number } · { $day ->
    [0] lunes
    [1] martes
    [2] miércoles
    [3] jueves
    [4] viernes
    [5] sábado
   *[6] domingo
}
weekday-short = { $day ->
    [0] Lu
    [1] Ma
    [2] Mi
    [3] Ju
    [4] Vi
    [5] Sá
   *[6] Do
}
haul-shared = Selus: cosecha del día { $number }
haul-not-yet = La cosecha { $number } llega el { $date }.

record = Tus logros
record-empty = Termina una partida contra la máquina y aquí empezarán tus logros.
record-working = Analizando tus partidas…
record-accuracy = Tu precisión en { $games ->
    [one] una partida
   *[other] tus últimas { $games } partidas
}: con qué frecuencia elegiste la mejor jugada, o una casi igual.
spoken-accuracies = De la partida más antigua a la más reciente: { $each }.
longest-relay = Relevo más largo: { $size ->
    [one] 1 puñado
   *[other] { $size } puñados
}
longest-chain = Cadena más larga: { $size ->
    [one] 1 captura
   *[other] { $size } capturas
}

## Settings

language = Idioma
system-language = El del dispositivo
translation-model-made = Traducido por un modelo de IA
translation-draft = Borrador de un modelo de IA
language-not-fetched = No se pudo descargar ese idioma. Revisa tu conexión e inténtalo de nuevo.
translation-shown = Esta traducción se muestra hasta que cierres el juego. Mensajes que siguen en inglés: { $missing }.
translation-broken = Esta traducción no se puede leer a partir de la línea { $line }.
coach-switch = Consejos: marcar amenazas y avisar antes de un error caro
rivals-talk = Los rivales hablan
speed = Velocidad
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
reduced-motion = Reducir movimiento
foresight = Vista previa
foresight-whole = Jugada entera
foresight-lap = Primer puñado
foresight-off = No
sound = Volumen
volume = Volumen { $volume }
mute = Silenciar
music = Música
sound-off = Sin sonido
sound-on = Con sonido
only-move = Mi única jugada se hace sola
one-tap = Jugar con un toque, sin vista previa
coordinates = Nombrar cada hoyo
vibration = Vibración
keys-note = Teclas: Tab y las flechas mueven, Enter elige, Esc vuelve atrás. U anula, Y rehace, H da una pista, R repite, M silencia.

## Past games, sharing and setting up

results = { $won } { $won ->
    [one] victoria
   *[other] victorias
}{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } con ayuda)
}, { $drawn } { $drawn ->
    [one] empate
   *[other] empates
}, { $lost } { $lost ->
    [one] derrota
   *[other] derrotas
}
no-games = No hay partidas guardadas. Las que juegues aparecerán aquí.
newer = Nuevas
older = Antiguas
finished = terminada
unfinished = sin terminar, { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
resigned-by = rendición: { $name }
game-leaving = saliendo…
game-unsaved = sin guardar
game-set-up = desde una posición
game-opened = importada
game-helped = con ayuda
game-repeat = otro final
game-first = partida 1 de 2
game-second = partida 2 de 2
game-series = entre las dos, { $score }
game-match = conquista
delete-game = Borrar { $game }
restore-game = Recuperar { $game }
deleted = Borrada
game-not-over = La partida no ha terminado
delete-running = { $name } sigue en esta partida. Si te rindes, gana { $name }, y después podrás borrarla.
delete-invite = Tu amigo aún puede unirse a esta partida, y se quedaría esperándote.
delete-unanswered = { $name } aún no ha recibido o no ha contestado tu rendición, tu última jugada o tu oferta de revancha. Si borras la partida, pierdes tu lugar en ella para siempre.
delete-anyway = Borrar igual
keep-game = Conservar
storage = Datos
storage-kept = Tus partidas, resultados y progreso solo se guardan en este dispositivo.
storage-at-risk = Tus partidas, resultados y progreso se guardan en este navegador, que puede borrarlos: Safari lo hace tras una semana sin visitas. Una copia de seguridad los protege.
keep-saves = Conserva tu progreso
keep-saves-why = Tus partidas se guardan aquí, pero el navegador puede borrarlas. Safari lo hace tras una semana sin visitas.
keep-saves-install = Instalar Selus lo evita.
keep-saves-home-screen = En tu pantalla de inicio están a salvo.
    1. Guarda una copia.
    2. En el navegador, toca «Compartir» y «Añadir a pantalla de inicio».
    3. En la nueva app, abre la copia en «Más», «Historial», «Datos».
keep-saves-backup = Con una copia de seguridad las recuperas.
install = Instalar
export = Guardar una copia
import = Abrir una copia
backup-note = Todo va en un solo archivo. Al abrirlo en cualquier dispositivo, se suma a lo que ya haya.
backup-seats = No lo compartas: quien tenga el archivo puede jugar por ti en tus partidas en vivo.
delete-finished = Borrar partidas terminadas
restore = Recuperar
finished-note = Partidas terminadas: { $games }. Si las borras, conservas tus resultados.
deleted-note = Partidas borradas: { $games }. Conservas tus resultados.
open-note = Abre un registro, un enlace o una posición.
copy-link = Copiar enlace
copy-record = Copiar registro
copy-position = Copiar posición
save-file = Guardar archivo
open-file = Abrir archivo
paste = Pegar
tool-seeds = Semillas
tool-wegs = Cestas
tool-pits = Hoyos
to-move = Juega { $name }
values = Valores
editor-pick-source = Elige un hoyo o un almacén del que sacar semillas.
editor-pick-target = Toca otro hoyo o almacén para pasarle una semilla, o el iluminado para terminar.
editor-wegs = Toca un hoyo para que sea cesta de Sur, luego de Norte, y luego un hoyo normal.
editor-pits = Toca un hoyo para dárselo al otro lado, como en una ronda de conquista.
editor-first-pit = Cada lado conserva siempre ese hoyo. Toca otro.
editor-values = Margen final de cada jugada para { $name }. La dorada es la mejor; el signo ? marca una estimación.
editor-over = No quedan jugadas en este tablero.
editor-passes = { $name } no tiene jugada y pasará.
editor-reset = Tablero inicial
editor-clear = Vaciar el tablero
editor-last = Último tablero creado
editor-no-opening = Solo el tablero inicial tiene apertura.

## Puzzles

puzzles-note = En cada uno gana una sola jugada. Encuéntrala y termina la partida.
puzzle-caption = { $kind } · { $number }
puzzles-short = Hasta tres jugadas
puzzles-long = Hasta el final
kind-safe-weg = Una cesta segura
kind-relay = El relevo largo
kind-take = Capturas seguidas
kind-guard = En guardia
kind-win = El remate
goal-safe-weg = Haz la cesta que queda a salvo de capturas.
goal-relay = Encuentra el relevo de { $laps } puñados.
goal-take = Captura { seed-count } en este turno.
goal-take-more = Ahora captura { $seeds } más.
goal-guard = Tu cesta está en peligro. Encuentra la jugada que no le deja nada que capturar a tu rival.
goal-win = Gana la partida en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas o menos
}.
done-safe-weg = Esa cesta está en el otro campo, donde solo tú puedes capturar.
done-relay = { $laps } puñados en una sola jugada.
done-take = { seed-count } en un turno.
done-guard = Ninguna jugada de tu rival termina en tu cesta.
flaw-no-weg = Así no haces cesta.
flaw-own-half = Esa cesta está en tu propio campo, donde tu rival puede capturar.
flaw-robbed = Tu rival puede capturar de ella.
flaw-laps = { $laps ->
    [one] Fue un solo puñado.
   *[other] Fueron solo { $laps } puñados.
}
flaw-takes = Así, en este turno { $seeds ->
    [0] no capturas nada.
   *[other] solo capturas { $seeds }.
}
flaw-not-won = Así no ganas la partida, sigas como sigas.
grade-capture = Una captura
grade-chain = Jugadas en cadena
grade-weg = La cesta correcta
grade-quiet = Jugada sutil
puzzle-task = Tu turno. Solo una jugada gana: encuéntrala y termina la partida.
puzzle-on-track = Sigues ganando.
puzzle-missed = Así se escapa la victoria.
puzzle-solved = ¡Resuelto!
try-again = Anular jugada
restart = Reiniciar
puzzle-run = Maratón
all-puzzles = Lista de retos
run-caption = Reto { $number }{ $best ->
    [0] {" "}· un error y se acaba
   *[other] {" "}· récord: { $best }
}
run-solved = { $solved ->
    [1] ¡Resuelto!
   *[other] ¡{ $solved } seguidos!
}
run-over = Se acabó: { $solved } { $solved ->
    [one] resuelto
   *[other] resueltos
}{ $best ->
    [0] {""}
   *[other] {" "}· récord: { $best }
}
run-record = ¡Nuevo récord: { $solved } resueltos!
run-practise = Practicar
run-again = Otra vez

## Lessons

step-heading = { $page }/{ $pages } · { $title }
lesson-wrong = Esa no. { $outcome }. { $nudge }
lesson-lost = Esa jugada pierde la partida. { $nudge }
strategy = Estrategia
traditions = Otras tradiciones, un minuto cada una
selus-options = Opciones de Selus
lesson-any-nudge = Elige un hoyo iluminado.
lesson-half = Tu campo
    .task = El campo claro es el tuyo, y las semillas siguen las flechas en zigzag. Elige uno de tus hoyos iluminados.
    .nudge = { lesson-any-nudge }
    .done = Eso es una jugada: levantas todas las semillas de un hoyo y dejas una en cada hoyo siguiente. La meta es ganar 28 de las 54.
lesson-sowing = Sembrar
    .task = El camino sigue por el otro campo. Encuentra la jugada cuya última semilla llega hasta allí.
    .nudge = Cuenta un hoyo por cada semilla.
    .done = Eso es. La última semilla decide qué pasa: si cae en un hoyo vacío, tu turno termina.
lesson-relay = El relevo
    .task = Si la última semilla cae sobre otras, las levantas todas y sigues sembrando, salvo que sumen cuatro. Encuentra la jugada que continúa.
    .nudge = Apunta a un hoyo que tenga semillas.
    .done = ¡Tres puñados en una jugada! Solo terminó cuando la última semilla cayó en un hoyo vacío.
lesson-weg = Hacer una cesta
    .task = Si con la última semilla suman justo cuatro, el hoyo se convierte en un weg: tu cesta, cuyas semillas cuentan para ti. Haz una.
    .nudge = Apunta al hoyo que tiene tres.
    .done = Una cesta cobra peaje: cada semilla que cae en ella se queda, y cuenta para su dueño.
lesson-preview = La vista previa
    .task = No hace falta contar: toca un hoyo una vez, o señálalo, y un aro muestra dónde termina su jugada. Encuentra la que hace una cesta.
    .nudge = Busca el aro sobre el hoyo que tiene tres.
    .done = En una partida puedes ver cualquier jugada antes de hacerla, tantas veces como quieras.
lesson-capture = Capturar
    .task = Si terminas en una cesta del otro campo, te llevas dos de sus semillas. Captura de la cesta.
    .nudge = La última semilla debe caer en la cesta.
    .done = Dos semillas son tuyas para siempre. Funciona con cualquier cesta de ese campo, sea de quien sea.
lesson-bonus = Volver a jugar
    .task = Capturar te da otra jugada. Úsala para capturar de nuevo.
    .nudge = { lesson-capture.nudge }
    .done = Cadenas así ganan partidas, y rinden más en las cestas de tu rival.
lesson-own-half = Cestas en tu campo
    .task = Las cestas de tu propio campo son distintas. Termina una jugada en la cesta que hay allí.
    .nudge = Apunta a la cesta de tu campo.
    .done = No te llevaste nada, pero tu rival sí puede capturar aquí. Por eso, cuando puedas elegir, haz tus cestas en el otro campo.
lesson-pass = Pasar
    .task = Tu rival solo tiene una cesta, y nada que sembrar. Haz tu jugada.
    .nudge = { lesson-any-nudge }
    .done = Quien no tiene jugada pasa, así que vuelve a ser tu turno.
lesson-count = El recuento
    .task = La partida termina cuando en el tablero solo hay semillas en cestas. Siembra la última.
    .nudge = { lesson-any-nudge }
    .done = Cada cual cuenta lo que capturó y lo que hay en sus cestas: ganas 29–25.
lesson-opening = La apertura
    .task = Así empieza una partida. La primera jugada de cada cual sale de un extremo de su fila exterior. Haz la tuya.
    .nudge = { lesson-any-nudge }
    .done = Con estas reglas, la primera jugada siempre hace una cesta en tu propio campo: vigílala. ¡Ya puedes jugar!
lesson-safe = Una cesta segura
    .task = Tus dos jugadas hacen una cesta. Elige la que queda a salvo de capturas.
    .nudge = Tu rival captura en tu campo, nunca en el suyo.
    .done = Una cesta en el otro campo es segura, porque allí solo capturas tú.
lesson-feed = Llenar las cestas
    .task = Cada semilla que dejas en tus cestas cuenta para ti. Encuentra la jugada que más las llena.
    .nudge = Llena tus cestas mientras aún puedas sembrar tú esas semillas.
    .done = Dos más para ti. Donde estaban, esas semillas se habrían convertido en una cesta de tu rival.
lesson-chain = Una cadena
    .task = Cada captura te da otra jugada, así que el orden importa. Captura tres veces seguidas.
    .nudge = Captura primero con el hoyo más cercano.
    .done = ¡Seis semillas en un turno! Primero el más cercano: así cada jugada le deja la cuenta exacta a la siguiente.
lesson-guard = Defender
    .task = Tu rival amenaza con capturar dos veces de tu cesta marcada. Haz que su jugada se quede corta.
    .nudge = Su relevo necesita la semilla que hay a la entrada de tu campo.
    .done = Moviste la semilla que necesitaba su relevo, así que se quedó corto y no capturó nada.
lesson-wait = Esperar
    .task = A tu rival le queda una jugada, y deja una semilla en tu cesta. Espérala, y no mandes ninguna a su campo.
    .nudge = Una semilla en su campo le da otra jugada.
    .done = Tuvo que jugar, y la semilla es tuya. Con jugadas cortas en tu campo ganas tiempo.
lesson-last = Últimas semillas
    .task = Tu rival no puede jugar hasta que le mandes semillas. Quédate con las cuatro últimas y haz una cesta con ellas.
    .nudge = Lleva la semilla suelta hasta las otras tres.
    .done = Las cuatro últimas te dan la victoria, 28–26.
lesson-either-half = Ambos campos
    .task = En Massawa se captura de las cestas de ambos campos. Termina una jugada en tu cesta, en tu propio campo.
    .nudge = { lesson-capture.nudge }
    .done = Dos semillas, y otra jugada, porque esa cesta la hiciste tú.
lesson-no-bonus = Sus cestas
    .task = Ahora captura de una cesta que haya hecho tu rival.
    .nudge = { lesson-capture.nudge }
    .done = Te llevas dos, pero tu turno termina. Aquí una cesta vaciada sigue siendo cesta.
lesson-eye = Los ojos
    .task = Cada lado tiene un hoyo llamado ojo. En el tuyo nunca capturas. Captura en el de tu rival.
    .nudge = Su ojo está marcado, en el campo oscuro.
    .done = Capturar en su ojo siempre te da otra jugada. ¡Así se juega en Massawa!
lesson-far-weg = Cestas lejanas
    .task = Aquí un cuatro solo se convierte en cesta en el otro campo. En el tuyo se sigue sembrando. Haz una cesta.
    .nudge = Apunta al tres del campo oscuro.
    .done = Todas tus cestas estarán allí, y todas las de tu rival, en tu campo.
lesson-their-weg = Solo las suyas
    .task = Solo capturas de las cestas que haya hecho tu rival. Llévate dos semillas.
    .nudge = Su cesta está en tu campo.
    .done = Aquí nadie juega dos veces, así que le toca a tu rival.
lesson-locked = El primer hoyo
    .task = Tu primer hoyo podría capturar, pero en Aksum espera hasta tener cuatro. Juega tu otro hoyo.
    .nudge = { lesson-any-nudge }
    .done = Con menos de cuatro, solo se juega cuando no tienes otra jugada.
lesson-unlocked = Cuatro, por fin
    .task = Ahora tu primer hoyo tiene cuatro. Úsalo para capturar.
    .nudge = { lesson-capture.nudge }
    .done = Cuenta lo que cae en ambos primeros hoyos: la cuarta semilla los libera. ¡Así es en Aksum!
lesson-no-wegs = Sin cestas
    .task = En el altiplano se siembra como en Selus, pero no hay cestas. Termina un puñado en un hoyo que tenga tres.
    .nudge = Apunta al hoyo que tiene tres.
    .done = Un cuatro se levanta y se siembra, como cualquier número.
lesson-column = Comer enfrente
    .task = Si caes en un hoyo tuyo vacío, te llevas todas las semillas de tu rival que estén enfrente, en línea. Cómete las seis.
    .nudge = Apunta a tu hoyo vacío que está frente a ellas.
    .done = Seis para ti. La semilla que las capturó se sembró luego un hoyo más adelante.
lesson-feast = Un festín
    .task = La semilla que captura sigue adelante, y puede volver a capturar. Busca la jugada que come cuatro veces.
    .nudge = Empieza en la otra punta de los hoyos vacíos.
    .done = ¡Ocho semillas con una! Cuidado con dejar las tuyas frente a sus hoyos vacíos.
lesson-bare-half = El final
    .task = La partida termina cuando una jugada deja vacío un campo. Termínala ahora.
    .nudge = Cómete sus dos últimas semillas.
    .done = Ganas 31–23, con las semillas de tu campo. Una partida real empieza con una carrera, que se siembra sola. Luego juegas tú.
lesson-long = La apertura larga
    .task = Con esta opción, la primera jugada no hace cesta, así que sigue y sigue. Haz la tuya.
    .nudge = { lesson-any-nudge }
    .done = Ningún cuatro paró la siembra. Desde tu segunda jugada, haces cestas como siempre.
lesson-race = La carrera
    .task = Con esta opción, ambas manos siembran a la vez, hasta terminar en hoyos vacíos. Luego empiezan los turnos: haz tu jugada.
    .nudge = { lesson-any-nudge }
    .done = La carrera siempre deja este mismo tablero, y puedes abrir desde cualquier hoyo.
lesson-by-half = Cestas por campo
    .task = Con esta opción, una cesta cuenta para el campo donde está, la haga quien la haga. Haz una que cuente para ti.
    .nudge = Apunta al tres de tu propio campo.
    .done = Es tuya, pero tu rival puede capturar ahí. Elige estas opciones en «Nueva partida».
lesson-spoils = Ganar hoyos
    .task = Por tradición, una partida es solo una ronda. Gana esta y mira lo que compran las semillas.
    .nudge = { lesson-any-nudge }
    .done = Cada lado rellena sus hoyos, a tres semillas por hoyo. Tus 32 llenan diez y casi otro más, así que dos de los suyos pasan a ser tuyos.
lesson-won-pits = Tierra nueva
    .task = Ahora todos los hoyos claros son tuyos, igual que tu campo. Siembra desde uno de los que ganaste.
    .nudge = Está en la fila central, más allá de tu antiguo campo.
    .done = Quien pierde una ronda empieza la siguiente. Gana dos rondas y el duelo es tuyo.

## The rules pages

guide-board = El tablero
guide-board-text = El campo claro es el tuyo, y el oscuro, el de tu rival. Cada uno tiene nueve hoyos y un almacén en un extremo. Ambos siembran por el mismo camino, siguiendo las flechas. Hay 54 semillas, y gana quien termine con más.
guide-sowing = Sembrar
guide-sowing-text = Levanta todas las semillas de un hoyo de tu campo y deja una en cada hoyo siguiente. Si la última cae en un hoyo vacío, tu turno termina. Si cae sobre otras y no suman cuatro, levántalas todas y siembra otro puñado.
guide-sowing-highlands = Levanta todas las semillas de un hoyo de tu campo y deja una en cada hoyo siguiente. Si la última cae sobre otras, levántalas todas y siembra otro puñado. Si cae en un hoyo vacío, puede capturar; si no captura, tu turno termina.
guide-eye = El primer hoyo
guide-eye-text = Tu primer hoyo es aquel por donde el camino entra en tu campo. Solo puedes jugarlo cuando tiene cuatro semillas o más, o cuando no tienes otra jugada.
guide-weg = Wegs, o cestas
guide-weg-either = Si con tu última semilla suman justo cuatro, en cualquier campo, el hoyo se convierte en un weg, tu cesta, y tu turno termina. Una cesta cobra peaje: cada semilla que cae en ella se queda, y cuenta para ti.
guide-weg-adowa = Si con tu última semilla suman justo cuatro en el campo rival, el hoyo se convierte en un weg, tu cesta, y tu turno termina. En tu campo, sigues sembrando. Cada semilla que cae en tu cesta se queda, y cuenta para ti.
guide-capture = Capturar
guide-capture-selus = Si terminas en una cesta del campo rival, sea de quien sea, llevas dos semillas a tu almacén y vuelves a jugar. Una cesta vaciada vuelve a ser un hoyo normal. En una cesta de tu campo, tu turno termina sin más.
guide-capture-massawa = Si terminas en una cesta, capturas dos semillas. Vuelves a jugar si la hiciste tú o si está en el ojo rival. No capturas nada de una cesta vacía ni de la que esté en tu ojo. Una cesta vaciada sigue siendo cesta.
guide-capture-adowa = Si terminas en una cesta hecha por tu rival, llevas dos semillas a tu almacén. No capturas nada de una cesta tuya ni de una vacía. En todo caso, tu turno termina. Una cesta vaciada sigue siendo cesta.
guide-capture-column = Si tu última semilla cae en un hoyo vacío de tu campo, capturas todas las de tu rival que estén enfrente, en línea. Si capturaste alguna, esa semilla se sigue sembrando y puede volver a capturar. Nadie juega dos veces.
guide-opening = La apertura
guide-opening-ends = La primera jugada de cada cual sale de uno de los dos extremos de su fila exterior.
guide-opening-long = La primera jugada de cada cual sale de un extremo de su fila exterior y no hace cesta: cuatro semillas se levantan como cualquier otro número.
guide-opening-race = Ambos empiezan a la vez, desde el hoyo por donde el camino entra en su campo, y siembran al mismo ritmo sin hacer cestas. Cuando las dos manos terminan en hoyos vacíos, empiezan los turnos, desde cualquier hoyo.
guide-opening-regional = La primera jugada de cada cual sale de cualquier hoyo suyo y no hace cesta: cuatro semillas se levantan como cualquier otro número.
guide-opening-aksum = La primera jugada de cada cual sale de cualquier hoyo que pueda jugar y no hace cesta: cuatro semillas se levantan como cualquier otro número.
guide-opening-highlands = Ambos empiezan a la vez, desde el hoyo por donde el camino entra en su campo, y siembran al mismo ritmo sin capturar nada. Cuando las dos manos terminan en hoyos vacíos, empiezan los turnos, desde cualquier hoyo.
guide-count = El final
guide-count-maker = Quien no tiene jugada pasa. La partida termina cuando todas las semillas del tablero están en cestas. Cuenta las de tu almacén y las de las cestas que hiciste; 27 a 27 es empate.
guide-count-half = Quien no tiene jugada pasa. La partida termina cuando todas las semillas del tablero están en cestas. Cuenta las de tu almacén y las de las cestas de tu campo, las haya hecho quien sea; 27 a 27 es empate.
guide-count-highlands = La partida termina cuando una jugada deja vacío un campo. Cuenta las semillas de tu almacén y las que queden en tu campo; 27 a 27 es empate.
guide-rare = Dos casos raros
guide-rare-text = Una jugada se detiene tras 100 puñados. La partida termina si no hay cestas durante 50 jugadas seguidas, o si no hay cestas y quedan menos de cuatro semillas; cada cual suma las de su campo. Las reglas antiguas no prevén estos casos.
guide-rare-highlands = Una jugada se detiene tras 100 puñados. La partida termina tras 50 jugadas seguidas sin capturas; cada cual suma las semillas de su campo. Las reglas antiguas no prevén estos casos.
guide-conquest = La conquista es un duelo más largo: «Al mejor de tres», en «Nueva partida». Tras cada ronda, tus semillas llenan hoyos, a tres por hoyo; para el último bastan dos. Esos hoyos son tuyos en la ronda siguiente, y empieza quien perdió. Gana dos rondas de tres, o todos los hoyos. Si hay empate, decide el total de semillas.
guide-origin = De dónde viene
guide-origin-text = Este es uno de los mancalas de tres filas de Eritrea y del norte de Etiopía, que se juegan en tableros de madera o en hoyos en el suelo. Se conocen como Selus y Gabata, y sus reglas cambian de un pueblo a otro.

## About the game

about = Acerca del juego
about-harvest = Tras la cosecha
    .text = En el altiplano eritreo, el tablero solía ser el propio suelo. La gente cavaba los hoyos y jugaba sobre todo cuando la cosecha ya estaba guardada.
about-age = Unos catorce siglos
    .text = Los tableros desenterrados en Matara (Eritrea) y Yeha (Etiopía) datan del siglo VI o VII. El de Matara tiene dos filas, así que no revela la antigüedad del juego de tres.
about-bent = Jefes y aldeanos
    .text = En 1893, el viajero Theodore Bent vio jugar tanto a jefes como a aldeanos, en dieciocho hoyos con tres fichas cada uno: el mismo tablero con el que empiezas aquí.
about-family = Una gran familia
    .text = Richard Pankhurst describió 103 juegos de la región en 1971. Doce tienen tres filas, y las reglas cambian de un pueblo a otro.
about-words = Las palabras
    .text = Gebeta, o gabata, es cualquier mancala en amárico y tigriña. Selus parece venir de «tres» en ge’ez. Un weg (wegue) es el hoyo que mostramos como una cesta. Un primer hoyo (ayemi) es un «ojo», y abalala’e, el juego del altiplano, es «comer».
about-doubts = Lo que no se sabe
    .text = Nuestras reglas son de segunda mano: vienen de lo que el proyecto Ludii y Dagaz cuentan de Pankhurst, y ambos discrepan sobre el camino del altiplano. Los límites de jugadas y rondas, y qué hoyos se pierden primero, son decisión nuestra. No hallamos reglas con el nombre de Lamé, ni un juego somalí de tres filas. Las imágenes son recreaciones, no los objetos reales.

## Notices and errors

notice-damaged = { $files ->
    [1] Un archivo guardado estaba dañado. Se apartó sin modificarlo, como { $name }.
   *[other] { $files } archivos guardados estaban dañados. Se apartaron sin modificarlos, con nombres como { $name }.
}
notice-newer = { $files ->
    [1] Un archivo guardado es de una versión más reciente de Selus. Se apartó sin modificarlo, como { $name }.
   *[other] { $files } archivos guardados son de una versión más reciente de Selus. Se apartaron sin modificarlos, con nombres como { $name }.
}
notice-cannot-save = Aquí no se puede guardar ({ $cause }). Puedes seguir jugando, y lo ya guardado está a salvo.
notice-full = No queda espacio, así que las jugadas nuevas no se guardan. Para liberarlo, borra partidas en «Historial». Antes puedes guardar allí una copia.
unsaved-full = Sin guardar: no queda espacio. Borra partidas antiguas.
unsaved = Aquí no se está guardando nada.
notice-followed = Esta partida avanzó en otra ventana.
notice-forked = En otra ventana esta partida se jugó de otro modo. Ambas se guardan en «Historial».
notice-tags = Una partida guarda { $limit } KiB de etiquetas. Etiquetas omitidas: { $tags }. Sus jugadas están completas.
notice-imported = Copia abierta. Partidas añadidas: { $games }.
notice-part-imported = Copia abierta, con todos sus resultados y su progreso. Partidas añadidas: { $games }. Partidas antiguas que no caben aquí: { $left_out }. Conserva el archivo, que aún las tiene.
backup-damaged = Esta copia está dañada o incompleta. No se cambió nada.
backup-newer = Esta copia es de una versión más reciente de Selus. No se cambió nada.
notice-failed = No funcionó: { $cause }
notice-no-dialog = No se pudo abrir el selector de archivos: necesita xdg-desktop-portal o zenity. En su lugar, puedes copiar y pegar.
fatal-start = El juego no pudo iniciarse: { $cause }
fatal-no-driver = El juego no encontró un controlador gráfico que pueda usar. Instala o actualiza el de tu tarjeta gráfica, o juega a Selus en un navegador.
fatal-graphics = Los gráficos dejaron de funcionar y el juego se cerró. Tu partida está guardada. Si vuelve a pasar, actualiza el controlador de tu tarjeta gráfica. La causa: { $cause }
fatal-crash = Algo salió mal y el juego se cerró. Tu partida está guardada. La causa: { $cause }
notice-copied = Copiado
notice-sent = Enviado
notice-file-saved = Guardado
notice-saved-with-link = Archivo guardado y enlace copiado. Envíalos juntos.
notice-unreadable = Esto no se puede abrir.
at-line = Línea { $line }:
at-word = «{ $word }»:
bad-size = Ocupa más de 1 MiB, demasiado para una partida.
bad-encoding = No es texto.
bad-no-game = No contiene ninguna partida. Copia primero un enlace o un registro.
bad-newer = Es de una versión más reciente de Selus.
bad-version = Esto no es una versión del formato; escribe 1 o 2.
bad-tag = Una etiqueta va entera en una línea, como [South "Nombre"].
bad-tag-name = El nombre de esta etiqueta parece mal escrito.
bad-comment = Este comentario no se cierra.
bad-repeat = Esto aparece dos veces.
bad-tail = Hay más texto tras el final de la partida; abre una sola cada vez.
bad-move = Esto no es una jugada; los hoyos van de a1 a f3.
bad-illegal = Esta jugada no es válida: { $cause ->
    [half] el hoyo está en el campo rival.
    [weg] el hoyo es una cesta.
    [empty] el hoyo está vacío.
    [end] la primera jugada sale de un extremo de la fila exterior.
    [low] el primer hoyo necesita cuatro semillas mientras haya otra jugada.
   *[over] la partida ya terminó.
}
bad-rules = Las reglas posibles son selus, massawa, adowa, aksum y abalalae.
bad-option = Las opciones son opening=ends, long o race, y wegs=maker o half.
bad-no-options = Estas reglas no admiten opciones.
bad-side = Escribe South o North.
bad-player = Un jugador es human, o un nivel del 1 al 6.
bad-key = Las claves de un enlace son v, rules, match, south, north, position y moves.
bad-value = Esta parte del enlace está dañada. Copia la dirección completa.
bad-cut-link = El enlace está cortado; copia la dirección completa.
bad-result = Las jugadas dan otro resultado. Indica sus reglas, como en [Rules "adowa"].
bad-count = Las jugadas dan { $count }. Corrige el resultado o las reglas.
bad-missing-moves = Las jugadas se acaban antes del final de la partida. Añade las que faltan, o escribe * como resultado.
bad-round = Esta ronda no empieza aquí. A las anteriores les faltan o les sobran jugadas.
bad-fields = Una posición tiene 5 o 6 partes, no { $fields }.
bad-board = El tablero debe tener 3 filas de 6 hoyos.
bad-cell = Un hoyo es un número, seguido de s o n si es una cesta.
bad-barns = Escribe los almacenes así: 4-0.
bad-turn = El lado que juega es s o n.
bad-first-moves = Las primeras jugadas son sn, s, n o -.
bad-stall = La cuenta de jugadas sin avance va de 0 a 50, y es 0 mientras haya una cesta.
bad-total = Las semillas suman { $total }, no 54.
bad-empty-weg = La cesta de { $pit } está vacía, y eso solo se permite en Massawa, Adowa y Aksum.
bad-territory = Los hoyos se reparten así: 11-7, desde 1-17 hasta 17-1.
bad-highlands = El juego del altiplano no tiene cestas, y sus hoyos nunca cambian de manos.
bad-match = El único tipo de duelo es conquest.
bad-match-start = Un duelo necesita reglas con cestas y una primera ronda sin terminar.

## A distant friend

your-friend = Tu amigo
way-here = Aquí
way-link = Por enlace
way-live = En vivo
here-about = Por turnos, en esta pantalla.
link-about = Cada cual envía un enlace tras su turno.
live-about = Ves cada jugada al momento. Invita con un enlace, un código o un QR.
live-needs-server = Hace falta la dirección de un servidor.
live-asking = Buscando el servidor…
live-offline = El servidor no responde. Para jugar por enlace no hace falta.
live-no-server = Este sitio no ofrece partidas en vivo. Por enlace puedes jugar en cualquier parte.
play-by-link = Jugar por enlace
friend-note = Nadie necesita una cuenta.
games-going-on = Tus partidas
play-again = Jugar otra vez
standing = { $lead ->
    [1] Llevas más victorias
    [0] Hay empate
   *[other] Tu rival lleva más victorias
}
more-games = { $games } más
move-count = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
state-yours = Tu turno
state-theirs = Su turno
state-unsent = Sin enviar
state-rematch = ¿Revancha?
state-rematch-asked = Revancha pedida
state-takeback = ¿Anular jugada?
state-ended = Terminada
state-invited = No se ha unido
state-missing = Falta en el servidor
state-leaving = Saliendo…
game-by-link = por enlace
game-live = en vivo
paste-link = Pegar un enlace
enter-code = Usar un código
name = Nombre
your-name = Tu nombre
friends-name = Nombre del amigo
link-title = Partida por enlace
live-title = En vivo
welcome = ¡Hola! Esto es Selus
welcome-named = ¡Hola, { $name }!
invites-by-link = { $name } te invita a una partida.
invites-live = { $name } te invita a una partida en vivo.
link-how = Tras tu turno, respondes con un enlace.
live-how = Cada cual ve las jugadas al momento.
new-to-selus = ¿No conoces Selus?
quick-guide = Guía rápida
read-rules = Leer las reglas
quick-guide-note = La guía rápida es una breve partida de práctica. La tuya te esperará en la pantalla de inicio.
quick-guide-live = La guía rápida es una breve partida de práctica. Le avisaremos a tu amigo que vuelves pronto.
in-app-browser = Estás en el navegador de otra app, y tu partida se quedará ahí. Para jugar en el tuyo, abre primero esta página en él.

## By link

turn-made = Ahora juega { $name }.
friend-begins = Empieza { $name }.
send-move = Enviar jugada
send-invite = Invitar
send-result = Enviar resultado
send-again = Reenviar
sent-invite = ¡Juega a Selus conmigo! Nos enviamos un enlace tras cada turno:
sent-turn = Te toca en nuestra partida de Selus:
sent-result = Nuestra partida de Selus terminó. Mira cómo quedó:
sent-live = Juega a Selus conmigo ahora:
sent-watch = Mira nuestra partida de Selus:
sent-rematch = ¿Otra partida de Selus? Te pedí la revancha:
copy = Copiar
link-awaited = { $name } responderá con un enlace.
result-unsent = { $name } aún no ha visto el final.
link-older = Ese enlace es anterior a tu partida guardada. Así va la partida ahora.
link-own = Ese es el enlace que enviaste. Es para que lo abra tu amigo.
both-resigned = Hubo dos rendiciones a la vez. Cuenta la de quien tenía el turno.
link-at-odds = Este enlace no encaja
link-rewrites-yours = El enlace cambia tu jugada { $number }: tú hiciste otra.
link-rewrites = La partida cambia desde la jugada { $number }.
link-rewrites-note = Tu partida guardada sigue igual. Usa la del enlace solo si lo acordaste con tu amigo.
link-plays-for-you = Incluye una jugada o una rendición tuya que no se hizo aquí.
link-plays-for-you-note = Tu partida guardada sigue igual. Si seguiste jugando en otro navegador o en otro dispositivo, usa la del enlace.
link-whose = Tu partida guardada sigue igual. Si prefieres seguir desde el enlace, indica de quién es.
link-from-me = Lo envié yo
link-for-me = Me lo enviaron
keep-mine = Mantener la mía
take-the-links = Usar la del enlace

## Live

server = Servidor
server-address = URL del servidor
server-about = Donde se ejecuta selus-server, por ejemplo https://example.org
code = Código
code-about = Las ocho letras y cifras de la invitación de tu amigo
find-game = Buscar partida
searching = Buscando la partida { $code }…
search-offline = El servidor no responde. Reintentando…
search-gone = No existe la partida { $code }. Puede que el código esté mal escrito o que haya caducado.
search-needs-server = Esta invitación no indica su servidor. Abre el enlace completo, o escribe el servidor en «Con un amigo».
live-refused = El servidor no pudo hacerlo. Prueba más tarde. Para quien lo administra: { $cause }
limit-new-games = Se han creado demasiadas partidas desde tu red. Prueba más tarde.
limit-wrong-codes = Han llegado demasiados códigos incorrectos desde tu red. Prueba más tarde.
limit-watchers = Hay demasiada gente mirando esta partida.
limit-all-games = En el servidor no cabe otra partida.
limit-connections = El servidor está ocupado. Reintentando…
live-making = Creando la partida…
invite = Invitar
invite-title = Invita a tu amigo
invite-about = Puede escanear esto, abrir tu enlace o escribir el código en «Con un amigo».
invite-watchers = Invitar a mirar
watchers-about = Cualquiera con el enlace o el código puede mirar.
send-link = Enviar enlace
spoken-qr = El enlace, como código QR
spoken-code = Código { $code }
continue-elsewhere = Seguir en otro lugar
elsewhere-warning = No lo compartas con nadie.
elsewhere-about = Ábrelo en otro dispositivo tuyo. Quien lo tenga puede jugar por ti.
withdraw = Retirar invitación
cancel = Cancelar
invite-withdrawn = Esta invitación se retiró.
join = Unirme
watch = Mirar
watching = Mirando
seat-free = Hay un lugar libre.
free-seat = Lugar libre
seat-taken = Otra persona ocupó el lugar. Puedes mirar.
seat-unknown = Ese enlace no da un lugar en esta partida. Puedes mirar.
my-game = Es mi partida
seat-elsewhere = Los dos lugares están ocupados. Si uno es tuyo, está en el navegador donde te uniste, quizá el de una app de chat.
    1. Vuelve a abrir allí la invitación.
    2. En su menú, toca «Seguir en otro lugar» y copia el enlace.
    3. Abre ese enlace aquí.
friend-awaited = Esperando a que se una tu amigo…
friend-joined = { $name } se unió.
withdrawn-too-late = { $name } se unió antes de que retiraras la invitación. La partida sigue.
friend-waits = { $name } te espera en la pantalla de inicio.
friend-away = { $name } está ausente.
friend-left = { $name } lleva ausente { $days ->
    [one] un día
   *[other] { $days } días
} o más.
claim-later = { $away } Tras { $days ->
    [one] un día
   *[other] { $days } días
} podrás reclamar la victoria.
nudge = Avisarle
claim = Reclamar victoria
game-claimed = Se reclamó la victoria tras { $days ->
    [one] un día
   *[other] { $days } días
} sin jugadas.
never-mind = Mejor no
notify-join = Avisarme cuando se una
notify-turn = Avisarme en mi turno
notify-about = Este dispositivo puede avisarte cuando sea tu turno, aunque cierres Selus.
notify-days = Si te ausentas { $days ->
    [one] un día
   *[other] { $days } días
}, tu amigo puede reclamar la victoria.
live-games = En vivo
notify-me = Avisarme
notify-blocked = Tu navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.
notify-failed = No se pudieron activar las notificaciones: { $cause }
notify-home-screen = Un iPhone o un iPad solo te avisa si Selus está en su pantalla de inicio.
notify-home-screen-steps = 1. Copia tu partida. No compartas ese enlace.
    2. En el navegador, toca «Compartir» y «Añadir a pantalla de inicio».
    3. En la nueva app, toca «Con un amigo» y «Pegar un enlace».
copy-my-game = Copiar mi partida
spoken-online = { $name } está en línea
spoken-away = { $name } está ausente
reconnecting = Reconectando…
reconnecting-move = Reconectando… Tu jugada está a salvo.
reconnecting-join = Reconectando… Te unirás en cuanto responda el servidor.
reconnecting-resignation = Reconectando… Se enviará tu rendición.
reconnecting-withdrawal = Reconectando… Se retirará tu invitación.
server-unreachable = { $server } no responde. Reintentando…
network-unknown-host = No se encontró su nombre, o no tienes conexión.
network-certificate = Su certificado no es de confianza.
network-not-tls = No tiene HTTPS: prueba con http:// antes de su dirección.
network-proxy = Tu proxy no deja pasar la conexión.
network-redirect = Se trasladó a otra dirección.
game-gone = El servidor no tiene ahora esta partida. Selus seguirá buscándola.
game-closed = Esta partida ya no se puede jugar desde aquí.
move-too-late = La partida había cambiado, así que tu jugada no se hizo.
server-went-back = El servidor volvió a un momento anterior de esta partida.
server-not-fresh = Este servidor no tiene tableros nuevos, así que la partida empieza en el normal.
take-back = Anular jugada
takeback-asked = { $name } pide anular { $moves ->
    [one] su última jugada.
   *[other] las últimas { $moves } jugadas.
}
takeback-awaited = Pediste anular tu jugada…
takeback-declined = { $name } prefiere seguir jugando.
taken-back = Jugada anulada
allow = Permitir
decline = No, gracias
another-friend = Con otra persona
rematch-asked = { $name } quiere la revancha.
friend-awaited-again = Esperando a { $name }
rematch-awaited = Pediste la revancha…
rematch-declined = { $name } prefiere dejarlo por ahora.
latest-game = Ir a la última partida
games-won = Victorias: { $score }
say = Chat
spoken-phrase = { $name }: { $phrase }
say-hello = ¡Hola!
say-good-luck = ¡Suerte!
say-nice-move = ¡Buena jugada!
say-oops = ¡Uy!
say-back-soon = Ya vuelvo
say-good-game = ¡Buena partida!
say-thanks = ¡Gracias!

## The web page, while the game loads or after it has failed. These take no variables.

page-loading = Cargando
page-again = Reintentar
page-copy = Copia esto:
page-paste = Pega un registro, un enlace o una posición:
page-webgl = Este navegador no tiene WebGL2, y el juego lo necesita. Activa la aceleración por hardware o usa otro navegador.
page-download = No se pudo descargar el juego. Revisa tu conexión.
page-old-browser = El juego no pudo iniciarse. Puede que este navegador sea demasiado antiguo.
page-graphics = El navegador dejó al juego sin gráficos. Tu partida está guardada.
page-worker = La máquina dejó de jugar. Tu partida está guardada.
page-crash = Algo salió mal. Tu partida está guardada.

## What the server writes: an invite’s preview in a chat, and notifications

preview-invite = { $name } te invita a jugar a Selus
preview-live-game = Una partida de Selus en vivo
preview-about = El mancala de tres filas del Cuerno de África. Juega en tu navegador, sin registrarte.
news-joined = Se unió a tu partida.
news-your-turn = Es tu turno.
news-takeback = Pide anular una jugada.
news-ended = La partida terminó. ¡Mira cómo quedó!
news-rematch = Quiere la revancha.
news-rematch-begun = Empezó la revancha.
