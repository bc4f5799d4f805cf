# A model-made translation of en.ftl. The player and any named player take the polite form (እርስዎ),
# which has no gender. Buttons take the short forms of Android's Amharic.

## The language

language-code = am
language-name = አማርኛ
language-status = draft
date = { $day } { $month ->
    [1] ጃን
    [2] ፌብ
    [3] ማርች
    [4] ኤፕሪ
    [5] ሜይ
    [6] ጁን
    [7] ጁላይ
    [8] ኦገስ
    [9] ሴፕቴ
    [10] ኦክቶ
    [11] ኖቬም
   *[12] ዲሴም
} { $year }
sentence = { $text }።
percent = { $share }%

## Title and buttons

selus = ሥሉስ
tagline = የአፍሪካ ቀንድ ባለ ሦስት ረድፍ ገበጣ
play = ተጫወት
continue = ቀጥል
new-game = አዲስ ጨዋታ
lessons = ትምህርቶች
puzzles = እንቆቅልሽ
rules = ሕጎች
past-games = ያለፉ ጨዋታዎች
settings = ቅንብሮች
menu = ምናሌ
close = ዝጋ
undo = ቀልብስ
redo = ድገም
hint = ፍንጭ
replay = ዳግም አሳይ
finish = አሁን ጨርስ
result = ቆጠራ
review = ግምገማ
moves = እርምጃ
set-up = ሰሌዳ አዘጋጅ
resign = እጅ ስጥ
play-on = ጨዋታ ቀጥል
title-screen = መነሻ
back = ተመለስ
next = ቀጣይ
again = እንደገና
done = ተከናውኗል
more = ተጨማሪ
start = ጀምር
show-me = አሳየኝ
skip = ዝለል
tools = መሣሪያዎች
resign-game = { $who ->
    [you] በዚህ ጨዋታ እጅ ይሰጣሉ?
   *[other] { $loser } በዚህ ጨዋታ እጅ ይሰጣሉ?
} ድሉ የ{ $winner } ይሆናል።
resign-match = { $who ->
    [you] በግጥሚያው ዙሮች ሁሉ እጅ ይሰጣሉ?
   *[other] { $loser } በግጥሚያው ዙሮች ሁሉ እጅ ይሰጣሉ?
} ድሉ የ{ $winner } ይሆናል።

## Players and rule sets

you = እርስዎ
opponent = ተጋጣሚ
south = ደቡብ
north = ሰሜን
player-number = ተጫዋች { $number }
computer = ኮምፒውተር
friend = ጓደኛ
unbeatable-now = ይህን ጨዋታ ማሸነፍ አይችሉም፦ { $order ->
    [first] የመጀመሪያው
   *[second] ሁለተኛው
} ተጫዋች የግድ የሚያሸንፍበት መንገድ አለ፤ ትንቢተኛዋም ታውቀዋለች።
unbeatable-sometimes = ትንቢተኛዋ { $order ->
    [first] አንደኛ
   *[second] ሁለተኛ
} ሆና ስትጫወት አትሸነፍም። ቦታ ስትቀይር ግን እንከን የለሽ አጨዋወት ያሸንፋታል።
order = ተራዎ
order-first = አንደኛ
order-second = ሁለተኛ
order-lot = በዕጣ
more-options = ተጨማሪ አማራጮች
order-chosen = ተራዎ፦ { $order }
one-game = አንድ ጨዋታ
two-games = ሁለት ጨዋታ
length = ርዝመት
board = ሰሌዳ
board-usual = መደበኛ
board-fresh = የተበተነ
board-usual-about = ሁሉም ጉድጓድ በእኩል ፍሬ ይጀምራል።
board-fresh-about = በየጨዋታው ፍሬዎቹ ያለ አድልዎ የተበተኑበት አዲስ ሰሌዳ።
board-not-fetched = ሰሌዳውን ማምጣት አልተቻለም። ግንኙነትዎን አረጋግጠው እንደገና ይሞክሩ።
board-fetching = ሰሌዳውን በማምጣት ላይ…
fresh-board = የተበተነ ሰሌዳ
rematch-fresh = አዲስ ሰሌዳ
fresh-start = የተበተነ ሰሌዳ፦ ሁለቱም በአንድ ቅርጫት ይጀምራሉ
head-start = ቅድሚያ ነጥብ
head-start-for = ለ{ $name }
head-start-has = { $name } በ{ $seeds } ብልጫ ይጀምራሉ
head-start-mine = ለእኔ
head-start-friends = ለጓደኛዬ
head-start-about = { seed-count } አስቀድሞ የተገኘበት የተበተነ ሰሌዳ። { $seeds ->
    [4] ትንሽ ደከም ላለ ተጫዋች።
    [8] በግልጽ ደከም ላለ ተጫዋች።
   *[other] በጣም ደከም ላለ ተጫዋች።
}
head-start-yours = በ{ seed-count } ይጀምራሉ
head-start-theirs = ጓደኛዎ በ{ seed-count } ይጀምራሉ
conquest = ወረራ
best-of-three = ሦስት ዙር
series-about = በሁለተኛው ጨዋታ ቦታ ይቀያየራሉ፤ ፍሬዎቹም ይደመራሉ።
highland-series-about = እዚህ ቀድሞ መጀመር ትልቅ ብልጫ ስላለው ቦታ ተቀያይሮ ሁለት ጨዋታ መጫወት ፍትሐዊ ነው።
conquest-about = ወረራ፦ የየዙሩ አሸናፊ ከተሸናፊው ጉድጓድ ይወስዳል።
players = ተጫዋቾች
name-of = የ{ $side } ስም
face-to-face = ፊት ለፊት ተቀምጠናል
series-first = { $rules } · ጨዋታ 1 ከ2
series-second = { $rules } · ጨዋታ 2 ከ2፣ ከ{ $score } በኋላ
rules-in-force = ሕጎች፦ { $rules }
massawa-in-full = የምጽዋ ሥሉስ
adowa-in-full = የዓድዋ ገበጣ
aksum-in-full = የአክሱም ገበጣ
highlands-in-full = የደጋ ገበጣ
with-long-opening = ረጅም መክፈቻ
with-race = በእሽቅድምድም
with-wegs-by-half = ቅርጫት በወገን
selus-about = በሌላው ወገን ካለ ማንኛውም ቅርጫት በልተው እንደገና ይጫወታሉ።
massawa-about = በሁለቱም ወገን ይበላሉ፤ የራስዎ ቅርጫት ሌላ እርምጃ ይሰጣል።
adowa-about = ቅርጫት የሚሠሩት በሌላው ወገን ብቻ፣ የሚበሉትም ከተጋጣሚዎ ቅርጫት ብቻ ነው።
aksum-about = እንደ ዓድዋ ነው፤ ግን አንዱ ጉድጓድዎ አራት እስኪይዝ ይጠብቃል።
highlands-about = በብዙ መጻሕፍት ያለው ገበጣ፦ ቅርጫት የለውም፤ በትይዩ ይበላሉ።
source-ours = ይህ ጨዋታ ሕጎቹን እንዳቀረባቸው
source-ludii = ከፓንክረስት (1971)፣ Ludii እንዳቀረበው
source-both = ከፓንክረስት (1971)፣ Ludii እና Dagaz እንዳቀረቡት
places = የት እንጫወት?
places-weg = እያንዳንዱ ቦታ ለውግ (ለቅርጫት) የራሱ ሕግ አለው። ለጨዋታው አዲስ ከሆኑ በሥሉስ ይጀምሩ።
change = ቀይር
learn = ተማር
learn-place = { $place } ተማር
opening = መክፈቻ
opening-ends = ከጫፍ
opening-long = ረጅም
opening-race = እሽቅድምድም
opening-ends-about = የመጀመሪያው እርምጃ ከውጪው ረድፍዎ ጫፍ ይጀምራል።
opening-long-about = በተመዘገቡት ባህሎች እንዳለው የመጀመሪያው እርምጃ ቅርጫት አይሠራም፤ ቅብብሉም ይረዝማል።
opening-race-about = ባህላዊው አጀማመር፦ ሁለቱም በአንድ ጊዜ ይዘራሉ፤ ከዚያ ተራ ይጀምራል።
wegs-count = ቅርጫት የሚቆጠረው
wegs-maker = ለሠሪው
wegs-half = ላለበት ወገን

## The rivals, from the weakest up

guide = አስጎብኚ
    .style = እንዲማሩ ብሎ በቀስታ ይጫወታል።
    .greeting = ይቀመጡ መንገደኛ፤ እንዝራ።
    .boast = ፍሬው ሲጠራቀም አዩ?
    .wince = ኦ! ቶሎ ይማራሉ።
    .won = አንዴ ቢደግሙ ይችሉበታል።
    .lost = ከእንግዲህ አስጎብኚ አያሻዎትም።
innkeeper = አስተናጋጅ
    .style = እንግዶቿ እንዳይሄዱ ነጥቡን ታቀራርባለች።
    .greeting = መጀመሪያ ቡና፣ ከዚያ ፉክክር!
    .boast = ይህ ሂሳብዎ ላይ ይጻፋል!
    .wince = ወይኔ! ትርፌ ሄደ።
    .won = ቶናውን ጠጥተው አይሄዱም?
    .lost = አሸነፉ! ቡናው በእኔ ነው።
runner = መልእክተኛ
    .style = ፈጥኖ ይጫወታል፤ ቅብብል ይምታታበታል።
    .greeting = ቶሎ፣ የማደርሰው ደብዳቤ አለ!
    .boast = አይደርሱብኝም!
    .wince = ቆይ፣ ሁሉም የት ገቡ?
    .won = አሸነፍኩ! ለአገሩ ላብስር!
    .lost = ቸኩዬ ስለነበር ነው።
weaver = ሸማኔ
    .style = ሰሌዳው ላይ የሚመላለስ ረጅም ቅብብል ትወዳለች።
    .greeting = ክሬን መከተል ይችላሉ?
    .boast = ድሩም ማጉም የእኔ!
    .wince = ውይ፣ ተተበተበ!
    .won = ጥበቡ አያምርም?
    .lost = ሸማዬን ተረተሩት።
sower = ዘሪ
    .style = ፊት ለፊት ያየችውን ትወስዳለች።
    .greeting = ምን እንደሚበቅል እንይ።
    .boast = እንዴት ያለ መኸር!
    .wince = ፍሬዬን ወፍ ለቀመው!
    .won = ዘንድሮ ቀንቶኛል።
    .lost = እኔ የዘራሁትን አጨዱ።
potter = ሸክላ ሠሪ
    .style = ቅርጫት ሠርታ እንደ እንስራ ትሞላለች።
    .greeting = ቅርጫቴ ሲሞላ እወዳለሁ።
    .boast = እስከ አፉ ጢም!
    .wince = ቀስ! ተሰነጠቀ እኮ።
    .won = ተተኩሶ አለቀ።
    .lost = ወደ ጭቃዬ ልመለስ።
herder = እረኛ
    .style = ምላሽዎን ነቅቶ ይጠብቃል።
    .greeting = ከመንጋዬ አንድም አይጠፋም።
    .boast = ኑ፣ ሁላችሁም ግቡ!
    .wince = ኧረ! የእኔ ነበሩ!
    .won = ሁሉም ተቆጥረው ገቡ።
    .lost = ሁሉንም ነድተው ወሰዱ።
mason = ግንበኛ
    .style = ተጠንቅቆ ይገነባል፤ የሚበላ ብዙ አይተውልዎትም።
    .greeting = እስቲ ግንቤ ላይ ቀዳዳ ያግኙ።
    .boast = ጽኑ ሥራ ይሏል ይህ ነው።
    .wince = አይ! አውራ ጣቴን!
    .won = ግንቤ አልተነቃነቀም።
    .lost = ለካ ቀዳዳ ነበረው።
trader = ነጋዴ
    .style = ጥቂት እርምጃ አስቀድሞ ያቅዳል።
    .greeting = ሁሉም ዋጋ አለው ወዳጄ።
    .boast = በርካሽ አገኘሁት!
    .wince = ይህስ ኪሳራ ነው።
    .won = ደንበኛ ይሁኑ!
    .lost = ዋጋ መከራከር ያውቁበታል።
farmer = ገበሬ
    .style = የሚበላ ካገኘ አያልፍም።
    .greeting = የደረሰውን አጭዳለሁ።
    .boast = ወደ ስልቻው ይግቡ!
    .wince = ከበረዶም የባሰ።
    .won = መኸሩ ተሰበሰበ።
    .lost = ዘንድሮ አልቀናኝም። ጎበዝ!
judge = ዳኛ
    .style = አርቃ ትቆጥራለች፤ እምብዛም አትሳሳትም።
    .greeting = ክርክርዎን ያቅርቡ።
    .boast = ለራሴ ፈርጃለሁ።
    .wince = እም። ጠንካራ መከራከሪያ።
    .won = መዝገቡ ተዘግቷል።
    .lost = ረትተዋል። ጥሩ ተሟገቱ።
oracle = ትንቢተኛ
    .style = ጨዋታውን እስከ መጨረሻ ታሰላለች፤ ድል እምብዛም አያመልጣትም።
    .greeting = መንገዱ አንድ ነው። ያገኙት ይሆን?
    .boast = እንደተጻፈው ሆነ።
    .wince = አሃ። ለእርስዎም ታይቶዎታል።
    .won = ከመጀመሪያው ፍሬ ታይቶኛል።
    .lost = አንዱን መንገድ አገኙት።
rival-drawn = ፍሬ ለፍሬ እኩል። እንድገም?
rival-rated = { $name } · ደረጃ { $rating }
rating = ደረጃ { $rating }
your-rating = ደረጃዎ፦ { $rating }
rating-about = ያለ እገዛ ሲያሸንፉ ከፍ ይላል።
rating-helped = እገዛ ስላገኙ አልተቀየረም
next-rival = ቀጣይ ተጋጣሚ
play-rival = { $name }ን ግጠም
spoken-rival = { $name }፣ { $state ->
    [beaten] አሸንፈዋቸዋል
    [next] ቀጣዩ ተጋጣሚዎ
   *[unbeaten] ገና አላሸነፏቸውም
}

## The board in words

