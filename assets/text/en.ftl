# The game's text in English, which stands in for any message that another language lacks.
# docs/translating.md has the glossary, and tells how to mend or add a language.
# $who is "you" for the one person who plays at this screen, and "other" for anyone else.

## The language

# The file is named after this code.
language-code = en
language-name = English
# This is "checked" once a speaker has read the file, and "model-made" or "draft" until then.
language-status = checked
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
sentence = { $text }.
percent = { $share }%

## Title and buttons

selus = Selus
tagline = The three-row mancala of the Horn of Africa
play = Play
continue = Continue
new-game = New game
lessons = Lessons
puzzles = Puzzles
rules = Rules
past-games = Past games
settings = Settings
menu = Menu
close = Close
undo = Undo
redo = Redo
hint = Hint
replay = Replay
finish = Finish now
result = Scoring
review = Review
moves = Moves
set-up = Set up a board
resign = Resign
play-on = Play on
title-screen = Home
back = Back
next = Next
again = Again
done = Done
more = More
start = Start
show-me = Show me
skip = Skip
tools = Tools
resign-game = { $who ->
    [you] Give up this game?
   *[other] Does { $loser } give up this game?
} { $winner } will win it.
resign-match = { $who ->
    [you] Give up the whole match,
   *[other] Does { $loser } give up the whole match,
} with all its rounds? { $winner } will win it.

## Players and rule sets

you = You
opponent = Opponent
south = South
north = North
player-number = Player { $number }
computer = Computer
friend = A friend
unbeatable-now = You cannot win this game: the { $order ->
    [first] first
   *[second] second
} player wins by force, and the Oracle knows how.
unbeatable-sometimes = The Oracle cannot be beaten when she moves { $order ->
    [first] first
   *[second] second
}. On the other side she can, by perfect play.
order = You move
order-first = First
order-second = Second
order-lot = At random
more-options = More options
order-chosen = You move { $order }
one-game = One game
two-games = Two games
length = Length
board = Board
board-usual = Usual
board-fresh = Scattered
board-usual-about = Every pit starts with the same number of seeds.
board-fresh-about = A fresh board every game, with the seeds scattered fairly.
board-not-fetched = The board could not be fetched. Check your connection, and try again.
board-fetching = Fetching the board…
fresh-board = Fresh board
rematch-fresh = New board
fresh-start = A fresh board: each side starts with a basket
head-start = Head start
head-start-for = For { $name }
head-start-has = { $name } starts with { $seeds } more
head-start-mine = For me
head-start-friends = For my friend
head-start-about = A fresh board, with { seed-count } already won. { $seeds ->
    [4] For a slightly weaker player.
    [8] For a clearly weaker player.
   *[other] For a much weaker player.
}
head-start-yours = You start with { seed-count }
head-start-theirs = They start with { seed-count }
conquest = Conquest
best-of-three = Best of three
series-about = You swap sides for the second game, and add up the seeds.
highland-series-about = Who moves first has a large edge here, so two games, with sides swapped, are fairer.
conquest-about = A conquest: each round’s winner takes pits from the loser.
players = Players
name-of = { $side }’s name
face-to-face = We sit face to face
series-first = { $rules } · game 1 of 2
series-second = { $rules } · game 2 of 2, after { $score }
rules-in-force = Rules: { $rules }
massawa-in-full = Selus of Massawa
adowa-in-full = Gabata of Adowa
aksum-in-full = Gabata of Aksum
highlands-in-full = Gabata of the highlands
with-long-opening = long opening
with-race = racing start
with-wegs-by-half = baskets by half
selus-about = Capture from any basket on the other half, and move again.
massawa-about = Capture on either half; your own baskets give another move.
adowa-about = Make baskets only on the other half, and capture only from your opponent’s.
aksum-about = As in Adowa, but one pit of yours waits until it holds four.
highlands-about = The Gabata of most books: no baskets, and you capture across the board.
source-ours = This game’s own telling of the rules
source-ludii = After Pankhurst (1971), as told by Ludii
source-both = After Pankhurst (1971), as told by Ludii and Dagaz
places = Where shall we play?
places-weg = Each place has its own rules for wegs, the baskets. If the game is new to you, begin with Selus.
change = Change
learn = Learn
learn-place = Learn { $place }
opening = Opening
opening-ends = From an end
opening-long = Long
opening-race = Race
opening-ends-about = Each first move starts at an end of your outer row.
opening-long-about = As in the recorded traditions, a first move makes no basket, so its relay runs long.
opening-race-about = The traditional start: both hands sow at once, and then the turns begin.
wegs-count = Baskets count for
wegs-maker = Their maker
wegs-half = The half they lie on

## The rivals, from the weakest up

# A boast or a wince follows a turn that has gained six seeds or more. Each line must fit a phone’s width.
guide = Guide
    .style = He plays gently, so that you can learn.
    .greeting = Sit, traveller. Let us sow.
    .boast = See how the seeds add up?
    .wince = Oh! You learn fast.
    .won = One more, and you will have it.
    .lost = You need a guide no longer.
innkeeper = Innkeeper
    .style = She keeps every game close, to keep her guests.
    .greeting = Coffee first, then a close game!
    .boast = That one is on your bill!
    .wince = Ai! There goes my profit.
    .won = Stay for another cup?
    .lost = Well won! The coffee is free.
runner = Runner
    .style = He plays fast, and loses track of relays.
    .greeting = Quick, I have a letter to deliver!
    .boast = Too fast for you!
    .wince = Wait, where did they all go?
    .won = I won! I must tell everyone!
    .lost = I was in a hurry, that’s all.
weaver = Weaver
    .style = She loves a long relay, to and fro across the board.
    .greeting = Can you follow my thread?
    .boast = Over, under, and all mine!
    .wince = Oh, what a tangle!
    .won = A fine pattern, don’t you think?
    .lost = You have unpicked me.
sower = Sower
    .style = She takes what is in plain sight.
    .greeting = Let’s see what grows.
    .boast = What a harvest!
    .wince = The birds have had my seeds!
    .won = A good year for me.
    .lost = You reap what I sow.
potter = Potter
    .style = She makes baskets, and fills them like jars.
    .greeting = I like my baskets full.
    .boast = Full to the brim!
    .wince = Careful! That cracked.
    .won = Fired and finished.
    .lost = Back to the wheel for me.
herder = Herder
    .style = He watches for your reply.
    .greeting = I never lose one of my flock.
    .boast = Come along, all of you!
    .wince = Hey! Those were mine!
    .won = All counted, all home.
    .lost = You have led them all away.
mason = Mason
    .style = He builds with care, and leaves you little to capture.
    .greeting = Find a gap in my wall.
    .boast = Solid work, that.
    .wince = Ouch! Right on my thumb.
    .won = My wall stands.
    .lost = So there was a gap.
trader = Trader
    .style = He plans a few moves ahead.
    .greeting = Everything has its price, friend.
    .boast = A bargain, for me!
    .wince = That will cost me dearly.
    .won = A pleasure doing business.
    .lost = You drive a hard bargain.
farmer = Farmer
    .style = He never passes up a capture.
    .greeting = What is ripe, I reap.
    .boast = Into the sack they go!
    .wince = Worse than hail.
    .won = The harvest is in.
    .lost = A lean year. Well played.
judge = Judge
    .style = She counts far, and seldom slips.
    .greeting = Make your case.
    .boast = I find in my own favour.
    .wince = Hm. A strong argument.
    .won = The case is closed.
    .lost = I find for you. Well argued.
oracle = Oracle
    .style = She works the game out, and hardly ever lets a win go.
    .greeting = There is one way. Will you find it?
    .boast = As it was written.
    .wince = Ah. So you see it too.
    .won = I saw it from the first seed.
    .lost = You have found the one way.
rival-drawn = Seed for seed. Shall we go again?
rival-rated = { $name } · rating { $rating }
rating = Rating { $rating }
your-rating = Your rating: { $rating }
rating-about = Win without help, and it rises.
rating-helped = unchanged, as you had help
next-rival = Next rival
play-rival = Play { $name }
spoken-rival = { $name }, { $state ->
    [beaten] beaten
    [next] your next rival
   *[unbeaten] not beaten yet
}

## The board in words

