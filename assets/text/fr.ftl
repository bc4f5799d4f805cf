# A model-made translation of en.ftl. It addresses the player as "tu". To avoid gender, no adjective or participle
# agrees with a player, the other side is "l’adversaire", and names take no article. "Ami" and "joueur" are generic.

## The language

language-code = fr
language-name = Français
language-status = model-made
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
sentence = { $text }.
percent = { $share } %

## Title and buttons

selus = Selus
tagline = Le mancala à 3 rangs de la Corne de l’Afrique
play = Jouer
continue = Continuer
new-game = Nouvelle partie
lessons = Leçons
puzzles = Énigmes
rules = Règles
past-games = Historique
settings = Réglages
menu = Menu
close = Fermer
undo = Annuler
redo = Rétablir
hint = Indice
replay = Revoir
finish = Terminer
result = Décompte
review = Analyse
moves = Coups
set-up = Composer un plateau
resign = Abandon
play-on = Poursuivre
title-screen = Accueil
back = Retour
next = Suivant
again = Encore
done = Terminé
more = Plus
start = Démarrer
show-me = Montre-moi
skip = Passer
tools = Outils
resign-game = { $who ->
    [you] Abandonner cette partie ?
   *[other] { $loser } abandonne cette partie ?
} Vainqueur : { $winner }.
resign-match = { $who ->
    [you] Abandonner tout le match,
   *[other] { $loser } abandonne tout le match,
} avec toutes ses manches ? Vainqueur : { $winner }.

## Players and rule sets

you = Toi
opponent = Adversaire
south = Sud
north = Nord
player-number = Joueur { $number }
computer = Ordinateur
friend = Un ami
unbeatable-now = Impossible de gagner cette partie : le { $order ->
    [first] premier
   *[second] second
} joueur a un gain forcé, et l’Oracle le connaît.
unbeatable-sometimes = L’Oracle est imbattable quand elle joue en { $order ->
    [first] premier
   *[second] second
}. Sinon, un jeu parfait peut la vaincre.
order = Qui débute ?
order-first = Moi
order-second = L’autre
order-lot = Au hasard
more-options = Plus d’options
order-chosen = Qui débute : { $order }
one-game = Une partie
two-games = Deux parties
length = Durée
board = Plateau
board-usual = Classique
board-fresh = Dispersé
board-usual-about = Au départ, tous les trous ont autant de graines.
board-fresh-about = Un plateau inédit à chaque partie, dispersé mais équitable.
board-not-fetched = Impossible de charger le plateau. Vérifie ta connexion et réessaie.
board-fetching = Chargement du plateau…
fresh-board = Plateau inédit
rematch-fresh = Autre plateau
fresh-start = Plateau inédit : chaque camp a déjà un panier
head-start = Avance
head-start-for = Pour { $name }
head-start-has = { $name } part avec { $seeds } d’avance
head-start-mine = Pour moi
head-start-friends = Pour mon ami
head-start-about = Un plateau inédit, avec { seed-count } d’avance. { $seeds ->
    [4] Pour un petit écart de niveau.
    [8] Pour un net écart de niveau.
   *[other] Pour un gros écart de niveau.
}
head-start-yours = Tu pars avec { seed-count }
head-start-theirs = L’autre part avec { seed-count }
conquest = Conquête
best-of-three = En trois manches
series-about = On change de camp pour la seconde partie, et on cumule les graines.
highland-series-about = Ici, commencer est un gros avantage : deux parties, en changeant de camp, c’est plus juste.
conquest-about = Une conquête : qui gagne une manche enlève des trous à l’autre.
players = Joueurs
name-of = Nom ({ $side })
face-to-face = On joue face à face
series-first = { $rules } · partie 1 sur 2
series-second = { $rules } · partie 2 sur 2, après { $score }
rules-in-force = Règles : { $rules }
massawa-in-full = Selus de Massaoua
adowa-in-full = Gabata d’Adoua
aksum-in-full = Gabata d’Aksoum
highlands-in-full = Gabata des hautes terres
with-long-opening = ouverture longue
with-race = départ en course
with-wegs-by-half = paniers par camp
selus-about = Prends dans tout panier situé dans l’autre camp, et rejoue.
massawa-about = Prends dans les deux camps ; tes propres paniers te font rejouer.
adowa-about = Ne crée de paniers que dans l’autre camp, et ne prends que dans ceux de l’adversaire.
aksum-about = Comme à Adoua, mais un de tes trous attend d’avoir quatre graines.
highlands-about = Le Gabata de la plupart des livres : pas de paniers, et on prend en face.
source-ours = La version des règles propre à ce jeu
source-ludii = D’après Pankhurst (1971), selon Ludii
source-both = D’après Pankhurst (1971), selon Ludii et Dagaz
places = Où va-t-on jouer ?
places-weg = Chaque lieu a ses règles pour les wegs, les paniers. Si tu découvres le jeu, commence par le Selus.
change = Changer
learn = Leçon
learn-place = Leçon : { $place }
opening = Ouverture
opening-ends = Par un bout
opening-long = Longue
opening-race = Course
opening-ends-about = Le premier coup part d’un bout de ta rangée extérieure.
opening-long-about = Comme dans les traditions connues, le premier coup ne crée pas de panier : son relais est long.
opening-race-about = Le départ traditionnel : les deux mains sèment à la fois, puis on joue tour à tour.
wegs-count = Un panier compte pour
wegs-maker = Qui l’a créé
wegs-half = Le camp où il est

## The rivals, from the weakest up

guide = Guide
    .style = Il joue en douceur, pour que tu apprennes.
    .greeting = Pose ton sac, et semons.
    .boast = Tu vois comme ça s’accumule ?
    .wince = Oh ! Tu apprends vite.
    .won = Encore une, et tu y seras.
    .lost = Tu n’as plus besoin de guide.
innkeeper = Aubergiste
    .style = Elle fait durer le suspense, pour garder ses clients.
    .greeting = Un café, puis une partie serrée !
    .boast = Je mets ça sur ta note !
    .wince = Aïe ! Adieu, ma recette.
    .won = Encore une petite tasse ?
    .lost = Bravo ! Le café est offert.
runner = Messager
    .style = Il joue vite, et se perd dans les relais.
    .greeting = Vite, j’ai une lettre à porter !
    .boast = Trop rapide, hein ?
    .wince = Attends, où sont-elles passées ?
    .won = Gagné ! Je cours le dire à tous !
    .lost = J’étais pressé, voilà tout.
weaver = Tisseuse
    .style = Elle aime les longs relais, qui font la navette sur le plateau.
    .greeting = Sauras-tu suivre le fil ?
    .boast = Dessus, dessous, tout à moi !
    .wince = Oh, quel sac de nœuds !
    .won = Joli motif, tu ne trouves pas ?
    .lost = Tu as défait mon ouvrage.
sower = Semeuse
    .style = Elle prend ce qui saute aux yeux.
    .greeting = Voyons ce qui va pousser.
    .boast = Quelle récolte !
    .wince = Les oiseaux m’ont tout picoré !
    .won = Une bonne année !
    .lost = Je sème, et tu récoltes.
potter = Potière
    .style = Elle crée des paniers et les remplit comme des jarres.
    .greeting = J’aime les paniers bien pleins.
    .boast = Plein à ras bord !
    .wince = Attention ! Ça se fêle.
    .won = Pour toi, c’est cuit !
    .lost = Je retourne à mon argile.
herder = Berger
    .style = Il guette ta riposte.
    .greeting = Je ne perds jamais une brebis.
    .boast = Par ici, mes belles !
    .wince = Hé ! Elles étaient à moi !
    .won = Toutes rentrées au bercail.
    .lost = Tu as emmené tout mon troupeau.
mason = Maçon
    .style = Il bâtit avec soin, et te laisse peu à prendre.
    .greeting = Trouve la faille dans mon mur.
    .boast = Ça, c’est du solide.
    .wince = Aïe ! En plein sur le pouce.
    .won = Mon mur tient bon.
    .lost = Il y avait une faille…
trader = Marchand
    .style = Il prévoit quelques coups à l’avance.
    .greeting = Tout a un prix, tu sais.
    .boast = La bonne affaire !
    .wince = Ça va me coûter cher.
    .won = Ravi de traiter avec toi.
    .lost = Tu sais marchander, toi !
farmer = Fermier
    .style = Il ne laisse jamais passer une prise.
    .greeting = C’est mûr ? Je fauche.
    .boast = Et hop, dans le sac !
    .wince = Pire que la grêle.
    .won = La moisson est faite.
    .lost = Maigre année. Bien joué.
judge = Juge
    .style = Elle calcule loin, et se trompe rarement.
    .greeting = Plaide ta cause.
    .boast = Je tranche en ma faveur.
    .wince = Hum. L’argument se tient.
    .won = Affaire classée.
    .lost = Tu as gain de cause. Bien plaidé.
oracle = Oracle
    .style = Elle calcule tout, et ne rate presque jamais une victoire.
    .greeting = Une seule voie. La verras-tu ?
    .boast = C’était écrit.
    .wince = Ah. Tu le vois donc aussi.
    .won = Je l’ai su dès la première graine.
    .lost = Tu as trouvé la seule voie.
rival-drawn = Graine pour graine. On remet ça ?
rival-rated = { $name } · cote { $rating }
rating = Cote { $rating }
your-rating = Ta cote : { $rating }
rating-about = Elle monte quand tu gagnes sans aide.
rating-helped = inchangée : tu as eu de l’aide
next-rival = Rival suivant
play-rival = Défier { $name }
spoken-rival = { $name }, { $state ->
    [beaten] victoire obtenue
    [next] ton prochain défi
   *[unbeaten] encore à battre
}

## The board in words