tally = የተበላ { $barn } + በቅርጫት { $wegs }
tally-left = የተበላ { $barn } + የቀረ { $leftover }
mark-better = የተሻለው
mark-played = የተመረጠው
mark-eye = ዓይን
mark-first-pit = መነሻ ጉድጓድ
mark-barn = ጎተራ
mark-what-if = ሊከተል የሚችለው
tap-again = ዳግም ይንኩ
play-this = ይህን ይጫወቱ
spoken-plate = { $name }፦ { $total } ({ $sum })
spoken-plate-hidden = { $name }፦ ገና አልለየም
spoken-plate-gain = የተገኘ፦ { $total } ከ{ $goal }
spoken-pit = { $pit }፣ { $seeds ->
    [0] ባዶ
   *[other] { $seeds } ፍሬ
}
spoken-barn = የ{ $name } ጎተራ፣ { $seeds } ፍሬ
spoken-half = { $who ->
    [you] የእርስዎ ወገን
   *[other] የ{ $name } ወገን
}
spoken-weg = { $who ->
    [you] እርስዎ የሠሩት ቅርጫት
   *[other] { $name } የሠሩት ቅርጫት
}
spoken-threat = ስጋት ላይ
spoken-threat-mark = { $pit } ላይ ስጋት፣ ከ{ $from }፦ { $threat }
threat-brief = { $seeds ->
    [0] { $name } እዚህ ቅርጫት ሊሠሩ ይችላሉ
   *[other] { $name } እንዲህ { $seeds } ሊበሉ ይችላሉ
}
tap-threat = ይጠንቀቁ፦ { $seeds ->
    [0] { $name } ምልክት ያለውን 3 ወደ ቅርጫት ሊቀይሩ ይችላሉ
   *[other] { $name } ምልክት ካለበት ቅርጫት ሊበሉ ይችላሉ
}
threat-follows = ከዚያ { $name } ምልክቱ ላይ { $seeds } ሊበሉ ይችላሉ
last-turn = ከተጋጣሚ እርምጃ፦
this-turn = በዚህ ተራ፦
no-choice = ምርጫ የለም፦ እርምጃዎ በራሱ ይሄዳል
no-choice-past = ምርጫ ስላልነበረ እርምጃዎ በራሱ ሄዷል
open-from-an-end = ጨዋታ ከጫፍ ይከፈታል፦ የሚያበራ ጉድጓድ ይምረጡ።
capture-gain = መብላት { $gain }
relay-count = { $lap } እፍኝ
callout-relay = { $laps } እፍኝ!{ $seeds ->
    [0] {""}
   *[other] {" "}+{ $seeds }
}
callout-chain = { $captures ->
    [1] ተበላ!
    [2] ሁለቴ ተበላ!
    [3] ሦስቴ ተበላ!
   *[other] በተከታታይ { $captures } ጊዜ ተበላ!
}
callout-weg = ውግ! አዲስ ቅርጫት
callout-cleared = ቅርጫቱ ባዶ ሆነ
callout-you-win = አሸነፉ!
callout-won = { $goal } ሞላ!
too-close = አንገት ለአንገት! ነጥቡ እስከ ቆጠራ ተደብቋል
last-seeds = አንገት ለአንገት! የቀሩት ፍሬዎች እየተዘሩ ነው
not-over = { $who ->
    [you] { $goal } ደርሰዋል፤ ግን ፍሬዎች ገና ሊበሉ ይችላሉ
   *[other] { $name } { $goal } አላቸው፤ ግን ፍሬዎች ሊበሉ ይችላሉ
}
outcome-brief = { $outcome ->
    [relay] ፍሬ ላይ አርፎ ይቀጥላል። ቀሪው አይታይም
    [weg] አራት ይሞላል፦ አዲስ ቅርጫት
    [bonus] በልተው እንደገና ይጫወታሉ
    [reclaim] የራስዎ ቅርጫት፦ +1፣ እንደገና ይጫወታሉ
    [capture] ይበላሉ
    [half] በወገንዎ ያልቃል፦ አይበላም
    [first] በዓይንዎ ያልቃል፦ አይበላም
    [own] በቅርጫትዎ ያልቃል፦ አይበላም
    [hollow] በባዶ ቅርጫት ያልቃል
    [limit] ከ100 እፍኝ በኋላ ይቆማል
    [emptied] ያኔ ባዶ በሚሆን ጉድጓድ ያልቃል
   *[empty] በባዶ ጉድጓድ ያልቃል
}
relay-outcome = { $laps } እፍኝ · { $outcome }
reaches-goal = ይህ { $goal } ያደርሳል!
near-goal = · { $seeds } ቀረ
forecast = የ{ $pit } እርምጃ { $laps } እፍኝ ዘርቶ { $outcome ->
    [relay] ከ{ $last } እንደገና ያነሳል።
    [weg] { $last } ላይ ቅርጫት ይሠራል።
    [bonus] { $last } ላይ ካለው ቅርጫት 2 ይበላል፤ ሌላ እርምጃም ያስገኛል።
    [capture] { $last } ላይ ካለው ቅርጫት 2 ይበላል።
    [half] በራስዎ ወገን { $last } ላይ ባለው ቅርጫት ያልቃል፤ ምንም አይበላም።
    [first] በዓይንዎ ({ $last }) ባለው ቅርጫት ያልቃል፤ ምንም አይበላም።
    [own] { $last } ላይ ባለው የራስዎ ቅርጫት ያልቃል፤ ምንም አይበላም።
    [hollow] { $last } ላይ ባለው ባዶ ቅርጫት ያልቃል።
    [limit] { $last } ላይ ይቆማል።
   *[empty] በባዶው ጉድጓድ { $last } ላይ ያልቃል።
}
forecast-score = ነጥቡ { $score } ይሆናል።
forecast-gain = { $seeds } ያገኛሉ።
eats-brief = { $seeds } ይበላሉ
eats = በመንገዱ ከ{ $pits } ላይ { seed-count } ይበላል።
ate = በመንገዱ ከ{ $pits } ላይ { seed-count } በልቷል።
sowing = ለመዝለል ይንኩ።
counting = የመጨረሻ ቆጠራ
counting-left = የመጨረሻ ቆጠራ፦ ሁሉም በወገኑ የቀረውን ይደምራል
dealing = በየጉድጓዱ ሦስት ፍሬ፦ የሞሉት ሁሉ የእርስዎ ነው
racing = እሽቅድምድም፦ ሁለቱም ባዶ ጉድጓድ ላይ እስኪያርፉ በአንድ ጊዜ ይዘራሉ። ለመዝለል ይንኩ ወይም ቁልፍ ይጫኑ።
played = { $who ->
    [you] እርስዎ
   *[other] { $name }
} { $pit }ን ተጫወቱ።
played-turn = { $who ->
    [you] እርስዎ
   *[other] { $name }
} { $seeds ->
    [0] { $moves } እርምጃ ተጫወቱ።
   *[other] { $moves } እርምጃ ተጫውተው { $seeds } ፍሬ በሉ።
} የመጨረሻው ከ{ $pit } እስከ { $to } ሄደ።
made-wegs = { $wegs ->
    [1] አዲስ ቅርጫት
   *[other] አዲስ ቅርጫቶች
}፦ { $pits }።
landed = { $outcome ->
    [weg] የመጨረሻው ፍሬ { $last } ላይ አራት ሞላ፦ አዲስ ቅርጫት።
    [bonus] የመጨረሻው ፍሬ { $last } ላይ ባለው ቅርጫት አርፎ 2 በላ።
    [capture] የመጨረሻው ፍሬ { $last } ላይ ባለው ቅርጫት አርፎ 2 በላ።
    [half] የመጨረሻው ፍሬ { $who ->
        [you] በራስዎ
       *[other] በራሳቸው
    } ወገን { $last } ላይ ባለው ቅርጫት አረፈ፦ አልበላም።
    [first] የመጨረሻው ፍሬ { $who ->
        [you] በዓይንዎ
       *[other] በዓይናቸው
    } ({ $last }) ባለው ቅርጫት አረፈ፦ አልበላም።
    [own] የመጨረሻው ፍሬ { $last } ላይ ባለው { $who ->
        [you] የራስዎ
       *[other] የራሳቸው
    } ቅርጫት አረፈ፦ አልበላም።
    [hollow] የመጨረሻው ፍሬ { $last } ላይ ባለው ባዶ ቅርጫት አርፎ ቀረ።
    [limit] የ100ኛው እፍኝ የመጨረሻ ፍሬ { $last } ላይ አረፈ፤ መዝራቱም እዚያ ቆመ።
   *[empty] የመጨረሻው ፍሬ በባዶው ጉድጓድ { $last } ላይ አረፈ።
}
weg-cleared = ተመልሶ መደበኛ ጉድጓድ ሆኗል።
passes = { $who ->
    [you] እርምጃ ስለሌለዎት ተራዎ ያልፋል።
   *[other] { $name } እርምጃ ስለሌላቸው ተራቸው ያልፋል።
}
turn = { $who ->
    [you] ተራዎ ነው።
   *[other] ተራው የ{ $name } ነው።
}
turn-again = { $who ->
    [you] እንደገና ይጫወቱ!
   *[other] { $name } እንደገና ይጫወታሉ።
}
captured-own = የራስዎ ቅርጫት ስለሆነ +1። እንደገና ይጫወቱ!
captured-again = { $who ->
    [you] መብላት ሌላ እርምጃ ያስገኛል!
   *[other] { $name } በልተው እንደገና ይጫወታሉ።
}
turn-start = { $who ->
    [you] ተራዎ ነው። ነጣ ያለው ወገን የእርስዎ ነው፦ የሚያበራ ጉድጓድ ይምረጡ።
   *[other] ተራው የ{ $name } ነው፦ የሚያበራ ጉድጓድ ይምረጡ።
}
turn-first = { $who ->
    [you] ተራዎ ነው። ነጣ ያለው ወገን የእርስዎ ነው፦ ከሚያበሩት የጫፍ ጉድጓዶች በአንዱ ይጀምሩ።
   *[other] ተራው የ{ $name } ነው፦ የመጀመሪያ እርምጃ ከሚያበራ የጫፍ ጉድጓድ ይጀምራል።
}
turn-thinking = የ{ $name } ተራ…
turn-rewound = ቀጥሎ { $name } ተጫውተዋል፦ «ድገም» ያሳያል።
game-over = ጨዋታው { $score } አለቀ። { $verdict }
wins = { $who ->
    [you] አሸነፉ!
   *[other] { $name } አሸነፉ።
}
wins-game = { $who ->
    [you] ይህ ጨዋታ የእርስዎ ነው!
   *[other] ይህ ጨዋታ የ{ $name } ነው።
}
wins-round = { $who ->
    [you] ይህ ዙር የእርስዎ ነው!
   *[other] ይህ ዙር የ{ $name } ነው።
}
stake-series = በደርሶ መልሱ እያንዳንዱ ፍሬ ይቆጠራል።
stake-match = በግጥሚያው እያንዳንዱ ፍሬ ይቆጠራል።
well-chain = ጎበዝ፦ በአንድ ተራ { $captures } ጊዜ በሉ።
well-relay = ጎበዝ፦ የ{ $laps } እፍኝ ቅብብል።
well-weg = ጎበዝ፦ በአንድ ቅርጫት { $seeds } ፍሬ።
well-captured = ጎበዝ፦ { seed-count } በልተዋል።
well-lead = ጎበዝ፦ በአንድ ወቅት በ{ $seeds } መርተዋል።
draw = አቻ።
refusal = { $cause ->
    [watch] ይህን ጨዋታ እየተመለከቱ ነው።
    [wait] አሁን ተራዎ አይደለም።
    [half] { $pit } በሌላው ወገን ነው። የሚዘሩት ጉድጓዶቹ ከሚያበሩበት ከራስዎ ወገን ነው።
    [weg] { $pit } ቅርጫት ነው፤ ከቅርጫት ደግሞ ፍሬ አይነሳም።
    [empty] { $pit } ባዶ ነው፦ የሚዘራ የለም።
    [end] የመጀመሪያ እርምጃዎ ከውጪው ረድፍዎ ጫፍ መጀመር አለበት።
    [low] { $pit } መነሻ ጉድጓድዎ ነው፦ አራት እስኪይዝ ወይም ሌላ እርምጃ እስኪያጡ ይጠብቃል።
   *[over] ጨዋታው አልቋል።
}
refusal-brief = { $cause ->
    [watch] እየተመለከቱ ነው
    [wait] ተራዎ አይደለም
    [half] ወገንዎ አይደለም
    [weg] ከቅርጫት ፍሬ አይነሳም
    [empty] የሚዘራ የለም
    [end] ከሚያበራ ጉድጓድ ይጀምሩ
    [low] መነሻ ጉድጓድዎ አራት ፍሬ ይፈልጋል
   *[over] ጨዋታው አልቋል
}

## Hints and review

thinking = በማሰብ ላይ…
hint-given = { $pit }ን ይሞክሩ፦ { $reason }።
hint-brief = ይህን ይሞክሩ፦ { $reason }።
hint-pit = { $pit }ን ይሞክሩ።
hint-again = እርምጃውን ለማየት «ፍንጭ»ን ዳግም ይጫኑ።
hint-unrates = ፍንጭ ከወሰዱ ይህ ጨዋታ ለደረጃዎ አይቆጠርም። ለመውሰድ «ፍንጭ»ን ዳግም ይጫኑ።
reason-only = ያለዎት እርምጃ ይህ ብቻ ነው
reason-capture = ቀለበቱ ላይ ይበላል
    .clue = እዚህ መብላት ይችላሉ። የትኛው እርምጃ እዚህ ያልቃል?
reason-column = { seed-count } ይበላል
    .clue = እነዚህን ፍሬዎች መብላት ይችላሉ። የትኛው እርምጃ በትይዩአቸው ያርፋል?
reason-captures-more = የበለጠ ለመብላት ያስችላል ({ seed-count })
    .clue = በዚህ ተራ { $seeds } መብላት ይችላሉ። መጀመሪያ የሚበሉት ከዚህ ነው።
reason-far-weg = በሌላው ወገን ቀለበቱ ላይ ቅርጫት ይሠራል
    .clue = እዚህ ቅርጫት መሥራት ይችላሉ። የትኛው እርምጃ እዚህ ያልቃል?
reason-weg = ቀለበቱ ላይ ቅርጫት ይሠራል
    .clue = { reason-far-weg.clue }
reason-stops-capture = ተጋጣሚዎ እንዳይበሉ ያግዳል
    .clue = ተጋጣሚዎ እዚህ ሊበሉ ነው። ማገድ ይችላሉ?
reason-leaves-less = { $seeds ->
    [0] ለተጋጣሚዎ የሚበላ አይተውም
   *[other] ለተጋጣሚዎ የሚበላ { $seeds } ብቻ ይተዋል
}
    .clue = { $seeds ->
        [0] ተጋጣሚዎ ምንም እንዳይበሉ ማድረግ ይችላሉ?
       *[other] ተጋጣሚዎ { $seeds } ብቻ እንዲበሉ ማድረግ ይችላሉ?
    }
reason-stops-weg = ተጋጣሚዎ ሊሠሩት የነበረውን ቅርጫት ያግዳል
    .clue = ተጋጣሚዎ እዚህ ቅርጫት ሊሠሩ ነው። ማገድ ይችላሉ?
reason-leaves-no-weg = ለተጋጣሚዎ የሚሠራ ቅርጫት አይተውም
    .clue = ተጋጣሚዎ ቅርጫት እንዳይሠሩ ማድረግ ይችላሉ?
reason-sets-up = ለመብላት ያመቻቻል
    .clue = እዚህ ለመብላት ማመቻቸት ይችላሉ?
reason-sets-up-weg = ለአዲስ ቅርጫት ያመቻቻል
    .clue = እዚህ ለቅርጫት ማመቻቸት ይችላሉ?
reason-feeds = በቅርጫቶችዎ { seed-count } ይጥላል
    .clue = የትኛው እርምጃ በቅርጫቶችዎ { seed-count } ይጥላል?
reason-spares = { $seeds ->
    [0] በተጋጣሚዎ ቅርጫቶች ምንም አይጥልም
   *[other] በተጋጣሚዎ ቅርጫቶች { $seeds } ብቻ ይጥላል
}
    .clue = { $seeds ->
        [0] በተጋጣሚዎ ቅርጫቶች ምንም የማይጥለው እርምጃ የቱ ነው?
       *[other] በተጋጣሚዎ ቅርጫቶች { $seeds } ብቻ የሚጥለው እርምጃ የቱ ነው?
    }
reason-keeps = የሚጫወቱበት የበለጠ ፍሬ በወገንዎ ያስቀራል
    .clue = በወገንዎ የበለጠ ፍሬ ማስቀረት ይችላሉ?
review-deeper = በጥልቀት በመመርመር ላይ…
reason-best = እዚህ ምርጡ እርምጃ ይህ ነው
reason-seems-best = እዚህ ምርጡ እርምጃ ይህ ይመስላል
outlook-exact = በምርጥ አጨዋወት { $margin ->
    [0] ውጤቱ አቻ ነው።
   *[other] { $who ->
        [you] እርስዎ
       *[other] { $name }
    } በ{ $margin } ያሸንፋሉ።
}
outlook-estimate = { $margin ->
    [0] ጨዋታው ወደ አቻ ተጠግቶ የሚያልቅ ይመስላል።
   *[other] { $who ->
        [you] እርስዎ
       *[other] { $name }
    } በ{ $margin } ገደማ በልጠው የሚጨርሱ ይመስላል።
}
first-weg = በአንድ እርምጃ ያሸንፉ! 2ቱን ይምረጡ፦ 3ቱ ላይ አርፎ ቅርጫት ይሠራል።
    .done = የመጨረሻው ፍሬዎ አራት ሞላ፦ ጉድጓዱ ቅርጫትዎ («ውግ») ሆነ። ተራዎ ያበቃል።