tally = captured { $barn } + in baskets { $wegs }
tally-left = captured { $barn } + left { $leftover }
mark-better = Better
mark-played = Played
mark-eye = Eye
mark-first-pit = First pit
mark-barn = Barn
mark-what-if = What would follow
tap-again = Tap again
play-this = Play this
spoken-plate = { $name }: { $total } ({ $sum })
spoken-plate-hidden = { $name }: too close to call
spoken-plate-gain = Gained: { $total } of { $goal }
spoken-pit = { $pit }, { $seeds ->
    [0] empty
    [one] 1 seed
   *[other] { $seeds } seeds
}
spoken-barn = { $name }’s barn, { $seeds ->
    [one] 1 seed
   *[other] { $seeds } seeds
}
spoken-half = { $who ->
    [you] your half
   *[other] { $name }’s half
}
spoken-weg = { $who ->
    [you] basket made by you
   *[other] basket made by { $name }
}
spoken-threat = under threat
spoken-threat-mark = Threat at { $pit }, from { $from }: { $threat }
threat-brief = { $name } could { $seeds ->
    [0] make a basket here
   *[other] capture { $seeds } like this
}
tap-threat = Careful: { $name } can { $seeds ->
    [0] turn a marked 3 into a basket
   *[other] capture from the marked basket
}
threat-follows = Then { $name } could capture { $seeds } where marked
last-turn = From their move:
this-turn = This turn:
no-choice = No choice: your move plays itself
no-choice-past = You had no choice, so your move played itself
open-from-an-end = A game opens from an end: choose a glowing pit.
capture-gain = Capture { $gain }
relay-count = { $lap } handfuls
callout-relay = { $laps } handfuls!{ $seeds ->
    [0] {""}
   *[other] {" "}+{ $seeds }
}
callout-chain = { $captures ->
    [1] Capture!
    [2] Double capture!
    [3] Triple capture!
   *[other] { $captures } captures in a row!
}
callout-weg = Weg! A new basket
callout-cleared = Basket emptied
callout-you-win = You win!
callout-won = { $goal } is reached!
too-close = Neck and neck! Scores hidden till the count
last-seeds = Neck and neck! The last seeds play out
not-over = { $who ->
    [you] { $goal }, but not safe yet: seeds can be captured
   *[other] { $name } has { $goal }, but seeds can be captured
}
outcome-brief = { $outcome ->
    [relay] Lands on seeds, and sows on. The rest is not shown
    [weg] Makes four: a new basket
    [bonus] Capture, and move again
    [reclaim] Your own basket: +1, and move again
    [capture] Capture
    [half] Ends on your half: no capture
    [first] Ends in your eye: no capture
    [own] Ends in your basket: no capture
    [hollow] Ends in an empty basket
    [limit] Stops after 100 handfuls
    [emptied] Ends in a pit that is empty by then
   *[empty] Ends in an empty pit
}
relay-outcome = { $laps } handfuls · { $outcome }
reaches-goal = This reaches { $goal }!
near-goal = · { $seeds } to go
forecast = { $pit } sows { $laps ->
    [one] one handful
   *[other] { $laps } handfuls
} and { $outcome ->
    [relay] picks up again at { $last }.
    [weg] makes a basket at { $last }.
    [bonus] takes 2 from the basket at { $last }, with another move to follow.
    [capture] takes 2 from the basket at { $last }.
    [half] ends in the basket at { $last }, on your own half, taking nothing.
    [first] ends in the basket in your eye, { $last }, taking nothing.
    [own] ends in your own basket at { $last }, taking nothing.
    [hollow] ends in the empty basket at { $last }.
    [limit] is stopped at { $last }.
   *[empty] ends in an empty pit, { $last }.
}
forecast-score = The score becomes { $score }.
forecast-gain = You gain { $seeds }.
eats-brief = Capture { $seeds }
eats = On the way it takes { seed-count } from { $pits }.
ate = On the way it took { seed-count } from { $pits }.
sowing = Tap to skip.
counting = The final count
counting-left = The final count: each adds what is left on their side
dealing = Three seeds to a pit: what you can fill is yours
racing = The race: both hands sow at once, until they end in empty pits. Tap or press a key to skip.
played = { $who ->
    [you] You
   *[other] { $name }
} played { $pit }.
played-turn = { $who ->
    [you] You
   *[other] { $name }
} played { $moves } moves{ $seeds ->
    [0] {""}
    [one] {" "}and took 1 seed
   *[other] {" "}and took { $seeds } seeds
}. The last went from { $pit } to { $to }.
made-wegs = { $wegs ->
    [1] A new basket
   *[other] New baskets
}: { $pits }.
landed = The last seed { $outcome ->
    [weg] made four at { $last }: a new basket.
    [bonus] fell in the basket at { $last } and took 2.
    [capture] fell in the basket at { $last } and took 2.
    [half] fell in the basket at { $last }, on { $who ->
        [you] your
       *[other] their
    } own half: no capture.
    [first] fell in the basket in { $who ->
        [you] your
       *[other] their
    } eye, { $last }: no capture.
    [own] fell in { $who ->
        [you] your
       *[other] their
    } own basket at { $last }: no capture.
    [hollow] fell in the empty basket at { $last }, and stays.
    [limit] of the 100th handful fell at { $last }, and sowing stops there.
   *[empty] fell in an empty pit, { $last }.
}
weg-cleared = It is an ordinary pit again.
passes = { $who ->
    [you] You have no move and pass.
   *[other] { $name } has no move and passes.
}
turn = { $who ->
    [you] Your turn.
   *[other] { $name } to move.
}
turn-again = { $who ->
    [you] Move again!
   *[other] { $name } moves again.
}
captured-own = Your own basket, so +1. Move again!
captured-again = { $who ->
    [you] A capture earns another move!
   *[other] { $name } captures, and moves again.
}
turn-start = { $who ->
    [you] Your turn. The lighter half is yours: choose a glowing pit.
   *[other] { $name } to move: choose a glowing pit.
}
turn-first = { $who ->
    [you] Your turn. The lighter half is yours: begin at one of its glowing end pits.
   *[other] { $name } to move: a first move begins at a glowing end pit.
}
turn-thinking = { $name } to move…
turn-rewound = { $name } moved next: Redo shows how.
game-over = The game is over, { $score }. { $verdict }
wins = { $who ->
    [you] You win!
   *[other] { $name } wins.
}
wins-game = { $who ->
    [you] This game is yours!
   *[other] { $name } has this game.
}
wins-round = { $who ->
    [you] This round is yours!
   *[other] { $name } has this round.
}
stake-series = Every seed counts in the series.
stake-match = Every seed counts in the match.
well-chain = Well played: { $captures } captures in one turn.
well-relay = Well played: a relay of { $laps } handfuls.
well-weg = Well played: { $seeds } seeds in one basket.
well-captured = Well played: you captured { seed-count }.
well-lead = Well played: you once led by { $seeds }.
draw = A draw.
refusal = { $cause ->
    [watch] You are watching this game.
    [wait] It is not your move just now.
    [half] { $pit } is on the other half. You sow from your own, where the pits glow.
    [weg] { $pit } is a basket, and a basket is never lifted.
    [empty] { $pit } is empty: there is nothing to sow.
    [end] Your first move must begin at an end of your outer row.
    [low] { $pit } is your first pit: it waits until it holds four, or you have no other move.
   *[over] The game is over.
}
refusal-brief = { $cause ->
    [watch] You are watching
    [wait] Not your move
    [half] Not your half
    [weg] Seeds stay in a basket
    [empty] Nothing to sow
    [end] Begin at a glowing pit
    [low] Your first pit needs four seeds
   *[over] The game is over
}

## Hints and review

thinking = Thinking…
hint-given = Try { $pit }: { $reason }.
hint-brief = Try this: { $reason }.
hint-pit = Try { $pit }.
hint-again = Hint again to see the move.
hint-unrates = With a hint, this game won’t count for your rating. Press Hint again to take one.
reason-only = it is your only move
reason-capture = it captures at the ring
    .clue = You can capture here. Which move ends in it?
reason-column = it captures { seed-count }
    .clue = You can capture these seeds. Which move lands across from them?
reason-captures-more = it leads to the larger capture, of { seed-count }
    .clue = Your captures can take { $seeds } this turn. The first is from here.
reason-far-weg = it makes a basket at the ring, on their half
    .clue = You can make a basket here. Which move ends in it?
reason-weg = it makes a basket at the ring
    .clue = { reason-far-weg.clue }
reason-stops-capture = it stops their capture
    .clue = They threaten to capture here. Can you stop it?
reason-leaves-less = it leaves them { $seeds ->
    [0] nothing
   *[other] only { $seeds }
} to capture
    .clue = Can you leave them { $seeds ->
        [0] nothing
       *[other] only { $seeds }
    } to capture?