tally = prises { $barn } + paniers { $wegs }
tally-left = prises { $barn } + reste { $leftover }
mark-better = Mieux
mark-played = Joué
mark-eye = Œil
mark-first-pit = Premier trou
mark-barn = Grenier
mark-what-if = Ce qui suivrait
tap-again = Confirme
play-this = Joue ici
spoken-plate = { $name } : { $total } ({ $sum })
spoken-plate-hidden = { $name } : trop serré pour le dire
spoken-plate-gain = Gain : { $total } sur { $goal }
spoken-pit = { $pit }, { $seeds ->
    [0] vide
    [one] { $seeds } graine
   *[other] { $seeds } graines
}
spoken-barn = Grenier ({ $name }), { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}
spoken-half = { $who ->
    [you] ton camp
   *[other] camp où joue { $name }
}
spoken-weg = { $who ->
    [you] panier créé par toi
   *[other] panier créé par { $name }
}
spoken-threat = menacé
spoken-threat-mark = Menace en { $pit }, depuis { $from } : { $threat }
threat-brief = { $name } pourrait { $seeds ->
    [0] créer un panier ici
   *[other] en prendre { $seeds } ainsi
}
tap-threat = Attention : { $name } peut { $seeds ->
    [0] faire d’un 3 marqué un panier
   *[other] prendre dans le panier marqué
}
threat-follows = Puis { $name } pourrait en prendre { $seeds } à la marque
last-turn = Coup adverse :
this-turn = Ce tour :
no-choice = Pas le choix : ton coup se joue seul
no-choice-past = Pas le choix : ton coup s’est joué seul
open-from-an-end = On ouvre par un bout : choisis un trou lumineux.
capture-gain = Prise { $gain }
relay-count = { $lap } poignées
callout-relay = { $laps } poignées !{ $seeds ->
    [0] {""}
   *[other] {" "}+{ $seeds }
}
callout-chain = { $captures ->
    [1] Prise !
    [2] Double prise !
    [3] Triple prise !
   *[other] { $captures } prises de suite !
}
callout-weg = Weg ! Nouveau panier
callout-cleared = Panier vidé
callout-you-win = Tu gagnes !
callout-won = Cap des { $goal } !
too-close = Au coude à coude ! Scores cachés jusqu’au décompte
last-seeds = Au coude à coude ! Les dernières graines…
not-over = { $who ->
    [you] { $goal }, mais gare : des prises restent possibles
   *[other] { $name } a { $goal }, mais des prises restent possibles
}
outcome-brief = { $outcome ->
    [relay] Tombe sur des graines et repart. La suite est cachée
    [weg] Fait quatre : nouveau panier
    [bonus] Prise, tu rejoues
    [reclaim] Ton propre panier : +1, et rejoue
    [capture] Prise
    [half] Finit dans ton camp : pas de prise
    [first] Finit dans ton œil : pas de prise
    [own] Finit dans ton panier : pas de prise
    [hollow] Finit dans un panier vide
    [limit] S’arrête après 100 poignées
    [emptied] Finit dans un trou vidé en chemin
   *[empty] Finit dans un trou vide
}
relay-outcome = { $laps } poignées · { $outcome }
reaches-goal = Ce coup mène à { $goal } !
near-goal = · encore { $seeds }
forecast = { $pit } sème { $laps ->
    [one] { $laps } poignée
   *[other] { $laps } poignées
} et { $outcome ->
    [relay] repart en { $last }.
    [weg] crée un panier en { $last }.
    [bonus] prend 2 graines dans le panier en { $last }, puis tu rejoues.
    [capture] prend 2 graines dans le panier en { $last }.
    [half] finit dans le panier en { $last }, dans ton camp, sans rien prendre.
    [first] finit dans le panier de ton œil, en { $last }, sans rien prendre.
    [own] finit dans ton propre panier en { $last }, sans rien prendre.
    [hollow] finit dans le panier vide en { $last }.
    [limit] doit s’arrêter en { $last }.
   *[empty] finit dans un trou vide, en { $last }.
}
forecast-score = Le score passe à { $score }.
forecast-gain = Tu en gagnes { $seeds }.
eats-brief = Prise de { $seeds }
eats = En chemin, ce coup prend { seed-count } en { $pits }.
ate = En chemin, ce coup a pris { seed-count } en { $pits }.
sowing = Touche pour passer.
counting = Le décompte final
counting-left = Le décompte final : chacun ajoute ce qui reste dans son camp
dealing = Trois graines par trou : ce que tu remplis est à toi
racing = La course : les deux mains sèment à la fois, jusqu’à finir dans un trou vide. Touche l’écran ou le clavier pour passer.
played = { $who ->
    [you] Tu as
   *[other] { $name } a
} joué { $pit }.
played-turn = { $who ->
    [you] Tu as
   *[other] { $name } a
} joué { $moves } coups{ $seeds ->
    [0] {""}
    [one] {" "}et pris { $seeds } graine
   *[other] {" "}et pris { $seeds } graines
}. Dernier coup : départ { $pit }, arrivée { $to }.
made-wegs = { $wegs ->
    [1] Nouveau panier
   *[other] Nouveaux paniers
} : { $pits }.
landed = La dernière graine { $outcome ->
    [weg] a fait quatre en { $last } : nouveau panier.
    [bonus] a fini dans le panier en { $last } : prise de 2.
    [capture] a fini dans le panier en { $last } : prise de 2.
    [half] a fini dans le panier en { $last }, dans { $who ->
        [you] ton
       *[other] son
    } camp : pas de prise.
    [first] a fini dans le panier de { $who ->
        [you] ton
       *[other] son
    } œil, en { $last } : pas de prise.
    [own] a fini dans { $who ->
        [you] ton
       *[other] son
    } propre panier en { $last } : pas de prise.
    [hollow] a fini dans le panier vide en { $last }, et y reste.
    [limit] de la 100e poignée a fini en { $last } : on ne sème pas plus loin.
   *[empty] a fini dans un trou vide, en { $last }.
}
weg-cleared = Il redevient un trou ordinaire.
passes = { $who ->
    [you] Tu ne peux pas jouer : tu passes.
   *[other] { $name } ne peut pas jouer et passe.
}
turn = { $who ->
    [you] À toi de jouer.
   *[other] À { $name } de jouer.
}
turn-again = { $who ->
    [you] Rejoue !
   *[other] { $name } rejoue.
}
captured-own = C’était ton panier, donc +1. Rejoue !
captured-again = { $who ->
    [you] Une prise te fait rejouer !
   *[other] { $name } prend, et rejoue.
}
turn-start = { $who ->
    [you] À toi. Ton camp est le plus clair : choisis un trou lumineux.
   *[other] À { $name } de jouer : choisis un trou lumineux.
}
turn-first = { $who ->
    [you] À toi. Ton camp est le plus clair : commence par un trou lumineux, à un bout.
   *[other] À { $name } de jouer : le premier coup part d’un trou lumineux, à un bout.
}
turn-thinking = À { $name } de jouer…
turn-rewound = { $name } a joué ensuite : Rétablir le montre.
game-over = Partie terminée, { $score }. { $verdict }
wins = { $who ->
    [you] Tu gagnes !
   *[other] { $name } gagne.
}
wins-game = { $who ->
    [you] La partie est à toi !
   *[other] { $name } gagne la partie.
}
wins-round = { $who ->
    [you] La manche est à toi !
   *[other] { $name } gagne la manche.
}
stake-series = Chaque graine compte pour la série.
stake-match = Chaque graine compte pour le match.
well-chain = Bien joué : { $captures } prises en un tour.
well-relay = Bien joué : un relais de { $laps } poignées.
well-weg = Bien joué : { $seeds } graines dans un seul panier.
well-captured = Bien joué : tu as pris { seed-count }.
well-lead = Bien joué : tu as eu { $seeds } d’avance.
draw = Égalité.
refusal = { $cause ->
    [watch] Tu ne fais que regarder cette partie.
    [wait] Ce n’est pas encore à toi de jouer.
    [half] { $pit } est dans l’autre camp. Tu sèmes depuis le tien, où les trous sont lumineux.
    [weg] { $pit } est un panier, et on ne ramasse jamais un panier.
    [empty] { $pit } est vide : il n’y a rien à semer.
    [end] Ton premier coup doit partir d’un bout de ta rangée extérieure.
    [low] { $pit } est ton premier trou : il attend d’avoir quatre graines, ou que tu n’aies pas d’autre coup.
   *[over] La partie est terminée.
}
refusal-brief = { $cause ->
    [watch] Tu ne fais que regarder
    [wait] Ce n’est pas ton tour
    [half] Ce n’est pas ton camp
    [weg] Les graines restent au panier
    [empty] Rien à semer
    [end] Pars d’un trou lumineux
    [low] Il faut 4 graines à ton premier trou
   *[over] La partie est terminée
}

## Hints and review

thinking = Réflexion…
hint-given = Essaie { $pit } : { $reason }.
hint-brief = Essaie ici : { $reason }.
hint-pit = Essaie { $pit }.
hint-again = Un indice de plus montre le coup.
hint-unrates = Avec un indice, la partie ne comptera pas pour ta cote. Appuie encore sur Indice pour l’avoir.
reason-only = c’est ton seul coup
reason-capture = ça fait une prise sur l’anneau
    .clue = Tu peux prendre ici. Quel coup y finit ?
reason-column = ça prend { seed-count }
    .clue = Tu peux prendre ces graines. Quel coup finit en face d’elles ?
reason-captures-more = ça mène à la plus grosse prise, de { seed-count }
    .clue = Tu peux prendre { seed-count } ce tour-ci. La première prise est ici.
reason-far-weg = ça crée un panier sur l’anneau, dans l’autre camp
    .clue = Tu peux créer un panier ici. Quel coup y finit ?
reason-weg = ça crée un panier sur l’anneau
    .clue = { reason-far-weg.clue }
reason-stops-capture = ça empêche la prise adverse
    .clue = L’adversaire menace de prendre ici. Peux-tu l’empêcher ?
reason-leaves-less = ça ne lui laisse { $seeds ->
    [0] rien
   *[other] que { seed-count }
} à prendre
    .clue = Peux-tu { $seeds ->
        [0] ne rien laisser
       *[other] ne laisser que { seed-count }
    } à prendre ?
reason-stops-weg = ça empêche le panier que l’adversaire allait créer
    .clue = L’adversaire menace de créer un panier ici. Comment parer ?
reason-leaves-no-weg = ça ne lui laisse aucun panier à créer
    .clue = Peux-tu empêcher tout panier adverse ?
reason-sets-up = ça prépare une prise
    .clue = Peux-tu préparer une prise ici ?
reason-sets-up-weg = ça prépare un nouveau panier
    .clue = Peux-tu préparer un panier ici ?
reason-feeds = ça dépose { seed-count } dans tes paniers
    .clue = Quel coup dépose { seed-count } dans tes paniers ?
reason-spares = ça { $seeds ->
    [0] ne met rien dans ses paniers
   *[other] ne met que { seed-count } dans ses paniers
}
    .clue = Quel coup ne met { $seeds ->
        [0] rien
       *[other] que { seed-count }
    } au panier adverse ?