first-toll = ቅርጫትዎ ቀረጥ ይሰበስባል፦ የገባው ፍሬ ሁሉ የእርስዎ ነጥብ ነው። 3ቱን ይምረጡ።
    .done = አስጎብኚውም ከፈለ! ነጥብዎ ጎተራዎና ቅርጫቶችዎ ነው፦ 16 + 12 = 28።
first-relay = የመጨረሻው ፍሬ ሌሎች ላይ ካረፈ ሁሉም ተነስተው ይዘራሉ። 2ቱን ይምረጡ።
    .done = በአንድ እርምጃ ሁለት እፍኝ፦ ቅብብል! ቅርጫት ሠርቶ አበቃ።
first-capture = ለመብላት ጠቆር ባለው ወገን ቅርጫት ላይ ይጨርሱ። የማንም ቢሆን ይሆናል።
    .done = 2 በሉ፦ የእርስዎንና አንድ የእሱን። እንደገና ይጫወቱ!
first-tap-again = ፍሬዎቹ እስከ ቀለበቱ አንድ በአንድ ይወድቃሉ። ለመዝራት ዳግም ይንኩ።
first-missed = ያኛው በባዶ ጉድጓድ ያልቃል። ሌላውን ይሞክሩ።
previous-move = ቀዳሚ እርምጃ
next-move = ቀጣይ እርምጃ
beginning = መጀመሪያ
all-moves = ሁሉም እርምጃ
move-of = እርምጃ { $number } ከ{ $moves }።
play-from-here = ከዚህ ተጫወት
try-from-here = ከዚህ እንደገና ሞክር
review-working = እርምጃዎችን በመመርመር ላይ፦ { $done } ከ{ $moves }…
review-move = እርምጃ { $number }፦ { $who ->
    [you] እርስዎ
   *[other] { $name }
} { $pit }ን ተጫወቱ።
review-end = ይህ የመጨረሻው እርምጃ ነው። የእያንዳንዱን ግምገማ ለማየት ወደ ኋላ ይሂዱ።
story = የጨዋታው ታሪክ
move-by-move = በየእርምጃው
why = ለምን?
accuracy = { $who ->
    [you] ትክክለኛነትዎ
   *[other] የ{ $name } ትክክለኛነት
}፦ ከ{ $choices } ምርጫ { $sound } ምርጥ ወይም ለምርጥ የቀረበ ነበር።
turning-point = ወሳኝ ቅጽበት · እርምጃ { $number }
biggest-swing = ትልቁ ለውጥ · እርምጃ { $number }
turned = { $cost ->
    [win] {""}
    [exact] አቻ መውጣት ገና ይቻል ነበር።
   *[estimate] ጨዋታውን የቀየረው ይህ ይመስላል።
}
missed-capture = መብላት ይቻል ነበር።
missed-weg = ቅርጫት መሥራት ይቻል ነበር።
best-move = { $who ->
    [you] ምርጡ እርምጃዎ
   *[other] ምርጡ እርምጃ
} · እርምጃ { $number }
mistake = ከባድ ስህተት · እርምጃ { $number }
verdict-best = { $cost ->
    [estimate] የተሻለ ያለ አይመስልም።
   *[exact] የተሻለ አልነበረም።
}
seed-count = { $seeds } ፍሬ
verdict-mistake = { $who ->
    [you] እርስዎ
   *[other] { $name }
} { $cost ->
    [win] በዚህ እርምጃ የማሸነፍ ዕድል አሳልፈው ሰጥተዋል።
    [exact] በዚህ እርምጃ { seed-count } አጥተዋል።
   *[estimate] በዚህ እርምጃ { seed-count } ገደማ ሳያጡ አልቀሩም።
}
harm = { $harm ->
    [unseen] ጉዳቱ በኋላ ይመጣል።
   *[other] በዚህም { $who ->
        [you] እርስዎ
       *[other] { $name }
    } { $harm ->
        [takes] { seed-count } መብላት ይችላሉ።
        [weg] ቅርጫት መሥራት ይችላሉ።
       *[feeds] በቅርጫቶች { $seeds } ነጥብ ማግኘት ይችላሉ።
    }
}
study-heading = እርምጃ { $number }፣ { $who ->
    [you] የእርስዎ
   *[other] የ{ $name }
}
let-me-try = ልሞክር
show-better = የተሻለውን አሳይ
study-search = የተሻለ እርምጃ ይፈልጉ።
study-found = አዎ፣ እሱ ነው!
study-seems-found = አዎ፣ ከዚህ የተሻለ ያለ አይመስልም!
study-closer = ይሻላል፤ ግን ከዚህም የተሻለ አለ።
try-another = ሌላ ሞክር
study-missed = { $cost ->
    [win] ይህ ድሉን ያሳጣል።
    [exact] ይህ { seed-count } ያሳጣል።
   *[estimate] ይህ { seed-count } ገደማ የሚያሳጣ ይመስላል።
}
study-better = { $cost ->
    [estimate] ይህ የተሻለ ይመስላል።
   *[exact] ይህ ይሻል ነበር።
}
study-slow = ጥቅሙ ቆይቶ ነው የሚመጣው።
best-gain = { seed-count } አስገኝቷል።
spoken-graph = ማን ሊያሸንፍ እንደሚገባ የሚያሳይ ግራፍ። አቀማመጦች፦ { $positions }። የተገመገሙ፦ { $known }። እርግጥ፦ { $exact }።
exact = እርግጥ
estimate = ግምት
graph-good-for = { $who ->
    [you] ለእርስዎ ጥሩ
   *[other] ለ{ $name } ጥሩ
}

## The first game and the coach

got-it = ገባኝ
skip-tips = ምክሮችን ዝለል
tip-opening = ነጣ ያለው ወገን የእርስዎ ነው። ለማሸነፍ ከ54ቱ ፍሬ 28ቱን ይዘው ይጨርሱ። ከሚያበራ ጉድጓድ ይጀምሩ።
tip-preview = ፍሬዎቹ እስከ ቀለበቱ አንድ በአንድ ይወድቃሉ። ለመዝራት { $how ->
    [tap] ዳግም ይንኩ።
    [key] Enter ይጫኑ።
   *[click] ጠቅ ያድርጉ።
}
tip-weg = የመጨረሻው ፍሬዎ አራት ሞላ። ይህ ውግ ነው፣ የእርስዎ ቅርጫት፤ ፍሬዎቹም ይቆጠሩልዎታል።
tip-toll = ቀረጥ! ቅርጫትዎ ውስጥ የገባ ፍሬ ሁሉ ይቆጠርልዎታል።
tip-relay = ቅብብል! የመጨረሻው ፍሬ ሌሎች ላይ ሲያርፍ ሁሉም ተነስተው ቀጣዩ እፍኝ ይሆናሉ።
tip-turn-end = የመጨረሻው ፍሬ በባዶ ጉድጓድ ሲያርፍ ተራዎ ያበቃል። በወገንዎ ባለ ቅርጫት ሲያርፍም እንዲሁ።
tip-threat = ቀዩ ምልክት አስጎብኚው ከዚህ ቅርጫት ሊበላ እንደሚችል ያሳያል። እንዴት እንደሆነ ለማየት ይንኩት።
tip-capture = ጠቆር ባለው ወገን ቅርጫት ላይ ስለጨረሱ ከእሱ በልተው እንደገና ይጫወታሉ።
tip-own-capture = ከራስዎ ቅርጫትም መብላት ይችላሉ። ከ2ቱ አንዱ የእርስዎ ስለነበር ትርፍዎ 1 ነው።
tip-loss = አስጎብኚው በወገንዎ ባለ ቅርጫት ላይ ስለጨረሰ ከእሱ በልቶ እንደገና ይጫወታል።
tip-safe-weg = ይህ ቅርጫት አስተማማኝ ነው፦ አስጎብኚው ጠቆር ባለው ወገን መብላት አይችልም።
playing-out = ለተጨማሪ ፍሬ ይቀጥሉ
win-is-safe = ምንም ቢበላ ይህ አይቀየርም
tip-count = ሁሉም ፍሬ ቅርጫት ውስጥ ስለገባ ጨዋታው አልቋል። አሁን ወደ ቆጠራው!
caution = ይጠንቀቁ! { $cost ->
    [win] የሚያሸንፍ እርምጃ አለዎት፤ ግን ይህ አይደለም።
    [likely] ይህ እርምጃ ጨዋታውን ሊያሳጣዎት ይችላል።
    [exact] በ{ seed-count } የሚሻል ሌላ እርምጃ አለ።
   *[estimate] ሌላ እርምጃ በጣም የተሻለ ይመስላል።
}
caution-is-help = { $text } { $cost ->
    [medal] ከቀየሩት አንድ ሜዳሊያ ያጣሉ።
   *[rating] ከቀየሩት ይህ ጨዋታ ለደረጃዎ አይቆጠርም።
}
play-anyway = ቢሆንም ተጫወት
choose-again = እንደገና ምረጥ
praise = { $cost ->
    [win] አገኙት! ወደ ድል የሚያደርስ ሌላ እርምጃ የለም።
    [exact] ከሁሉ እጅግ የተሻለውን እርምጃ አገኙ!
   *[estimate] እርምጃዎ ከሁሉ እጅግ የተሻለ ይመስላል!
}

## The end

end-all-in-wegs = ሰሌዳው ላይ የቀረው ፍሬ ሁሉ ቅርጫት ውስጥ ሲገባ ጨዋታው አለቀ።
end-few-seeds = የቀረው ፍሬ ለቅርጫት አይበቃም። ሁሉም በወገኑ ያለውን ይደምራል።
end-stalled = ያለ ቅርጫት ሃምሳ እርምጃ አለፈ። ሁሉም በወገኑ ያለውን ፍሬ ይደምራል።
end-empty-half = አንዱ ወገን ባዶ ስለሆነ ጨዋታው አለቀ። ሁሉም በወገኑ ያለውን ፍሬ ይደምራል።
end-no-capture = ምንም ሳይበላ ሃምሳ እርምጃ አለፈ። ሁሉም በወገኑ ያለውን ፍሬ ይደምራል።
end-resigned = { $who ->
    [you] እርስዎ
   *[other] { $name }
} እጅ ሰጡ።
end-claimed = { $who ->
    [you] እርስዎ
   *[other] { $name }
} ለረጅም ጊዜ ጠፉ።
end-count-stood = ቆጠራው እንዲህ ነበር።
count-barn = የተበላ
count-wegs-made = በራስ ቅርጫቶች
count-wegs-half = በራስ ወገን ቅርጫቶች
count-leftover = በራስ ወገን የቀረ
count-total = ድምር
count-first-game = አንደኛ ጨዋታ
count-second-game = ሁለተኛ ጨዋታ
count-series = ሁለቱም ጨዋታ
series-result = ደርሶ መልስ፦ { $verdict }
game-result = ጨዋታ { $number }፦ { $verdict }
series-resigned = እጅ የሰጠ ተጫዋች የበላውን ፍሬ ብቻ፣ ቢበዛ 26፣ ይይዛል። ቀሪው ለአሸናፊው ነው።
counts-as = { $score } ሆኖ ተቆጥሯል።
would-count-as = { $score } ሆኖ ይቆጠራል።
result-helped = በእገዛ የተገኘ ድል፦ ፍንጭ፣ የአሰልጣኝ ምክር፣ ግምገማ ወይም መቀልበስ።
result-helped-contest = በእገዛ የተገኘ ድል፦ ፍንጭ፣ የአሰልጣኝ ምክር፣ ግምገማ፣ መቀልበስ ወይም «አሁን ጨርስ»።
result-uncounted = ከውጤቶችዎ አይቆጠርም፦ ከውጭ የተከፈተ፣ የተዘጋጀ ወይም ከመሃል የተጀመረ ነው።
result-repeat = ከውጤቶችዎ አይቆጠርም፦ የሚቆጠረው የጨዋታ የመጀመሪያ ፍጻሜ ብቻ ነው።
second-game = ሁለተኛ ጨዋታ
rematch = ዳግም ጨዋታ
moment-size = { $kind ->
    [relay] { $size } እፍኝ
   *[gain] { $size } ፍሬ
}
moment-share = ምርጡን እርምጃ አጋራ፦ { $moment }
moment-headline = { $kind ->
    [relay] በአንድ እርምጃ { $size } እፍኝ።
   *[gain] በአንድ ተራ { $size } ፍሬ።
}
moment-chain = { $chain } { seed-count }።
moment-question = ሊያገኙት ይችላሉ?
moment-watch = ይህን ይዩ!
moment-try = አሁን ይሞክሩ፦
moment-won = { $score } አሸነፍኩ!
moment-won-game = በሥሉስ { $score } አሸነፍኩ!
moment-beat = በሥሉስ { $name }ን { $score } አሸነፍኩ!
moment-reply = ምላሽ ላክ
moment-reply-text = { $tries ->
    [1] በመጀመሪያው ሙከራ አገኘሁት!
   *[other] በ{ $tries } ሙከራ አገኘሁት!
}
tagline-short = ባለ ሦስት ረድፍ ገበጣ
send-picture = ሥዕል ላክ
make-clip = ቪዲዮ ሥራ
making-clip = በመቅረጽ ላይ…
clip-ready = ቪዲዮው ዝግጁ ነው።
send-clip = ቪዲዮ ላክ
no-clip = ቪዲዮውን መሥራት አልተቻለም። እንደገና ይሞክሩ ወይም ሥዕሉን ይላኩ።
show-names = ስማችንን አሳይ
moment-task = { $kind ->
    [relay] የሚያበራ ጉድጓድ ይጫወቱ፦ ፍሬዎቹ አንድ በአንድ ይዘራሉ። የመጨረሻው ሌሎች ፍሬዎች ላይ ካረፈ እነሱ ቀጣዩ እፍኝ ይሆናሉ። የትኛው ጉድጓድ { $size } እፍኝ ያደርሳል?
   *[gain] የሚያበራ ጉድጓድ ይጫወቱ፦ ፍሬዎቹ አንድ በአንድ ይዘራሉ። የመጨረሻው ጠቆር ባለው ወገን ቅርጫት ላይ ካረፈ በልተው እንደገና ይጫወታሉ። { $size } ያግኙ።
}
moment-missed = { $kind ->
    [relay] { $size ->
        [1] ያ አንድ እፍኝ ብቻ ነበር።
       *[other] ያ { $size } እፍኝ ነበር።
    }
   *[gain] ያ { $size } አስገኘ፤ ተራዎም አበቃ።
}
moment-found = አገኙት! አሁን ሙሉ ጨዋታ ይሞክሩ።
moment-shown = እርምጃው ያ ነበር። አሁን ሙሉ ጨዋታ ይሞክሩ።
learn-to-play = መጫወት ተማር
play-a-game = ጨዋታ ጀምር

## A match of conquest

round = ዙር { $round }
match-standing = ዙር { $round } · { $rounds }
round-won = { $who ->
    [you] እርስዎ
   *[other] { $name }
} { $round }ኛውን ዙር { $score } አሸነፉ።
round-drawn = { $round }ኛው ዙር { $score } አቻ አለቀ።
spoils = { $who ->
    [you] የእርስዎ
   *[other] የ{ $name }
} { $seeds } ፍሬዎች { $fill ->
    [nearly] { $pits } ጉድጓድ ሊሞሉ ጥቂት ይቀራቸዋል
   *[wholly] { $pits } ጉድጓድ ይሞላሉ
}፦ ከበፊቱ በ{ $taken } ይበልጣል።
spoils-none = የተማረከ ጉድጓድ የለም።
round-begins = { $who ->
    [you] በዚህ ዙር { $pits } ጉድጓድ አለዎት።
   *[other] { $name } በዚህ ዙር { $pits } ጉድጓድ አላቸው።
}
next-round = ቀጣይ ዙር
count-rounds = የዙር ድሎች
match-over = ግጥሚያው በ{ $rounds } የዙር ውጤት አለቀ። { $verdict }
match-result = ግጥሚያ፦ { $verdict }
match-landless = { $who ->
    [you] የእርስዎ
   *[other] የ{ $name }
} ፍሬ አንድ ጉድጓድ ለመሙላት አይበቃም።
match-by-seeds = በዙር እኩል ስለሆኑ የፍሬው ድምር ይወስናል፦ { $seeds }።