reason-stops-weg = it stops the basket that they were about to make
    .clue = They threaten to make a basket here. Can you stop it?
reason-leaves-no-weg = it leaves them no basket to make
    .clue = Can you leave them no basket to make?
reason-sets-up = it lines up a capture
    .clue = Can you line up a capture here?
reason-sets-up-weg = it lines up a new basket
    .clue = Can you line up a basket here?
reason-feeds = it drops { seed-count } in your baskets
    .clue = Which move drops { seed-count } in your baskets?
reason-spares = it drops { $seeds ->
    [0] nothing
   *[other] only { $seeds }
} in their baskets
    .clue = Which move drops { $seeds ->
        [0] nothing
       *[other] only { $seeds }
    } in their baskets?
reason-keeps = it keeps more seeds on your half, for you to play
    .clue = Can you keep more seeds on your half?
review-deeper = Still looking deeper…
reason-best = it is the best move here
reason-seems-best = it looks like the best move here
outlook-exact = With best play { $margin ->
    [0] it is a draw.
   *[other] { $who ->
        [you] you win
       *[other] { $name } wins
    } by { $margin }.
}
outlook-estimate = It looks as if { $margin ->
    [0] the game ends about level.
   *[other] { $who ->
        [you] you end
       *[other] { $name } ends
    } about { $margin } ahead.
}
first-weg = Win in one move! Choose the 2: it ends on the 3, and makes a basket.
    .done = Your last seed made four: the pit is now your basket, or “weg”. Your turn ends.
first-toll = Your baskets take a toll: each seed that drops in scores for you. Choose the 3.
    .done = The Guide paid too! You score your barn and your baskets: 16 + 12 = 28.
first-relay = A last seed that lands on others picks them up, and sows on. Choose the 2.
    .done = Two handfuls in one move: a relay! It ended by making a basket.
first-capture = To capture, end in any basket on the dark half, his or yours.
    .done = You capture 2, your seed and one of his, and move again!
first-tap-again = Seeds drop one by one, up to the ring. Tap again to sow.
first-missed = That one ends in an empty pit. Try the other.
previous-move = Previous move
next-move = Next move
beginning = Beginning
all-moves = All moves
move-of = Move { $number } of { $moves }.
play-from-here = Play from here
try-from-here = Try again from here
review-working = Looking at each move: { $done } of { $moves }…
review-move = Move { $number }: { $who ->
    [you] you
   *[other] { $name }
} played { $pit }.
review-end = That is the last move. Step back to see how each was judged.
story = Story of the game
move-by-move = Move by move
why = Why?
accuracy = { $who ->
    [you] Your accuracy
   *[other] { $name }’s accuracy
}: { $sound } of { $choices } choices were the best or close to it.
turning-point = Turning point · move { $number }
biggest-swing = Biggest swing · move { $number }
turned = { $cost ->
    [win] {""}
    [exact] A draw was still to be had.
   *[estimate] That seems to have turned the game.
}
missed-capture = There was a capture to be had.
missed-weg = There was a basket to be made.
best-move = { $who ->
    [you] Your best move
   *[other] Best move
} · move { $number }
mistake = A costly slip · move { $number }
verdict-best = { $cost ->
    [estimate] Nothing seems better.
   *[exact] Nothing was better.
}
seed-count = { $seeds ->
    [one] 1 seed
   *[other] { $seeds } seeds
}
verdict-mistake = { $cost ->
    [win] { $who ->
        [you] You
       *[other] { $name }
    } gave away a winning position.
   *[other] By the end, this { $cost ->
        [exact] costs
       *[estimate] probably costs
    } { $who ->
        [you] you
       *[other] { $name }
    } { seed-count }.
}
harm = { $harm ->
    [unseen] The harm comes later.
   *[other] It lets { $who ->
        [you] you
       *[other] { $name }
    } { $harm ->
        [takes] capture { seed-count }.
        [weg] make a basket.
       *[feeds] score { $seeds } in baskets.
    }
}
study-heading = Move { $number }, by { $who ->
    [you] you
   *[other] { $name }
}
let-me-try = Let me try
show-better = Show better
study-search = Find a better move.
study-found = Yes, that is it!
study-seems-found = Yes, that seems as good as any!
study-closer = Better, but there is more to find.
try-another = Try another
study-missed = { $cost ->
    [win] That misses the win.
    [exact] That costs { seed-count }.
   *[estimate] That seems to cost about { seed-count }.
}
study-better = This { $cost ->
    [estimate] looks better.
   *[exact] was better.
}
study-slow = Its gain comes later in the game.
best-gain = It won { seed-count }.
spoken-graph = Graph of who should win. Positions: { $positions }. Judged: { $known }. Exact: { $exact }.
exact = certain
estimate = a guess
graph-good-for = { $who ->
    [you] Good for you
   *[other] Good for { $name }
}

## The first game and the coach

got-it = Got it
skip-tips = Skip tips
tip-opening = The light half is yours. End with 28 of the 54 seeds to win. Begin at a glowing pit.
tip-preview = Seeds drop one by one, up to the ring. { $how ->
    [tap] Tap again
    [key] Press Enter
   *[click] Click
} to sow.
tip-weg = Your last seed made four, so the pit is now your basket: a “weg”. Its seeds score for you.
tip-toll = A toll! Every seed that falls in your basket scores for you.
tip-relay = A relay! When a last seed falls among others, all are picked up as the next handful.
tip-turn-end = A last seed in an empty pit ends your turn. So does one in a basket on your half.
tip-threat = The red mark warns that the Guide can capture from this basket. Tap it to see how.
tip-capture = You ended in a basket on the dark half, so you capture from it and move again.
tip-own-capture = You can capture from your own basket too. One of the 2 was yours, so you gain 1.
tip-loss = The Guide ended in a basket on your half, so he captures from it and moves again.
tip-safe-weg = This basket is safe: the Guide cannot capture on the dark half.
playing-out = Play on for more seeds
win-is-safe = No capture can change that
tip-count = Every seed now lies in a basket, so the game is over. Now for the count!
caution = Careful! { $cost ->
    [win] You have a winning move, and this is not it.
    [likely] This move may cost you the game.
    [exact] Another move does { seed-count } better.
   *[estimate] Another move looks much better.
}
caution-is-help = { $text } { $cost ->
    [medal] If you change it, you miss a medal.
   *[rating] If you change it, this game won’t count for your rating.
}
play-anyway = Play it anyway
choose-again = Choose again
praise = { $cost ->
    [win] You found it! No other move leads to a win.
    [exact] You found the best move by far!
   *[estimate] Your move looked best by far!
}

## The end

end-all-in-wegs = The game ended when every seed left on the board lay in a basket.
end-few-seeds = Too few seeds are left to make a basket. Each side adds those on its half.
end-stalled = Fifty moves went by with no basket. Each side adds the seeds on its half.
end-empty-half = One half is empty, so the game ends. Each side adds the seeds on its half.
end-no-capture = Fifty moves went by with no capture. Each side adds the seeds on its half.
end-resigned = { $who ->
    [you] You
   *[other] { $name }
} resigned.
end-claimed = { $who ->
    [you] You were
   *[other] { $name } was
} away too long.
end-count-stood = This is how the count stood.
count-barn = Captured
count-wegs-made = In own baskets
count-wegs-half = In baskets on own half
count-leftover = Left on own half
count-total = Total
count-first-game = First game
count-second-game = Second game
count-series = Both games
series-result = Series: { $verdict }
game-result = Game { $number }: { $verdict }
series-resigned = A player who resigns keeps only the seeds that they have captured, 26 at most. The winner gets the rest.
counts-as = It counts { $score }.
would-count-as = It will count { $score }.
result-helped = Won with help: a hint, the coach’s advice, a review or an undo.
result-helped-contest = Won with help: a hint, the coach’s advice, a review, an undo or “Finish now”.
result-uncounted = Not among your results: it was opened, set up or begun from the middle.
result-repeat = Not among your results: only a game’s first ending counts.
second-game = Second game
rematch = Rematch
moment-size = { $kind ->
    [relay] { $size } handfuls
   *[gain] { $size } seeds
}
moment-share = Share your best move: { $moment }
moment-headline = { $kind ->
    [relay] { $size } handfuls in one move.
   *[gain] { $size } seeds in one turn.
}
moment-chain = { $chain } { seed-count }.
moment-question = Can you find it?
moment-watch = Watch this!
moment-try = Now you try:
moment-won = I won { $score }!
moment-won-game = I won { $score } at Selus!
moment-beat = I beat the { $name } { $score } at Selus!
moment-reply = Tell them
moment-reply-text = { $tries ->
    [1] I found it on my first try!
   *[other] I found it in { $tries } tries!
}
tagline-short = The three-row mancala
send-picture = Send picture
make-clip = Make a clip
making-clip = Recording…
clip-ready = The clip is ready.
send-clip = Send clip
no-clip = The clip could not be made. Try again, or send the picture.
show-names = Show our names
moment-task = { $kind ->
    [relay] Play a glowing pit: its seeds are sown one by one. If the last lands on more seeds, those are the next handful. Which pit makes { $size }?
   *[gain] Play a glowing pit: its seeds are sown one by one. If the last lands in a basket on the dark half, you capture seeds and move again. Gain { $size }.
}
moment-missed = { $kind ->
    [relay] { $size ->
        [one] That was only one handful.
       *[other] That was { $size } handfuls.
    }
   *[gain] That gained { $size }, and your turn is over.
}
moment-found = You found it! Now try a whole game.
moment-shown = That was the move. Now try a whole game.
learn-to-play = Learn to play
play-a-game = Play a game