reason-keeps = ça garde plus de graines à jouer dans ton camp
    .clue = Peux-tu garder plus de graines dans ton camp ?
review-deeper = L’analyse se poursuit…
reason-best = c’est le meilleur coup
reason-seems-best = ça semble le meilleur coup
outlook-exact = Avec un jeu parfait, { $margin ->
    [0] il y a égalité.
   *[other] { $who ->
        [you] tu gagnes
       *[other] { $name } gagne
    } avec { $margin } d’avance.
}
outlook-estimate = A priori, { $margin ->
    [0] la partie finit à peu près à égalité.
   *[other] { $who ->
        [you] tu finis
       *[other] { $name } finit
    } avec environ { $margin } d’avance.
}
first-weg = Gagne en un coup ! Choisis le 2 : il finit sur le 3, et crée un panier.
    .done = Ta dernière graine a fait quatre : voilà ton panier, ou « weg ». Ton tour finit.
first-toll = Tes paniers lèvent un péage : chaque graine y compte pour toi. Choisis le 3.
    .done = Le Guide a payé aussi ! Ton grenier et tes paniers comptent : 16 + 12 = 28.
first-relay = Si la dernière graine en rejoint d’autres, on les ressème. Choisis le 2.
    .done = Deux poignées en un coup : un relais ! Il a fini par créer un panier.
first-capture = Pour prendre, finis dans un panier du camp sombre, à toi ou non.
    .done = Tu en prends 2, ta graine et une des siennes, et tu rejoues !
first-tap-again = Une graine par trou, jusqu’à l’anneau. Touche encore pour semer.
first-missed = Celui-là finit dans un trou vide. Essaie l’autre.
previous-move = Coup précédent
next-move = Coup suivant
beginning = Début
all-moves = Les coups
move-of = Coup { $number } sur { $moves }.
play-from-here = Jouer d’ici
try-from-here = Réessayer d’ici
review-working = Analyse des coups : { $done } sur { $moves }…
review-move = Coup { $number } : { $who ->
    [you] tu as
   *[other] { $name } a
} joué { $pit }.
review-end = C’est le dernier coup. Reviens en arrière pour voir ce que vaut chacun.
story = Récit de la partie
move-by-move = Coup par coup
why = Pourquoi
accuracy = { $who ->
    [you] Ta précision
   *[other] Précision ({ $name })
} : le meilleur coup, ou presque, { $sound } fois sur { $choices }.
turning-point = Le tournant · coup { $number }
biggest-swing = Plus grosse bascule · coup { $number }
turned = { $cost ->
    [win] {""}
    [exact] L’égalité était encore possible.
   *[estimate] La partie semble avoir basculé ici.
}
missed-capture = Il y avait une prise à faire.
missed-weg = Il y avait un panier à créer.
best-move = { $who ->
    [you] Ton meilleur choix
   *[other] Meilleur choix
} · coup { $number }
mistake = Erreur coûteuse · coup { $number }
verdict-best = { $cost ->
    [estimate] Rien ne semble meilleur.
   *[exact] Il n’y avait pas mieux.
}
seed-count = { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}
verdict-mistake = { $who ->
    [you] Tu as
   *[other] { $name } a
} { $cost ->
    [win] laissé filer une position gagnante.
    [exact] perdu { seed-count } sur ce coup.
   *[estimate] sans doute perdu environ { seed-count } sur ce coup.
}
harm = { $harm ->
    [unseen] Ça se paie plus tard.
   *[other] Ça { $who ->
        [you] te laisse
       *[other] laisse { $name }
    } { $harm ->
        [takes] prendre { seed-count }.
        [weg] créer un panier.
       *[feeds] marquer { $seeds } dans des paniers.
    }
}
study-heading = Coup { $number }, par { $who ->
    [you] toi
   *[other] { $name }
}
let-me-try = J’essaie
show-better = La solution
study-search = Trouve un meilleur coup.
study-found = Oui, c’est ça !
study-seems-found = Oui, rien ne semble meilleur !
study-closer = C’est mieux, mais il y a encore mieux.
try-another = Autre essai
study-missed = { $cost ->
    [win] Ça laisse filer la victoire.
    [exact] Ça coûte { seed-count }.
   *[estimate] Ça semble coûter environ { seed-count }.
}
study-better = Ce coup { $cost ->
    [estimate] semble meilleur.
   *[exact] était meilleur.
}
study-slow = Il rapporte plus tard dans la partie.
best-gain = Il a rapporté { seed-count }.
spoken-graph = Graphique de qui devrait gagner. Positions : { $positions }. Évaluées : { $known }. Exactes : { $exact }.
exact = certain
estimate = estimé
graph-good-for = { $who ->
    [you] Bon pour toi
   *[other] Bon pour { $name }
}

## The first game and the coach

got-it = Compris
skip-tips = Sans conseils
tip-opening = Le camp clair est à toi. Pour gagner, finis avec 28 des 54 graines. Pars d’un trou lumineux.
tip-preview = Une graine par trou, jusqu’à l’anneau. { $how ->
    [tap] Touche encore
    [key] Appuie sur Entrée
   *[click] Clique
} pour semer.
tip-weg = Ta dernière graine a fait quatre. C’est un weg, ton panier : ses graines comptent pour toi.
tip-toll = Un péage ! Toute graine qui tombe dans ton panier compte pour toi.
tip-relay = Un relais ! Si la dernière graine en rejoint d’autres, on ramasse tout pour la poignée suivante.
tip-turn-end = Ton tour s’arrête si tu finis dans un trou vide, ou dans un panier de ton camp.
tip-threat = Marque rouge : le Guide peut prendre dans ce panier. Touche-la pour voir comment.
tip-capture = Tu as fini dans un panier du camp sombre : tu y fais une prise, et tu rejoues.
tip-own-capture = Tu peux aussi prendre dans ton panier. Une des 2 graines était déjà à toi : tu en gagnes 1.
tip-loss = Le Guide a fini dans un panier de ton camp : il y fait une prise, et il rejoue.
tip-safe-weg = Ce panier est à l’abri : le Guide ne peut pas prendre dans le camp sombre.
playing-out = Continue pour plus de graines
win-is-safe = Aucune prise n’y changera rien
tip-count = Toutes les graines sont dans des paniers : la partie est finie. Place au décompte !
caution = Attention ! { $cost ->
    [win] Tu as un coup gagnant, mais pas celui-ci.
    [likely] Ce coup peut te coûter la partie.
    [exact] Un autre coup rapporte { seed-count } de plus.
   *[estimate] Un autre coup semble bien meilleur.
}
caution-is-help = { $text } { $cost ->
    [medal] Si tu en changes, tu rates une médaille.
   *[rating] Si tu en changes, la partie ne comptera pas pour ta cote.
}
play-anyway = Jouer quand même
choose-again = Changer de coup
praise = { $cost ->
    [win] Bien vu ! Aucun autre coup ne mène à la victoire.
    [exact] Tu as trouvé le meilleur coup, et de loin !
   *[estimate] Ton coup semblait de loin le meilleur !
}

## The end

end-all-in-wegs = La partie a pris fin : toutes les graines en jeu étaient dans des paniers.
end-few-seeds = Il reste trop peu de graines pour créer un panier. Chacun ajoute celles de son camp.
end-stalled = Cinquante coups sont passés sans panier. Chacun ajoute les graines de son camp.
end-empty-half = Un camp est vide : la partie s’arrête. Chacun ajoute les graines de son camp.
end-no-capture = Cinquante coups sont passés sans prise. Chacun ajoute les graines de son camp.
end-resigned = { $who ->
    [you] Tu abandonnes.
   *[other] { $name } abandonne.
}
end-claimed = { $who ->
    [you] Tu as
   *[other] { $name } a
} trop tardé à revenir.
end-count-stood = Voici où en était le décompte.
count-barn = Prises
count-wegs-made = Dans ses paniers
count-wegs-half = Dans les paniers de son camp
count-leftover = Restées dans son camp
count-total = Total
count-first-game = Première partie
count-second-game = Seconde partie
count-series = Les 2 parties
series-result = Série : { $verdict }
game-result = Partie { $number } : { $verdict }
series-resigned = Qui abandonne ne garde que les graines déjà prises, 26 au plus. Le reste va au vainqueur.
counts-as = Elle compte { $score }.
would-count-as = Elle comptera { $score }.
result-helped = Victoire avec aide : indice, conseil du coach, analyse ou coup annulé.
result-helped-contest = Victoire avec aide : indice, conseil du coach, analyse, coup annulé ou « Terminer ».
result-uncounted = Hors de tes résultats : partie importée, composée ou commencée en cours de route.
result-repeat = Hors de tes résultats : seule la première fin d’une partie compte.
second-game = Seconde partie
rematch = Revanche
moment-size = { $kind ->
    [relay] { $size } poignées
   *[gain] { $size } graines
}
moment-share = Partage ton meilleur coup : { $moment }
moment-headline = { $kind ->
    [relay] { $size } poignées en un coup.
   *[gain] { $size } graines en un tour.
}
moment-chain = { $chain } { seed-count }.
moment-question = Le trouveras-tu ?
moment-watch = Regarde ça !
moment-try = À toi d’essayer :
moment-won = Gagné { $score } !
moment-won-game = J’ai gagné { $score } au Selus !
moment-beat = J’ai gagné { $score } contre { $name } au Selus !
moment-reply = Répondre
moment-reply-text = { $tries ->
    [1] J’ai trouvé au premier essai !
   *[other] J’ai trouvé en { $tries } essais !
}
tagline-short = Le mancala à trois rangées
send-picture = Envoyer l’image
make-clip = Faire un clip
making-clip = Tournage…
clip-ready = Le clip est prêt.
send-clip = Envoyer le clip
no-clip = Impossible de faire le clip. Réessaie, ou envoie l’image.
show-names = Afficher nos noms
moment-task = { $kind ->
    [relay] Joue un trou lumineux : ses graines sont semées une à une. Si la dernière en rejoint d’autres, elles forment la poignée suivante. Quel trou donne { $size } poignées ?
   *[gain] Joue un trou lumineux : ses graines sont semées une à une. Si la dernière tombe dans un panier du camp sombre, tu prends des graines et tu rejoues. Gagnes-en { $size }.
}
moment-missed = { $kind ->
    [relay] { $size ->
        [one] Ça ne fait que { $size } poignée.
       *[other] Ça fait { $size } poignées.
    }
   *[gain] Ça rapporte { $size }, et ton tour est fini.
}
moment-found = Trouvé ! Essaie donc une vraie partie.
moment-shown = C’était ce coup-là. Essaie donc une vraie partie.
learn-to-play = Apprendre à jouer
play-a-game = Faire une partie