## The journey

journey = ጉዞ
journey-about = ከቀይ ባሕር በደጋው በኩል እስከ ዓድዋና አክሱም።
journey-complete = በመንገዱ ያሉትን ሜዳሊያዎች ሁሉ አግኝተዋል።
map = ካርታ
go-on = ቀጥል
next-stop = ቀጣይ ማረፊያ
more-medals = ገና የቀረ ሜዳሊያ አለ
stop-not-reached = ገና አልደረሱም
stop-ahead = መንገዱ ገና እዚህ አላደረሰዎትም።
stop-goals = ሜዳሊያዎች
region-red-sea = ቀይ ባሕር
region-coast = ምጽዋ
region-highlands = ደጋው
region-adowa = ዓድዋ
region-aksum = አክሱም

stop-reef = የባሕር ዐለቱ
stop-lighthouse = የመብራት ማማው
stop-pearl-beds = የዕንቁ መገኛው
stop-mangroves = የማንግሩቭ ደኑ
stop-dhow = የሸራ ጀልባው
stop-sandbar = የአሸዋ ደሴቱ
stop-harbour = ወደቡ
stop-boatyard = ጀልባ መሥሪያው
stop-salt-pans = የጨው ማሳው
stop-shore = የባሕር ዳርቻው
stop-causeway = መሻገሪያው
stop-old-town = አሮጌው ከተማ
stop-caravan-yard = የቅፍለት ሰፈሩ
stop-wells = የውኃ መቅጃው
stop-escarpment = አፋፉ
stop-terraces = እርከኖቹ
stop-sycamore = ዋርካው
stop-threshing-floor = አውድማው
stop-high-pasture = የደጋው ግጦሽ
stop-highland-market = የደጋው ገበያ
stop-peaks = ከተራሮቹ ሥር
stop-looms = የሸማኔ ሰፈሩ
stop-ford = መልካው
stop-kiln = ሸክላ መተኮሻው
stop-market-day = የገበያ ቀን
stop-teff-fields = የጤፍ ማሳው
stop-quarry = የድንጋይ ካባው
stop-reservoir = ግድቡ
stop-granary = የእህል መጋዘኑ
stop-stelae = ሐውልቶቹ
stop-foothills = የተራራው ግርጌ
stop-spring = ምንጩ
stop-ridge = ተረተሩ
stop-fig-tree = ያረጀው ሾላ

a-lesson = ትምህርት
a-puzzle = እንቆቅልሽ
a-puzzle-about = አንድ ሰሌዳ፣ አንድ ግብ፣ አንድ መድረሻ መንገድ።
teach-capture-first = መጀመሪያ ይብሉ፤ ከዚያ በተጨማሪው እርምጃዎ ቅርጫት ይሥሩ።
teach-set-up-weg = አሁን አንዱን ጉድጓድ ሦስት ያድርሱ፤ በቀጣዩ ተራ ቅርጫት ያድርጉት።
teach-spoil-three = ተጋጣሚዎ 3ቱን ወደ ቅርጫት ሊቀይር ይችላል። ፍሬ ጥለውበት አልፈው ይዝሩ።
teach-guard-weg = ቅርጫትዎ አደጋ ላይ ነው። ከመሰብሰብዎ በፊት እንዳይበላ ያግዱ።
teach-order-captures = በቅደም ተከተል ይብሉ፦ አንዱ ቀጣዩን ሊያመቻች ይችላል።
teach-carry-past-toll = እያንዳንዱ እፍኝ በተጋጣሚዎ ቅርጫት ቀረጥ ይከፍላል። ፍሬዎችዎን ሰብስበው አንዴ ብቻ ይለፉ።
teach-set-up-capture = እስከ ቅርጫቱ ቆጥረው በቀጣዩ ተራ ለመብላት ያመቻቹ።
teach-leave-no-three = ተጋጣሚዎ ቅርጫት ሊያደርጉት የሚችሉትን ሦስት አይተዉ።
teach-safe-weg = ቅርጫትዎን በማይበላበት፣ ጠቆር ባለው ወገን ይሥሩ።
teach-wait = ትልቁ እርምጃ አያመልጥዎትም። ይጠብቁ፤ ተጋጣሚዎ ይቅደሙ።

medals-of = ሜዳሊያዎች፦ { $medals } ከ{ $all }
medals-earned = የተገኙ ሜዳሊያዎች፦ { $medals }።
medal-held = { $name }። ሜዳሊያው ተገኝቷል።
medal-open = { $name }። ሜዳሊያው ገና አልተገኘም።
medal-won = ያሸንፉ
medal-unhelped = ያለ ፍንጭ፣ መቀልበስ ወይም ምክር ያሸንፉ
figures = ስታቲስቲክስ
shelf-medals = ሜዳሊያዎች
shelf-streak = ተከታታይ ቀናት
shelf-relay = ምርጥ ቅብብል
shelf-chain = የመብላት ሰንሰለት
medal-learned = ሁሉንም ክፍል ይጨርሱ
medal-solved = ይፍቱት
medal-flawless = ያለ ስህተትና ያለ ፍንጭ
feat-seeds = ቢያንስ { $seeds } ፍሬ ይዘው ይጨርሱ
feat-progress = ለወርቅ፦ { $feat ->
    [margin] { $count } ፍሬ
    [relay] በአንድ ቅብብል { $count } እፍኝ
    [chain] በአንድ ተራ { $count } ጊዜ መብላት
    [wegs] { $count } ቅርጫት መሥራት
    [captured] { $count } ፍሬ መብላት
   *[unrobbed] ምንም አለማስበላት
}
feat-relay = የ{ $laps } እፍኝ ቅብብል አድርገው ያሸንፉ
feat-chain = በአንድ ተራ { $captures } ጊዜ በልተው ያሸንፉ
feat-wegs = { $wegs } ቅርጫት ሠርተው ያሸንፉ
feat-captured = { $seeds } ፍሬ በልተው ያሸንፉ
feat-unrobbed = ምንም ሳያስበሉ ያሸንፉ
goal-missed = ትንሽ ቀረ። { $goal }።

get-help = እገዛ አግኝ
help-gentler = ቀለል ያለ ጨዋታ ጠይቅ
    .text = ያኔ ድሉ የመጀመሪያውን ሜዳሊያ ብቻ ያስገኛል።
gentler-game = ቀለል ያለ ጨዋታ፣ ለአንድ ሜዳሊያ
help-hints = ፍንጭ ሊገኝ የቻለውን ምርጥ እርምጃ ያሳያል። በፍንጭ ማሸነፍም ሜዳሊያ ያስገኛል።
walk-on = ጉዞ ቀጥል
    .text = ይህ ማረፊያ ለበኋላ ክፍት ሆኖ ይቆያል።

prizes = ሰሌዳዎችና ፍሬዎች
prize-earned = ሽልማት አግኝተዋል
prize-new = አዲስ!
boards = ሰሌዳዎች
seeds = ፍሬዎች
price-medals = { $medals } ሜዳሊያ
price-stop = የሚገኝበት፦ { $stop }
prize-here = የድል ሽልማት፦ { $prize }
use-prize = ተጠቀም
board-wood = ሁለት እንጨት
board-driftwood = የባሕር እንጨትና ቅርፊት
board-clay = ቀይና ጥቁር ሸክላ
board-stone = ግራናይትና ወርቅ
seeds-nickernuts = የዱር ፍሬዎች
seeds-cowries = ዛጎሎች
seeds-coffee = የቡና ፍሬዎች
seeds-beads = ዶቃዎች

## The home screen, the day's puzzle and the record

with-friend = ከጓደኛ ጋር
friend-ways = እዚሁ ወይም በርቀት
daily = የዕለቱ ምርት
daily-new = ዛሬ አዲስ
daily-done = ተከናውኗል
streak = { $days ->
    [0] ገና ተከታታይ ቀን የለም
   *[other] በተከታታይ { $days } ቀን
}
share-result = አጋራ
haul-title = የዕለቱ ምርት #{ $number }
haul-task = በአንድ ተራ { $best } ፍሬ ማግኘት ይችላሉ? በበሉ ቁጥር ሌላ እርምጃ ያገኛሉ።
haul-goal = በዚህ አንድ ተራ { $best } ያግኙ።
haul-try = ሙከራ { $number } ከ{ $tries }
haul-late = { $subtitle } · ያለፈ ቀን
haul-tried = { $gain } ከ{ $best }። { $left ->
    [1] አንድ ሙከራ ቀርቷል።
   *[other] ሁለት ሙከራ ቀርቷል።
}
next-try = እንደገና ሞክር
haul-over = ከ{ $best } ውስጥ { $gain } አገኙ።
haul-result = ውጤት
haul-found = { $tries ->
    [1] ከፍተኛው ውጤት፣ በመጀመሪያው ሙከራ!
   *[other] ከፍተኛው ውጤት!
}
haul-missed = ሊገኝ ከሚችለው { $best } ውስጥ
haul-spoken-try = ሙከራ፦ { $gain } ከ{ $best }
haul-watch = { $best } ሲገኝ አሳይ
haul-best-turn = ምርጡ ተራ
haul-watched = { $best } የሚገኘው እንዲህ ነው።
haul-next = ቀጣይ ምርት በ{ $hours ->
    [0] {""}
   *[other] { $hours } ሰዓት{" "}
}{ $minutes } ደቂቃ ውስጥ
haul-play-today = የዛሬውን ምርት ተጫወት
haul-past = ያለፉ ቀናት
haul-past-note = ቀላሉ ሰኞ፣ ከባዱ እሑድ ነው። ያለፉ ቀናት ከተከታታይ ቀናትዎ አይቆጠሩም።
haul-of-day = #{ $number } · { $day ->
    [0] ሰኞ
    [1] ማክሰኞ
    [2] ረቡዕ
    [3] ሐሙስ
    [4] ዓርብ
    [5] ቅዳሜ
   *[6] እሑድ
}
weekday-short = { $day ->
    [0] ሰኞ
    [1] ማክ
    [2] ረቡ
    [3] ሐሙ
    [4] ዓር
    [5] ቅዳ
   *[6] እሑ
}
haul-shared = የሥሉስ የዕለቱ ምርት #{ $number }
haul-not-yet = ምርት #{ $number } በ{ $date } ይደርሳል።

record = ማኅደርዎ
record-empty = ከኮምፒውተሩ ጋር አንድ ጨዋታ ሲጨርሱ ማኅደርዎ እዚህ ይጀምራል።
record-working = ጨዋታዎችዎን በመመርመር ላይ…
record-accuracy = { $games ->
    [1] በአንድ ጨዋታ
   *[other] ባለፉት { $games } ጨዋታዎች
} ያለዎት ትክክለኛነት፦ ምርጡን ወይም ለእሱ የቀረበውን እርምጃ ምን ያህል ጊዜ እንደመረጡ።
spoken-accuracies = ከቀድሞው ጨዋታ እስከ ቅርቡ፦ { $each }።
longest-relay = ረጅሙ ቅብብል፦ { $size } እፍኝ
longest-chain = ረጅሙ ሰንሰለት፦ { $size } ጊዜ መብላት

## Settings

language = ቋንቋ
system-language = የመሣሪያው ቋንቋ
translation-model-made = በAI ሞዴል የተተረጎመ
translation-draft = በAI ሞዴል የተሠራ ረቂቅ
language-not-fetched = ቋንቋውን ማምጣት አልተቻለም። ግንኙነትዎን አረጋግጠው እንደገና ይሞክሩ።
translation-shown = ይህ ትርጉም ጨዋታውን እስኪዘጉ ይታያል። በእንግሊዝኛ የቀሩ መልእክቶች፦ { $missing }።
translation-broken = ይህ ትርጉም ከመስመር { $line } ጀምሮ አይነበብም።
coach-switch = አሰልጣኝ፦ ስጋቶችን አሳይ፤ ከጎጂ እርምጃ በፊት ጠይቅ
rivals-talk = ተጋጣሚዎች ያውሩ
speed = ፍጥነት
speed-slow = ቀርፋፋ
speed-normal = መደበኛ
speed-fast = ፈጣን
speed-instant = ቅጽበታዊ
reduced-motion = እንቅስቃሴ ቀንስ
foresight = ቅድመ እይታ
foresight-whole = ሙሉ እርምጃ
foresight-lap = የመጀመሪያ እፍኝ
foresight-off = አጥፋ
sound = የድምፅ መጠን
volume = ድምፅ { $volume }
mute = ድምፅ ዝጋ
music = ሙዚቃ
sound-off = ድምፅ ጠፍቷል
sound-on = ድምፅ በርቷል
only-move = ብቸኛው እርምጃዬ በራሱ ይሂድ
one-tap = ያለ ቅድመ እይታ በአንድ ንክኪ ተጫወት
coordinates = የጉድጓድ ስሞችን አሳይ
vibration = ንዝረት
keys-note = ቁልፎች፦ Tab እና ቀስቶቹ ያንቀሳቅሳሉ፣ Enter ይመርጣል፣ Esc ይመልሳል። U ይቀለብሳል፣ Y ይደግማል፣ H ፍንጭ ይሰጣል፣ R ዳግም ያሳያል፣ M ድምፅ ይዘጋል።

## Past games, sharing and setting up

results = { $won } ድል{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } በእገዛ)
}፣ { $drawn } አቻ፣ { $lost } ሽንፈት
no-games = የተቀመጠ ጨዋታ የለም። የሚጫወቷቸው እዚህ ይዘረዘራሉ።
newer = የቅርብ
older = የቆዩ
finished = ያለቀ
unfinished = ያላለቀ፣ { $moves } እርምጃ
resigned-by = { $name } እጅ ሰጡ
game-leaving = በመውጣት ላይ…
game-unsaved = ያልተቀመጠ
game-set-up = ከተዘጋጀ አቀማመጥ
game-opened = የተከፈተ
game-helped = በእገዛ
game-repeat = ሌላ ፍጻሜ
game-first = ጨዋታ 1 ከ2
game-second = ጨዋታ 2 ከ2
game-series = ሁለቱም ጨዋታ { $score }
game-match = ወረራ
delete-game = ሰርዝ፦ { $game }
restore-game = ስረዛውን ቀልብስ፦ { $game }
deleted = ተሰርዟል
game-not-over = ይህ ጨዋታ አላለቀም
delete-running = { $name } አሁንም በዚህ ጨዋታ ውስጥ ናቸው። እርስዎ እጅ ከሰጡ { $name } ያሸንፋሉ፤ ከዚያ ሊሰርዙት ይችላሉ።
delete-invite = ጓደኛዎ አሁንም ይህን ጨዋታ ተቀላቅለው ሊጠብቁዎት ይችላሉ።
delete-unanswered = እጅ መስጠትዎ፣ የመጨረሻ እርምጃዎ ወይም የዳግም ጨዋታ ጥያቄዎ ገና ለ{ $name } አልደረሰም ወይም መልስ አላገኘም። ጨዋታውን ከሰረዙ መቀመጫዎን ለዘለቄታው ያጣሉ።
delete-anyway = ቢሆንም ሰርዝ
keep-game = አቆይ
storage = ማከማቻ
storage-kept = ጨዋታዎችዎ፣ ውጤቶችዎና ግስጋሴዎ የሚቀመጡት በዚህ መሣሪያ ላይ ብቻ ነው።
storage-at-risk = ጨዋታዎችዎ፣ ውጤቶችዎና ግስጋሴዎ በዚህ አሳሽ ውስጥ ተቀምጠዋል፤ አሳሹ ግን ሊያጠፋቸው ይችላል፦ ሳምንት ከቀሩ Safari ያጠፋቸዋል። ምትኬ ከመጥፋት ይጠብቃቸዋል።
keep-saves = ግስጋሴዎን ይጠብቁ
keep-saves-why = ጨዋታዎችዎ እዚህ አሉ፤ አሳሽ ግን ሊያጠፋቸው ይችላል። ሳምንት ከቀሩ Safari ያጠፋቸዋል።
keep-saves-install = ሥሉስን መጫን ይህን ይከላከላል።
keep-saves-home-screen = በመሣሪያዎ መነሻ ማያ ገጽ ላይ አይጠፉም።
    1. ምትኬ ያስቀምጡ።
    2. በአሳሹ Share፣ ከዚያ Add to Home Screen ይንኩ።
    3. በአዲሱ መተግበሪያ «ተጨማሪ»፣ «ያለፉ ጨዋታዎች»፣ «ማከማቻ» ውስጥ ምትኬውን ይክፈቱ።