## A match of conquest

round = Round { $round }
match-standing = Round { $round } · { $rounds }
round-won = { $who ->
    [you] You win
   *[other] { $name } wins
} round { $round }, { $score }.
round-drawn = Round { $round } is drawn, { $score }.
spoils = { $who ->
    [you] Your
   *[other] { $name }’s
} { $seeds } seeds { $fill ->
    [nearly] nearly fill
   *[wholly] fill
} { $pits } pits: { $taken } more than before.
spoils-none = No pit changes hands.
round-begins = { $who ->
    [you] You have
   *[other] { $name } has
} { $pits ->
    [one] one pit
   *[other] { $pits } pits
} this round.
next-round = Next round
count-rounds = Rounds won
match-over = The match is over, { $rounds } in rounds. { $verdict }
match-result = Match: { $verdict }
match-landless = { $who ->
    [you] You have
   *[other] { $name } has
} too few seeds to fill a pit.
match-by-seeds = The rounds are level, so all their seeds decide: { $seeds }.

## The journey

journey = Journey
journey-about = From the Red Sea, over the highlands, to Adowa and Aksum.
journey-complete = You have won every medal on the road.
map = Map
go-on = Go on
next-stop = Next stop
more-medals = A medal still to win
stop-not-reached = Not reached yet
stop-ahead = The road has yet to bring you here.
stop-goals = Medals
region-red-sea = The Red Sea
region-coast = Massawa
region-highlands = The highlands
region-adowa = Adowa
region-aksum = Aksum

# Each stop of assets/journey.json has a name here, under its id.
stop-reef = The reef
stop-lighthouse = The lighthouse
stop-pearl-beds = The pearl beds
stop-mangroves = The mangroves
stop-dhow = The dhow
stop-sandbar = The sandbar
stop-harbour = The harbour
stop-boatyard = The boatyard
stop-salt-pans = The salt pans
stop-shore = The shore
stop-causeway = The causeway
stop-old-town = The old town
stop-caravan-yard = The caravan yard
stop-wells = The wells
stop-escarpment = The escarpment
stop-terraces = The terraces
stop-sycamore = The sycamore
stop-threshing-floor = The threshing floor
stop-high-pasture = The high pasture
stop-highland-market = The highland market
stop-peaks = Under the peaks
stop-looms = The looms
stop-ford = The ford
stop-kiln = The kiln
stop-market-day = Market day
stop-teff-fields = The teff fields
stop-quarry = The quarry
stop-reservoir = The reservoir
stop-granary = The granary
stop-stelae = The stelae
stop-foothills = The foothills
stop-spring = The spring
stop-ridge = The ridge
stop-fig-tree = The old fig tree

a-lesson = A lesson
a-puzzle = A puzzle
a-puzzle-about = One board, one goal, and one way to reach it.
teach-capture-first = Capture first, and then make a basket with your extra move.
teach-set-up-weg = Bring a pit to three now, and make it a basket next turn.
teach-spoil-three = Your rival can turn a 3 into a basket. Spoil it: sow through it.
teach-guard-weg = Your basket is in danger. Stop the capture before you collect.
teach-order-captures = Order your captures: one can set up the next.
teach-carry-past-toll = Each handful pays a toll at your rival’s basket. Gather your seeds, and pass it once.
teach-set-up-capture = Count to the basket, and line up a capture for next turn.
teach-leave-no-three = Leave no three that your rival can turn into a basket.
teach-safe-weg = Make your basket on the dark half, where it is safe.
teach-wait = The big move will keep. Wait, and let your rival move first.

medals-of = Medals: { $medals } of { $all }
medals-earned = Medals won: { $medals }.
medal-held = { $name }. Medal won.
medal-open = { $name }. Medal not won yet.
medal-won = Win
medal-unhelped = Win with no hint, undo or advice
figures = Statistics
shelf-medals = Medals
shelf-streak = Daily streak
shelf-relay = Best relay
shelf-chain = Capture chain
medal-learned = Do every step
medal-solved = Solve it
medal-flawless = With no wrong move and no hint
feat-seeds = Finish with { $seeds } seeds or more
feat-progress = For gold: { $feat ->
    [margin] { $count } seeds
    [relay] { $count } handfuls in one relay
    [chain] { $count } captures in one turn
    [wegs] { $count } baskets made
    [captured] { $count } seeds captured
   *[unrobbed] allow no capture
}
feat-relay = Win with a relay of { $laps } handfuls
feat-chain = Win with { $captures } captures in one turn
feat-wegs = Win, and make { $wegs ->
    [one] a basket
   *[other] { $wegs } baskets
}
feat-captured = Win, and capture { $seeds } seeds
feat-unrobbed = Win, and allow no capture
goal-missed = Not quite enough. { $goal }.

get-help = Get help
help-gentler = Ask for a gentler game
    .text = A win then earns the first medal only.
gentler-game = A gentler game, for one medal
help-hints = A hint shows the best move that can be found. A win with hints earns a medal too.
walk-on = Walk on
    .text = This stop stays open for later.

prizes = Boards and seeds
prize-earned = A prize for you
prize-new = New!
boards = Boards
seeds = Seeds
price-medals = { $medals } medals
price-stop = To be won: { $stop }
prize-here = A prize for a win: { $prize }
use-prize = Use it
board-wood = Two woods
board-driftwood = Driftwood and shell
board-clay = Red and black clay
board-stone = Granite and gold
seeds-nickernuts = Nickernuts
seeds-cowries = Cowrie shells
seeds-coffee = Coffee beans
seeds-beads = Glass beads

## The home screen, the day's puzzle and the record

with-friend = Play a friend
friend-ways = Here or far away
daily = Daily haul
daily-new = New today
daily-done = Done
streak = { $days ->
    [0] No streak yet
   *[other] { $days }-day streak
}
share-result = Share
haul-title = Daily haul #{ $number }
haul-task = Can you gain { $best } seeds in one turn? Each capture earns another move.
haul-goal = Gain { $best } in this one turn.
haul-try = Try { $number } of { $tries }
haul-late = { $subtitle } · a past day
haul-tried = { $gain } of { $best }. { $left ->
    [1] One try is left.
   *[other] Two tries are left.
}
next-try = Try again
haul-over = You gained { $gain } of { $best }.
haul-result = Result
haul-found = The best there is{ $tries ->
    [1] , at the first try!
   *[other] !
}
haul-missed = of the { $best } that were there
haul-spoken-try = A try: { $gain } of { $best }
haul-watch = Watch the { $best }
haul-best-turn = The best turn
haul-watched = That is how to gain { $best }.
haul-next = Next haul in { $hours ->
    [0] {""}
   *[other] { $hours } h{" "}
}{ $minutes } min
haul-play-today = Play today’s haul
haul-past = Past days
haul-past-note = Monday is the easiest, and Sunday the hardest. Past days are no part of your streak.
haul-of-day = #{ $number } · { $day ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[6] Sunday
}
weekday-short = { $day ->
    [0] Mo
    [1] Tu
    [2] We
    [3] Th
    [4] Fr
    [5] Sa
   *[6] Su
}
haul-shared = Selus daily haul #{ $number }
haul-not-yet = Haul #{ $number } comes on { $date }.