## A match of conquest

round = Manche { $round }
match-standing = Manche { $round } · { $rounds }
round-won = { $who ->
    [you] Tu gagnes
   *[other] { $name } gagne
} la manche { $round }, { $score }.
round-drawn = Manche { $round } : égalité, { $score }.
spoils = Avec { $seeds } graines, { $who ->
    [you] tu remplis
   *[other] { $name } remplit
} { $fill ->
    [nearly] presque { $pits }
   *[wholly] { $pits }
} trous : { $taken } de plus.
spoils-none = Aucun trou ne change de camp.
round-begins = { $who ->
    [you] Tu as
   *[other] { $name } a
} { $pits ->
    [one] { $pits } trou
   *[other] { $pits } trous
} pour cette manche.
next-round = Manche suivante
count-rounds = Manches gagnées
match-over = Match terminé, { $rounds } en manches. { $verdict }
match-result = Match : { $verdict }
match-landless = { $who ->
    [you] Tu n’as
   *[other] { $name } n’a
} pas de quoi remplir un trou.
match-by-seeds = Égalité aux manches : le total des graines décide, { $seeds }.

## The journey

journey = Voyage
journey-about = De la mer Rouge à Adoua et Aksoum, par les hautes terres.
journey-complete = Tu as gagné toutes les médailles du voyage.
map = Carte
go-on = La suite
next-stop = Étape suivante
more-medals = Une médaille à gagner
stop-not-reached = Étape à venir
stop-ahead = Ta route n’est pas encore arrivée ici.
stop-goals = Médailles
region-red-sea = La mer Rouge
region-coast = Massaoua
region-highlands = Hautes terres
region-adowa = Adoua
region-aksum = Aksoum

stop-reef = Le récif
stop-lighthouse = Le phare
stop-pearl-beds = Les bancs perliers
stop-mangroves = La mangrove
stop-dhow = Le boutre
stop-sandbar = Le banc de sable
stop-harbour = Le port
stop-boatyard = Le chantier
stop-salt-pans = Les salines
stop-shore = Le rivage
stop-causeway = La digue
stop-old-town = Vieille ville
stop-caravan-yard = Le caravansérail
stop-wells = Les puits
stop-escarpment = L’escarpement
stop-terraces = Les terrasses
stop-sycamore = Le sycomore
stop-threshing-floor = L’aire de battage
stop-high-pasture = Les hauts pâturages
stop-highland-market = Le marché d’en haut
stop-peaks = Au pied des pics
stop-looms = Les tisserands
stop-ford = Le gué
stop-kiln = Le four à poterie
stop-market-day = Jour de marché
stop-teff-fields = Les champs de teff
stop-quarry = La carrière
stop-reservoir = Le réservoir
stop-granary = Le silo
stop-stelae = Les stèles
stop-foothills = Les contreforts
stop-spring = La source
stop-ridge = La crête
stop-fig-tree = Le vieux figuier

a-lesson = Une leçon
a-puzzle = Une énigme
a-puzzle-about = Un plateau, un but, et un seul moyen de l’atteindre.
teach-capture-first = Prends d’abord, puis crée un panier avec ton coup en plus.
teach-set-up-weg = Amène un trou à trois, et fais-en un panier au tour suivant.
teach-spoil-three = Ton rival peut changer un 3 en panier. Dépose une graine dedans, et sème plus loin.
teach-guard-weg = Ton panier est en danger. Empêche la prise avant de récolter.
teach-order-captures = Soigne l’ordre : une prise peut préparer la suivante.
teach-carry-past-toll = Chaque poignée paie un péage au panier adverse. Groupe tes graines, et passe une seule fois.
teach-set-up-capture = Compte jusqu’au panier, et prépare une prise pour le tour suivant.
teach-leave-no-three = Ne laisse aucun trois dont l’adversaire puisse faire un panier.
teach-safe-weg = Crée ton panier dans le camp sombre, où il est à l’abri.
teach-wait = Le grand coup peut attendre. Laisse d’abord jouer l’adversaire.

medals-of = Médailles : { $medals }/{ $all }
medals-earned = Médailles gagnées : { $medals }.
medal-held = { $name }. Médaille gagnée.
medal-open = { $name }. Médaille encore à gagner.
medal-won = Gagne
medal-unhelped = Gagne sans indice, coup annulé ni conseil
figures = Statistiques
shelf-medals = Médailles
shelf-streak = Jours de suite
shelf-relay = Relais record
shelf-chain = Chaîne de prises
medal-learned = Va jusqu’au bout
medal-solved = Résous-la
medal-flawless = Sans erreur ni indice
feat-seeds = Finis avec au moins { $seeds } graines
feat-progress = Pour l’or : { $feat ->
    [margin] { $count } graines
    [relay] { $count } poignées en un relais
    [chain] { $count } prises en un tour
    [wegs] { $count } paniers créés
    [captured] { $count } graines prises
   *[unrobbed] ne subis aucune prise
}
feat-relay = Gagne avec un relais de { $laps } poignées
feat-chain = Gagne avec { $captures } prises en un tour
feat-wegs = Gagne en créant { $wegs ->
    [1] un panier
   *[other] { $wegs } paniers
}
feat-captured = Gagne en prenant { $seeds } graines
feat-unrobbed = Gagne sans subir de prise
goal-missed = Pas tout à fait assez. { $goal }.

get-help = De l’aide
help-gentler = Demander une partie facile
    .text = Gagner ne donne alors que la première médaille.
gentler-game = Partie facile, pour une médaille
help-hints = Un indice montre le meilleur coup trouvé. Une victoire avec indices donne aussi une médaille.
walk-on = Avancer
    .text = Cette étape reste ouverte.

prizes = Plateaux et graines
prize-earned = Un cadeau pour toi
prize-new = Nouveau
boards = Plateaux
seeds = Graines
price-medals = { $medals } médailles
price-stop = Gagne ici : { $stop }
prize-here = Cadeau si tu gagnes : { $prize }
use-prize = Utiliser
board-wood = Deux bois
board-driftwood = Bois flotté et nacre
board-clay = Argile rouge et noire
board-stone = Granit et or
seeds-nickernuts = Bonducs
seeds-cowries = Cauris
seeds-coffee = Grains de café
seeds-beads = Verroterie

## The home screen, the day's puzzle and the record

with-friend = Entre amis
friend-ways = Ici ou à distance
daily = Récolte du jour
daily-new = Nouvelle
daily-done = Faite
streak = { $days ->
    [0] Aucune série
    [one] { $days } jour
   *[other] { $days } jours de suite
}
share-result = Partager
haul-title = Récolte n° { $number }
haul-task = Peux-tu gagner { $best } graines en un tour ? Chaque prise te fait rejouer.
haul-goal = Gagne { $best } graines en un tour.
haul-try = Essai { $number } sur { $tries }
haul-late = { $subtitle } · jour passé
haul-tried = { $gain } sur { $best }. { $left ->
    [1] Il reste un essai.
   *[other] Il reste deux essais.
}
next-try = Réessayer
haul-over = Tu as gagné { $gain } sur { $best }.
haul-result = Résultat
haul-found = { $tries ->
    [1] Le maximum, dès le premier essai !
   *[other] Le maximum !
}
haul-missed = sur { $best } possibles
haul-spoken-try = Un essai : { $gain } sur { $best }
haul-watch = Voir les { $best }
haul-best-turn = Le meilleur tour
haul-watched = Voilà comment en gagner { $best }.
haul-next = La prochaine dans { $hours ->
    [0] {""}
   *[other] { $hours } h{" "}
}{ $minutes } min
haul-play-today = Récolte du jour
haul-past = Jours passés
haul-past-note = Le lundi est le plus facile, le dimanche le plus dur. Les jours passés sont hors de ta série.
haul-of-day = n° { $number } · { $day ->
    [0] lundi
    [1] mardi
    [2] mercredi
    [3] jeudi
    [4] vendredi
    [5] samedi
   *[6] dimanche
}
weekday-short = { $day ->
    [0] lu
    [1] ma
    [2] me
    [3] je
    [4] ve
    [5] sa
   *[6] di
}
haul-shared = Selus, récolte du jour n° { $number }
haul-not-yet = Récolte n° { $number } : dès le { $date }.

record = Ton palmarès
record-empty = Termine une partie contre l’ordinateur, et ton palmarès commencera ici.
record-working = Analyse de tes parties…
record-accuracy = Ta précision sur { $games ->
    [one] { $games } partie
   *[other] tes { $games } dernières parties
} : la part de tes coups qui étaient les meilleurs, ou presque.
spoken-accuracies = De la plus ancienne partie à la plus récente : { $each }.
longest-relay = Plus long relais : { $size ->
    [one] { $size } poignée
   *[other] { $size } poignées
}
longest-chain = Plus longue chaîne : { $size ->
    [one] { $size } prise
   *[other] { $size } prises
}

## Settings

language = Langue
system-language = Celle de l’appareil
translation-model-made = Traduit par un modèle d’IA
translation-draft = Brouillon d’un modèle d’IA
language-not-fetched = Impossible de charger cette langue. Vérifie ta connexion et réessaie.
translation-shown = Cette traduction s’affiche jusqu’à la fermeture du jeu. Messages restés en anglais : { $missing }.
translation-broken = Cette traduction est illisible à partir de la ligne { $line }.
coach-switch = Coach : signaler les menaces et les coups coûteux
rivals-talk = Les rivaux parlent
speed = Vitesse
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
reduced-motion = Moins d’animations
foresight = Aperçu
foresight-whole = Coup entier
foresight-lap = Première poignée
foresight-off = Aucun
sound = Volume
volume = Volume { $volume }
mute = Muet
music = Musique
sound-off = Son coupé
sound-on = Son activé
only-move = Mon seul coup se joue tout seul
one-tap = Jouer d’un toucher, sans aperçu
coordinates = Nommer chaque trou
vibration = Vibrations
keys-note = Clavier : Tab et flèches pour naviguer, Entrée pour choisir, Échap pour revenir. U annuler, Y rétablir, H indice, R revoir, M muet.

## Past games, sharing and setting up