keep-saves-backup = የምትኬ ፋይል ይመልሳቸዋል።
install = ጫን
export = ምትኬ አስቀምጥ
import = ምትኬ ክፈት
backup-note = አንድ ፋይል ሁሉንም ይይዛል። በየትኛውም መሣሪያ ሲከፈት ባለው ላይ ይጨምራል።
backup-seats = ለማንም አይስጡ፦ ፋይሉ ያለው ሰው በቀጥታ ጨዋታዎችዎ በእርስዎ ቦታ መጫወት ይችላል።
delete-finished = ያለቁ ጨዋታዎችን ሰርዝ
restore = ስረዛውን ቀልብስ
finished-note = ያለቁ ጨዋታዎች፦ { $games }። ቢሰረዙም ውጤቶችዎ ይቆያሉ።
deleted-note = የተሰረዙ ጨዋታዎች፦ { $games }። ውጤቶችዎ አልጠፉም።
open-note = መዝገብ፣ አገናኝ ወይም አቀማመጥ ይክፈቱ።
copy-link = አገናኝ ቅዳ
copy-record = መዝገብ ቅዳ
copy-position = አቀማመጥ ቅዳ
save-file = ፋይል አስቀምጥ
open-file = ፋይል ክፈት
paste = ለጥፍ
tool-seeds = ፍሬ
tool-wegs = ቅርጫት
tool-pits = ጉድጓድ
to-move = የ{ $name } ተራ
values = ዋጋዎች
editor-pick-source = ፍሬ የሚወስዱበትን ጉድጓድ ወይም ጎተራ ይምረጡ።
editor-pick-target = አንድ ፍሬ ለማዛወር ሌላ ጉድጓድ ወይም ጎተራ፣ ለማቆም ደግሞ የሚያበራውን ይንኩ።
editor-wegs = ጉድጓድ ሲነኩ የደቡብ ቅርጫት፣ ቀጥሎ የሰሜን፣ ከዚያ መደበኛ ጉድጓድ ይሆናል።
editor-pits = በወረራ ዙር እንደሚሆነው ጉድጓድን ለሌላው ተጫዋች ለመስጠት ይንኩት።
editor-first-pit = ያ ጉድጓድ ሁሌም ከባለቤቱ ጋር ይቆያል። ሌላ ይንኩ።
editor-values = የየእርምጃው የመጨረሻ ብልጫ ለ{ $name }። ወርቃማው ምርጡ ነው፤ ? ግምትን ያሳያል።
editor-over = በዚህ ሰሌዳ የቀረ እርምጃ የለም።
editor-passes = { $name } እርምጃ ስለሌላቸው ተራቸው ያልፋል።
editor-reset = የመነሻ ሰሌዳ
editor-clear = ሰሌዳውን አጽዳ
editor-last = በቅርብ የተዘጋጀው
editor-no-opening = መክፈቻ ያለው የመነሻ ሰሌዳው ብቻ ነው።

## Puzzles

puzzles-note = በእያንዳንዱ የሚያሸንፈው አንድ እርምጃ ብቻ ነው። አግኝተው ጨዋታውን ይጨርሱ።
puzzle-caption = { $kind } · { $number }
puzzles-short = እስከ ሦስት እርምጃ
puzzles-long = እስከ ጨዋታው ፍጻሜ
kind-safe-weg = አስተማማኝ ቅርጫት
kind-relay = ረጅሙ ቅብብል
kind-take = በተከታታይ መብላት
kind-guard = መከላከል
kind-win = ፍጻሜው
goal-safe-weg = ሊበላ የማይችለውን ቅርጫት ይሥሩ።
goal-relay = የ{ $laps } እፍኝ ቅብብሉን ያግኙ።
goal-take = በዚህ ተራ { $seeds } ፍሬ ይብሉ።
goal-take-more = አሁን ሌላ { $seeds } ይብሉ።
goal-guard = ቅርጫትዎ አደጋ ላይ ነው። ለተጋጣሚዎ ምንም የሚበላ የማይተወውን እርምጃ ያግኙ።
goal-win = ጨዋታውን በ{ $moves } እርምጃ ውስጥ ያሸንፉ።
done-safe-weg = ያ ቅርጫት እርስዎ ብቻ በሚበሉበት በሌላው ወገን ነው።
done-relay = በአንድ እርምጃ { $laps } እፍኝ።
done-take = በአንድ ተራ { $seeds } ፍሬ።
done-guard = ተጋጣሚዎ በቅርጫትዎ የሚያልቅ እርምጃ የላቸውም።
flaw-no-weg = ምንም ቅርጫት አልሠሩም።
flaw-own-half = ያ ቅርጫት ተጋጣሚዎ በሚበሉበት በራስዎ ወገን ነው።
flaw-robbed = ተጋጣሚዎ ከእሱ ሊበሉ ይችላሉ።
flaw-laps = ያ { $laps } እፍኝ ብቻ ነበር።
flaw-takes = { $seeds ->
    [0] በዚያ መንገድ በዚህ ተራ ምንም አይበሉም።
   *[other] በዚያ መንገድ በዚህ ተራ { $seeds } ብቻ ይበላሉ።
}
flaw-not-won = በዚያ መንገድ እንዴትም ቢቀጥሉ አያሸንፉም።
grade-capture = መብላት
grade-chain = የእርምጃዎች ሰንሰለት
grade-weg = ትክክለኛው ቅርጫት
grade-quiet = ረጋ ያለ እርምጃ
puzzle-task = ተራዎ ነው። የሚያሸንፈው አንድ እርምጃ ብቻ ነው፦ አግኝተው ጨዋታውን ይጨርሱ።
puzzle-on-track = ድሉ በእጅዎ ነው።
puzzle-missed = ይህ ድሉን ያስመልጣል።
puzzle-solved = ተፈታ!
try-again = እርምጃውን መልስ
restart = ዳግም ጀምር
puzzle-run = የእንቆቅልሽ ሩጫ
all-puzzles = ሁሉም እንቆቅልሽ
run-caption = እንቆቅልሽ { $number }{ $best ->
    [0] {" "}· አንድ ስህተት ሩጫውን ያቆማል
   *[other] {" "}· ምርጥ ሩጫ፦ { $best }
}
run-solved = { $solved ->
    [1] ተፈታ!
   *[other] በተከታታይ { $solved }!
}
run-over = ሩጫው አበቃ፦ { $solved } ተፈትቷል{ $best ->
    [0] {""}
   *[other] {" "}· ምርጥ፦ { $best }
}
run-record = አዲስ ክብረ ወሰን፦ { $solved } ተፈትቷል!
run-practise = ተለማመድ
run-again = አዲስ ሩጫ

## Lessons

step-heading = { $page }/{ $pages } · { $title }
lesson-wrong = እሱ አይደለም። { $outcome }። { $nudge }
lesson-lost = ያ እርምጃ ጨዋታውን ያሳጣል። { $nudge }
strategy = ስልት
traditions = ሌሎች ባህሎች፣ እያንዳንዱ በደቂቃ
selus-options = የሥሉስ አማራጮች
lesson-any-nudge = የሚያበራ ጉድጓድ ይምረጡ።
lesson-half = የእርስዎ ወገን
    .task = ነጣ ያለው ወገን የእርስዎ ነው፤ ፍሬዎቹ ቀስቶቹን ተከትለው በዚግዛግ ይሄዳሉ። ከሚያበሩት ጉድጓዶችዎ አንዱን ይምረጡ።
    .nudge = { lesson-any-nudge }
    .done = እርምጃ ይህ ነው፦ የጉድጓዱን ፍሬ ሁሉ አንስቶ በሚቀጥሉት ጉድጓዶች አንድ አንድ መጣል። ግቡ ከ54ቱ 28ቱን ማግኘት ነው።
lesson-sowing = መዝራት
    .task = መንገዱ ወደ ሌላው ወገን ይቀጥላል። የመጨረሻ ፍሬው እዚያ የሚደርሰውን እርምጃ ያግኙ።
    .nudge = ለእያንዳንዱ ፍሬ አንድ ጉድጓድ ይቁጠሩ።
    .done = ትክክል። ወሳኙ የመጨረሻው ፍሬ ነው፦ በባዶ ጉድጓድ ካረፈ ተራዎ ያበቃል።
lesson-relay = ቅብብል
    .task = የመጨረሻው ፍሬ ሌሎች ላይ ካረፈ፣ አራት ካልሞላ በቀር፣ ሁሉንም አንስተው መዝራት ይቀጥላሉ። ሳይቆም የሚቀጥለውን እርምጃ ያግኙ።
    .nudge = ፍሬ ወዳለበት ጉድጓድ ያነጣጥሩ።
    .done = በአንድ እርምጃ ሦስት እፍኝ! ያበቃው የመጨረሻው ፍሬ ባዶ ጉድጓድ ሲያገኝ ብቻ ነው።
lesson-weg = ቅርጫት መሥራት
    .task = የመጨረሻው ፍሬ ልክ አራት ሲሞላ ጉድጓዱ ውግ ይሆናል፦ ፍሬዎቹ የሚቆጠሩልዎት ቅርጫትዎ። አንድ ይሥሩ።
    .nudge = ሦስት ወዳለበት ጉድጓድ ያነጣጥሩ።
    .done = ቅርጫት ቀረጥ ይቀበላል፦ የገባበት ፍሬ ሁሉ እዚያው ቀርቶ ለባለቤቱ ይቆጠራል።
lesson-preview = ቅድመ እይታ
    .task = መቁጠር አያስፈልግም፦ ጉድጓድን አንዴ ሲነኩ ወይም ሲጠቁሙ እርምጃው የሚያልቅበት ቦታ በቀለበት ይታያል። ቅርጫት የሚሠራውን ያግኙ።
    .nudge = ቀለበቱን ሦስት ባለበት ጉድጓድ ላይ ይፈልጉ።
    .done = በጨዋታ ላይ ማንኛውንም እርምጃ ከመጫወትዎ በፊት የፈለጉትን ያህል አስቀድመው ማየት ይችላሉ።
lesson-capture = መብላት
    .task = በሌላው ወገን ባለ ቅርጫት ላይ ሲጨርሱ ሁለት ፍሬ ይወስዳሉ። ከቅርጫቱ ይብሉ።
    .nudge = የመጨረሻው ፍሬ ቅርጫቱ ላይ ማረፍ አለበት።
    .done = ሁለት ፍሬ ለዘለቄታው የእርስዎ ሆነ። ማንም ይሥራው፣ እዚያ ካለ ቅርጫት ሁሉ መብላት ይችላሉ።
lesson-bonus = እንደገና መጫወት
    .task = መብላት ሌላ እርምጃ ያስገኛል። በእሱ ደግመው ይብሉ።
    .nudge = { lesson-capture.nudge }
    .done = እንዲህ ያለ ሰንሰለት ለድል ያበቃል፤ ይበልጥ የሚጠቅመውም በተጋጣሚ ቅርጫት ላይ ነው።
lesson-own-half = ቅርጫት በወገንዎ
    .task = በራስዎ ወገን ያሉ ቅርጫቶች ይለያሉ። እርምጃዎን እዚያ ባለው ቅርጫት ላይ ይጨርሱ።
    .nudge = በወገንዎ ወዳለው ቅርጫት ያነጣጥሩ።
    .done = ምንም አልበሉም፤ ተጋጣሚዎ ግን እዚህ መብላት ይችላሉ። ስለዚህ ምርጫ ካለዎት ቅርጫትዎን በሌላው ወገን ይሥሩ።
lesson-pass = ተራ ማለፍ
    .task = ተጋጣሚዎ ቅርጫት እንጂ የሚዘራ ነገር የላቸውም። እርስዎ ይጫወቱ።
    .nudge = { lesson-any-nudge }
    .done = እርምጃ የሌለው ተጫዋች ተራው ያልፋል፤ ስለዚህ እንደገና ተራዎ ነው።
lesson-count = ቆጠራ
    .task = ሰሌዳው ላይ ያለው ፍሬ ሁሉ ቅርጫት ሲገባ ጨዋታው ያልቃል። የመጨረሻውን ይዝሩ።
    .nudge = { lesson-any-nudge }
    .done = ሁሉም የበላውንና በቅርጫቱ ያለውን ይቆጥራል፦ 29–25 አሸነፉ።
lesson-opening = መክፈቻ
    .task = ጨዋታ የሚጀመረው እንዲህ ነው። የእያንዳንዱ ተጫዋች የመጀመሪያ እርምጃ ከውጪው ረድፉ ጫፍ ይነሳል። የእርስዎን ይጫወቱ።
    .nudge = { lesson-any-nudge }
    .done = በእነዚህ ሕጎች የመጀመሪያው እርምጃ ሁሌም በራስዎ ወገን ቅርጫት ስለሚሠራ ይጠብቁት። ለመጫወት ዝግጁ ነዎት!
lesson-safe = አስተማማኝ ቅርጫት
    .task = ሁለቱም እርምጃዎችዎ ቅርጫት ይሠራሉ። ሊበላ የማይችለውን ይምረጡ።
    .nudge = ተጋጣሚዎ የሚበሉት በወገንዎ እንጂ በራሳቸው አይደለም።
    .done = በሌላው ወገን የሚበሉት እርስዎ ብቻ ስለሆኑ እዚያ ያለ ቅርጫት አስተማማኝ ነው።
lesson-feed = ቅርጫት መመገብ
    .task = በራስዎ ቅርጫቶች የሚጥሉት ፍሬ ሁሉ ይቆጠርልዎታል። አብልጦ የሚመግባቸውን እርምጃ ያግኙ።
    .nudge = ፍሬዎቹ ገና በእጅዎ እያሉ ቅርጫቶችዎን ይመግቡ።
    .done = ሁለት ተጨመረልዎ። ፍሬዎቹ ባሉበት ቢቀሩ ኖሮ የተጋጣሚዎ ቅርጫት ይሆኑ ነበር።
lesson-chain = ሰንሰለት
    .task = በበሉ ቁጥር ሌላ እርምጃ ስለሚያገኙ ቅደም ተከተሉ ወሳኝ ነው። በተከታታይ ሦስት ጊዜ ይብሉ።
    .nudge = መጀመሪያ በቅርቡ ጉድጓድ ይብሉ።
    .done = በአንድ ተራ ስድስት ፍሬ! ከቅርቡ ሲጀምሩ አንዱ እርምጃ የቀጣዩን ቁጥር አያዛባም።
lesson-guard = መከላከል
    .task = ተጋጣሚዎ ምልክት ካለበት ቅርጫትዎ ሁለቴ ሊበሉ ነው። እርምጃቸው እንዳይደርስ ያድርጉ።
    .nudge = ቅብብላቸው በወገንዎ መግቢያ ያለው ፍሬ ያስፈልገዋል።
    .done = ቅብብላቸው የሚፈልገውን ፍሬ ስላነሱት ምንም ሳይበላ መንገድ ላይ ቀረ።
lesson-wait = መጠበቅ
    .task = ተጋጣሚዎ አንድ እርምጃ ቀርቷቸዋል፤ እሱም ቅርጫትዎን ይመግባል። ወደ ወገናቸው ፍሬ ሳይልኩ ይጠብቁት።
    .nudge = ወደ ወገናቸው የገባ ፍሬ ሌላ እርምጃ ይሰጣቸዋል።
    .done = መጫወት ግድ ሆነባቸው፤ ፍሬውም የእርስዎ ሆነ። በወገንዎ አጭር እርምጃ ጊዜ ያስገኛል።