record = Your record
record-empty = Finish a game against the computer, and your record begins here.
record-working = Looking at your games…
record-accuracy = Your accuracy in { $games ->
    [one] one game
   *[other] your last { $games } games
}: how often you chose the best move, or one close to it.
spoken-accuracies = From the oldest game to the latest: { $each }.
longest-relay = Longest relay: { $size } handfuls
longest-chain = Longest chain: { $size ->
    [one] 1 capture
   *[other] { $size } captures
}

## Settings

language = Language
system-language = As on this device
translation-model-made = Translated by an AI model
translation-draft = A draft, by an AI model
language-not-fetched = That language could not be fetched. Check your connection, and try again.
translation-shown = This translation is shown until you close the game. Messages left in English: { $missing }.
translation-broken = This translation cannot be read from line { $line } on.
coach-switch = Coach: mark threats, and ask before a costly move
rivals-talk = Rivals talk
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
reduced-motion = Reduce motion
foresight = Preview
foresight-whole = Whole move
foresight-lap = First handful
foresight-off = Off
sound = Volume
volume = Volume { $volume }
mute = Mute
music = Music
sound-off = Sound off
sound-on = Sound on
only-move = My only move plays itself
one-tap = One tap plays, with no preview
coordinates = Name every pit
vibration = Vibration
keys-note = Keys: Tab and the arrows move, Enter chooses, Esc goes back. U undoes, Y redoes, H hints, R replays, M mutes.

## Past games, sharing and setting up

results = { $won } won{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } with help)
}, { $drawn } drawn, { $lost } lost
no-games = No saved games. Those that you play are listed here.
newer = Newer
older = Older
finished = finished
unfinished = unfinished, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
resigned-by = { $name } resigned
game-leaving = leaving…
game-unsaved = not saved
game-set-up = from a position
game-opened = opened
game-helped = with help
game-repeat = another ending
game-first = game 1 of 2
game-second = game 2 of 2
game-series = both games { $score }
game-match = conquest
delete-game = Delete { $game }
restore-game = Undo deleting { $game }
deleted = Deleted
game-not-over = This game is not over
delete-running = { $name } is still in this game. If you resign, { $name } wins, and you can then delete it.
delete-invite = Your friend can still join this game, and would wait for you.
delete-unanswered = Your resignation, your last move or your offer of a rematch has yet to reach { $name }, or to be answered. If you delete the game, you give up your seat for good.
delete-anyway = Delete anyway
keep-game = Keep it
storage = Storage
storage-kept = Your games, results and progress are kept on this device only.
storage-at-risk = Your games, results and progress are kept in this browser, and it may clear them: Safari does after a week without a visit. A backup keeps them safe.
keep-saves = Keep your progress
keep-saves-why = Your games are kept here, but a browser may erase them. Safari does after a week without a visit.
keep-saves-install = Installing Selus prevents that.
keep-saves-home-screen = On your home screen they are safe.
    1. Save a backup.
    2. In the browser, tap Share, then Add to Home Screen.
    3. In the new app, open the backup under More, Past games, Storage.
keep-saves-backup = A backup file brings them back.
install = Install
export = Save a backup
import = Open a backup
backup-note = One file holds everything. Opening it on any device adds to what is there.
backup-seats = Keep it to yourself: whoever has the file can play your side in your live games.
delete-finished = Delete finished games
restore = Undo deleting
finished-note = Finished games: { $games }. Deleting them keeps your results.
deleted-note = Games deleted: { $games }. Your results are kept.
open-note = Open a record, a link or a position.
copy-link = Copy link
copy-record = Copy record
copy-position = Copy position
save-file = Save file
open-file = Open file
paste = Paste
tool-seeds = Seeds
tool-wegs = Baskets
tool-pits = Pits
to-move = { $name } to move
values = Values
editor-pick-source = Choose a pit or a barn to take seeds from.
editor-pick-target = Tap another pit or barn to move one seed there, or the glowing one to stop.
editor-wegs = Tap a pit to make it South’s basket, then North’s, then an ordinary pit.
editor-pits = Tap a pit to give it to the other side, as a round of conquest would.
editor-first-pit = Each side always keeps that pit. Tap another.
editor-values = Each move’s final margin for { $name }. Gold is best; ? marks an estimate.
editor-over = No move is left on this board.
editor-passes = { $name } has no move, and will pass.
editor-reset = Starting board
editor-clear = Empty the board
editor-last = Last board set up
editor-no-opening = Only the starting board has an opening.

## Puzzles

puzzles-note = In each, exactly one move wins. Find it, and play the game out.
puzzle-caption = { $kind } · { $number }
puzzles-short = Up to three moves
puzzles-long = Played to the end
kind-safe-weg = A safe basket
kind-relay = The long relay
kind-take = Captures in a row
kind-guard = On guard
kind-win = The finish
goal-safe-weg = Make the basket that is safe from capture.
goal-relay = Find the relay of { $laps } handfuls.
goal-take = Capture { $seeds } seeds this turn.
goal-take-more = Now capture { $seeds } more.
goal-guard = Your basket is in danger. Find the move that leaves your opponent nothing to capture.
goal-win = Win the game within { $moves } moves.
done-safe-weg = That basket lies on the other half, where only you can capture.
done-relay = { $laps } handfuls from one move.
done-take = { $seeds } seeds in one turn.
done-guard = Your opponent has no move that ends in your basket.
flaw-no-weg = That made no basket.
flaw-own-half = That basket lies on your own half, where your opponent can capture.
flaw-robbed = Your opponent can capture from it.
flaw-laps = That was { $laps ->
    [one] only one handful.
   *[other] only { $laps } handfuls.
}
flaw-takes = That way this turn captures { $seeds ->
    [0] nothing.
   *[other] only { $seeds }.
}
flaw-not-won = That way the game is not won, however you go on.
grade-capture = A capture
grade-chain = A chain of moves
grade-weg = The right basket
grade-quiet = A quiet move
puzzle-task = Your turn. Exactly one move wins: find it, and play the game out.
puzzle-on-track = Still winning.
puzzle-missed = That lets the win slip.
puzzle-solved = Solved!
try-again = Take it back
restart = Restart
puzzle-run = Puzzle run
all-puzzles = All puzzles
run-caption = Puzzle { $number }{ $best ->
    [0] {" "}· one miss ends the run
   *[other] {" "}· best run: { $best }
}
run-solved = { $solved ->
    [1] Solved!
   *[other] { $solved } in a row!
}
run-over = Run over: { $solved } solved{ $best ->
    [0] {""}
   *[other] {" "}· best: { $best }
}
run-record = New record: { $solved } solved!
run-practise = Practise
run-again = New run

## Lessons

step-heading = { $page }/{ $pages } · { $title }
lesson-wrong = Not that one. { $outcome }. { $nudge }
lesson-lost = That move loses the game. { $nudge }
strategy = Strategy
traditions = Other traditions, a minute each
selus-options = Options of Selus
lesson-any-nudge = Choose a glowing pit.
lesson-half = Your half
    .task = The lighter half is yours, and seeds follow the arrows in a zigzag. Choose one of your glowing pits.
    .nudge = { lesson-any-nudge }
    .done = That is a move: lift all of a pit’s seeds, and drop one in each pit that follows. The aim is to win 28 of the 54.
lesson-sowing = Sowing
    .task = The path runs on to the other half. Find the move whose last seed gets there.
    .nudge = Count one pit for each seed.
    .done = Right. The last seed decides what happens: in an empty pit, it ends your turn.
lesson-relay = The relay
    .task = If the last seed falls among others, you lift them all and sow on, unless it makes four. Find the move that keeps going.
    .nudge = Aim for a pit that holds seeds.
    .done = Three handfuls from one move! It ended only when a last seed found an empty pit.
lesson-weg = Making a basket
    .task = A last seed that makes exactly four turns the pit into a weg: your basket, whose seeds score for you. Make one.
    .nudge = Aim for the pit that holds three.
    .done = A basket takes a toll: every seed that falls in it stays, and scores for its owner.
lesson-preview = The preview
    .task = No need to count: tap a pit once, or point at it, and a ring shows where its move ends. Find the one that makes a basket.
    .nudge = Look for the ring on the pit that holds three.
    .done = You can preview any move in a game, as often as you like, before you play it.
lesson-capture = Capturing
    .task = End in a basket on the other half, and you take two seeds from it. Capture from the basket.
    .nudge = The last seed must fall in the basket.
    .done = Two seeds are yours for good. It works on any basket over there, whoever made it.