results = { $won ->
    [one] { $won } victoire
   *[other] { $won } victoires
}{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } avec aide)
}, { $drawn ->
    [one] { $drawn } égalité
   *[other] { $drawn } égalités
}, { $lost ->
    [one] { $lost } défaite
   *[other] { $lost } défaites
}
no-games = Aucune partie enregistrée. Les tiennes s’afficheront ici.
newer = Récent
older = Ancien
finished = terminée
unfinished = en cours, { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
resigned-by = abandon : { $name }
game-leaving = tu quittes…
game-unsaved = non enregistrée
game-set-up = depuis une position
game-opened = importée
game-helped = avec aide
game-repeat = autre fin
game-first = partie 1 sur 2
game-second = partie 2 sur 2
game-series = les 2 parties { $score }
game-match = conquête
delete-game = Supprimer { $game }
restore-game = Restaurer { $game }
deleted = Supprimée
game-not-over = La partie n’est pas finie
delete-running = { $name } joue encore cette partie. Si tu abandonnes, { $name } gagne, et tu pourras la supprimer.
delete-invite = Ton ami peut encore rejoindre cette partie, et t’y attendrait.
delete-unanswered = { $name } n’a pas encore reçu ton abandon, ton dernier coup ou ton offre de revanche, ou n’y a pas répondu. Si tu supprimes la partie, tu perds ta place pour de bon.
delete-anyway = Oui, supprimer
keep-game = La garder
storage = Stockage
storage-kept = Tes parties, résultats et progrès ne sont gardés que sur cet appareil.
storage-at-risk = Tes parties, résultats et progrès sont gardés dans ce navigateur, qui peut les effacer : Safari le fait après une semaine sans visite. Une sauvegarde les met à l’abri.
keep-saves = Garde tes progrès
keep-saves-why = Tes parties sont gardées ici, mais un navigateur peut les effacer. Safari le fait après une semaine sans visite.
keep-saves-install = Installer Selus évite cela.
keep-saves-home-screen = Sur ton écran d’accueil, elles sont à l’abri.
    1. Fais une sauvegarde.
    2. Dans le navigateur, touche Partager, puis Sur l’écran d’accueil.
    3. Dans l’app, ouvre la sauvegarde dans Plus, Historique, Stockage.
keep-saves-backup = Un fichier de sauvegarde les restaure.
install = Installer
export = Sauvegarder
import = Restaurer
backup-note = Un seul fichier contient tout. Ouvert sur n’importe quel appareil, il s’ajoute à ce qui s’y trouve.
backup-seats = Garde-le pour toi : qui a ce fichier peut jouer à ta place dans tes parties en direct.
delete-finished = Supprimer les terminées
restore = Les récupérer
finished-note = Parties terminées : { $games }. Les supprimer n’efface pas tes résultats.
deleted-note = Parties supprimées : { $games }. Tes résultats restent.
open-note = Ouvre une notation, un lien, une position.
copy-link = Copier lien
copy-record = Copier notation
copy-position = Copier position
save-file = Enregistrer
open-file = Ouvrir…
paste = Coller
tool-seeds = Graines
tool-wegs = Paniers
tool-pits = Trous
to-move = À { $name } de jouer
values = Valeurs
editor-pick-source = Choisis un trou ou un grenier où puiser des graines.
editor-pick-target = Touche un autre trou ou grenier pour y déplacer une graine, ou le lumineux pour arrêter.
editor-wegs = Touche un trou pour en faire un panier de Sud, puis de Nord, puis un trou ordinaire.
editor-pits = Touche un trou pour le donner à l’autre camp, comme après une manche de conquête.
editor-first-pit = Chaque camp garde toujours ce trou. Touches-en un autre.
editor-values = L’écart final de chaque coup pour { $name }. En or, le meilleur ; un ? marque une estimation.
editor-over = Plus aucun coup sur ce plateau.
editor-passes = { $name } ne peut pas jouer, et passera.
editor-reset = Plateau de départ
editor-clear = Vider le plateau
editor-last = Dernier plateau composé
editor-no-opening = Seul le plateau de départ a une ouverture.

## Puzzles

puzzles-note = Dans chacune, un seul coup gagne. Trouve-le, et joue jusqu’au bout.
puzzle-caption = { $kind } · { $number }
puzzles-short = Jusqu’à trois coups
puzzles-long = Jouées jusqu’au bout
kind-safe-weg = Un panier à l’abri
kind-relay = Le long relais
kind-take = Prises en chaîne
kind-guard = En garde
kind-win = La finale
goal-safe-weg = Crée le panier qui est à l’abri des prises.
goal-relay = Trouve le relais de { $laps } poignées.
goal-take = Prends { $seeds } graines ce tour-ci.
goal-take-more = Prends-en encore { $seeds }.
goal-guard = Ton panier est en danger. Trouve le coup qui ne laisse rien à prendre à l’adversaire.
goal-win = Gagne la partie en { $moves ->
    [one] { $moves } coup.
   *[other] { $moves } coups au plus.
}
done-safe-weg = Ce panier est dans l’autre camp, où il n’y a que toi pour prendre.
done-relay = { $laps } poignées en un seul coup.
done-take = { $seeds } graines en un tour.
done-guard = Aucun coup adverse ne finit dans ton panier.
flaw-no-weg = Ça n’a créé aucun panier.
flaw-own-half = Ce panier est dans ton camp, où l’adversaire peut prendre.
flaw-robbed = L’adversaire peut y faire une prise.
flaw-laps = Ça ne fait que { $laps ->
    [one] { $laps } poignée.
   *[other] { $laps } poignées.
}
flaw-takes = Comme ça, ce tour ne prend { $seeds ->
    [0] rien.
   *[other] que { seed-count }.
}
flaw-not-won = Comme ça, tu ne gagnes pas, quoi que tu fasses ensuite.
grade-capture = Une prise
grade-chain = Une chaîne de coups
grade-weg = Le bon panier
grade-quiet = Un coup calme
puzzle-task = À toi. Un seul coup gagne : trouve-le, et joue jusqu’au bout.
puzzle-on-track = Toujours gagnant.
puzzle-missed = Ça laisse filer la victoire.
puzzle-solved = Résolue !
try-again = Reprendre
restart = Refaire
puzzle-run = Marathon
all-puzzles = Les énigmes
run-caption = Énigme { $number }{ $best ->
    [0] {" "}· une erreur, et c’est fini
   *[other] {" "}· record : { $best }
}
run-solved = { $solved ->
    [1] Résolue !
   *[other] { $solved } de suite !
}
run-over = Terminé : { $solved ->
    [one] { $solved } résolue
   *[other] { $solved } résolues
}{ $best ->
    [0] {""}
   *[other] {" "}· record : { $best }
}
run-record = Nouveau record : { $solved ->
    [one] { $solved } résolue !
   *[other] { $solved } résolues !
}
run-practise = S’entraîner
run-again = Rejouer

## Lessons

step-heading = { $page }/{ $pages } · { $title }
lesson-wrong = Pas celui-là. { $outcome }. { $nudge }
lesson-lost = Ce coup fait perdre la partie. { $nudge }
strategy = Stratégie
traditions = Autres traditions, une minute chacune
selus-options = Options du Selus
lesson-any-nudge = Choisis un trou lumineux.
lesson-half = Ton camp
    .task = Le camp clair est à toi, et les graines suivent les flèches en zigzag. Choisis un de tes trous lumineux.
    .nudge = { lesson-any-nudge }
    .done = Voilà un coup : ramasse toutes les graines d’un trou, et déposes-en une dans chaque trou suivant. Le but : en gagner 28 sur 54.
lesson-sowing = Semer
    .task = Le chemin continue dans l’autre camp. Trouve le coup dont la dernière graine y arrive.
    .nudge = Compte un trou par graine.
    .done = Oui. C’est la dernière graine qui décide : dans un trou vide, elle met fin à ton tour.
lesson-relay = Le relais
    .task = Si la dernière graine en rejoint d’autres, tu ramasses tout et tu sèmes encore, sauf si ça fait quatre. Trouve le coup qui continue.
    .nudge = Vise un trou qui a des graines.
    .done = Trois poignées en un coup ! Il n’a pris fin qu’avec une dernière graine dans un trou vide.
lesson-weg = Créer un panier
    .task = Si ta dernière graine fait exactement quatre, le trou devient un weg : ton panier, dont les graines comptent pour toi. Crées-en un.
    .nudge = Vise le trou qui a trois graines.
    .done = Un panier perçoit un péage : toute graine qui y tombe y reste, et compte pour son propriétaire.
lesson-preview = L’aperçu
    .task = Inutile de compter : touche un trou une fois, ou survole-le, et un anneau montre où finit le coup. Trouve celui qui crée un panier.
    .nudge = Cherche l’anneau sur le trou qui a trois graines.
    .done = En jeu, tu peux voir l’aperçu de chaque coup avant de le jouer, autant que tu veux.
lesson-capture = Prendre
    .task = Finis dans un panier situé dans l’autre camp, et tu y prends deux graines. Fais une prise dans le panier.
    .nudge = La dernière graine doit tomber dans le panier.
    .done = Deux graines à toi pour de bon. Ça marche dans tout panier de ce camp-là, peu importe qui l’a créé.
lesson-bonus = Rejouer
    .task = Une prise te fait rejouer. Profites-en pour prendre encore.
    .nudge = { lesson-capture.nudge }
    .done = Ces chaînes font gagner des parties, surtout dans les paniers de l’adversaire.
lesson-own-half = Les paniers de ton camp
    .task = Dans ton propre camp, c’est différent. Finis un coup dans le panier qui s’y trouve.
    .nudge = Vise le panier de ton camp.
    .done = Tu n’as rien pris, mais l’adversaire peut prendre ici. Alors, quand tu as le choix, crée tes paniers dans l’autre camp.
lesson-pass = Passer
    .task = L’adversaire n’a qu’un panier, et rien à semer. Joue ton coup.
    .nudge = { lesson-any-nudge }
    .done = Qui ne peut pas jouer passe son tour : c’est donc encore à toi.
lesson-count = Le décompte
    .task = La partie finit quand toutes les graines en jeu sont dans des paniers. Sème la dernière.
    .nudge = { lesson-any-nudge }
    .done = Chacun compte ses prises et le contenu de ses paniers : tu gagnes 29–25.
lesson-opening = L’ouverture
    .task = Voici le début d’une partie. Le premier coup de chacun part d’un bout de sa rangée extérieure. Joue le tien.
    .nudge = { lesson-any-nudge }
    .done = Avec ces règles, le premier coup crée toujours un panier dans ton camp : surveille-le. Tu sais tout pour jouer !
lesson-safe = Un panier à l’abri
    .task = Tes deux coups créent un panier. Choisis celui qui sera à l’abri des prises.
    .nudge = L’adversaire prend dans ton camp, jamais dans le sien.
    .done = Dans l’autre camp, un panier est à l’abri : il n’y a que toi pour y prendre.
lesson-feed = Nourrir ses paniers
    .task = Toute graine que tu déposes dans tes paniers compte pour toi. Trouve le coup qui les nourrit le plus.
    .nudge = Nourris tes paniers tant que c’est à toi de semer ces graines.
    .done = Deux de plus pour toi. Laissées sur place, ces graines seraient devenues un panier adverse.
lesson-chain = Une chaîne
    .task = Chaque prise te fait rejouer, alors l’ordre compte. Fais trois prises de suite.
    .nudge = Commence par le trou le plus proche.
    .done = Six graines en un tour ! Le plus proche d’abord : ainsi, chaque coup laisse au suivant le compte exact.
lesson-guard = Défendre
    .task = L’adversaire menace de prendre deux fois dans ton panier marqué. Fais en sorte que son coup tourne court.
    .nudge = Son relais a besoin de la graine à l’entrée de ton camp.
    .done = Tu as déplacé la graine qu’il fallait à son relais : il a tourné court, sans rien prendre.
lesson-wait = Attendre
    .task = L’adversaire n’a plus qu’un coup, qui nourrit ton panier. Attends-le, sans envoyer de graine dans son camp.
    .nudge = Une graine dans son camp lui offre un autre coup.
    .done = Il lui a fallu jouer, et la graine est à toi. Les petits coups dans ton camp gagnent du temps.
lesson-last = Dernières graines
    .task = L’adversaire ne peut jouer que si tu lui envoies des graines. Garde les quatre dernières, et fais-en un panier.
    .nudge = Amène la graine isolée jusqu’aux trois autres.
    .done = Les quatre dernières graines te font gagner, 28–26.
lesson-either-half = Les deux camps
    .task = À Massaoua, on prend dans les paniers des deux camps. Finis un coup dans ton panier, dans ton propre camp.
    .nudge = { lesson-capture.nudge }
    .done = Deux graines, et tu rejoues, car c’est toi qui as créé ce panier.
lesson-no-bonus = Paniers adverses
    .task = Prends maintenant dans un panier créé par l’adversaire.
    .nudge = { lesson-capture.nudge }
    .done = Tu en prends deux, mais ton tour est fini. Ici, un panier vidé reste un panier.
lesson-eye = Les yeux
    .task = Chaque camp a un trou appelé son œil. Tu ne prends jamais dans le tien. Prends dans l’œil adverse.
    .nudge = Son œil est marqué, dans le camp sombre.
    .done = Une prise dans l’œil adverse te fait toujours rejouer. Voilà Massaoua !
lesson-far-weg = Paniers d’en face
    .task = Ici, un quatre ne devient un panier que dans l’autre camp. Dans le tien, on continue à semer. Crée un panier.
    .nudge = Vise le trois du camp sombre.
    .done = Tous tes paniers seront là-bas, et tous ceux de l’adversaire dans ton camp.
lesson-their-weg = Ceux de l’autre
    .task = Tu ne prends que dans les paniers créés par l’adversaire. Prends deux graines.
    .nudge = Son panier est dans ton camp.
    .done = Ici, personne ne rejoue : c’est à l’adversaire.
lesson-locked = Le premier trou
    .task = Ton premier trou pourrait prendre. Mais à Aksoum, il attend d’avoir quatre graines. Joue ton autre trou.
    .nudge = { lesson-any-nudge }
    .done = Avec moins de quatre, il ne se joue que si tu n’as pas d’autre coup.
lesson-unlocked = Enfin quatre
    .task = Ton premier trou a maintenant quatre graines. Joue-le pour prendre.
    .nudge = { lesson-capture.nudge }
    .done = Compte ce qui tombe dans le premier trou de chacun : la 4e graine le libère. Voilà Aksoum !
lesson-no-wegs = Sans paniers
    .task = Dans les hautes terres, on sème comme au Selus, mais sans paniers. Finis une poignée dans un trou à trois graines.
    .nudge = Vise le trou qui a trois graines.
    .done = Un quatre se ramasse et se sème, comme tout autre nombre.
lesson-column = Manger en face
    .task = Finis dans un de tes trous vides, et tu prends toutes les graines adverses alignées en face. Mange les six.
    .nudge = Vise ton trou vide qui leur fait face.
    .done = Six pour toi. La graine qui les a prises a ensuite été semée un trou plus loin.
lesson-feast = Un festin
    .task = La graine qui prend continue, et peut prendre encore. Trouve le coup qui mange quatre fois.
    .nudge = Pars du tout début de la file de trous vides.
    .done = Huit graines avec une seule ! Ne laisse pas les tiennes face aux trous vides adverses.
lesson-bare-half = La fin
    .task = La partie finit quand un coup laisse l’un des camps vide. Termine-la maintenant.
    .nudge = Mange ses deux dernières graines.
    .done = Tu gagnes 31–23, avec les graines de ton camp. Une vraie partie débute par une course, qui se sème seule. Puis c’est à toi.
lesson-long = L’ouverture longue
    .task = Avec cette option, le premier coup ne crée pas de panier : il dure, il dure… Joue le tien.
    .nudge = { lesson-any-nudge }
    .done = Chaque quatre a été semé. Dès ton deuxième coup, les paniers se créent normalement.
lesson-race = La course
    .task = Avec cette option, les deux mains sèment à la fois, jusqu’à finir dans un trou vide. Puis on joue tour à tour : à toi.
    .nudge = { lesson-any-nudge }
    .done = La course laisse toujours ce plateau, et tu peux ouvrir de n’importe quel trou.
lesson-by-half = Paniers par camp
    .task = Avec cette option, un panier compte pour le camp où il est, peu importe qui l’a créé. Crées-en un qui compte pour toi.
    .nudge = Vise le trois de ton propre camp.
    .done = Il est à toi, mais l’adversaire peut y prendre. Choisis ces options dans Nouvelle partie.
lesson-spoils = Trous à gagner
    .task = Par tradition, une partie n’est qu’une manche. Gagne celle-ci, et vois ce que ça te rapporte.
    .nudge = { lesson-any-nudge }
    .done = Chacun remplit ses trous, à trois graines par trou. Tes 32 en remplissent dix et presque un autre : deux trous adverses sont à toi.
lesson-won-pits = Terres neuves
    .task = Tous les trous clairs sont à toi, comme le reste de ton camp. Sème depuis un trou que tu as gagné.
    .nudge = Il est dans la rangée du milieu, après ton ancien camp.
    .done = Qui perd une manche commence la suivante. Gagne deux manches, et le match est à toi.

## The rules pages

guide-board = Le plateau
guide-board-text = Le camp clair est à toi, le camp sombre à l’adversaire. Chacun a neuf trous, et un grenier à un bout. On sème sur un même chemin, en suivant les flèches. Qui finit avec la majorité des 54 graines gagne.
guide-sowing = Semer
guide-sowing-text = Ramasse toutes les graines d’un trou de ton camp, et déposes-en une dans chaque trou suivant. Si la dernière tombe dans un trou vide, ton tour est fini. Si elle en rejoint d’autres sans faire quatre, ramasse tout et sème une autre poignée.
guide-sowing-highlands = Ramasse toutes les graines d’un trou de ton camp, et déposes-en une dans chaque trou suivant. Si la dernière en rejoint d’autres, ramasse tout et sème une autre poignée. Si elle tombe dans un trou vide, elle peut prendre ; sans prise, ton tour est fini.
guide-eye = Le premier trou
guide-eye-text = Ton premier trou est celui par où le chemin entre dans ton camp. Tu ne peux le jouer que s’il a au moins quatre graines, ou si tu n’as pas d’autre coup.
guide-weg = Les wegs, ou paniers
guide-weg-either = Si ta dernière graine fait exactement quatre, dans l’un ou l’autre camp, le trou devient un weg, ton panier, et ton tour est fini. Un panier perçoit un péage : toute graine qui y tombe y reste, et compte pour toi.
guide-weg-adowa = Si ta dernière graine fait exactement quatre dans le camp adverse, le trou devient un weg, ton panier, et ton tour est fini. Dans ton camp, continue à semer. Toute graine qui tombe dans ton panier y reste, et compte pour toi.
guide-capture = Prendre
guide-capture-selus = Finis dans un panier du camp adverse, peu importe qui l’a créé : prends deux graines pour ton grenier, et rejoue. Un panier vidé redevient un trou ordinaire. Dans un panier de ton camp, ton tour s’arrête, c’est tout.
guide-capture-massawa = Finis dans un panier et prends deux graines. Rejoue si tu l’as créé, ou s’il est dans l’œil adverse. Tu ne prends rien dans un panier vide, ni dans celui de ton œil. Un panier vidé reste un panier.
guide-capture-adowa = Finis dans un panier créé par l’adversaire, et prends deux graines pour ton grenier. Tu ne prends rien dans tes paniers, ni dans un panier vide. Dans tous les cas, ton tour est fini. Un panier vidé reste un panier.
guide-capture-column = Si ta dernière graine tombe dans un trou vide de ton camp, prends toutes les graines adverses alignées en face. Si tu en as pris, cette graine est semée plus loin, et peut prendre encore. Personne ne rejoue.
guide-opening = L’ouverture
guide-opening-ends = Le premier coup de chacun part de l’un des deux bouts de sa rangée extérieure.
guide-opening-long = Le premier coup de chacun part d’un bout de sa rangée extérieure et ne crée pas de panier : un quatre se ramasse comme tout autre nombre.
guide-opening-race = Les deux joueurs partent ensemble, du trou où le chemin entre dans leur camp, et sèment en cadence sans créer de panier. Quand les deux mains ont fini dans un trou vide, on joue tour à tour, depuis n’importe quel trou.
guide-opening-regional = Le premier coup de chacun part du trou de son choix et ne crée pas de panier : un quatre se ramasse comme tout autre nombre.
guide-opening-aksum = Le premier coup de chacun part de n’importe quel trou jouable et ne crée pas de panier : un quatre se ramasse comme tout autre nombre.
guide-opening-highlands = Les deux joueurs partent ensemble, du trou où le chemin entre dans leur camp, et sèment en cadence sans rien prendre. Quand les deux mains ont fini dans un trou vide, on joue tour à tour, depuis n’importe quel trou.
guide-count = La fin
guide-count-maker = Qui ne peut pas jouer passe. La partie finit quand toutes les graines en jeu sont dans des paniers. Compte ton grenier et les graines des paniers que tu as créés ; à 27 partout, il y a égalité.
guide-count-half = Qui ne peut pas jouer passe. La partie finit quand toutes les graines en jeu sont dans des paniers. Compte ton grenier et les paniers de ton camp, peu importe qui les a créés ; à 27 partout, il y a égalité.
guide-count-highlands = La partie finit quand un coup laisse un camp vide. Compte ton grenier et les graines restées dans ton camp ; à 27 partout, il y a égalité.
guide-rare = Deux cas rares
guide-rare-text = Un coup s’arrête après 100 poignées. La partie finit si le plateau reste sans panier 50 coups de suite, ou sans panier avec moins de quatre graines ; chacun ajoute les graines de son camp. Les règles anciennes ne prévoient pas ces cas.
guide-rare-highlands = Un coup s’arrête après 100 poignées. La partie finit après 50 coups de suite sans prise ; chacun ajoute les graines de son camp. Les règles anciennes ne prévoient pas ces cas.
guide-conquest = La conquête est un match plus long : « En trois manches », dans Nouvelle partie. Après une manche, tes graines remplissent des trous, trois par trou ; deux suffisent au dernier. Tu les as à la manche suivante ; qui a perdu commence. Gagne deux manches sur trois, ou tous les trous. À égalité, le total des graines décide.
guide-origin = D’où vient ce jeu
guide-origin-text = C’est l’un des mancalas à trois rangées d’Érythrée et du nord de l’Éthiopie, joués sur des plateaux de bois ou dans des trous creusés au sol. On les appelle Selus et Gabata, et leurs règles changent d’une ville à l’autre.

## About the game

about = À propos du jeu
about-harvest = Après la moisson
    .text = Dans les hautes terres d’Érythrée, le sol servait le plus souvent de plateau. On y creusait les trous, et on jouait surtout une fois la récolte rentrée.
about-age = Quelque quatorze siècles
    .text = Des plateaux exhumés à Matara, en Érythrée, et à Yeha, en Éthiopie, sont datés du VIe ou du VIIe siècle. Celui de Matara a deux rangées : il ne dit donc pas l’âge du jeu à trois rangées.
about-bent = Chefs et villageois
    .text = En 1893, le voyageur Theodore Bent a vu chefs et villageois jouer à ce jeu, sur dix-huit trous de trois pions chacun : le plateau avec lequel tu commences ici.
about-family = Une grande famille
    .text = Richard Pankhurst a décrit 103 jeux de la région en 1971. Douze ont trois rangées, et les règles changent d’une ville à l’autre.
about-words = Les mots
    .text = Gebeta, ou gabata, désigne tout mancala en amharique et en tigrigna. Selus semble venir du guèze pour « trois ». Un weg (wegue) est le trou que nous montrons comme un panier. Un premier trou (ayemi) est un « œil », et abalala’e, le jeu des hautes terres, c’est « manger ».
about-doubts = Ce qui reste incertain
    .text = Nos règles sont de seconde main : le projet Ludii et Dagaz les tirent de Pankhurst, et divergent sur le chemin des hautes terres. Les limites de coups et de manches, et l’ordre de perte des trous, sont nos propres choix. Nous n’avons trouvé ni règles sous le nom de Lamé, ni jeu somali à trois rangées. Les images sont des évocations, pas les objets réels.

## Notices and errors

notice-damaged = { $files ->
    [1] Un fichier enregistré était endommagé. Il a été mis de côté tel quel, sous le nom { $name }.
   *[other] { $files } fichiers enregistrés étaient endommagés. Ils ont été mis de côté tels quels, sous des noms comme { $name }.
}
notice-newer = { $files ->
    [1] Un fichier enregistré vient d’une version plus récente de Selus. Il a été mis de côté tel quel, sous le nom { $name }.
   *[other] { $files } fichiers enregistrés viennent d’une version plus récente de Selus. Ils ont été mis de côté tels quels, sous des noms comme { $name }.
}
notice-cannot-save = Impossible d’enregistrer ici ({ $cause }). Tu peux continuer, et ce qui est déjà enregistré ne risque rien.
notice-full = Le stockage est plein : les nouveaux coups ne sont pas enregistrés. Pour faire de la place, supprime des parties dans Historique. Tu peux d’abord y faire une sauvegarde.
unsaved-full = Non enregistré : stockage plein. Supprime des parties.
unsaved = Rien n’est enregistré ici.
notice-followed = Cette partie a avancé dans une autre fenêtre.
notice-forked = Une autre fenêtre a joué cette partie autrement. Les deux sont gardées dans Historique.
notice-tags = Une partie garde { $limit } Kio de balises. Balises omises : { $tags }. Ses coups sont au complet.
notice-imported = Sauvegarde ouverte. Parties ajoutées : { $games }.
notice-part-imported = Sauvegarde ouverte, avec tous ses résultats et progrès. Parties ajoutées : { $games }. Parties plus anciennes qui ne tiennent pas ici : { $left_out }. Garde le fichier, il les contient toujours.
backup-damaged = Cette sauvegarde est endommagée ou incomplète. Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente de Selus. Rien n’a été modifié.
notice-failed = Ça n’a pas marché : { $cause }
notice-no-dialog = Impossible d’ouvrir le sélecteur de fichiers : il faut xdg-desktop-portal ou zenity. Tu peux copier-coller à la place.
fatal-start = Le jeu n’a pas pu démarrer : { $cause }
fatal-no-driver = Le jeu n’a trouvé aucun pilote graphique utilisable. Installe ou mets à jour le pilote de ta carte graphique, ou joue à Selus dans un navigateur.
fatal-graphics = L’affichage a cessé de fonctionner, et le jeu s’est fermé. Ta partie est conservée. Si cela se reproduit, mets à jour le pilote de ta carte graphique. Cause : { $cause }
fatal-crash = Un problème est survenu, et le jeu s’est fermé. Ta partie est conservée. Cause : { $cause }
notice-copied = Copié
notice-sent = Envoyé
notice-file-saved = Enregistré
notice-saved-with-link = Enregistré, et le lien est copié. Envoie-les ensemble.
notice-unreadable = Impossible d’ouvrir ceci.
at-line = Ligne { $line } :
at-word = « { $word } » :
bad-size = Cela dépasse 1 Mio, c’est trop pour une partie.
bad-encoding = Ce n’est pas du texte.
bad-no-game = Il n’y a pas de partie dedans. Copie d’abord un lien ou une notation.
bad-newer = Cela vient d’une version plus récente de Selus.
bad-version = Ce n’est pas une version du format ; écris 1 ou 2.
bad-tag = Une balise tient en entier sur une ligne, comme [South "Nom"].
bad-tag-name = Le nom de cette balise semble mal écrit.
bad-comment = Ce commentaire n’est jamais fermé.
bad-repeat = Ceci figure deux fois.
bad-tail = Du texte suit la fin de la partie ; ouvre une seule partie à la fois.
bad-move = Ce n’est pas un coup ; les trous vont de a1 à f3.
bad-illegal = Ce coup est interdit : { $cause ->
    [half] le trou est dans le camp adverse.
    [weg] le trou est un panier.
    [empty] le trou est vide.
    [end] un premier coup part d’un bout de la rangée extérieure.
    [low] il faut quatre graines au premier trou tant qu’il y a un autre coup.
   *[over] la partie est terminée.
}
bad-rules = Les règles possibles sont selus, massawa, adowa, aksum et abalalae.
bad-option = Les options sont opening=ends, long ou race, et wegs=maker ou half.
bad-no-options = Ces règles n’ont pas d’options.
bad-side = Écris South ou North.
bad-player = Un joueur est human, ou un niveau de 1 à 6.
bad-key = Les clés d’un lien sont v, rules, match, south, north, position et moves.
bad-value = Ce morceau du lien est endommagé. Copie l’adresse entière.
bad-cut-link = Le lien est coupé ; copie l’adresse entière.
bad-result = Les coups donnent un autre résultat. Indique leurs règles, comme [Rules "adowa"].
bad-count = Les coups donnent { $count }. Corrige le résultat, ou les règles.
bad-missing-moves = Les coups s’arrêtent avant la fin de la partie. Ajoute la suite, ou écris * comme résultat.
bad-round = Cette manche ne commence pas ici. Les manches précédentes ont trop de coups, ou pas assez.
bad-fields = Une position a 5 ou 6 champs, et non { $fields }.
bad-board = Le plateau doit avoir 3 rangées de 6 trous.
bad-cell = Un trou est un nombre, suivi de s ou n pour un panier.
bad-barns = Écris les greniers ainsi : 4-0.
bad-turn = Le camp qui doit jouer est s ou n.
bad-first-moves = Les premiers coups sont sn, s, n ou -.
bad-stall = Le nombre de coups sans effet va de 0 à 50, et vaut 0 tant qu’il y a un panier.
bad-total = Le total des graines est { $total }, et non 54.
bad-empty-weg = Le panier en { $pit } est vide, ce que seules les règles de Massaoua, d’Adoua et d’Aksoum permettent.
bad-territory = Les trous se répartissent comme 11-7, de 1-17 à 17-1.
bad-highlands = Le jeu des hautes terres n’a pas de paniers, et ses trous ne changent jamais de camp.
bad-match = Le seul match possible est conquest.
bad-match-start = Un match demande des règles avec paniers, et une première manche non terminée.

## A distant friend

your-friend = Ton ami
way-here = Ici
way-link = Par lien
way-live = Direct
here-about = Jouez tour à tour sur cet écran.
link-about = Envoyez-vous un lien après chaque tour.
live-about = Vois chaque coup en temps réel. Invite par lien, code ou code QR.
live-needs-server = Il faut l’adresse d’un serveur.
live-asking = Recherche du serveur…
live-offline = Le serveur est injoignable. Une partie par lien s’en passe.
live-no-server = Ce site ne propose pas de parties en direct. Une partie par lien marche partout.
play-by-link = Jouer par lien
friend-note = Personne n’a besoin de compte.
games-going-on = Tes parties
play-again = Rejouer
standing = { $lead ->
    [1] Tu as plus de victoires
    [0] Vous êtes à égalité
   *[other] Tu as moins de victoires
}
more-games = { $games } de plus
move-count = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
state-yours = À toi
state-theirs = Son tour
state-unsent = À envoyer
state-rematch = Revanche ?
state-rematch-asked = Revanche offerte
state-takeback = Coup repris ?
state-ended = Partie terminée
state-invited = Pas encore là
state-missing = Absente du serveur
state-leaving = Tu quittes…
game-by-link = par lien
game-live = direct
paste-link = Coller un lien
enter-code = Saisir un code
name = Nom
your-name = Ton nom
friends-name = Nom de ton ami
link-title = Partie par lien
live-title = En direct
welcome = Bienvenue sur Selus !
welcome-named = Bienvenue, { $name } !
invites-by-link = { $name } t’invite à une partie.
invites-live = { $name } t’invite à une partie en direct.
link-how = Après ton tour, tu renvoies un lien.
live-how = Chacun voit les coups de l’autre en temps réel.
new-to-selus = Première fois ?
quick-guide = Initiation
read-rules = Lire les règles
quick-guide-note = L’initiation est une courte partie d’entraînement. La vraie t’attendra à l’accueil.
quick-guide-live = L’initiation est une courte partie d’entraînement. Ton ami saura que tu reviens bientôt.
in-app-browser = Tu es dans le navigateur d’une autre app, et ta partie y restera. Pour jouer dans le tien, ouvres-y d’abord cette page.

## By link

turn-made = À { $name } de jouer.
friend-begins = { $name } commence.
send-move = Envoyer le coup
send-invite = Inviter
send-result = Envoyer le score
send-again = Renvoyer
sent-invite = Viens jouer au Selus avec moi ! On s’envoie un lien après chaque tour :
sent-turn = À toi dans notre partie de Selus :
sent-result = Notre partie de Selus est terminée. Regarde la fin :
sent-live = Viens jouer au Selus, je suis là :
sent-watch = Regarde notre partie de Selus :
sent-rematch = Encore une partie de Selus ? Je propose une revanche :
copy = Copier
link-awaited = { $name } répondra par un lien.
result-unsent = { $name } n’a pas encore vu la fin.
link-older = Ce lien est plus ancien que ta partie enregistrée. Voici où elle en est.
link-own = C’est le lien que tu as envoyé. C’est à ton ami de l’ouvrir.
both-resigned = Vous avez abandonné en même temps. Seul compte l’abandon de qui devait jouer.
link-at-odds = Ce lien ne correspond pas
link-rewrites-yours = Il réécrit ton coup { $number } : tu en as joué un autre.
link-rewrites = Il change la partie à partir du coup { $number }.
link-rewrites-note = Ta partie enregistrée est intacte. Ne choisis celle du lien que si vous êtes d’accord.
link-plays-for-you = Il contient un coup ou un abandon à ton nom qui n’a pas été fait ici.
link-plays-for-you-note = Ta partie enregistrée est intacte. Si tu as continué dans un autre navigateur ou sur un autre appareil, choisis celle du lien.
link-whose = Ta partie enregistrée est intacte. Pour continuer plutôt celle du lien, dis d’où il vient.
link-from-me = Je l’ai envoyé
link-for-me = Je l’ai reçu
keep-mine = La mienne
take-the-links = Celle du lien

## Live

server = Serveur
server-address = Adresse du serveur
server-about = Là où tourne selus-server, par exemple https://example.org
code = Code
code-about = Les huit lettres et chiffres de l’invitation de ton ami
find-game = Chercher
searching = Recherche de la partie { $code }…
search-offline = Le serveur est injoignable. Nouvel essai…
search-gone = Il n’y a pas de partie { $code }. Le code est peut-être mal saisi, ou la partie a expiré.
search-needs-server = Cette invitation n’indique pas son serveur. Ouvre le lien entier, ou saisis le serveur dans Entre amis.
live-refused = Le serveur a échoué. Réessaie plus tard. Pour son responsable : { $cause }
limit-new-games = Trop de parties ont été lancées depuis ton réseau. Réessaie plus tard.
limit-wrong-codes = Trop de codes erronés sont venus de ton réseau. Réessaie plus tard.
limit-watchers = Trop de monde regarde cette partie.
limit-all-games = Le serveur n’a plus de place pour une partie.
limit-connections = Le serveur est occupé. Nouvel essai…
live-making = Création en cours…
invite = Inviter
invite-title = Invite ton ami
invite-about = Ton ami peut scanner ceci, ouvrir ton lien ou saisir le code dans Entre amis.
invite-watchers = Inviter à regarder
watchers-about = Toute personne qui a le lien ou le code peut regarder.
send-link = Envoyer le lien
spoken-qr = Le lien sous forme de code QR
spoken-code = Code { $code }
continue-elsewhere = Continuer ailleurs
elsewhere-warning = Garde ceci pour toi.
elsewhere-about = Ouvre-le sur un autre de tes appareils. Qui a ce lien peut jouer à ta place.
withdraw = Retirer l’invitation
cancel = Annuler
invite-withdrawn = Cette invitation a été retirée.
join = Jouer
watch = Regarder
watching = Tu regardes
seat-free = Il reste une place.
free-seat = Place libre
seat-taken = Quelqu’un d’autre a pris la place. Tu peux regarder.
seat-unknown = Ce lien ne donne aucune place de joueur. Tu peux regarder.
my-game = C’est ma partie
seat-elsewhere = Les deux places sont occupées. Si l’une est à toi, elle est dans le navigateur où tu as rejoint la partie, peut-être celui d’une messagerie.
    1. Rouvres-y l’invitation.
    2. Dans son menu, touche « Continuer ailleurs », et copie le lien.
    3. Ouvre ce lien ici.
friend-awaited = En attendant que ton ami arrive…
friend-joined = { $name } est là.
withdrawn-too-late = { $name } a accepté avant le retrait de ton invitation. La partie est lancée.
friend-waits = { $name } t’attend, à l’accueil.
friend-away = { $name } n’est pas là.
friend-left = { $name } n’est plus là depuis au moins { $days } jours.
claim-later = { $away } Après { $days } jours, tu peux réclamer le gain.
nudge = Relancer
claim = Réclamer le gain
game-claimed = Gain réclamé après { $days } jours sans coup joué.
never-mind = Tant pis
notify-join = Me prévenir de son arrivée
notify-turn = Me signaler mon tour
notify-about = Cet appareil peut te prévenir quand c’est ton tour, même une fois Selus fermé.
notify-days = Si tu t’absentes { $days } jours, ton ami peut réclamer le gain.
live-games = Jeu en direct
notify-me = Me prévenir
notify-blocked = Ton navigateur bloque les notifications de ce site. Autorise-les dans ses réglages.
notify-failed = Impossible d’activer les notifications : { $cause }
notify-home-screen = Un iPhone ou un iPad ne te prévient que si Selus est sur son écran d’accueil.
notify-home-screen-steps = 1. Copie ta partie. Garde ce lien pour toi.
    2. Dans le navigateur, touche Partager, puis Sur l’écran d’accueil.
    3. Dans la nouvelle app, touche Entre amis, puis Coller un lien.
copy-my-game = Copier ma partie
spoken-online = { $name } est en ligne
spoken-away = { $name } n’est pas là
reconnecting = Reconnexion…
reconnecting-move = Reconnexion… Ton coup est conservé.
reconnecting-join = Reconnexion… Tu rejoindras la partie dès que le serveur répondra.
reconnecting-resignation = Reconnexion… Ton abandon sera envoyé.
reconnecting-withdrawal = Reconnexion… Ton invitation sera retirée.
server-unreachable = { $server } ne répond pas. Nouvel essai…
network-unknown-host = Son nom est introuvable, ou tu es hors ligne.
network-certificate = Son certificat n’est pas reconnu.
network-not-tls = Il n’a pas de HTTPS : essaie http:// devant son adresse.
network-proxy = Ton proxy ne laisse pas passer la connexion.
network-redirect = Il a changé d’adresse.
game-gone = Le serveur n’a pas cette partie pour l’instant. Selus continue de chercher.
game-closed = Cette partie ne peut plus être jouée d’ici.
move-too-late = La partie avait changé : ton coup n’a pas été joué.
server-went-back = Le serveur est revenu à un moment antérieur de cette partie.
server-not-fresh = Ce serveur n’a pas de plateaux inédits : la partie débute sur le classique.
take-back = Reprendre
takeback-asked = { $name } demande à reprendre { $moves ->
    [one] son dernier coup.
   *[other] les { $moves } derniers coups.
}
takeback-awaited = Tu as demandé à reprendre ton coup…
takeback-declined = { $name } préfère continuer.
taken-back = Coup repris
allow = Accepter
decline = Non, merci
another-friend = Changer d’adversaire
rematch-asked = { $name } veut une revanche.
friend-awaited-again = On attend { $name }
rematch-awaited = Tu as demandé une revanche…
rematch-declined = { $name } s’arrête là pour l’instant.
latest-game = Dernière partie
games-won = Victoires : { $score }
say = Tchat
spoken-phrase = { $name } : { $phrase }
say-hello = Salut !
say-good-luck = Bon jeu !
say-nice-move = Joli coup !
say-oops = Oups !
say-back-soon = Je reviens
say-good-game = Belle partie !
say-thanks = Merci !

## The web page, while the game loads or after it has failed. These take no variables.

page-loading = Chargement
page-again = Réessayer
page-copy = Copie ceci :
page-paste = Colle une notation, un lien ou une position :
page-webgl = Ce navigateur n’a pas WebGL2, dont le jeu a besoin. Active l’accélération matérielle, ou utilise un autre navigateur.
page-download = Impossible de télécharger le jeu. Vérifie ta connexion.
page-old-browser = Le jeu n’a pas pu démarrer. Ce navigateur est peut-être trop ancien.
page-graphics = Le navigateur a coupé l’affichage du jeu. Ta partie est conservée.
page-worker = L’ordinateur a cessé de jouer. Ta partie est conservée.
page-crash = Un problème est survenu. Ta partie est conservée.

## What the server writes: an invite’s preview in a chat, and notifications

preview-invite = { $name } t’invite à jouer au Selus
preview-live-game = Une partie de Selus en direct
preview-about = Le mancala à trois rangées de la Corne de l’Afrique. Joue dans ton navigateur, sans inscription.
news-joined = A rejoint ta partie.
news-your-turn = C’est ton tour.
news-takeback = Demande à reprendre un coup.
news-ended = La partie est terminée. Regarde la fin !
news-rematch = Veut une revanche.
news-rematch-begun = La revanche a commencé.