lesson-last = የመጨረሻዎቹ ፍሬዎች
    .task = ፍሬ ካልላኩላቸው ተጋጣሚዎ መጫወት አይችሉም። የመጨረሻዎቹን አራት አስቀርተው ቅርጫት ያድርጓቸው።
    .nudge = ነጠላውን ፍሬ ወደ ሦስቱ ያስኪዱት።
    .done = የመጨረሻዎቹ አራት ፍሬዎች 28–26 ድል አስገኙ።
lesson-either-half = በሁለቱም ወገን
    .task = በምጽዋ በሁለቱም ወገን ካሉ ቅርጫቶች ይበላሉ። እርምጃዎን በራስዎ ወገን ባለው ቅርጫትዎ ላይ ይጨርሱ።
    .nudge = { lesson-capture.nudge }
    .done = ሁለት ፍሬ፤ ቅርጫቱን እርስዎ ስለሠሩትም ሌላ እርምጃ።
lesson-no-bonus = የተጋጣሚ ቅርጫቶች
    .task = አሁን ተጋጣሚዎ ከሠሩት ቅርጫት ይብሉ።
    .nudge = { lesson-capture.nudge }
    .done = ሁለት ይበላሉ፤ ግን ተራዎ ያበቃል። እዚህ ቅርጫት ባዶ ቢሆንም ቅርጫት ነው።
lesson-eye = ዓይኖቹ
    .task = እያንዳንዱ ተጫዋች ዓይን የሚባል ጉድጓድ አለው። ከራስዎ ዓይን አይበሉም። ከተጋጣሚዎ ዓይን ይብሉ።
    .nudge = ዓይናቸው ጠቆር ባለው ወገን ምልክት ተደርጎበታል።
    .done = ከዓይናቸው መብላት ሁሌም ሌላ እርምጃ ያስገኛል። ምጽዋ ይህ ነው!
lesson-far-weg = ቅርጫት በማዶ
    .task = እዚህ አራት ፍሬ ቅርጫት የሚሆነው በሌላው ወገን ብቻ ነው። በራስዎ ወገን ተነስቶ ይዘራል። ቅርጫት ይሥሩ።
    .nudge = ጠቆር ባለው ወገን ወዳለው ሦስት ያነጣጥሩ።
    .done = የእርስዎ ቅርጫቶች ሁሉ እዚያ፣ የተጋጣሚዎ ደግሞ በወገንዎ ይሆናሉ።
lesson-their-weg = ከተጋጣሚ ብቻ
    .task = የሚበሉት ተጋጣሚዎ ከሠሯቸው ቅርጫቶች ብቻ ነው። ሁለት ፍሬ ይብሉ።
    .nudge = ቅርጫታቸው በእርስዎ ወገን ነው።
    .done = እዚህ ማንም ሁለቴ ስለማይጫወት ተራው የተጋጣሚዎ ነው።
lesson-locked = መነሻ ጉድጓድ
    .task = መነሻ ጉድጓድዎ መብላት ይችል ነበር። በአክሱም ግን አራት እስኪይዝ ይጠብቃል። ሌላውን ጉድጓድዎን ይጫወቱ።
    .nudge = { lesson-any-nudge }
    .done = ከአራት በታች ሲይዝ የሚጫወቱት ሌላ እርምጃ ከሌለዎት ብቻ ነው።
lesson-unlocked = አራት ሞላ
    .task = አሁን መነሻ ጉድጓድዎ አራት ይዟል። በእሱ ይብሉ።
    .nudge = { lesson-capture.nudge }
    .done = በሁለቱም መነሻ ጉድጓዶች የሚገባውን ይቁጠሩ፦ አራተኛው ፍሬ ነጻ ያወጣቸዋል። አክሱም ይህ ነው!
lesson-no-wegs = ያለ ቅርጫት
    .task = የደጋው ጨዋታ እንደ ሥሉስ ይዘራል፤ ግን ቅርጫት የለውም። አንድ እፍኝ ሦስት ባለበት ጉድጓድ ላይ ይጨርሱ።
    .nudge = ሦስት ወዳለበት ጉድጓድ ያነጣጥሩ።
    .done = አራትም እንደ ማንኛውም ቁጥር ተነስቶ ይዘራል።
lesson-column = በትይዩ መብላት
    .task = በራስዎ ባዶ ጉድጓድ ሲያርፉ በትይዩው ያሉትን የተጋጣሚዎን ፍሬዎች ሁሉ ይወስዳሉ። ስድስቱን ይብሉ።
    .nudge = በትይዩአቸው ወዳለው ባዶ ጉድጓድዎ ያነጣጥሩ።
    .done = ስድስት አገኙ። የበላቸው ፍሬም ወደ ቀጣዩ ጉድጓድ ተዘራ።
lesson-feast = ድግስ
    .task = የበላው ፍሬ ጉዞውን ይቀጥላል፤ ደግሞም ሊበላ ይችላል። አራት ጊዜ የሚበላውን እርምጃ ያግኙ።
    .nudge = ከባዶ ጉድጓዶቹ ሩቅ ጫፍ ይጀምሩ።
    .done = በአንድ ፍሬ ስምንት! ፍሬዎን በተጋጣሚዎ ባዶ ጉድጓዶች ትይዩ እንዳይተዉ ይጠንቀቁ።
lesson-bare-half = ፍጻሜ
    .task = አንድ እርምጃ የትኛውንም ወገን ባዶ ሲያደርግ ጨዋታው ያልቃል። አሁን ይጨርሱት።
    .nudge = የቀሯቸውን ሁለት ፍሬዎች ይብሉ።
    .done = በወገንዎ ካለው ፍሬ ጋር 31–23 አሸነፉ። እውነተኛ ጨዋታ በራሱ በሚዘራ እሽቅድምድም ይከፈታል። ከዚያ እርስዎ ይጫወታሉ።
lesson-long = ረጅሙ መክፈቻ
    .task = በዚህ አማራጭ የመጀመሪያው እርምጃ ቅርጫት ስለማይሠራ ረጅም ይጓዛል። የእርስዎን ይጫወቱ።
    .nudge = { lesson-any-nudge }
    .done = አራት የሞላው ሁሉ ተነስቶ ተዘራ። ከሁለተኛ እርምጃዎ ጀምሮ ቅርጫት እንደተለመደው ይሠራል።
lesson-race = እሽቅድምድም
    .task = በዚህ አማራጭ ሁለቱም ባዶ ጉድጓድ ላይ እስኪያርፉ በአንድ ጊዜ ይዘራሉ። ከዚያ ተራ ይጀምራል፦ ይጫወቱ።
    .nudge = { lesson-any-nudge }
    .done = እሽቅድምድሙ ሁሌም ይህንኑ ሰሌዳ ይተዋል፤ ከየትኛውም ጉድጓድ መክፈት ይችላሉ።
lesson-by-half = ቅርጫት በወገን
    .task = በዚህ አማራጭ ቅርጫት ማንም ይሥራው ላለበት ወገን ይቆጠራል። ለእርስዎ የሚቆጠር አንድ ይሥሩ።
    .nudge = በራስዎ ወገን ወዳለው ሦስት ያነጣጥሩ።
    .done = የእርስዎ ነው፤ ግን ተጋጣሚዎ እዚያ መብላት ይችላሉ። እነዚህን አማራጮች «አዲስ ጨዋታ» ውስጥ ይምረጡ።
lesson-spoils = ጉድጓድ መማረክ
    .task = በባህሉ አንድ ጨዋታ የግጥሚያ አንድ ዙር ነው። ይህን አሸንፈው ፍሬዎቹ ምን እንደሚገዙ ይዩ።
    .nudge = { lesson-any-nudge }
    .done = ሁሉም ጉድጓዶቹን በሦስት ሦስት ፍሬ ይሞላል። የእርስዎ 32 አሥሩንና የሌላ አንዱን አብዛኛውን ስለሚሞላ ሁለት የተጋጣሚዎ ጉድጓዶች የእርስዎ ይሆናሉ።
lesson-won-pits = አዲስ መሬት
    .task = ነጣ ያሉት ጉድጓዶች ሁሉ አሁን እንደ ራስዎ ወገን የእርስዎ ናቸው። ከማረኳቸው ከአንዱ ይዝሩ።
    .nudge = በመካከለኛው ረድፍ ከቀድሞ ወገንዎ ባሻገር ነው።
    .done = የዙሩ ተሸናፊ ቀጣዩን ይጀምራል። ሁለት ዙር ካሸነፉ ግጥሚያው የእርስዎ ነው።

## The rules pages

guide-board = ሰሌዳው
guide-board-text = ነጣ ያለው ወገን የእርስዎ፣ ጠቆር ያለው የተጋጣሚዎ ነው። እያንዳንዱ ዘጠኝ ጉድጓድና በአንድ ጫፍ ጎተራ አለው። ሁለቱም ቀስቶቹን ተከትለው በአንድ መንገድ ይዘራሉ። ከ54ቱ ፍሬ የበለጠውን ይዞ የጨረሰ ያሸንፋል።
guide-sowing = መዝራት
guide-sowing-text = በወገንዎ ካለ አንድ ጉድጓድ ፍሬውን ሁሉ አንስተው በሚቀጥሉት ጉድጓዶች አንድ አንድ ይጣሉ። የመጨረሻው በባዶ ጉድጓድ ካረፈ ተራዎ ያበቃል። ሌሎች ላይ አርፎ አራት ካልሞላ ሁሉንም አንስተው ሌላ እፍኝ ይዝሩ።
guide-sowing-highlands = በወገንዎ ካለ አንድ ጉድጓድ ፍሬውን ሁሉ አንስተው በሚቀጥሉት ጉድጓዶች አንድ አንድ ይጣሉ። የመጨረሻው ሌሎች ላይ ካረፈ ሁሉንም አንስተው ሌላ እፍኝ ይዝሩ። በባዶ ጉድጓድ ካረፈ መብላት ይችል ይሆናል፤ ካልበላ ተራዎ ያበቃል።
guide-eye = መነሻ ጉድጓድ
guide-eye-text = መነሻ ጉድጓድዎ መንገዱ ወደ ወገንዎ የሚገባበት ነው። ሊጫወቱት የሚችሉት አራት ወይም ከዚያ በላይ ፍሬ ሲይዝ፣ አለዚያም ሌላ እርምጃ ከሌለዎት ብቻ ነው።
guide-weg = ውግ ወይም ቅርጫት
guide-weg-either = የመጨረሻው ፍሬዎ በየትኛውም ወገን ልክ አራት ከሞላ ጉድጓዱ ውግ፣ ማለትም ቅርጫትዎ ይሆናል፤ ተራዎም ያበቃል። ቅርጫት ቀረጥ ይቀበላል፦ የገባበት ፍሬ ሁሉ እዚያው ቀርቶ ይቆጠርልዎታል።
guide-weg-adowa = የመጨረሻው ፍሬዎ በተጋጣሚዎ ወገን ልክ አራት ከሞላ ጉድጓዱ ውግ፣ ማለትም ቅርጫትዎ ይሆናል፤ ተራዎም ያበቃል። በራስዎ ወገን ከሆነ መዝራት ይቀጥሉ። ቅርጫትዎ ውስጥ የገባ ፍሬ ሁሉ እዚያው ቀርቶ ይቆጠርልዎታል።
guide-capture = መብላት
guide-capture-selus = ማንም ይሥራው፣ በተጋጣሚዎ ወገን ባለ ቅርጫት ላይ ሲጨርሱ ሁለት ፍሬ ወደ ጎተራዎ ወስደው እንደገና ይጫወታሉ። ባዶ የሆነ ቅርጫት ተመልሶ መደበኛ ጉድጓድ ይሆናል። በራስዎ ወገን ባለ ቅርጫት ላይ ከጨረሱ ግን ተራዎ ያበቃል።
guide-capture-massawa = ቅርጫት ላይ ሲጨርሱ ሁለት ፍሬ ይበላሉ። እርስዎ የሠሩት ወይም በተጋጣሚዎ ዓይን ያለ ከሆነ እንደገና ይጫወታሉ። ከባዶ ቅርጫት ወይም በራስዎ ዓይን ካለው ምንም አይበሉም። ቅርጫት ባዶ ቢሆንም ቅርጫት ሆኖ ይቆያል።
guide-capture-adowa = ተጋጣሚዎ በሠሩት ቅርጫት ላይ ሲጨርሱ ሁለት ፍሬ ወደ ጎተራዎ ይወስዳሉ። ከራስዎ ወይም ከባዶ ቅርጫት ምንም አይበሉም። ያም ሆነ ይህ ተራዎ ያበቃል። ቅርጫት ባዶ ቢሆንም ቅርጫት ሆኖ ይቆያል።
guide-capture-column = የመጨረሻው ፍሬዎ በራስዎ ወገን ባዶ ጉድጓድ ላይ ካረፈ በትይዩው ያሉትን የተጋጣሚዎን ፍሬዎች ሁሉ ይበላሉ። ከበሉ ያ ፍሬ ወደ ፊት ይዘራል፤ ደግሞም ሊበላ ይችላል። ማንም ሁለቴ አይጫወትም።
guide-opening = መክፈቻ
guide-opening-ends = የእያንዳንዱ ተጫዋች የመጀመሪያ እርምጃ ከውጪው ረድፉ ሁለት ጫፎች ከአንዱ ይጀምራል።
guide-opening-long = የእያንዳንዱ ተጫዋች የመጀመሪያ እርምጃ ከውጪው ረድፉ ጫፍ ይጀምራል፤ ቅርጫትም አይሠራም፦ አራት ፍሬም እንደ ሌላው ይነሳል።
guide-opening-race = ሁለቱም ተጫዋቾች መንገዱ ወደየወገናቸው ከሚገባበት ጉድጓድ በአንድ ጊዜ ጀምረው ቅርጫት ሳይሠሩ እኩል ይዘራሉ። ሁለቱም ባዶ ጉድጓድ ላይ ሲያርፉ ከየትኛውም ጉድጓድ በተራ መጫወት ይጀመራል።
guide-opening-regional = የተጫዋች የመጀመሪያ እርምጃ ከየትኛውም ጉድጓዱ ሊጀምር ይችላል፤ ቅርጫትም አይሠራም፦ አራት ፍሬም እንደ ሌላው ይነሳል።
guide-opening-aksum = የተጫዋች የመጀመሪያ እርምጃ ሊጫወተው ከሚችለው ከየትኛውም ጉድጓድ ሊጀምር ይችላል፤ ቅርጫትም አይሠራም፦ አራት ፍሬም እንደ ሌላው ይነሳል።
guide-opening-highlands = ሁለቱም ተጫዋቾች መንገዱ ወደየወገናቸው ከሚገባበት ጉድጓድ በአንድ ጊዜ ጀምረው ምንም ሳይበሉ እኩል ይዘራሉ። ሁለቱም ባዶ ጉድጓድ ላይ ሲያርፉ ከየትኛውም ጉድጓድ በተራ መጫወት ይጀመራል።
guide-count = ፍጻሜ
guide-count-maker = እርምጃ የሌለው ተጫዋች ተራው ያልፋል። ሰሌዳው ላይ ያለው ፍሬ ሁሉ ቅርጫት ሲገባ ጨዋታው ያልቃል። በጎተራዎና በሠሯቸው ቅርጫቶች ያለውን ፍሬ ይቁጠሩ፤ 27 ለ27 አቻ ነው።
guide-count-half = እርምጃ የሌለው ተጫዋች ተራው ያልፋል። ሰሌዳው ላይ ያለው ፍሬ ሁሉ ቅርጫት ሲገባ ጨዋታው ያልቃል። በጎተራዎና ማንም ይሥራቸው በወገንዎ ባሉ ቅርጫቶች ያለውን ፍሬ ይቁጠሩ፤ 27 ለ27 አቻ ነው።
guide-count-highlands = አንድ እርምጃ የትኛውንም ወገን ባዶ ሲያደርግ ጨዋታው ያልቃል። በጎተራዎ ያለውንና በወገንዎ የቀረውን ፍሬ ይቁጠሩ፤ 27 ለ27 አቻ ነው።
guide-rare = ሁለት ብርቅ አጋጣሚዎች
guide-rare-text = አንድ እርምጃ ከ100 እፍኝ በኋላ ይቆማል። ሰሌዳው ለ50 ተከታታይ እርምጃ ቅርጫት ከሌለው፣ ወይም ቅርጫት ሳይኖር ፍሬው ከአራት ካነሰ ጨዋታው ያልቃል፤ ሁሉም በወገኑ ያለውን ፍሬ ይደምራል። የቀድሞዎቹ ሕጎች እነዚህን አጋጣሚዎች አይሸፍኑም።
guide-rare-highlands = አንድ እርምጃ ከ100 እፍኝ በኋላ ይቆማል። ለ50 ተከታታይ እርምጃ ምንም ካልተበላ ጨዋታው ያልቃል፤ ሁሉም በወገኑ ያለውን ፍሬ ይደምራል። የቀድሞዎቹ ሕጎች እነዚህን አጋጣሚዎች አይሸፍኑም።
guide-conquest = ወረራ ረዘም ያለ ግጥሚያ ነው፦ «አዲስ ጨዋታ» ውስጥ «ሦስት ዙር»። ከዙሩ በኋላ ፍሬዎችዎ ጉድጓዶችን በሦስት ሦስት ይሞላሉ፤ ለመጨረሻው ሁለት ይበቃል። እነዚያ ጉድጓዶች በቀጣዩ ዙር የእርስዎ ናቸው፤ ተሸናፊውም ይጀምራል። ከሦስቱ ሁለቱን ዙር ያሸንፉ ወይም ሁሉንም ጉድጓድ ይማርኩ። በዙር እኩል ከሆኑ የፍሬው ድምር ይወስናል።
guide-origin = ከየት መጣ
guide-origin-text = ይህ በኤርትራና በሰሜን ኢትዮጵያ በእንጨት ሰሌዳ ወይም መሬት ላይ በተቆፈሩ ጉድጓዶች ከሚጫወቷቸው ባለ ሦስት ረድፍ ገበጣዎች አንዱ ነው። ሥሉስ እና ገበጣ በሚሉ ስሞች ይታወቃሉ፤ ሕጋቸውም ከከተማ ከተማ ይለያያል።