lesson-bonus = Moving again
    .task = A capture earns another move. Use it to capture again.
    .nudge = { lesson-capture.nudge }
    .done = Chains like that win games, and they work best on the other player’s baskets.
lesson-own-half = Baskets on your half
    .task = Baskets on your own half are different. End a move in the one that lies there.
    .nudge = Aim for the basket on your half.
    .done = You took nothing, but your opponent can capture here. So when you have the choice, make your baskets on the other half.
lesson-pass = Passing
    .task = Your opponent has only a basket, and nothing to sow. Make your move.
    .nudge = { lesson-any-nudge }
    .done = A player with no move passes, so it is your turn again.
lesson-count = The count
    .task = The game ends when every seed on the board lies in a basket. Sow the last one.
    .nudge = { lesson-any-nudge }
    .done = Each counts what they captured and what is in their baskets: you win 29–25.
lesson-opening = The opening
    .task = This is how a game starts. Each player’s first move begins at an end of their outer row. Make yours.
    .nudge = { lesson-any-nudge }
    .done = In these rules the first move always makes a basket on your own half, so watch it. You are ready to play!
lesson-safe = A safe basket
    .task = Both of your moves make a basket. Choose the one that is safe from capture.
    .nudge = Your opponent captures on your half, never on theirs.
    .done = A basket on the other half is safe, as only you can capture there.
lesson-feed = Feeding baskets
    .task = Every seed that you drop in your own baskets counts for you. Find the move that feeds them most.
    .nudge = Feed your baskets while the seeds are still yours to sow.
    .done = Two more for you. Left where they were, those seeds would have become your opponent’s basket.
lesson-chain = A chain
    .task = Each capture earns another move, so their order matters. Capture three times in a row.
    .nudge = Capture with the nearest pit first.
    .done = Six seeds in one turn! Nearest first, so that each move leaves the next its exact count.
lesson-guard = Guarding
    .task = Your opponent threatens to capture twice from your marked basket. Make their move fall short.
    .nudge = Their relay needs the seed where it enters your half.
    .done = You moved the seed that their relay needed, so it stopped short and took nothing.
lesson-wait = Waiting
    .task = Your opponent has one move left, and it feeds your basket. Wait for it, and send no seed to their half.
    .nudge = A seed on their half gives them another move.
    .done = They had to move, and the seed is yours. Small moves on your own half buy time.
lesson-last = The last seeds
    .task = Your opponent cannot move until you send them seeds. Keep the last four, and make them a basket.
    .nudge = Walk the single seed up to the other three.
    .done = The last four seeds win it, 28–26.
lesson-either-half = Either half
    .task = In Massawa you capture from baskets on both halves. End a move in your own basket, on your own half.
    .nudge = { lesson-capture.nudge }
    .done = Two seeds, and another move, because you made that basket.
lesson-no-bonus = Their baskets
    .task = Now capture from a basket that your opponent made.
    .nudge = { lesson-capture.nudge }
    .done = You take two, but your turn ends. Here an emptied basket stays a basket.
lesson-eye = The eyes
    .task = Each side has a pit called its eye. You never capture in your own. Capture in theirs.
    .nudge = Their eye is marked, on the dark half.
    .done = A capture in their eye always earns another move. That is Massawa!
lesson-far-weg = Baskets abroad
    .task = Here a four becomes a basket only on the other half. On your own it is sown on. Make a basket.
    .nudge = Aim for the three on the dark half.
    .done = All your baskets will lie over there, and all theirs on your half.
lesson-their-weg = Only theirs
    .task = You capture only from baskets that your opponent made. Take two seeds.
    .nudge = Their basket lies on your half.
    .done = Nobody moves twice here, so the turn is theirs.
lesson-locked = The first pit
    .task = Your first pit could capture. But in Aksum it waits until it holds four. Play your other pit.
    .nudge = { lesson-any-nudge }
    .done = With fewer than four it is played only when you have no other move.
lesson-unlocked = Four at last
    .task = Now your first pit holds four. Use it to capture.
    .nudge = { lesson-capture.nudge }
    .done = Count what falls in both first pits: a fourth seed sets them free. That is Aksum!
lesson-no-wegs = No baskets
    .task = The highland game is sown as Selus is, but has no baskets. End a handful in a pit that holds three.
    .nudge = Aim for the pit that holds three.
    .done = A four is lifted and sown on, like any other number.
lesson-column = Eating across
    .task = Land in an empty pit of your own, and you take all your opponent’s seeds in line across from it. Eat the six.
    .nudge = Aim for your empty pit that faces them.
    .done = Six for you. The seed that took them was then sown on, one pit further.
lesson-feast = A feast
    .task = The seed that captures goes on, and may capture again. Find the move that eats four times.
    .nudge = Start at the far end of the empty pits.
    .done = Eight seeds from one! Beware of leaving yours across from their empty pits.
lesson-bare-half = The end
    .task = The game ends when a move leaves either half empty. End it now.
    .nudge = Eat their last two seeds.
    .done = You win 31–23, with the seeds on your half. A real game opens with a race, which sows itself. Then you move.
lesson-long = The long opening
    .task = With this option a first move makes no basket, so it runs on and on. Make yours.
    .nudge = { lesson-any-nudge }
    .done = Every four was sown on. From your second move, baskets are made as usual.
lesson-race = The race
    .task = With this option both hands sow at once, until they end in empty pits. Then the turns begin: make your move.
    .nudge = { lesson-any-nudge }
    .done = The race always leaves this same board, and you may open from any pit.
lesson-by-half = Baskets by half
    .task = With this option a basket counts for the half it lies on, whoever made it. Make one that counts for you.
    .nudge = Aim for the three on your own half.
    .done = It is yours, but your opponent can capture there. Choose these options under New game.
lesson-spoils = Winning pits
    .task = By tradition one game is only a round. Win this one, and watch what the seeds buy.
    .nudge = { lesson-any-nudge }
    .done = Each side refills its pits, three seeds to a pit. Your 32 fill ten and most of another, so two of theirs become yours.
lesson-won-pits = New land
    .task = The light pits are all yours now, just like your own half. Sow from one that you have won.
    .nudge = It lies in the middle row, beyond your old half.
    .done = The loser of a round moves first in the next. Win two rounds, and the match is yours.

## The rules pages

guide-board = The board
guide-board-text = The lighter half is yours, and the darker your opponent’s. Each has nine pits, and the barn at one end. Both sow along one path, following the arrows. Whoever ends with more of the 54 seeds wins.
guide-sowing = Sowing
guide-sowing-text = Lift all the seeds from a pit on your half, and drop one in each pit that follows. If the last falls in an empty pit, your turn ends. If it falls among others and does not make four, lift them all and sow another handful.
guide-sowing-highlands = Lift all the seeds from a pit on your half, and drop one in each pit that follows. If the last falls among others, lift them all and sow another handful. If it falls in an empty pit, it may capture; if not, your turn ends.
guide-eye = The first pit
guide-eye-text = Your first pit is where the path enters your half. You may play it only when it holds four seeds or more, or when you have no other move.
guide-weg = Wegs, or baskets
guide-weg-either = If your last seed makes exactly four, on either half, the pit becomes a weg, your basket, and your turn ends. A basket takes a toll: every seed that falls in it stays, and scores for you.
guide-weg-adowa = If your last seed makes exactly four on the other player’s half, the pit becomes a weg, your basket, and your turn ends. On your own half, sow on. Every seed that falls in your basket stays, and scores for you.
guide-capture = Capturing
guide-capture-selus = End in a basket on the other player’s half, whoever made it: take two seeds to your barn and move again. An emptied basket is an ordinary pit again. In a basket on your own half, your turn just ends.
guide-capture-massawa = End in a basket and take two seeds. Move again if you made it, or if it is in their eye. You take nothing from an empty basket, or from one in your own eye. An emptied basket stays a basket.
guide-capture-adowa = End in a basket that the other player made, and take two seeds to your barn. You take nothing from your own basket or an empty one. Either way your turn ends. An emptied basket stays a basket.
guide-capture-column = If your last seed falls in an empty pit on your own half, take all the other player’s seeds in line across from it. If you took any, that seed is sown on, and may capture again. Nobody moves twice.
guide-opening = The opening
guide-opening-ends = Each player’s first move begins at one of the two ends of their outer row.
guide-opening-long = Each player’s first move begins at an end of their outer row and makes no basket: four seeds are picked up like any others.
guide-opening-race = Both players begin at once, from the pits where the path enters their halves, sowing in step and making no baskets. When both hands have ended in empty pits, the turns begin, from any pit.
guide-opening-regional = A player’s first move may begin at any of their pits, and makes no basket: four seeds are picked up like any others.
guide-opening-aksum = A player’s first move may begin at any pit that they can play, and makes no basket: four seeds are picked up like any others.
guide-opening-highlands = Both players begin at once, from the pits where the path enters their halves, sowing in step and capturing nothing. When both hands have ended in empty pits, the turns begin, from any pit.
guide-count = The end
guide-count-maker = A player with no move passes. The game ends when every seed on the board lies in a basket. Count your barn and the seeds in the baskets that you made; 27 each is a draw.
guide-count-half = A player with no move passes. The game ends when every seed on the board lies in a basket. Count your barn and the seeds in the baskets on your half, whoever made them; 27 each is a draw.
guide-count-highlands = The game ends when a move leaves either half empty. Count your barn and the seeds left on your half; 27 each is a draw.
guide-rare = Two rare cases
guide-rare-text = A move stops after 100 handfuls. The game ends if the board has no basket for 50 moves in a row, or no basket and under four seeds; each player adds the seeds on their half. The old rules do not cover these cases.
guide-rare-highlands = A move stops after 100 handfuls. The game ends after 50 moves in a row with no capture; each player adds the seeds on their half. The old rules do not cover these cases.
guide-conquest = Conquest is a longer match: “Best of three” under New game. After a round your seeds fill pits, three to each; two will do for the last. Those pits are yours in the next round, and the loser starts. Win two rounds of three, or every pit. If rounds are level, all the seeds decide.
guide-origin = Where it comes from
guide-origin-text = This is one of the three-row mancalas of Eritrea and northern Ethiopia, played on boards of wood or in holes in the ground. They go by the names Selus and Gabata, and their rules differ from town to town.

## About the game

about = About the game
about-harvest = After the harvest
    .text = In the Eritrean highlands the board was mostly the ground itself. People scooped out the holes, and played above all once the crops were in.
about-age = Some fourteen centuries
    .text = Boards dug up at Matara in Eritrea and Yeha in Ethiopia are dated to the 6th or 7th century. Matara’s has two rows, so it does not tell how old the three-row game is.
about-bent = Chiefs and villagers
    .text = In 1893 the traveller Theodore Bent saw chiefs and villagers alike at this game, on eighteen pits with three counters in each: the board that you start with here.
about-family = A large family
    .text = Richard Pankhurst described 103 games of the region in 1971. Twelve have three rows, and the rules change from town to town.
about-words = The words
    .text = Gebeta, or gabata, is any mancala in Amharic and Tigrinya. Selus seems to come from the Ge’ez for “three”. A weg (wegue) is the pit that we show as a basket. A first pit (ayemi) is an “eye”, and abalala’e, the highland game, is “eating”.
about-doubts = What is uncertain
    .text = Our rules are second-hand, from the Ludii project’s and Dagaz’s accounts of Pankhurst, and they disagree on the highland route. The limits on moves and rounds, and which pits are lost first, are our own choices. We found no rules under the name Lamé, and no Somali game with three rows. The pictures are impressions, not the real objects.

## Notices and errors

notice-damaged = { $files ->
    [1] A saved file was damaged. It has been set aside untouched, as { $name }.
   *[other] { $files } saved files were damaged. They have been set aside untouched, under names like { $name }.
}
notice-newer = { $files ->
    [1] A saved file comes from a newer version of Selus. It has been set aside untouched, as { $name }.
   *[other] { $files } saved files come from a newer version of Selus. They have been set aside untouched, under names like { $name }.
}
notice-cannot-save = Saving is not possible here ({ $cause }). You can play on, and earlier saves are safe.
notice-full = Storage is full, so new moves are not being saved. To make room, delete games under Past games. You can save a backup there first.
unsaved-full = Not saved: storage is full. Delete some past games.
unsaved = Nothing is being saved here.
notice-followed = This game has moved on in another window.
notice-forked = Another window played this game differently. Both are kept under Past games.
notice-tags = A game keeps { $limit } KiB of tags. Tags left out: { $tags }. Its moves are whole.
notice-imported = Backup opened. Games added: { $games }.
notice-part-imported = Backup opened, with all its results and progress. Games added: { $games }. Older games that do not fit here: { $left_out }. Keep the file, as it still has them.
backup-damaged = This backup is damaged or cut short. Nothing has been changed.
backup-newer = This backup comes from a newer version of Selus. Nothing has been changed.
notice-failed = That did not work: { $cause }
notice-no-dialog = No file dialog could be opened: it needs xdg-desktop-portal or zenity. You can copy and paste instead.
fatal-start = The game could not start: { $cause }
fatal-no-driver = The game found no graphics driver that it can use. Install or update the driver of your graphics card, or play Selus in a browser.
fatal-graphics = The graphics stopped working, and the game has closed. Your game is kept. If it happens again, update the driver of your graphics card. The cause: { $cause }
fatal-crash = Something went wrong, and the game has closed. Your game is kept. The cause: { $cause }
notice-copied = Copied
notice-sent = Sent
notice-file-saved = Saved
notice-saved-with-link = Saved, and the link is copied. Send them together.
notice-unreadable = This cannot be opened.
at-line = Line { $line }:
at-word = “{ $word }”:
bad-size = It is over 1 MiB, too large for a game.
bad-encoding = It is not text.
bad-no-game = There is no game in it. Copy a link or a record first.
bad-newer = It comes from a newer version of Selus.
bad-version = This is not a format version; write 1 or 2.
bad-tag = A tag stands whole on one line, like [South "Name"].
bad-tag-name = This tag’s name looks mistyped.
bad-comment = This comment is never closed.
bad-repeat = This is given twice.
bad-tail = More follows the end of the game; open one game at a time.
bad-move = This is not a move; pits are a1 to f3.
bad-illegal = This move is illegal: { $cause ->
    [half] the pit is on the other player’s half.
    [weg] the pit is a basket.
    [empty] the pit is empty.
    [end] a first move begins at an end of the outer row.
    [low] the first pit needs four seeds while there is another move.
   *[over] the game is over.
}
bad-rules = The rule sets are selus, massawa, adowa, aksum and abalalae.
bad-option = The options are opening=ends, long or race, and wegs=maker or half.
bad-no-options = This rule set takes no options.
bad-side = Write South or North.
bad-player = A player is human, or a level from 1 to 6.
bad-key = A link’s keys are v, rules, match, south, north, position and moves.
bad-value = This part of the link is damaged. Copy the whole address.
bad-cut-link = The link is cut short; copy the whole address.
bad-result = The moves give another result. Name their rule set, like [Rules "adowa"].
bad-count = The moves give { $count }. Correct the result, or the rule set.
bad-missing-moves = The moves stop before the game ends. Add the rest, or write * as the result.
bad-round = This round does not begin here. The rounds above have too few moves, or too many.
bad-fields = A position has 5 or 6 fields, not { $fields }.
bad-board = The board must be 3 rows of 6 pits.
bad-cell = A pit is a number, with s or n after it for a basket.
bad-barns = Write the barns like 4-0.
bad-turn = The side to move is s or n.
bad-first-moves = The first moves are sn, s, n or -.
bad-stall = The count of idle moves is 0 to 50, and 0 while there is a basket.
bad-total = The seeds add up to { $total }, not 54.
bad-empty-weg = The basket at { $pit } is empty, which only Massawa, Adowa and Aksum allow.
bad-territory = The pits are split like 11-7, from 1-17 to 17-1.
bad-highlands = The highland game has no baskets, and its pits never change hands.
bad-match = The only match is conquest.
bad-match-start = A match needs a rule set with baskets, and a first round that is not over.

## A distant friend