## About the game

about = ስለ ጨዋታው
about-harvest = ከመኸር በኋላ
    .text = በኤርትራ ደጋ ሰሌዳው በአብዛኛው መሬቱ ራሱ ነበር። ሰዎች ጉድጓዶቹን ቆፍረው በተለይ እህሉ ከተሰበሰበ በኋላ ይጫወቱ ነበር።
about-age = አሥራ አራት ክፍለ ዘመን ገደማ
    .text = በኤርትራ መጠራ እና በኢትዮጵያ የሓ በቁፋሮ የተገኙ ሰሌዳዎች የ6ኛው ወይም የ7ኛው ክፍለ ዘመን እንደሆኑ ይገመታል። የመጠራው ባለ ሁለት ረድፍ ስለሆነ የባለ ሦስት ረድፉን ጨዋታ ዕድሜ አይነግረንም።
about-bent = መኳንንትና መንደርተኞች
    .text = እ.ኤ.አ. በ1893 ተጓዡ ቴዎዶር ቤንት መኳንንቱም መንደርተኛውም ይህን ጨዋታ ሦስት ሦስት ፍሬ በያዙ አሥራ ስምንት ጉድጓዶች ሲጫወቱ አየ፦ እዚህ የሚጀምሩበት ሰሌዳም ያው ነው።
about-family = ትልቅ ቤተሰብ
    .text = ሪቻርድ ፓንክረስት እ.ኤ.አ. በ1971 የአካባቢውን 103 ጨዋታዎች ገልጸዋል። አሥራ ሁለቱ ባለ ሦስት ረድፍ ናቸው፤ ሕጎቹም ከከተማ ከተማ ይለያያሉ።
about-words = ቃላቱ
    .text = ገበጣ በአማርኛና በትግርኛ የዚህ ዓይነት ጨዋታዎች ሁሉ መጠሪያ ነው። ሥሉስ «ሦስት» ከሚለው የግዕዝ ቃል የመጣ ይመስላል። ውግ (wegue) በቅርጫት መልክ የምናሳየው ጉድጓድ ነው። መነሻ ጉድጓድ (ayemi) «ዓይን» ሲሆን የደጋው ጨዋታ ስም abalala’e ደግሞ «መብላት» ማለት ነው።
about-doubts = ያልተረጋገጠው
    .text = ሕጎቻችን በቀጥታ ሳይሆን የLudii ፕሮጀክትና Dagaz ከፓንክረስት ጠቅሰው ከጻፉት የተወሰዱ ናቸው፤ ሁለቱም በደጋው ጨዋታ መንገድ ላይ አይስማሙም። የእርምጃና የዙር ገደቦች፣ እንዲሁም የትኞቹ ጉድጓዶች ቀድመው እንደሚወሰዱ የእኛ ምርጫ ነው። Lamé በሚል ስም ሕግ አላገኘንም፤ ባለ ሦስት ረድፍ የሶማሌ ጨዋታም አላገኘንም። ሥዕሎቹ ምናባዊ እንጂ እውነተኞቹ ዕቃዎች አይደሉም።

## Notices and errors

notice-damaged = { $files ->
    [1] አንድ የተቀመጠ ፋይል ተበላሽቷል። ሳይነካ { $name } በሚል ስም ለብቻ ተቀምጧል።
   *[other] { $files } የተቀመጡ ፋይሎች ተበላሽተዋል። ሳይነኩ እንደ { $name } ባሉ ስሞች ለብቻ ተቀምጠዋል።
}
notice-newer = { $files ->
    [1] አንድ የተቀመጠ ፋይል ከአዲስ የሥሉስ ስሪት የመጣ ነው። ሳይነካ { $name } በሚል ስም ለብቻ ተቀምጧል።
   *[other] { $files } የተቀመጡ ፋይሎች ከአዲስ የሥሉስ ስሪት የመጡ ናቸው። ሳይነኩ እንደ { $name } ባሉ ስሞች ለብቻ ተቀምጠዋል።
}
notice-cannot-save = እዚህ ማስቀመጥ አይቻልም ({ $cause })። መጫወት መቀጠል ይችላሉ፤ ቀድሞ የተቀመጠው አይጠፋም።
notice-full = ማከማቻው ስለሞላ አዲስ እርምጃዎች እየተቀመጡ አይደለም። ቦታ ለማስለቀቅ «ያለፉ ጨዋታዎች» ውስጥ ጨዋታዎችን ይሰርዙ። መጀመሪያ እዚያው ምትኬ ማስቀመጥ ይችላሉ።
unsaved-full = አልተቀመጠም፦ ማከማቻው ሞልቷል። ጥቂት ያለፉ ጨዋታዎችን ይሰርዙ።
unsaved = እዚህ ምንም እየተቀመጠ አይደለም።
notice-followed = ይህ ጨዋታ በሌላ መስኮት ቀጥሏል።
notice-forked = ይህ ጨዋታ በሌላ መስኮት በተለየ መንገድ ቀጥሏል። ሁለቱም «ያለፉ ጨዋታዎች» ውስጥ ተቀምጠዋል።
notice-tags = አንድ ጨዋታ እስከ { $limit } KiB መለያ ይይዛል። የተተዉ መለያዎች፦ { $tags }። እርምጃዎቹ ሙሉ ናቸው።
notice-imported = ምትኬው ተከፍቷል። የታከሉ ጨዋታዎች፦ { $games }።
notice-part-imported = ምትኬው ከነሙሉ ውጤቱና ግስጋሴው ተከፍቷል። የታከሉ ጨዋታዎች፦ { $games }። ቦታ ያልበቃቸው የቆዩ ጨዋታዎች፦ { $left_out }። አሁንም በውስጡ ስላሉ ፋይሉን ያቆዩት።
backup-damaged = ይህ ምትኬ ተበላሽቷል ወይም ተቆርጧል። ምንም አልተቀየረም።
backup-newer = ይህ ምትኬ ከአዲስ የሥሉስ ስሪት የመጣ ነው። ምንም አልተቀየረም።
notice-failed = አልተሳካም፦ { $cause }
notice-no-dialog = የፋይል መምረጫ መክፈት አልተቻለም፦ xdg-desktop-portal ወይም zenity ያስፈልጋል። በምትኩ ቀድተው መለጠፍ ይችላሉ።
fatal-start = ጨዋታው መጀመር አልቻለም፦ { $cause }
fatal-no-driver = ጨዋታው ሊጠቀምበት የሚችል የግራፊክስ ድራይቨር አላገኘም። የግራፊክስ ካርድዎን ድራይቨር ይጫኑ ወይም ያዘምኑ፤ አለዚያ ሥሉስን በአሳሽ ይጫወቱ።
fatal-graphics = ግራፊክሱ መሥራት ስላቆመ መተግበሪያው ተዘግቷል። ጨዋታዎ ተቀምጧል። ከተደገመ የግራፊክስ ካርድዎን ድራይቨር ያዘምኑ። ምክንያቱ፦ { $cause }
fatal-crash = ችግር ስለተፈጠረ መተግበሪያው ተዘግቷል። ጨዋታዎ ተቀምጧል። ምክንያቱ፦ { $cause }
notice-copied = ተቀድቷል
notice-sent = ተልኳል
notice-file-saved = ተቀምጧል
notice-saved-with-link = ተቀምጧል፤ አገናኙም ተቀድቷል። አብረው ይላኳቸው።
notice-unreadable = ይህን መክፈት አይቻልም።
at-line = መስመር { $line }፦
at-word = «{ $word }»፦
bad-size = ከ1 MiB ይበልጣል፤ ለአንድ ጨዋታ በጣም ትልቅ ነው።
bad-encoding = ጽሑፍ አይደለም።
bad-no-game = በውስጡ ጨዋታ የለም። መጀመሪያ አገናኝ ወይም መዝገብ ይቅዱ።
bad-newer = ከአዲስ የሥሉስ ስሪት የመጣ ነው።
bad-version = ይህ የቅርጸት ስሪት አይደለም፤ 1 ወይም 2 ይጻፉ።
bad-tag = መለያ እንደ [South "Name"] ሙሉውን በአንድ መስመር ይጻፋል።
bad-tag-name = የዚህ መለያ ስም በስህተት የተጻፈ ይመስላል።
bad-comment = ይህ አስተያየት አልተዘጋም።
bad-repeat = ይህ ሁለት ጊዜ ተጽፏል።
bad-tail = ከጨዋታው ፍጻሜ በኋላ ሌላ ጽሑፍ አለ፤ በአንድ ጊዜ አንድ ጨዋታ ይክፈቱ።
bad-move = ይህ እርምጃ አይደለም፤ ጉድጓዶቹ ከa1 እስከ f3 ናቸው።
bad-illegal = ይህ እርምጃ አይፈቀድም፦ { $cause ->
    [half] ጉድጓዱ በሌላው ተጫዋች ወገን ነው።
    [weg] ጉድጓዱ ቅርጫት ነው።
    [empty] ጉድጓዱ ባዶ ነው።
    [end] የመጀመሪያ እርምጃ ከውጪው ረድፍ ጫፍ ይጀምራል።
    [low] ሌላ እርምጃ እስካለ መነሻ ጉድጓዱ አራት ፍሬ ያስፈልገዋል።
   *[over] ጨዋታው አልቋል።
}
bad-rules = የሕግ ዓይነቶቹ selus፣ massawa፣ adowa፣ aksum እና abalalae ናቸው።
bad-option = አማራጮቹ opening=ends፣ long ወይም race፣ እንዲሁም wegs=maker ወይም half ናቸው።
bad-no-options = ይህ የሕግ ዓይነት አማራጭ የለውም።
bad-side = South ወይም North ይጻፉ።
bad-player = ተጫዋች human ወይም ከ1 እስከ 6 ያለ ደረጃ ነው።
bad-key = የአገናኝ ቁልፎች v፣ rules፣ match፣ south፣ north፣ position እና moves ናቸው።
bad-value = ይህ የአገናኙ ክፍል ተበላሽቷል። ሙሉውን አድራሻ ይቅዱ።
bad-cut-link = አገናኙ ተቆርጧል፤ ሙሉውን አድራሻ ይቅዱ።
bad-result = እርምጃዎቹ ሌላ ውጤት ይሰጣሉ። የሕግ ዓይነታቸውን እንደ [Rules "adowa"] ይጥቀሱ።
bad-count = እርምጃዎቹ { $count } ይሰጣሉ። ውጤቱን ወይም የሕግ ዓይነቱን ያርሙ።
bad-missing-moves = እርምጃዎቹ ጨዋታው ሳያልቅ ይቆማሉ። ቀሪውን ያክሉ ወይም በውጤቱ ቦታ * ይጻፉ።
bad-round = ይህ ዙር እዚህ አይጀምርም። ከላይ ያሉት ዙሮች እርምጃ አንሷቸዋል ወይም በዝቶባቸዋል።
bad-fields = አቀማመጥ 5 ወይም 6 መስኮች እንጂ { $fields } የሉትም።
bad-board = ሰሌዳው ባለ 6 ጉድጓድ 3 ረድፎች ሊኖሩት ይገባል።
bad-cell = ጉድጓድ በቁጥር ይጻፋል፤ ቅርጫት ከሆነ s ወይም n ይከተለዋል።
bad-barns = ጎተራዎቹን እንደ 4-0 ይጻፉ።
bad-turn = ባለተራው s ወይም n ነው።
bad-first-moves = የመጀመሪያ እርምጃዎች sn፣ s፣ n ወይም - ናቸው።
bad-stall = ለውጥ ያላመጡ እርምጃዎች ብዛት ከ0 እስከ 50 ነው፤ ቅርጫት ካለ ግን 0 ነው።
bad-total = የፍሬዎቹ ድምር { $total } እንጂ 54 አይደለም።
bad-empty-weg = { $pit } ላይ ያለው ቅርጫት ባዶ ነው፤ ይህ የሚፈቀደው በምጽዋ፣ በዓድዋና በአክሱም ብቻ ነው።
bad-territory = ጉድጓዶቹ እንደ 11-7 ይከፈላሉ፤ ከ1-17 እስከ 17-1 ድረስ።
bad-highlands = የደጋው ጨዋታ ቅርጫት የለውም፤ ጉድጓዶቹም ባለቤት አይቀይሩም።
bad-match = ያለው ብቸኛ ግጥሚያ conquest (ወረራ) ነው።
bad-match-start = ግጥሚያ ቅርጫት ያለው የሕግ ዓይነትና ያላለቀ የመጀመሪያ ዙር ያስፈልገዋል።

## A distant friend