your-friend = Your friend
way-here = Here
way-link = By link
way-live = Live
here-about = Take turns on this screen.
link-about = Send each other a link after each turn.
live-about = See each move as it is made. Invite by link, code or QR code.
live-needs-server = It needs the address of a server.
live-asking = Looking for the server…
live-offline = The server cannot be reached. A game by link needs none.
live-no-server = Live games are not offered on this site. A game by link works anywhere.
play-by-link = Play by link
friend-note = Neither of you needs an account.
games-going-on = Your games
play-again = Play again
standing = { $lead ->
    [1] You have won more games
    [0] You are level
   *[other] They have won more games
}
more-games = { $games } more
move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
state-yours = Your turn
state-theirs = Their turn
state-unsent = Not sent yet
state-rematch = Rematch?
state-rematch-asked = Rematch asked
state-takeback = Take back?
state-ended = Game over
state-invited = Not joined yet
state-missing = Not on the server
state-leaving = Leaving…
game-by-link = by link
game-live = live
paste-link = Paste a link
enter-code = Enter a code
name = Name
your-name = Your name
friends-name = Friend’s name
link-title = A game by link
live-title = A live game
welcome = Welcome to Selus!
welcome-named = Welcome, { $name }!
invites-by-link = { $name } invites you to a game.
invites-live = { $name } invites you to a live game.
link-how = After your turn, you send a link back.
live-how = You see each other’s moves as they are made.
new-to-selus = New to Selus?
quick-guide = Quick guide
read-rules = Read the rules
quick-guide-note = The quick guide is a short practice game. This game will wait on the home screen.
quick-guide-live = The quick guide is a short practice game. Your friend is told that you’ll be back soon.
in-app-browser = You are in another app’s browser, and your game will stay there. To play in your own, open this page in it first.

## By link

turn-made = { $name } is next.
friend-begins = { $name } moves first.
send-move = Send move
send-invite = Send invite
send-result = Send result
send-again = Send again
sent-invite = Play Selus with me! We send each other a link after each turn:
sent-turn = Your turn in our game of Selus:
sent-result = Our game of Selus is over. See how it ended:
sent-live = Play Selus with me now:
sent-watch = Watch our game of Selus:
sent-rematch = Another game of Selus? I’ve asked for a rematch:
copy = Copy
link-awaited = { $name } will reply with a link.
result-unsent = { $name } has not seen the end yet.
link-older = That link is older than your saved game. This is how the game stands now.
link-own = That is the link that you sent. It is for your friend to open.
both-resigned = You both resigned at once. The player who was to move loses.
link-at-odds = This link does not fit
link-rewrites-yours = It rewrites your own move { $number }: you played another.
link-rewrites = It changes the game from move { $number } on.
link-rewrites-note = Your saved game is unchanged. Take the link’s only if you have both agreed on it.
link-plays-for-you = It has a move or a resignation of yours that was not made here.
link-plays-for-you-note = Your saved game is unchanged. If you played on in another browser or on another device, take the link’s.
link-whose = Your saved game is unchanged. To play on from the link instead, say whose it is.
link-from-me = I sent it
link-for-me = It was sent to me
keep-mine = Keep mine
take-the-links = Take the link’s

## Live

server = Server
server-address = Server’s address
server-about = Where selus-server runs, such as https://example.org
code = Code
code-about = The eight letters and digits on your friend’s invite
find-game = Find the game
searching = Looking for the game { $code }…
search-offline = The server cannot be reached. Trying again…
search-gone = There is no game { $code }. The code may be mistyped, or the game may have expired.
search-needs-server = This invite does not name its server. Open the whole link, or give the server under Play a friend.
live-refused = The server could not do that. Try again later. For its owner: { $cause }
limit-new-games = Too many games have been begun from your network. Try again later.
limit-wrong-codes = Too many wrong codes have come from your network. Try again later.
limit-watchers = Too many people are watching this game.
limit-all-games = The server has no room for another game.
limit-connections = The server is busy. Trying again…
live-making = Making the game…
invite = Invite
invite-title = Invite your friend
invite-about = They can scan this, open your link, or enter the code under Play a friend.
invite-watchers = Invite to watch
watchers-about = Anyone with the link or the code can watch.
send-link = Send link
spoken-qr = The link as a QR code
spoken-code = Code { $code }
continue-elsewhere = Continue elsewhere
elsewhere-warning = Keep this to yourself.
elsewhere-about = Open it on another device of yours. Whoever has it can play your side.
withdraw = Withdraw invite
cancel = Cancel
invite-withdrawn = This invite has been withdrawn.
join = Join
watch = Watch
watching = Watching
seat-free = A seat is free.
free-seat = Free seat
seat-taken = Someone else has taken the seat. You can watch.
seat-unknown = That link holds no seat in this game. You can watch.
my-game = I’m a player
seat-elsewhere = Both seats are taken. If one is yours, it is in the browser where you joined, which may be a chat app’s own.
    1. Open the invite there again.
    2. In its menu, tap “Continue elsewhere”, and copy the link.
    3. Open that link here.
friend-awaited = Waiting for your friend to join…
friend-joined = { $name } has joined.
withdrawn-too-late = { $name } joined before your invite was withdrawn. The game is on.
friend-waits = { $name } is waiting for you, on the home screen.
friend-away = { $name } is away.
friend-left = { $name } has been away for { $days } days or more.
claim-later = { $away } After { $days } days you can claim the win.
nudge = Nudge
claim = Claim the win
game-claimed = The win was claimed after { $days } days with no move.
never-mind = Never mind
notify-join = Notify me when they join
notify-turn = Notify me of my turn
notify-about = This device can tell you when it’s your turn, even after you close Selus.
notify-days = If you stay away for { $days } days, your friend can claim the win.
live-games = Live games
notify-me = Notify me
notify-blocked = Your browser blocks notifications from this site. Allow them in its settings.
notify-failed = Notifications could not be switched on: { $cause }
notify-home-screen = An iPhone or iPad notifies you only if Selus is on its Home Screen.
notify-home-screen-steps = 1. Copy your game. Keep that link to yourself.
    2. In the browser, tap Share, then Add to Home Screen.
    3. In the new app, tap Play a friend, then Paste a link.
copy-my-game = Copy my game
spoken-online = { $name } is online
spoken-away = { $name } is away
reconnecting = Reconnecting…
reconnecting-move = Reconnecting… Your move is safe.
reconnecting-join = Reconnecting… You will join as soon as the server answers.
reconnecting-resignation = Reconnecting… Your resignation will be sent.
reconnecting-withdrawal = Reconnecting… Your invite will be withdrawn.
server-unreachable = No answer from { $server }. Trying again…
network-unknown-host = Its name was not found, or you are offline.
network-certificate = Its certificate is not trusted.
network-not-tls = It has no HTTPS: try http:// before its address.
network-proxy = Your proxy does not let the call through.
network-redirect = It has moved to another address.
game-gone = The server does not have this game now. Selus will keep looking.
game-closed = This game can no longer be played from here.
move-too-late = The game had changed, so your move was not made.
server-went-back = The server has gone back to an earlier moment of this game.
server-not-fresh = This server has no fresh boards, so the game begins on the usual one.
take-back = Take back
takeback-asked = { $name } asks to take back { $moves ->
    [one] their last move.
   *[other] the last { $moves } moves.
}
takeback-awaited = You have asked to take your move back…
takeback-declined = { $name } would rather play on.
taken-back = Taken back
allow = Allow
decline = No, thanks
another-friend = Play someone else
rematch-asked = { $name } wants a rematch.
friend-awaited-again = Waiting for { $name }
rematch-awaited = You have asked for a rematch…
rematch-declined = { $name } has had enough for now.
latest-game = To the latest game
games-won = Games won: { $score }
say = Chat
spoken-phrase = { $name }: { $phrase }
say-hello = Hello!
say-good-luck = Good luck!
say-nice-move = Nice move!
say-oops = Oops!
say-back-soon = Back soon
say-good-game = Good game!
say-thanks = Thank you!

## The web page, while the game loads or after it has failed. These take no variables.

page-loading = Loading
page-again = Try again
page-copy = Copy this:
page-paste = Paste a record, a link or a position:
page-webgl = This browser has no WebGL2, which the game needs. Turn on hardware acceleration, or use another browser.
page-download = The game could not be downloaded. Check your connection.
page-old-browser = The game could not start. This browser may be too old for it.
page-graphics = The browser took away the game’s graphics. Your game is kept.
page-worker = The computer player has stopped. Your game is kept.
page-crash = Something went wrong. Your game is kept.

## What the server writes: an invite’s preview in a chat, and notifications

preview-invite = { $name } invites you to play Selus
preview-live-game = A live game of Selus
preview-about = The three-row mancala of the Horn of Africa. Play in your browser, with no sign-up.
# Each of these stands under the friend’s name. None tells who has won.
news-joined = Has joined your game.
news-your-turn = It’s your turn.
news-takeback = Asks to take a move back.
news-ended = The game is over. See how it ended!
news-rematch = Wants a rematch.
news-rematch-begun = The rematch has begun.