your-friend = ጓደኛዎ
way-here = እዚሁ
way-link = በአገናኝ
way-live = በቀጥታ
here-about = በዚህ ማያ ገጽ በየተራ ይጫወቱ።
link-about = ከየተራው በኋላ አገናኝ ይላላኩ።
live-about = እያንዳንዱን እርምጃ ወዲያው ይዩ። በአገናኝ፣ በኮድ ወይም በQR ኮድ ይጋብዙ።
live-needs-server = የአገልጋይ አድራሻ ያስፈልገዋል።
live-asking = አገልጋዩን በመፈለግ ላይ…
live-offline = አገልጋዩን ማግኘት አልተቻለም። የአገናኝ ጨዋታ አገልጋይ አይፈልግም።
live-no-server = በዚህ ጣቢያ የቀጥታ ጨዋታ የለም። የአገናኝ ጨዋታ የትም ይሠራል።
play-by-link = በአገናኝ ተጫወት
friend-note = ለሁለታችሁም መለያ አያስፈልግም።
games-going-on = ጨዋታዎችዎ
play-again = እንደገና ተጫወት
standing = { $lead ->
    [1] በድል ብዛት እርስዎ ይመራሉ
    [0] እኩል ናችሁ
   *[other] በድል ብዛት ጓደኛዎ ይመራሉ
}
more-games = { $games } ተጨማሪ
move-count = { $moves } እርምጃ
state-yours = የእርስዎ ተራ
state-theirs = የጓደኛዎ ተራ
state-unsent = ገና አልተላከም
state-rematch = ዳግም ጨዋታ?
state-rematch-asked = ዳግም ጨዋታ ተጠይቋል
state-takeback = እርምጃ ይመለስ?
state-ended = ጨዋታው አልቋል
state-invited = ማንም አልተቀላቀለም
state-missing = አገልጋዩ ላይ የለም
state-leaving = በመውጣት ላይ…
game-by-link = በአገናኝ
game-live = በቀጥታ
paste-link = አገናኝ ለጥፍ
enter-code = ኮድ አስገባ
name = ስም
your-name = ስምዎ
friends-name = የጓደኛ ስም
link-title = የአገናኝ ጨዋታ
live-title = የቀጥታ ጨዋታ
welcome = እንኳን ወደ ሥሉስ መጡ!
welcome-named = ሰላም፣ { $name }!
invites-by-link = { $name } ለጨዋታ ጋብዘውዎታል።
invites-live = { $name } ለቀጥታ ጨዋታ ጋብዘውዎታል።
link-how = ከተራዎ በኋላ አገናኝ መልሰው ይልካሉ።
live-how = አንዳችሁ የሌላውን እርምጃ ወዲያው ታያላችሁ።
new-to-selus = ለሥሉስ አዲስ ነዎት?
quick-guide = ፈጣን መመሪያ
read-rules = ሕጎቹን አንብብ
quick-guide-note = ፈጣን መመሪያው አጭር የልምምድ ጨዋታ ነው። ይህ ጨዋታ በመነሻ ገጹ ይጠብቅዎታል።
quick-guide-live = ፈጣን መመሪያው አጭር የልምምድ ጨዋታ ነው። ቶሎ እንደሚመለሱ ለጓደኛዎ ይነገራል።
in-app-browser = በሌላ መተግበሪያ አሳሽ ውስጥ ነዎት፤ ጨዋታዎም እዚያው ይቀራል። በራስዎ አሳሽ ለመጫወት መጀመሪያ ይህን ገጽ በእሱ ይክፈቱ።

## By link

turn-made = ቀጣዩ ተራ የ{ $name } ነው።
friend-begins = { $name } ይጀምራሉ።
send-move = እርምጃ ላክ
send-invite = ግብዣ ላክ
send-result = ውጤት ላክ
send-again = እንደገና ላክ
sent-invite = ሥሉስ እንጫወት! ከየተራው በኋላ አገናኝ እንላላካለን፦
sent-turn = በሥሉስ ጨዋታችን ተራዎ ነው፦
sent-result = የሥሉስ ጨዋታችን አልቋል። እንዴት እንዳለቀ ይዩ፦
sent-live = አሁን ሥሉስ እንጫወት፦
sent-watch = የሥሉስ ጨዋታችንን ይመልከቱ፦
sent-rematch = ሥሉስ እንድገም? ዳግም ጨዋታ ጠይቄያለሁ፦
copy = ቅዳ
link-awaited = { $name } በአገናኝ ይመልሳሉ።
result-unsent = { $name } ፍጻሜውን ገና አላዩም።
link-older = ያ አገናኝ ከተቀመጠው ጨዋታዎ የቆየ ነው። ጨዋታው አሁን ያለበት ይህ ነው።
link-own = ያ እርስዎ የላኩት አገናኝ ነው። መክፈት ያለባቸው ጓደኛዎ ናቸው።
both-resigned = ሁለታችሁም በአንድ ጊዜ እጅ ሰጣችሁ። ተሸናፊው ተራው የነበረው ተጫዋች ነው።
link-at-odds = ይህ አገናኝ አይጣጣምም
link-rewrites-yours = የራስዎን እርምጃ { $number } ይቀይራል፦ የተጫወቱት ሌላ ነበር።
link-rewrites = ጨዋታውን ከእርምጃ { $number } ጀምሮ ይቀይራል።
link-rewrites-note = የተቀመጠው ጨዋታዎ አልተቀየረም። የአገናኙን የሚወስዱት ሁለታችሁም ከተስማማችሁ ብቻ ይሁን።
link-plays-for-you = እዚህ ያልተደረገ የእርስዎን እርምጃ ወይም እጅ መስጠት ይዟል።
link-plays-for-you-note = የተቀመጠው ጨዋታዎ አልተቀየረም። በሌላ አሳሽ ወይም መሣሪያ ቀጥለው ከተጫወቱ የአገናኙን ይውሰዱ።
link-whose = የተቀመጠው ጨዋታዎ አልተቀየረም። በምትኩ ከአገናኙ ለመቀጠል የማን እንደሆነ ይግለጹ።
link-from-me = እኔ የላክሁት
link-for-me = ለእኔ የተላከ
keep-mine = የእኔን አቆይ
take-the-links = የአገናኙን ውሰድ

## Live

server = አገልጋይ
server-address = የአገልጋይ አድራሻ
server-about = selus-server የሚሠራበት፣ ለምሳሌ https://example.org
code = ኮድ
code-about = በጓደኛዎ ግብዣ ላይ ያሉት ስምንት ፊደላትና አኃዞች
find-game = ጨዋታውን ፈልግ
searching = ጨዋታ { $code }ን በመፈለግ ላይ…
search-offline = አገልጋዩን ማግኘት አልተቻለም። እንደገና በመሞከር ላይ…
search-gone = { $code } የሚባል ጨዋታ የለም። ኮዱ ተሳስቶ ወይም የጨዋታው ጊዜ አልፎ ይሆናል።
search-needs-server = ይህ ግብዣ አገልጋዩን አይጠቅስም። ሙሉውን አገናኝ ይክፈቱ ወይም አገልጋዩን «ከጓደኛ ጋር» ውስጥ ያስገቡ።
live-refused = አገልጋዩ ይህን ማድረግ አልቻለም። ቆይተው ይሞክሩ። ለባለቤቱ፦ { $cause }
limit-new-games = ከአውታረ መረብዎ በጣም ብዙ ጨዋታዎች ተጀምረዋል። ቆይተው ይሞክሩ።
limit-wrong-codes = ከአውታረ መረብዎ በጣም ብዙ የተሳሳቱ ኮዶች መጥተዋል። ቆይተው ይሞክሩ።
limit-watchers = የዚህ ጨዋታ ተመልካቾች በጣም በዝተዋል።
limit-all-games = አገልጋዩ ለሌላ ጨዋታ ቦታ የለውም።
limit-connections = አገልጋዩ ተጨናንቋል። እንደገና በመሞከር ላይ…
live-making = ጨዋታውን በመፍጠር ላይ…
invite = ጋብዝ
invite-title = ጓደኛዎን ይጋብዙ
invite-about = ጓደኛዎ ይህን መቃኘት፣ አገናኝዎን መክፈት ወይም ኮዱን «ከጓደኛ ጋር» ውስጥ ማስገባት ይችላሉ።
invite-watchers = ተመልካች ጋብዝ
watchers-about = አገናኙ ወይም ኮዱ ያለው ሁሉ መመልከት ይችላል።
send-link = አገናኝ ላክ
spoken-qr = አገናኙ በQR ኮድ
spoken-code = ኮድ { $code }
continue-elsewhere = በሌላ ቦታ ቀጥል
elsewhere-warning = ይህን ለማንም አይስጡ።
elsewhere-about = በሌላ መሣሪያዎ ይክፈቱት። ይህ ያለው ሰው በእርስዎ ቦታ መጫወት ይችላል።
withdraw = ግብዣውን ሰርዝ
cancel = ይቅር
invite-withdrawn = ይህ ግብዣ ተሰርዟል።
join = ተቀላቀል
watch = ተመልከት
watching = በመመልከት ላይ
seat-free = ክፍት መቀመጫ አለ።
free-seat = ክፍት መቀመጫ
seat-taken = መቀመጫውን ሌላ ሰው ይዞታል። መመልከት ይችላሉ።
seat-unknown = ያ አገናኝ በዚህ ጨዋታ መቀመጫ የለውም። መመልከት ይችላሉ።
my-game = ተጫዋች ነኝ
seat-elsewhere = ሁለቱም መቀመጫዎች ተይዘዋል። አንዱ የእርስዎ ከሆነ በተቀላቀሉበት አሳሽ ውስጥ ነው፤ ያም የውይይት መተግበሪያ አሳሽ ሊሆን ይችላል።
    1. ግብዣውን እዚያ እንደገና ይክፈቱ።
    2. በምናሌው «በሌላ ቦታ ቀጥል»ን ነክተው አገናኙን ይቅዱ።
    3. ያንን አገናኝ እዚህ ይክፈቱ።
friend-awaited = ጓደኛዎ እስኪቀላቀሉ በመጠበቅ ላይ…
friend-joined = { $name } ተቀላቅለዋል።
withdrawn-too-late = ግብዣዎ ከመሰረዙ በፊት { $name } ተቀላቅለዋል። ጨዋታው ተጀምሯል።
friend-waits = { $name } በመነሻ ገጹ እየጠበቁዎት ነው።
friend-away = { $name } አሁን የሉም።
friend-left = { $name } ከጠፉ { $days } ቀን ወይም ከዚያ በላይ ሆኗል።
claim-later = { $away } ከ{ $days } ቀን በኋላ ድሉን መውሰድ ይችላሉ።
nudge = አስታውስ
claim = ድሉን ውሰድ
game-claimed = { $days } ቀን ያለ እርምጃ ስላለፈ ድሉ ተወስዷል።
never-mind = ግድ የለም
notify-join = ሲቀላቀሉ አሳውቀኝ
notify-turn = ተራዬ ሲደርስ አሳውቀኝ
notify-about = ሥሉስን ከዘጉ በኋላም ይህ መሣሪያ ተራዎ ሲደርስ ሊያሳውቅዎት ይችላል።
notify-days = እርስዎ ለ{ $days } ቀን ከጠፉ ጓደኛዎ ድሉን መውሰድ ይችላሉ።
live-games = የቀጥታ ጨዋታዎች
notify-me = አሳውቀኝ
notify-blocked = አሳሽዎ የዚህን ጣቢያ ማሳወቂያዎች አግዷል። በቅንብሮቹ ውስጥ ይፍቀዱላቸው።
notify-failed = ማሳወቂያዎችን ማብራት አልተቻለም፦ { $cause }
notify-home-screen = iPhone ወይም iPad የሚያሳውቅዎት ሥሉስ በመነሻ ማያ ገጹ ላይ ካለ ብቻ ነው።
notify-home-screen-steps = 1. ጨዋታዎን ይቅዱ። አገናኙን ለማንም አይስጡ።
    2. በአሳሹ Share፣ ከዚያ Add to Home Screen ይንኩ።
    3. በአዲሱ መተግበሪያ «ከጓደኛ ጋር»፣ ከዚያ «አገናኝ ለጥፍ» ይንኩ።
copy-my-game = ጨዋታዬን ቅዳ
spoken-online = { $name } መስመር ላይ ናቸው
spoken-away = { $name } አሁን የሉም
reconnecting = ዳግም በመገናኘት ላይ…
reconnecting-move = ዳግም በመገናኘት ላይ… እርምጃዎ አይጠፋም።
reconnecting-join = ዳግም በመገናኘት ላይ… አገልጋዩ እንደመለሰ ይቀላቀላሉ።
reconnecting-resignation = ዳግም በመገናኘት ላይ… እጅ መስጠትዎ ይላካል።
reconnecting-withdrawal = ዳግም በመገናኘት ላይ… ግብዣዎ ይሰረዛል።
server-unreachable = ከ{ $server } ምላሽ የለም። እንደገና በመሞከር ላይ…
network-unknown-host = ስሙ አልተገኘም ወይም ከመስመር ውጭ ነዎት።
network-certificate = የምስክር ወረቀቱ የታመነ አይደለም።
network-not-tls = HTTPS የለውም፦ ከአድራሻው በፊት http:// ይሞክሩ።
network-proxy = ፕሮክሲዎ ጥሪውን አያሳልፍም።
network-redirect = ወደ ሌላ አድራሻ ተዛውሯል።
game-gone = ይህ ጨዋታ አሁን አገልጋዩ ላይ የለም። ሥሉስ መፈለጉን ይቀጥላል።
game-closed = ይህን ጨዋታ ከእንግዲህ ከዚህ መጫወት አይቻልም።
move-too-late = ጨዋታው ተቀይሮ ስለነበር እርምጃዎ አልተፈጸመም።
server-went-back = አገልጋዩ ወደዚህ ጨዋታ ቀደም ያለ ጊዜ ተመልሷል።
server-not-fresh = ይህ አገልጋይ የተበተነ ሰሌዳ ስለሌለው ጨዋታው በመደበኛው ይጀምራል።
take-back = እርምጃ መልስ
takeback-asked = { $moves ->
    [1] { $name } የመጨረሻ እርምጃቸውን ለመመለስ ጠይቀዋል።
   *[other] { $name } የመጨረሻዎቹን { $moves } እርምጃዎች ለመመለስ ጠይቀዋል።
}
takeback-awaited = እርምጃ የመመለስ ጥያቄዎ ቀርቧል…
takeback-declined = { $name } ጨዋታውን መቀጠል መርጠዋል።
taken-back = ተመልሷል
allow = ፍቀድ
decline = አይ፣ አመሰግናለሁ
another-friend = ከሌላ ሰው ጋር
rematch-asked = { $name } ዳግም ጨዋታ ይፈልጋሉ።
friend-awaited-again = { $name }ን በመጠበቅ ላይ
rematch-awaited = የዳግም ጨዋታ ጥያቄዎ ቀርቧል…
rematch-declined = { $name } ለአሁን በቅቷቸዋል።
latest-game = ወደ አዲሱ ጨዋታ
games-won = ድሎች፦ { $score }
say = ውይይት
spoken-phrase = { $name }፦ { $phrase }
say-hello = ሰላም!
say-good-luck = መልካም ዕድል!
say-nice-move = ቆንጆ እርምጃ!
say-oops = ውይ!
say-back-soon = ቶሎ እመለሳለሁ
say-good-game = ጥሩ ጨዋታ!
say-thanks = አመሰግናለሁ!

## The web page, while the game loads or after it has failed. These take no variables.

page-loading = በመጫን ላይ
page-again = እንደገና ሞክር
page-copy = ይህን ይቅዱ፦
page-paste = መዝገብ፣ አገናኝ ወይም አቀማመጥ ይለጥፉ፦
page-webgl = ይህ አሳሽ ጨዋታው የሚፈልገው WebGL2 የለውም። የሃርድዌር ማጣደፍን ያብሩ ወይም ሌላ አሳሽ ይጠቀሙ።
page-download = ጨዋታውን ማውረድ አልተቻለም። ግንኙነትዎን ያረጋግጡ።
page-old-browser = ጨዋታው መጀመር አልቻለም። ይህ አሳሽ በጣም የቆየ ሊሆን ይችላል።
page-graphics = አሳሹ የጨዋታውን ግራፊክስ አቋርጧል። ጨዋታዎ ተቀምጧል።
page-worker = የኮምፒውተሩ ተጫዋች ቆሟል። ጨዋታዎ ተቀምጧል።
page-crash = የሆነ ችግር ተፈጥሯል። ጨዋታዎ ተቀምጧል።

## What the server writes: an invite’s preview in a chat, and notifications

preview-invite = { $name } ሥሉስ እንዲጫወቱ ጋብዘውዎታል
preview-live-game = የቀጥታ የሥሉስ ጨዋታ
preview-about = የአፍሪካ ቀንድ ባለ ሦስት ረድፍ ገበጣ። ያለ ምዝገባ በአሳሽዎ ይጫወቱ።
news-joined = ጨዋታዎን ተቀላቅለዋል።
news-your-turn = ተራዎ ነው።
news-takeback = እርምጃ ለመመለስ ጠይቀዋል።
news-ended = ጨዋታው አልቋል። እንዴት እንዳለቀ ይዩ!
news-rematch = ዳግም ጨዋታ ይፈልጋሉ።
news-rematch-begun = ዳግም ጨዋታው ተጀምሯል።
