# A model-made translation of en.ftl. Sentences about a player avoid the past tense, which would
# need their gender.

## The language

language-code = ru
language-name = Русский
language-status = model-made
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
sentence = { $text }.
percent = { $share } %

## Title and buttons

selus = Селус
tagline = Трёхрядная манкала Африканского Рога
play = Играть
continue = Продолжить
new-game = Новая партия
lessons = Уроки
puzzles = Задачи
rules = Правила
past-games = Мои партии
settings = Настройки
menu = Меню
close = Закрыть
undo = Назад
redo = Вперёд
hint = Совет
replay = Повтор
finish = Доиграть
result = Подсчёт
review = Разбор
moves = Ходы
set-up = Расставить позицию
resign = Сдаться
play-on = Играть дальше
title-screen = Домой
back = Назад
next = Дальше
again = Ещё раз
done = Готово
more = Ещё
start = Начать
show-me = Показать
skip = Пропустить
tools = Утилиты
resign-game = { $who ->
    [you] Сдать эту партию?
   *[other] { $loser } сдаёт эту партию?
} Победит { $winner }.
resign-match = { $who ->
    [you] Сдать всё завоевание,
   *[other] { $loser } сдаёт всё завоевание,
} со всеми раундами? Победит { $winner }.

## Players and rule sets

you = Вы
opponent = Соперник
south = Юг
north = Север
player-number = Игрок { $number }
computer = Компьютер
friend = Друг
unbeatable-now = Эту партию выиграть нельзя: { $order ->
    [first] первый
   *[second] второй
} игрок побеждает при любой защите, и Оракул знает как.
unbeatable-sometimes = Оракула не победить, когда она ходит { $order ->
    [first] первой
   *[second] второй
}. В ином случае её можно обыграть безошибочной игрой.
order = Очерёдность
order-first = Первый
order-second = Второй
order-lot = По жребию
more-options = Другие настройки
order-chosen = Ваш черёд: { $order }
one-game = Одна партия
two-games = Две партии
length = Сколько играть
board = Доска
board-usual = Обычная
board-fresh = Россыпью
board-usual-about = В начале во всех лунках поровну зёрен.
board-fresh-about = Каждый раз новая доска: зёрна рассыпаны честно.
board-not-fetched = Не удалось загрузить доску. Проверьте связь и попробуйте ещё раз.
board-fetching = Загружаем доску…
fresh-board = Новая доска
rematch-fresh = Новая доска
fresh-start = Новая доска: у каждого уже есть корзина
head-start = С форой
head-start-for = Фора: { $name }
head-start-has = Фора: { $name } +{ $seeds }
head-start-mine = Фора мне
head-start-friends = Фора другу
head-start-about = Новая доска, и { seed-count } уже в счёте. { $seeds ->
    [4] Для игрока чуть слабее.
    [8] Для игрока заметно слабее.
   *[other] Для игрока намного слабее.
}
head-start-yours = У вас фора: { seed-count }
head-start-theirs = У соперника фора: { seed-count }
conquest = Завоевание
best-of-three = До двух побед
series-about = Во второй партии вы меняетесь сторонами, а зёрна складываются.
highland-series-about = Здесь у первого хода большой перевес, поэтому честнее две партии со сменой сторон.
conquest-about = Завоевание: кто взял раунд, отнимает лунки у соперника.
players = Игроки
name-of = { $side }: имя
face-to-face = Сидим друг напротив друга
series-first = { $rules } · партия 1 из 2
series-second = { $rules } · партия 2 из 2, после { $score }
rules-in-force = Правила: { $rules }
massawa-in-full = Селус из Массауа
adowa-in-full = Габата из Адуа
aksum-in-full = Габата из Аксума
highlands-in-full = Габата нагорья
with-long-opening = долгое начало
with-race = старт наперегонки
with-wegs-by-half = корзины по половинам
selus-about = Берите из любой корзины на чужой половине и ходите снова.
massawa-about = Брать можно на обеих половинах; свои корзины дают ещё ход.
adowa-about = Корзины делают только на чужой половине, а берут только из чужих.
aksum-about = Как в Адуа, но одна ваша лунка ждёт, пока в ней не будет четырёх.
highlands-about = Габата из книг: корзин нет. Из своей пустой лунки съедают всё напротив.
source-ours = Правила в нашем изложении
source-ludii = По Панкхёрсту (1971) в изложении Ludii
source-both = По Панкхёрсту (1971) в изложении Ludii и Dagaz
places = Где сыграем?
places-weg = В каждом месте свои правила для вегов, то есть корзин. Если игра вам в новинку, начните с селуса.
change = Сменить
learn = Урок
learn-place = Урок: { $place }
opening = Начало
opening-ends = С края
opening-long = Долгое
opening-race = Наперегонки
opening-ends-about = Первый ход каждый делает с края своего внешнего ряда.
opening-long-about = Как в записанных традициях, первый ход не делает корзины и потому длится долго.
opening-race-about = Традиционный старт: оба игрока сеют одновременно, а потом ходят по очереди.
wegs-count = Чья корзина
wegs-maker = Кто сделал
wegs-half = На чьей половине

## The rivals, from the weakest up

guide = Проводник
    .style = Он играет мягко, чтобы вы могли учиться.
    .greeting = Садитесь, будем сеять.
    .boast = Видите, как копятся зёрна?
    .wince = Ого! Вы быстро учитесь.
    .won = Ещё разок, и получится.
    .lost = Проводник вам больше не нужен.
innkeeper = Хозяйка
    .style = Она играет почти вровень, чтобы гости не уходили.
    .greeting = Сначала кофе, потом игра!
    .boast = С вас причитается!
    .wince = Ай! Прощай, выручка.
    .won = Ещё по чашечке?
    .lost = Славно! Кофе за мой счёт.
runner = Гонец
    .style = Он спешит и путается в долгих посевах.
    .greeting = Скорее, мне ещё письмо нести!
    .boast = Не догоните!
    .wince = Стойте, куда они все делись?
    .won = Победа! Побегу всем расскажу!
    .lost = Я просто торопился.
weaver = Ткачиха
    .style = Она любит долгий посев, что снуёт по доске, как челнок.
    .greeting = Уследите за моей нитью?
    .boast = Петля к петле, и всё моё!
    .wince = Ох, всё запуталось!
    .won = Хорош узор, правда?
    .lost = Вы распустили мой узор.
sower = Сеятель
    .style = Она берёт то, что на виду.
    .greeting = Посмотрим, что взойдёт.
    .boast = Вот это урожай!
    .wince = Птицы склевали мои зёрна!
    .won = Хороший выдался год.
    .lost = Я сеяла, а жнёте вы.
potter = Гончар
    .style = Она делает корзины и наполняет их, как кувшины.
    .greeting = Люблю, когда корзины полны.
    .boast = До самых краёв!
    .wince = Осторожно! Треснуло.
    .won = Обожжено и готово.
    .lost = Придётся лепить заново.
herder = Пастух
    .style = Он следит за вашим ответом.
    .greeting = У меня ни одна не пропадёт.
    .boast = А ну, все за мной!
    .wince = Эй! Это были мои!
    .won = Все сочтены, все дома.
    .lost = Вы увели всё стадо.
mason = Каменщик
    .style = Он строит надёжно: у него мало что возьмёшь.
    .greeting = Найдите щель в моей стене.
    .boast = Крепко сработано.
    .wince = Ай! Прямо по пальцу.
    .won = Моя стена стоит.
    .lost = Значит, щель была.
trader = Купец
    .style = Он думает на несколько ходов вперёд.
    .greeting = У всего есть цена, друг мой.
    .boast = Выгодно! Для меня.
    .wince = Дорого мне это встанет.
    .won = Приятно иметь с вами дело.
    .lost = Торговаться вы умеете.
farmer = Пахарь
    .style = Он не упускает ни одного взятия.
    .greeting = Что созрело, то сожну.
    .boast = Всё в мешок!
    .wince = Хуже града.
    .won = Урожай убран.
    .lost = Тощий год. Ваша взяла.
judge = Судья
    .style = Она считает далеко и редко ошибается.
    .greeting = Изложите ваше дело.
    .boast = Решаю в свою пользу.
    .wince = Хм. Веский довод.
    .won = Дело закрыто.
    .lost = Решаю в вашу пользу.
oracle = Оракул
    .style = Она просчитывает партию и почти не упускает выигрыша.
    .greeting = Путь один. Найдёте ли его?
    .boast = Так было предсказано.
    .wince = Значит, и вы это видите.
    .won = Я знала с первого зерна.
    .lost = Вы нашли единственный путь.
rival-drawn = Зерно в зерно. Сыграем ещё?
rival-rated = { $name } · рейтинг { $rating }
rating = Рейтинг { $rating }
your-rating = Ваш рейтинг: { $rating }
rating-about = Он растёт от побед без помощи.
rating-helped = прежний: была помощь
next-rival = Ваш соперник
play-rival = { $name }
spoken-rival = { $name }: { $state ->
    [beaten] победа есть
    [next] ваш следующий соперник
   *[unbeaten] победы ещё нет
}

## The board in words

tally = взято { $barn } + в корзинах { $wegs }
tally-left = взято { $barn } + остаток { $leftover }
mark-better = Сильнее
mark-played = Сыграно
mark-eye = Глаз
mark-first-pit = Первая
mark-barn = Амбар
mark-what-if = Что было бы дальше
tap-again = Ещё раз
play-this = Ходите так
spoken-plate = { $name }: { $total } ({ $sum })
spoken-plate-hidden = { $name }: решит подсчёт
spoken-plate-gain = Набрано: { $total } из { $goal }
spoken-pit = { $pit }, { $seeds ->
    [0] пусто
    [one] { $seeds } зерно
    [few] { $seeds } зерна
   *[many] { $seeds } зёрен
}
spoken-barn = Амбар, { $name }, { $seeds ->
    [one] { $seeds } зерно
    [few] { $seeds } зерна
   *[many] { $seeds } зёрен
}
spoken-half = { $who ->
    [you] ваша половина
   *[other] половина игрока { $name }
}
spoken-weg = { $who ->
    [you] корзина сделана вами
   *[other] корзина сделана игроком { $name }
}
spoken-threat = под угрозой
spoken-threat-mark = Угроза в { $pit }, ходом из { $from }: { $threat }
threat-brief = { $name } может { $seeds ->
    [0] сделать здесь корзину
   *[other] так взять { $seeds }
}
tap-threat = Осторожно: { $name } может { $seeds ->
    [0] сделать корзину из отмеченной тройки
   *[other] взять из отмеченной корзины
}
threat-follows = Тогда { $name } сможет взять { $seeds } там, где метка
last-turn = Ход соперника:
this-turn = За ход:
no-choice = Выбора нет: ход делается сам
no-choice-past = Выбора не было: ход сделан за вас
open-from-an-end = Начинают с края: выберите светящуюся лунку.
capture-gain = Взятие { $gain }
relay-count = { $lap } { $lap ->
    [one] горсть
    [few] горсти
   *[other] горстей
}
callout-relay = { $laps } { $laps ->
    [one] горсть
    [few] горсти
   *[other] горстей
} подряд!{ $seeds ->
    [0] {""}
   *[other] {" "}+{ $seeds }
}
callout-chain = { $captures ->
    [1] Взятие!
    [2] Двойное взятие!
    [3] Тройное взятие!
   *[other] Взятий подряд: { $captures }!
}
callout-weg = Вег! Новая корзина
callout-cleared = Корзина опустела
callout-you-win = Победа!
callout-won = Есть { $goal }!
too-close = Вровень! Счёт скрыт до подсчёта
last-seeds = Вровень! Последние зёрна
not-over = { $who ->
    [you] { $goal }, но ещё возможны взятия
   *[other] { $name }: { $goal }, но возможны взятия
}
outcome-brief = { $outcome ->
    [relay] Посев пойдёт дальше. Остальное не показано
    [weg] Четыре: новая корзина
    [bonus] Взятие и ещё ход
    [reclaim] Своя корзина: +1 и ещё ход
    [capture] Взятие
    [half] Своя половина: без взятия
    [first] Свой глаз: без взятия
    [own] Своя корзина: без взятия
    [hollow] Конец в пустой корзине
    [limit] Конец после 100 горстей
    [emptied] Конец в опустевшей лунке
   *[empty] Конец в пустой лунке
}
relay-outcome = Горстей: { $laps } · { $outcome }
reaches-goal = Этот ход даёт { $goal }!
near-goal = · ещё { $seeds }
forecast = Ход из { $pit } сеет { $laps ->
    [one] { $laps } горсть
    [few] { $laps } горсти
   *[many] { $laps } горстей
} и { $outcome ->
    [relay] продолжается из { $last }.
    [weg] даёт корзину в { $last }.
    [bonus] приносит 2 из корзины { $last } и ещё один ход.
    [capture] приносит 2 из корзины { $last }.
    [half] кончается в корзине { $last } на своей половине, без взятия.
    [first] кончается в корзине { $last }, в своём глазу, без взятия.
    [own] кончается в своей корзине { $last }, без взятия.
    [hollow] кончается в пустой корзине { $last }.
    [limit] останавливается в { $last }.
   *[empty] кончается в пустой лунке { $last }.
}
forecast-score = Счёт станет { $score }.
forecast-gain = Вы наберёте { $seeds }.
eats-brief = Взять { $seeds }
eats = По пути он берёт { seed-count } из { $pits }.
ate = По пути взято из { $pits }: { seed-count }.
sowing = Касание пропустит посев.
counting = Подсчёт
counting-left = Подсчёт: каждый добавляет то, что осталось у него
dealing = По три зерна в лунку: что заполнил, то твоё
racing = Наперегонки: оба игрока сеют одновременно, пока не закончат в пустых лунках. Касание или клавиша пропустит посев.
played = { $who ->
    [you] Вы сыграли
   *[other] { $name }: ход
} { $pit }.
played-turn = { $who ->
    [you] Вы сделали
   *[other] { $name } делает
} { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
} подряд{ $seeds ->
    [0] {""}
   *[other] , взято зёрен: { $seeds }
}. Последний — из { $pit } в { $to }.
made-wegs = { $wegs ->
    [1] Новая корзина
   *[other] Новые корзины
}: { $pits }.
landed = Последнее зерно { $outcome ->
    [weg] стало четвёртым в { $last }: новая корзина.
    [bonus] попало в корзину { $last }: взято 2.
    [capture] попало в корзину { $last }: взято 2.
    [half] попало в корзину { $last } на своей половине: взятия нет.
    [first] попало в корзину { $last }, в свой глаз: взятия нет.
    [own] попало в свою корзину { $last }: взятия нет.
    [hollow] попало в пустую корзину { $last } и осталось там.
    [limit] сотой горсти упало в { $last }, и посев остановлен.
   *[empty] упало в пустую лунку { $last }.
}
weg-cleared = Это снова обычная лунка.
passes = { $who ->
    [you] Вам нечем ходить, вы пропускаете ход.
   *[other] { $name } пропускает ход: ходить нечем.
}
turn = { $who ->
    [you] Ваш ход.
   *[other] Ходит { $name }.
}
turn-again = { $who ->
    [you] Ходите ещё раз!
   *[other] { $name } ходит ещё раз.
}
captured-own = Корзина своя, поэтому +1. Ещё ход!
captured-again = { $who ->
    [you] За взятие — ещё ход!
   *[other] { $name } берёт и ходит ещё раз.
}
turn-start = { $who ->
    [you] Ваш ход. Светлая половина ваша: выберите светящуюся лунку.
   *[other] Ходит { $name }: выберите светящуюся лунку.
}
turn-first = { $who ->
    [you] Ваш ход. Светлая половина ваша: начните со светящейся крайней лунки.
   *[other] Ходит { $name }: первый ход делают со светящейся крайней лунки.
}
turn-thinking = Ходит { $name }…
turn-rewound = Дальше ходит { $name }: «Вперёд» покажет как.
game-over = Партия окончена, { $score }. { $verdict }
wins = { $who ->
    [you] Вы победили!
   *[other] Побеждает { $name }.
}
wins-game = { $who ->
    [you] Партия ваша!
   *[other] Партию берёт { $name }.
}
wins-round = { $who ->
    [you] Раунд ваш!
   *[other] Раунд берёт { $name }.
}
stake-series = В матче важно каждое зерно.
stake-match = В матче важно каждое зерно.
well-chain = Хорошо сыграно: взятий подряд — { $captures }.
well-relay = Хорошо сыграно: горстей за ход — { $laps }.
well-weg = Хорошо сыграно: { seed-count } в одной корзине.
well-captured = Хорошо сыграно: взято { seed-count }.
well-lead = Хорошо сыграно: вы вели на { $seeds }.
draw = Ничья.
refusal = { $cause ->
    [watch] В этой партии вы зритель.
    [wait] Сейчас не ваш ход.
    [half] { $pit } на чужой половине. Сеют со своей, где лунки светятся.
    [weg] { $pit } — корзина, а из корзины не сеют.
    [empty] { $pit } пуста: сеять нечего.
    [end] Первый ход делают с края своего внешнего ряда.
    [low] { $pit } — ваша первая лунка: она ждёт, пока в ней не будет четырёх зёрен или не кончатся другие ходы.
   *[over] Партия окончена.
}
refusal-brief = { $cause ->
    [watch] Вы зритель
    [wait] Не ваш ход
    [half] Не ваша половина
    [weg] Из корзины не сеют
    [empty] Сеять нечего
    [end] Начните со светящейся лунки
    [low] В первой лунке нужно четыре зерна
   *[over] Партия окончена
}

## Hints and review

thinking = Думаем…
hint-given = Попробуйте { $pit }: { $reason }.
hint-brief = Совет: { $reason }.
hint-pit = Попробуйте { $pit }.
hint-again = Нажмите ещё раз, чтобы увидеть ход.
hint-unrates = С советом партия не войдёт в рейтинг. Нажмите «Совет» ещё раз, чтобы его получить.
reason-only = это ваш единственный ход
reason-capture = этот ход берёт там, где кольцо
    .clue = Отсюда можно взять. Какой ход здесь кончится?
reason-column = этот ход берёт { seed-count }
    .clue = Эти зёрна можно взять. Какой ход попадёт напротив?
reason-captures-more = так можно взять больше: { seed-count }
    .clue = Можно взять { $seeds }, не отдавая хода. Первое взятие — отсюда.
reason-far-weg = этот ход делает корзину в кольце, на чужой половине
    .clue = Здесь можно сделать корзину. Каким ходом?
reason-weg = этот ход делает корзину в кольце
    .clue = { reason-far-weg.clue }
reason-stops-capture = этот ход срывает чужое взятие
    .clue = Здесь грозит взятие. Как помешать?
reason-leaves-less = тогда соперник { $seeds ->
    [0] ничего не возьмёт
   *[other] возьмёт только { $seeds }
}
    .clue = Как сходить, чтобы соперник { $seeds ->
        [0] ничего не взял
       *[other] взял только { $seeds }
    }?
reason-stops-weg = этот ход не даёт сопернику сделать корзину
    .clue = Здесь грозит чужая корзина. Как помешать?
reason-leaves-no-weg = тогда соперник не сделает корзину
    .clue = Как не дать сопернику сделать корзину?
reason-sets-up = этот ход готовит взятие
    .clue = Как подготовить здесь взятие?
reason-sets-up-weg = этот ход готовит новую корзину
    .clue = Как подготовить здесь корзину?
reason-feeds = этот ход кладёт { seed-count } в ваши корзины
    .clue = Какой ход положит { seed-count } в ваши корзины?
reason-spares = этот ход { $seeds ->
    [0] ничего не кладёт в чужие корзины
   *[other] кладёт в чужие корзины только { $seeds }
}
    .clue = Какой ход { $seeds ->
        [0] ничего не положит
       *[other] положит только { $seeds }
    } в чужие корзины?
reason-keeps = этот ход оставляет больше зёрен на вашей половине, для ваших ходов
    .clue = Как оставить больше зёрен на своей половине?
review-deeper = Смотрим глубже…
reason-best = это лучший ход
reason-seems-best = похоже, это лучший ход
outlook-exact = При лучшей игре { $margin ->
    [0] будет ничья.
   *[other] { $who ->
        [you] вы побеждаете
       *[other] { $name } побеждает
    } с перевесом { $margin }.
}
outlook-estimate = Похоже, к концу партии { $margin ->
    [0] будет примерно поровну.
   *[other] { $who ->
        [you] вы будете
       *[other] { $name } будет
    } впереди примерно на { $margin }.
}
first-weg = Победите за ход! Сейте двойку: она кончится на тройке, и выйдет корзина.
    .done = Четвёртое зерно: лунка стала вашей корзиной, «вегом». Ход окончен.
first-toll = Корзина берёт пошлину: каждое упавшее зерно ваше. Сейте тройку.
    .done = Проводник тоже заплатил! Счёт — это амбар и корзины: 16 + 12 = 28.
first-relay = Если последнее зерно упало к другим, их все сеют дальше. Сейте двойку.
    .done = Две горсти за один ход! А в конце вышла корзина.
first-capture = Для взятия закончите в любой корзине на тёмной половине.
    .done = Вы берёте 2, своё зерно и одно чужое, и ходите снова!
first-tap-again = Зёрна лягут по одному, до кольца. Коснитесь ещё раз.
first-missed = Этот ход кончится в пустой лунке. Попробуйте другой.
previous-move = Предыдущий ход
next-move = Следующий ход
beginning = Начало
all-moves = Все ходы
move-of = Ход { $number } из { $moves }.
play-from-here = Играть отсюда
try-from-here = Переиграть отсюда
review-working = Разбираем ходы: { $done } из { $moves }…
review-move = Ход { $number }, { $who ->
    [you] ваш
   *[other] { $name }
}: { $pit }.
review-end = Это последний ход. Шагните назад, чтобы увидеть оценку каждого.
story = История партии
move-by-move = Ход за ходом
why = Почему?
accuracy = { $who ->
    [you] Ваша точность
   *[other] Точность игрока { $name }
}: лучших или почти лучших ходов { $sound } из { $choices }.
turning-point = Перелом · ход { $number }
biggest-swing = Самый крупный промах · ход { $number }
turned = { $cost ->
    [win] {""}
    [exact] Ещё была возможна ничья.
   *[estimate] Похоже, это решило исход.
}
missed-capture = Можно было сделать взятие.
missed-weg = Можно было сделать корзину.
best-move = { $who ->
    [you] Ваш лучший ход
   *[other] Лучший ход
} · ход { $number }
mistake = Грубая ошибка · ход { $number }
verdict-best = { $cost ->
    [estimate] Похоже, лучше хода не было.
   *[exact] Лучше хода не было.
}
seed-count = { $seeds ->
    [one] { $seeds } зерно
    [few] { $seeds } зерна
   *[many] { $seeds } зёрен
}
verdict-mistake = { $cost ->
    [estimate] Похоже, здесь
   *[exact] Здесь
} { $who ->
    [you] вы упускаете
   *[other] { $name } упускает
} { $cost ->
    [win] выигрышную позицию.
    [exact] { seed-count }.
   *[estimate] примерно { seed-count }.
}
harm = { $harm ->
    [unseen] Это скажется позже.
   *[other] После этого хода { $who ->
        [you] вы можете
       *[other] { $name } может
    } { $harm ->
        [takes] взять { seed-count }.
        [weg] сделать корзину.
       *[feeds] набрать { $seeds } в корзинах.
    }
}
study-heading = Ход { $number }, { $who ->
    [you] ваш
   *[other] { $name }
}
let-me-try = Найти лучше
show-better = Показать
study-search = Найдите ход сильнее.
study-found = Да, верно!
study-seems-found = Да, похоже, лучше нет!
study-closer = Уже лучше, но есть ход сильнее.
try-another = Другой ход
study-missed = { $cost ->
    [win] Этот ход упускает выигрыш.
    [exact] Этот ход теряет { seed-count }.
   *[estimate] Похоже, этот ход теряет примерно { seed-count }.
}
study-better = { $cost ->
    [estimate] Так выглядит сильнее.
   *[exact] Так было сильнее.
}
study-slow = Его польза скажется позже.
best-gain = Он принёс { seed-count }.
spoken-graph = График: кто должен победить. Позиций: { $positions }. Оценено: { $known }. Точно: { $exact }.
exact = точно
estimate = догадка
graph-good-for = { $who ->
    [you] Ваш перевес
   *[other] Перевес: { $name }
}

## The first game and the coach

got-it = Понятно
skip-tips = Пропустить
tip-opening = Светлая половина ваша. Для победы нужно 28 зёрен из 54. Начните со светящейся лунки.
tip-preview = Зёрна лягут по одному, до кольца. { $how ->
    [tap] Коснитесь ещё раз
    [key] Нажмите Enter
   *[click] Щёлкните по лунке
}.
tip-weg = Последнее зерно стало четвёртым. Это вег, ваша корзина: её зёрна идут вам в счёт.
tip-toll = Пошлина! Каждое зерно, упавшее в вашу корзину, идёт вам в счёт.
tip-relay = Если последнее зерно падает к другим, их все сеют дальше: это новая горсть.
tip-turn-end = Ход окончен, если посев завершён в пустой лунке или в корзине на вашей половине.
tip-threat = Проводник может взять из этой корзины. Нажмите на красный знак.
tip-capture = Ход кончился в корзине на тёмной половине: вы берёте из неё и ходите снова.
tip-own-capture = Брать можно и из своей корзины. Одно из двух зёрен уже было вашим, так что это +1.
tip-loss = Проводник закончил в корзине на вашей половине: он берёт из неё и ходит снова.
tip-safe-weg = Эта корзина в безопасности: на тёмной половине Проводник не берёт.
playing-out = Играйте дальше ради счёта
win-is-safe = Взятия этого не изменят
tip-count = Все зёрна лежат в корзинах, и партия окончена. Теперь подсчёт!
caution = Осторожно! { $cost ->
    [win] У вас есть выигрышный ход, но не этот.
    [likely] Этот ход может стоить партии.
    [exact] Другой ход лучше на { seed-count }.
   *[estimate] Другой ход кажется куда лучше.
}
caution-is-help = { $text } { $cost ->
    [medal] Замена хода лишит вас медали.
   *[rating] С заменой хода партия не пойдёт в рейтинг.
}
play-anyway = Всё же сходить
choose-again = Другой ход
praise = { $cost ->
    [win] Вы нашли единственный путь к победе!
    [exact] Ваш ход намного лучше всех!
   *[estimate] Похоже, ваш ход куда лучше всех!
}

## The end

end-all-in-wegs = Партия окончилась, когда все зёрна на доске оказались в корзинах.
end-few-seeds = Зёрен не хватает на корзину. Каждый добавляет те, что на его половине.
end-stalled = Пятьдесят ходов прошло без корзины. Каждый добавляет зёрна со своей половины.
end-empty-half = Одна половина опустела, и партия окончена. Каждый добавляет зёрна со своей половины.
end-no-capture = Пятьдесят ходов прошло без взятия. Каждый добавляет зёрна со своей половины.
end-resigned = { $who ->
    [you] Вы сдались
   *[other] { $name } сдаётся
}.
end-claimed = { $who ->
    [you] Вас долго не было
   *[other] { $name } долго не ходит
}.
end-count-stood = Вот каким был счёт.
count-barn = Взято
figures = Статистика
shelf-medals = Медали
shelf-streak = Дней подряд
shelf-relay = Посев
shelf-chain = Цепочка
count-wegs-made = В своих корзинах
count-wegs-half = В корзинах на своей половине
count-leftover = Осталось на половине
count-total = Всего
count-first-game = Первая партия
count-second-game = Вторая партия
count-series = Обе партии
series-result = Матч: { $verdict }
game-result = Партия { $number }: { $verdict }
series-resigned = Сдавшемуся в матче идут в счёт только взятые зёрна, не больше 26. Остальные получает победитель.
counts-as = В счёт идёт { $score }.
would-count-as = В счёт пойдёт { $score }.
result-helped = Победа с помощью: был совет, подсказка тренера, разбор или возврат хода.
result-helped-contest = Победа с помощью: был совет, подсказка тренера, разбор, возврат хода или доигрывание за вас.
result-uncounted = В ваши результаты не идёт: партия открыта извне или начата не с начала.
result-repeat = В ваши результаты не идёт: засчитывается только первое окончание партии.
second-game = Вторая партия
rematch = Реванш
moment-size = { $kind ->
    [relay] { $size ->
        [one] { $size } горсть
        [few] { $size } горсти
       *[many] { $size } горстей
    }
   *[gain] { $size ->
        [one] { $size } зерно
        [few] { $size } зерна
       *[many] { $size } зёрен
    }
}
moment-share = Поделиться лучшим ходом: { $moment }
moment-headline = { $kind ->
    [relay] { moment-size } за один ход.
   *[gain] { moment-size } за один черёд.
}
moment-chain = { $chain } { seed-count }.
moment-question = Найдёте ход?
moment-watch = Смотрите!
moment-try = Попробуйте сами:
moment-won = Победа { $score }!
moment-won-game = Моя победа в селусе: { $score }!
moment-beat = Моя победа в селусе: { $score }! Соперник — { $name }.
tagline-short = Трёхрядная манкала
send-picture = Картинка
make-clip = Снять ролик
making-clip = Снимаем…
clip-ready = Ролик готов.
send-clip = Отправить ролик
no-clip = Ролик не получился. Попробуйте ещё раз или отправьте картинку.
show-names = Показать наши имена
moment-task = { $kind ->
    [relay] Выберите светящуюся лунку: её зёрна лягут по одному. Если последнее попадёт к другим, это новая горсть. Из какой лунки их выйдет { $size }?
   *[gain] Выберите светящуюся лунку: её зёрна лягут по одному. Если последнее попадёт в корзину на тёмной половине, вы берёте зёрна и ходите снова. Наберите { $size }.
}
moment-missed = { $kind ->
    [relay] Вышло только: { moment-size }.
   *[gain] Набрано { $size }, и ваш черёд кончился.
}
moment-found = Нашли! Теперь сыграйте целую партию.
moment-reply = Ответить
moment-reply-text = { $tries ->
    [1] Ход найден с первой попытки!
   *[other] Ход найден с { $tries }-й попытки!
}
moment-shown = Вот этот ход. Теперь сыграйте целую партию.
learn-to-play = Научиться играть
play-a-game = Сыграть партию

## A match of conquest

round = Раунд { $round }
match-standing = Раунд { $round } · { $rounds }
round-won = Раунд { $round } { $who ->
    [you] за вами
   *[other] берёт { $name }
}, { $score }.
round-drawn = Раунд { $round }: ничья, { $score }.
spoils = { $who ->
    [you] Вы
   *[other] { $name }
} { $fill ->
    [nearly] почти
   *[wholly] целиком
} { $who ->
    [you] заполняете
   *[other] заполняет
} { $pits ->
    [one] { $pits } лунку
    [few] { $pits } лунки
   *[many] { $pits } лунок
} ({ seed-count }) и { $who ->
    [you] отнимаете
   *[other] отнимает
} { $taken }.
spoils-none = Все лунки остаются у прежних хозяев.
round-begins = { $who ->
    [you] Ваших лунок
   *[other] { $name }: лунок
} в этом раунде — { $pits }.
next-round = Следующий раунд
count-rounds = Выиграно раундов
match-over = Завоевание окончено, по раундам { $rounds }. { $verdict }
match-result = Итог: { $verdict }
match-landless = { $who ->
    [you] Вам нечем
   *[other] { $name }: нечем
} заполнить даже одну лунку.
match-by-seeds = По раундам поровну, и решают все зёрна: { $seeds }.

## The journey

journey = Путешествие
journey-about = От Красного моря, через нагорье, в Адуа и Аксум.
journey-complete = Все медали на этой дороге ваши.
map = Карта
go-on = В путь
next-stop = Следующая остановка
more-medals = Здесь ещё ждёт медаль
stop-not-reached = Ещё впереди
stop-ahead = Дорога сюда ещё не привела.
stop-goals = Медали
region-red-sea = Красное море
region-coast = Массауа
region-highlands = Нагорье
region-adowa = Адуа
region-aksum = Аксум

stop-reef = Риф
stop-lighthouse = Маяк
stop-pearl-beds = Жемчужные отмели
stop-mangroves = Мангры
stop-dhow = Парусник
stop-sandbar = Песчаная коса
stop-harbour = Гавань
stop-boatyard = Верфь
stop-salt-pans = Соляные пруды
stop-shore = Берег
stop-causeway = Дамба
stop-old-town = Старый город
stop-caravan-yard = Караванный двор
stop-wells = Колодцы
stop-escarpment = Крутой подъём
stop-terraces = Террасы
stop-sycamore = Сикомор
stop-threshing-floor = Гумно
stop-high-pasture = Горное пастбище
stop-highland-market = Рынок в горах
stop-peaks = Под вершинами
stop-looms = Ткацкий двор
stop-ford = Брод
stop-kiln = Гончарная печь
stop-market-day = Базарный день
stop-teff-fields = Поля тефа
stop-quarry = Каменоломня
stop-reservoir = Водоём
stop-granary = Житница
stop-stelae = Стелы
stop-foothills = Предгорье
stop-spring = Родник
stop-ridge = Хребет
stop-fig-tree = Старая смоковница

a-lesson = Урок
a-puzzle = Задача
a-puzzle-about = Одна позиция, одна цель и один путь к ней.
teach-capture-first = Сначала возьмите, а лишним ходом сделайте корзину.
teach-set-up-weg = Соберите в лунке три зерна, а следующим ходом сделайте корзину.
teach-spoil-three = Соперник может сделать из тройки корзину. Подбросьте в тройку зерно.
teach-guard-weg = Вашей корзине грозит взятие. Сначала защитите её.
teach-order-captures = Берите по порядку: одно взятие готовит другое.
teach-carry-past-toll = Чужая корзина берёт с каждой горсти. Скопите зёрна и пройдите её раз.
teach-set-up-capture = Сосчитайте лунки до корзины и подготовьте взятие.
teach-leave-no-three = Не оставляйте тройку, из которой соперник сделает корзину.
teach-safe-weg = Делайте корзину на тёмной половине: там она в безопасности.
teach-wait = Большой ход не убежит. Выждите, пусть сходит соперник.

medals-of = Медали: { $medals } из { $all }
medals-earned = Получены медали: { $medals }.
medal-held = { $name }. Медаль получена.
medal-open = { $name }. Медаль ещё не получена.
medal-won = Победить
medal-unhelped = Победить без советов, возвратов и помощи тренера
medal-learned = Пройти все шаги
medal-solved = Решить
medal-flawless = Без ошибок и без совета
feat-seeds = Набрать { seed-count } или больше
feat-progress = Для золота: { $feat ->
    [margin] зёрен { $count }
    [relay] горстей за ход { $count }
    [chain] взятий подряд { $count }
    [wegs] корзин { $count }
    [captured] взято { $count }
   *[unrobbed] не дать ничего взять
}
feat-relay = Победить с посевом из { $laps } горстей
feat-chain = Победить, взяв { $captures ->
    [few] { $captures } раза
   *[other] { $captures } раз
} подряд
feat-wegs = Победить, сделав { $wegs ->
    [one] корзину
    [few] { $wegs } корзины
   *[other] { $wegs } корзин
}
feat-captured = Победить, взяв { seed-count }
feat-unrobbed = Победить, не дав ничего взять
goal-missed = Немного не хватило. Цель: { $goal }.

get-help = Помощь
help-gentler = Попросить играть помягче
    .text = За такую победу дают только первую медаль.
gentler-game = Игра помягче, за одну медаль
help-hints = Совет показывает лучший ход, какой удаётся найти. За победу с советами тоже дают медаль.
walk-on = Идти дальше
    .text = Сюда можно будет вернуться.

prizes = Доски и зёрна
prize-earned = Вас ждёт награда
prize-new = Новое!
boards = Доски
seeds = Зёрна
price-medals = { $medals ->
    [one] { $medals } медаль
    [few] { $medals } медали
   *[many] { $medals } медалей
}
price-stop = За победу: { $stop }
prize-here = Приз за победу: { $prize }
use-prize = Выбрать
board-wood = Два дерева
board-driftwood = Морское дерево
board-clay = Обожжённая глина
board-stone = Гранит и золото
seeds-nickernuts = Серые орешки
seeds-cowries = Каури
seeds-coffee = Кофе
seeds-beads = Бусины

## The home screen, the day's puzzle and the record

with-friend = С другом
friend-ways = Рядом или вдали
daily = Улов дня
daily-new = Новый
daily-done = Готово
streak = { $days ->
    [0] Серии пока нет
    [1] Серия: 1 день
    [one] { $days } день подряд
    [few] { $days } дня подряд
   *[many] { $days } дней подряд
}
share-result = Поделиться
haul-title = Улов дня #{ $number }
haul-task = Наберёте { $best } за один черёд? Каждое взятие даёт ещё ход.
haul-goal = Наберите { $best } за этот черёд.
haul-try = Попытка { $number } из { $tries }
haul-late = { $subtitle } · прошлый день
haul-tried = { $gain } из { $best }. { $left ->
    [1] Осталась одна попытка.
   *[other] Остались две попытки.
}
next-try = Ещё раз
haul-over = Вы набрали { $gain } из { $best }.
haul-result = Итог
haul-found = Больше не набрать{ $tries ->
    [1] , и с первой попытки!
   *[other] !
}
haul-missed = из { $best } возможных
haul-spoken-try = Попытка: { $gain } из { $best }
haul-watch = Как взять { $best }
haul-best-turn = Лучшие ходы
haul-watched = Вот как набрать { $best }.
haul-next = Новый улов через { $hours ->
    [0] {""}
   *[other] { $hours } ч{" "}
}{ $minutes } мин
haul-play-today = Сегодняшний улов
haul-past = Прошлые дни
haul-past-note = Понедельник легче всех, воскресенье труднее всех. Прошлые дни в серию не идут.
haul-of-day = #{ $number } · { $day ->
    [0] понедельник
    [1] вторник
    [2] среда
    [3] четверг
    [4] пятница
    [5] суббота
   *[6] воскресенье
}
weekday-short = { $day ->
    [0] Пн
    [1] Вт
    [2] Ср
    [3] Чт
    [4] Пт
    [5] Сб
   *[6] Вс
}
haul-shared = Селус, улов дня #{ $number }
haul-not-yet = Улов #{ $number } появится { $date }.

record = Успехи
record-empty = Доиграйте партию с компьютером, и здесь появятся ваши успехи.
record-working = Смотрим ваши партии…
record-accuracy = Ваша точность { $games ->
    [1] в одной партии
    [one] за последнюю { $games } партию
    [few] за последние { $games } партии
   *[many] за последние { $games } партий
}: как часто ваш ход был лучшим или почти лучшим.
spoken-accuracies = От ранней партии к последней: { $each }.
longest-relay = Самый долгий посев: { $size ->
    [one] { $size } горсть
    [few] { $size } горсти
   *[many] { $size } горстей
}
longest-chain = Лучшая цепочка: { $size ->
    [one] { $size } взятие
    [few] { $size } взятия
   *[many] { $size } взятий
}

## Settings

language = Язык
system-language = Как на устройстве
translation-model-made = Перевод модели ИИ
translation-draft = Черновой перевод модели ИИ
language-not-fetched = Не удалось загрузить этот язык. Проверьте связь и попробуйте ещё раз.
translation-shown = Этот перевод виден, пока игра открыта. Сообщений осталось на английском: { $missing }.
translation-broken = Этот перевод не читается, начиная со строки { $line }.
coach-switch = Тренер: отмечать угрозы, предупреждать об ошибках
rivals-talk = Соперники говорят
speed = Скорость
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
speed-instant = Сразу
reduced-motion = Меньше движения
foresight = Предпросмотр
foresight-whole = Весь ход
foresight-lap = Первая горсть
foresight-off = Нет
sound = Громкость
volume = Громкость { $volume }
mute = Без звука
music = Музыка
sound-off = Звук выключен
sound-on = Звук включён
only-move = Единственный ход делается сам
one-tap = Ход одним касанием, без показа
coordinates = Подписывать все лунки
vibration = Вибрация
keys-note = Клавиши: Tab и стрелки — переход, Enter — выбор, Esc — назад. U — ход назад, Y — ход вперёд, H — совет, R — повтор, M — без звука.

## Past games, sharing and setting up

results = { $won ->
    [one] { $won } победа
    [few] { $won } победы
   *[many] { $won } побед
}{ $helped ->
    [0] {""}
   *[other] {" "}({ $helped } с помощью)
}, { $drawn ->
    [one] { $drawn } ничья
    [few] { $drawn } ничьи
   *[many] { $drawn } ничьих
}, { $lost ->
    [one] { $lost } поражение
    [few] { $lost } поражения
   *[many] { $lost } поражений
}
no-games = Сохранённых партий нет. Сыгранные появятся здесь.
newer = Позже
older = Раньше
finished = окончена
unfinished = не окончена, { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
resigned-by = партия сдана: { $name }
game-leaving = выходим…
game-unsaved = не сохранена
game-set-up = с позиции
game-opened = открыта извне
game-helped = с помощью
game-repeat = другое окончание
game-first = партия 1 из 2
game-second = партия 2 из 2
game-series = за две партии { $score }
game-match = завоевание
delete-game = Удалить: { $game }
restore-game = Вернуть: { $game }
deleted = Удалена
game-not-over = Партия не окончена
delete-running = { $name } ещё в этой партии. Если вы сдадитесь, победит { $name }, и тогда её можно будет удалить.
delete-invite = Ваш друг ещё может войти в эту партию и будет вас ждать.
delete-unanswered = { $name } ещё не знает о вашей сдаче или последнем ходе либо не отвечает на предложение сыграть ещё. Если удалить партию, место в ней не вернуть.
delete-anyway = Всё же удалить
keep-game = Оставить
storage = Хранилище
storage-kept = Партии, результаты и успехи хранятся только на этом устройстве.
storage-at-risk = Партии, результаты и успехи хранятся в этом браузере, и он может их стереть: Safari делает это после недели без посещений. Сохраните копию.
keep-saves = Сберегите свои успехи
keep-saves-why = Ваши партии хранятся здесь, но браузер может их стереть. Safari делает это, если неделю не заходить.
keep-saves-install = Если установить игру, этого не случится.
keep-saves-home-screen = На экране «Домой» они в безопасности.
    1. Сохраните копию.
    2. В браузере нажмите «Поделиться» и «На экран Домой».
    3. В новом приложении откройте копию: «Ещё», «Мои партии», «Хранилище».
keep-saves-backup = Файл с копией вернёт их.
install = Установить
export = Сохранить копию
import = Открыть копию
backup-note = Всё хранится в одном файле. Если открыть его на любом устройстве, он дополнит то, что там есть.
backup-seats = Никому не давайте этот файл: с ним можно играть за вас в ваших партиях онлайн.
delete-finished = Удалить оконченные
restore = Вернуть
finished-note = Оконченных партий: { $games }. После удаления результаты останутся.
deleted-note = Удалено партий: { $games }. Результаты остались.
open-note = Откройте запись, ссылку или позицию.
copy-link = Ссылка
copy-record = Копировать запись
copy-position = Копировать позицию
save-file = Сохранить файл
open-file = Открыть файл
paste = Вставить
tool-seeds = Зёрна
tool-wegs = Корзины
tool-pits = Лунки
to-move = Ходит { $name }
values = Оценки
editor-pick-source = Выберите лунку или амбар, откуда брать зёрна.
editor-pick-target = Касание другой лунки или амбара переносит зерно. Касание светящейся — стоп.
editor-wegs = Касание делает лунку корзиной Юга, затем Севера, затем снова обычной.
editor-pits = Касание отдаёт лунку другой стороне, как после раунда завоевания.
editor-first-pit = Эта лунка всегда остаётся у своей стороны. Выберите другую.
editor-values = Итоговый перевес после каждого хода (ходит { $name }). Золотом отмечен лучший; ? означает догадку.
editor-over = На этой доске ходов нет.
editor-passes = { $name } пропустит ход: ходить нечем.
editor-reset = Начальная доска
editor-clear = Очистить доску
editor-last = Прошлая расстановка
editor-no-opening = Начало действует только на начальной доске.

## Puzzles

puzzles-note = В каждой выигрывает ровно один ход. Найдите его и доиграйте партию.
puzzle-caption = { $kind } · { $number }
puzzles-short = До трёх ходов
puzzles-long = С доигрыванием
kind-safe-weg = Надёжная корзина
kind-relay = Долгий посев
kind-take = Взятия подряд
kind-guard = Защита
kind-win = Концовка
goal-safe-weg = Сделайте корзину, из которой соперник не сможет взять.
goal-relay = Найдите посев из { $laps } горстей.
goal-take = Возьмите { seed-count }, не отдавая хода.
goal-take-more = Теперь возьмите ещё { $seeds }.
goal-guard = Ваша корзина в опасности. Найдите ход, после которого сопернику нечего взять.
goal-win = Выиграйте партию не больше чем за { $moves } хода.
done-safe-weg = Эта корзина на чужой половине, а там берёте только вы.
done-relay = { $laps } { $laps ->
    [one] горсть
    [few] горсти
   *[many] горстей
} за один ход.
done-take = { seed-count } за один черёд.
done-guard = Ни один ход соперника не кончается в вашей корзине.
flaw-no-weg = Корзины не получилось.
flaw-own-half = Эта корзина на вашей половине, а там соперник может брать.
flaw-robbed = Соперник может из неё взять.
flaw-laps = В этом посеве всего { $laps ->
    [one] { $laps } горсть.
    [few] { $laps } горсти.
   *[many] { $laps } горстей.
}
flaw-takes = Так { $seeds ->
    [0] ничего не взять.
   *[other] можно взять только { $seeds }.
}
flaw-not-won = Так партию не выиграть, как ни играй.
grade-capture = Взятие
grade-chain = Цепочка ходов
grade-weg = Нужная корзина
grade-quiet = Тихий ход
puzzle-task = Ваш ход. Выигрывает ровно один ход: найдите его и доиграйте партию.
puzzle-on-track = Выигрыш при вас.
puzzle-missed = Выигрыш упущен.
puzzle-solved = Решено!
try-again = Вернуть ход
restart = Сначала
puzzle-run = Задачи
all-puzzles = Все задачи
run-caption = Задача { $number }{ $best ->
    [0] {" "}· до первой ошибки
   *[other] {" "}· рекорд: { $best }
}
run-solved = { $solved ->
    [1] Решено!
   *[other] { $solved } подряд!
}
run-over = Решено: { $solved }{ $best ->
    [0] {""}
   *[other] {" "}· рекорд: { $best }
}
run-record = Решено: { $solved } · новый рекорд!
run-practise = Дорешать
run-again = Заново

## Lessons

step-heading = { $page }/{ $pages } · { $title }
lesson-wrong = Не этот ход. { $outcome }. { $nudge }
lesson-lost = Этот ход проигрывает партию. { $nudge }
strategy = Стратегия
traditions = Другие традиции, по минуте
selus-options = Варианты селуса
lesson-any-nudge = Выберите светящуюся лунку.
lesson-half = Ваша половина
    .task = Светлая половина ваша, а зёрна идут зигзагом по стрелкам. Выберите одну из своих светящихся лунок.
    .nudge = { lesson-any-nudge }
    .done = Это и есть ход: берёте из лунки все зёрна и кладёте по одному в следующие. Цель — набрать 28 зёрен из 54.
lesson-sowing = Посев
    .task = Путь ведёт дальше, на чужую половину. Найдите ход, последнее зерно которого дойдёт туда.
    .nudge = Считайте по лунке на зерно.
    .done = Верно. Всё решает последнее зерно: в пустой лунке оно заканчивает ход.
lesson-relay = Посев продолжается
    .task = Если последнее зерно упало к другим, берите их все и сейте дальше, если только не вышло четыре. Найдите ход, который продолжится.
    .nudge = Цельтесь в лунку с зёрнами.
    .done = Три горсти за один ход! Он кончился, лишь когда последнее зерно нашло пустую лунку.
lesson-weg = Как сделать корзину
    .task = Если с последним зерном стало ровно четыре, лунка становится вегом, вашей корзиной, и её зёрна идут вам в счёт. Сделайте корзину.
    .nudge = Цельтесь в лунку с тремя зёрнами.
    .done = Корзина берёт пошлину: каждое упавшее зерно остаётся в ней и идёт в счёт её хозяину.
lesson-preview = Предпросмотр
    .task = Считать не нужно: коснитесь лунки или наведите на неё, и кольцо покажет конец хода. Найдите ход, который делает корзину.
    .nudge = Ищите кольцо на лунке с тремя зёрнами.
    .done = В партии можно сколько угодно смотреть любой ход, прежде чем сделать его.
lesson-capture = Взятие
    .task = Закончите ход в корзине на чужой половине, и вы возьмёте из неё два зерна. Попробуйте.
    .nudge = Последнее зерно должно упасть в корзину.
    .done = Два зерна ваши насовсем. Так можно брать из любой корзины на той половине, чья бы она ни была.
lesson-bonus = Ещё ход
    .task = После взятия вы ходите ещё раз. Сделайте ещё одно взятие.
    .nudge = { lesson-capture.nudge }
    .done = Такие цепочки приносят победу. Выгоднее всего брать из корзин соперника.
lesson-own-half = Корзины на вашей половине
    .task = С корзинами на вашей половине всё иначе. Закончите ход в той, что там стоит.
    .nudge = Цельтесь в корзину на своей половине.
    .done = Вы ничего не взяли, а соперник отсюда брать может. Поэтому, когда есть выбор, делайте корзины на чужой половине.
lesson-pass = Пропуск хода
    .task = У соперника только корзина, и сеять ему нечего. Сделайте ход.
    .nudge = { lesson-any-nudge }
    .done = Кому нечем ходить, тот пропускает ход, так что снова ходите вы.
lesson-count = Подсчёт
    .task = Партия кончается, когда все зёрна на доске лежат в корзинах. Посейте последнее.
    .nudge = { lesson-any-nudge }
    .done = Каждый считает взятые зёрна и свои корзины: вы победили со счётом 29–25.
lesson-opening = Начало партии
    .task = Так начинается партия. Первый ход каждый делает с края своего внешнего ряда. Сделайте свой.
    .nudge = { lesson-any-nudge }
    .done = По этим правилам первый ход всегда даёт корзину на вашей половине, так что берегите её. Можно играть!
lesson-safe = Надёжная корзина
    .task = Оба ваших хода делают корзину. Выберите ту, из которой соперник не сможет взять.
    .nudge = Соперник берёт на вашей половине, а на своей нет.
    .done = Корзина на чужой половине в безопасности: брать там можете только вы.
lesson-feed = Пополнение корзин
    .task = Каждое зерно в ваших корзинах идёт вам в счёт. Найдите ход, который добавит в них больше всего.
    .nudge = Пополняйте корзины, пока зёрна ещё ваши.
    .done = Ещё два зерна ваши. Останься они на месте, соперник сделал бы из них свою корзину.
lesson-chain = Цепочка
    .task = За каждым взятием следует ещё ход, поэтому важен порядок. Возьмите три раза подряд.
    .nudge = Начинайте с ближайшей лунки.
    .done = Шесть зёрен подряд! Сначала ближняя лунка: тогда каждый ход оставляет следующему нужное число зёрен.
lesson-guard = Защита
    .task = Соперник грозит дважды взять из вашей отмеченной корзины. Сделайте так, чтобы он не дотянулся.
    .nudge = Его посеву нужно зерно там, где он входит на вашу половину.
    .done = Вы убрали зерно, нужное его посеву, и тот оборвался, ничего не взяв.
lesson-wait = Выжидание
    .task = У соперника остался один ход, и он пополнит вашу корзину. Выждите и не отдавайте зёрен на ту половину.
    .nudge = Зерно на его половине даёт ему лишний ход.
    .done = Ему пришлось ходить, и зерно ваше. Короткие ходы на своей половине выигрывают время.
lesson-last = Последние зёрна
    .task = Соперник не может ходить, пока вы не отдадите ему зёрна. Сберегите последние четыре и сделайте из них корзину.
    .nudge = Доведите одиночное зерно до трёх остальных.
    .done = Последние четыре зерна приносят победу, 28–26.
lesson-either-half = Обе половины
    .task = В Массауа берут из корзин на обеих половинах. Закончите ход в своей корзине на своей половине.
    .nudge = { lesson-capture.nudge }
    .done = Два зерна и ещё один ход, ведь эту корзину сделали вы.
lesson-no-bonus = Чужие корзины
    .task = Теперь возьмите из корзины, которую сделал соперник.
    .nudge = { lesson-capture.nudge }
    .done = Два зерна ваши, но ход окончен. Опустевшая корзина здесь остаётся корзиной.
lesson-eye = Глаза
    .task = У каждой стороны есть лунка-«глаз». В своём глазу не берут. Возьмите в чужом.
    .nudge = Глаз соперника отмечен на тёмной половине.
    .done = Взятие в чужом глазу всегда даёт ещё ход. Вот и вся Массауа!
lesson-far-weg = Корзины в гостях
    .task = Здесь четвёрка становится корзиной только на чужой половине. На своей её сеют дальше. Сделайте корзину.
    .nudge = Цельтесь в тройку на тёмной половине.
    .done = Все ваши корзины будут лежать там, а все чужие — у вас.
lesson-their-weg = Только чужие
    .task = Брать можно только из корзин соперника. Возьмите два зерна.
    .nudge = Его корзина лежит на вашей половине.
    .done = Дважды здесь не ходят, так что очередь соперника.
lesson-locked = Первая лунка
    .task = Ваша первая лунка могла бы взять. Но в Аксуме она ждёт четырёх зёрен. Сыграйте другой лункой.
    .nudge = { lesson-any-nudge }
    .done = Если зёрен меньше четырёх, ею ходят, только когда других ходов нет.
lesson-unlocked = Наконец четыре
    .task = Теперь в вашей первой лунке четыре зерна. Сделайте ею взятие.
    .nudge = { lesson-capture.nudge }
    .done = Следите за обеими первыми лунками: четвёртое зерно их отпирает. Вот и весь Аксум!
lesson-no-wegs = Без корзин
    .task = На нагорье сеют, как в селусе, но корзин нет. Закончите горсть в лунке с тремя зёрнами.
    .nudge = Цельтесь в лунку с тремя зёрнами.
    .done = Четвёрку поднимают и сеют дальше, как любую горсть.
lesson-column = Съесть напротив
    .task = Попав в свою пустую лунку, вы берёте все зёрна соперника напротив неё. Съешьте шесть.
    .nudge = Цельтесь в свою пустую лунку напротив них.
    .done = Шесть зёрен ваши. Зерно, которое их взяло, пошло на лунку дальше.
lesson-feast = Пир
    .task = Взявшее зерно идёт дальше и может взять снова. Найдите ход, который ест четыре раза.
    .nudge = Начните с дальнего конца пустых лунок.
    .done = Восемь зёрен за одно! Не оставляйте свои напротив чужих пустых лунок.
lesson-bare-half = Конец партии
    .task = Партия кончается, когда после хода одна из половин пуста. Закончите её.
    .nudge = Съешьте два последних зерна соперника.
    .done = Победа 31–23, с зёрнами на вашей половине. Настоящую партию открывает посев наперегонки: он идёт сам.
lesson-long = Долгое начало
    .task = В этом варианте первый ход не делает корзины и потому длится долго. Сделайте его.
    .nudge = { lesson-any-nudge }
    .done = Все четвёрки пошли дальше. С вашего второго хода корзины — как обычно.
lesson-race = Наперегонки
    .task = В этом варианте оба сеют сразу, пока не закончат в пустых лунках. Потом ходят по очереди: ваш ход.
    .nudge = { lesson-any-nudge }
    .done = После гонки доска всегда одна и та же, а начать можно с любой лунки.
lesson-by-half = Корзины по половинам
    .task = В этом варианте корзина достаётся тому, на чьей она половине. Сделайте корзину, которая достанется вам.
    .nudge = Цельтесь в тройку на своей половине.
    .done = Она ваша, но соперник может из неё брать. Эти варианты выбирают в новой партии.
lesson-spoils = Добыча
    .task = По обычаю одна партия — лишь раунд. Выиграйте этот и посмотрите, что дают зёрна.
    .nudge = { lesson-any-nudge }
    .done = Каждый снова кладёт по три зерна в лунку. Ваших 32 хватает почти на одиннадцать, и две чужие теперь ваши.
lesson-won-pits = Новые земли
    .task = Все светлые лунки теперь ваши, как своя половина. Сыграйте из завоёванной.
    .nudge = Она в среднем ряду, за вашей прежней половиной.
    .done = Проигравший раунд ходит первым в следующем. Выиграйте два раунда, и победа ваша.

## The rules pages

guide-board = Доска
guide-board-text = Светлая половина — ваша, тёмная — соперника. У каждого девять лунок и амбар с краю. Оба сеют по одному пути, по стрелкам. Побеждает тот, кому достанется больше из 54 зёрен.
guide-sowing = Посев
guide-sowing-text = Возьмите все зёрна из лунки на своей половине и кладите по одному в следующие. Если последнее упало в пустую лунку, ход окончен. Если к другим зёрнам и не стало четвёртым, берите их все и сейте новую горсть.
guide-sowing-highlands = Возьмите все зёрна из своей лунки и кладите по одному в следующие. Если последнее упало к другим, берите их все и сейте новую горсть. В пустой лунке оно может сделать взятие; иначе ход окончен.
guide-eye = Первая лунка
guide-eye-text = Первая лунка — та, где путь входит на вашу половину. Ходить из неё можно, только когда в ней не меньше четырёх зёрен или когда другого хода нет.
guide-weg = Веги, или корзины
guide-weg-either = Если с последним зерном в лунке на любой половине стало ровно четыре, она становится вегом, вашей корзиной, и ход окончен. Корзина берёт пошлину: каждое упавшее зерно остаётся в ней и идёт вам в счёт.
guide-weg-adowa = Если с последним зерном в лунке на чужой половине стало ровно четыре, она становится вегом, вашей корзиной, и ход окончен. На своей сейте дальше. Всё, что упало в корзину, идёт вам в счёт.
guide-capture = Взятие
guide-capture-selus = Закончив в любой корзине на чужой половине, возьмите два зерна в амбар и ходите снова. Опустевшая корзина — снова обычная лунка. В корзине на своей половине ход просто кончается.
guide-capture-massawa = Закончив в корзине, возьмите два зерна. Ходите снова, если корзина ваша или стоит в глазу соперника. Из пустой корзины и из своего глаза не берут. Опустевшая корзина остаётся корзиной.
guide-capture-adowa = Закончив в корзине соперника, возьмите два зерна в амбар. Из своей или пустой корзины не берут. Ход в любом случае окончен. Опустевшая корзина остаётся корзиной.
guide-capture-column = Если последнее зерно упало в вашу пустую лунку, возьмите все зёрна соперника напротив неё. Если что-то взято, это зерно идёт дальше и может взять снова. Дважды подряд не ходят.
guide-opening = Начало
guide-opening-ends = Свой первый ход каждый делает с одного из двух краёв своего внешнего ряда.
guide-opening-long = Свой первый ход каждый делает с края внешнего ряда, и корзины он не даёт: четыре зерна сеют дальше.
guide-opening-race = Оба начинают одновременно, каждый из лунки, где путь входит на его половину: кладут по зерну в такт и не делают корзин. Когда оба закончат в пустых лунках, начинаются ходы по очереди, из любой лунки.
guide-opening-regional = Первый ход можно сделать из любой своей лунки, и корзины он не даёт: четыре зерна сеют дальше.
guide-opening-aksum = Первый ход можно сделать из любой доступной лунки, и корзины он не даёт: четыре зерна сеют дальше.
guide-opening-highlands = Оба начинают одновременно, каждый из лунки, где путь входит на его половину: кладут по зерну в такт и ничего не берут. Когда оба закончат в пустых лунках, начинаются ходы по очереди, из любой лунки.
guide-count = Конец партии
guide-count-maker = Кому нечем ходить, тот пропускает ход. Партия кончается, когда все зёрна на доске лежат в корзинах. Считайте свой амбар и зёрна в сделанных вами корзинах; по 27 — ничья.
guide-count-half = Кому нечем ходить, тот пропускает ход. Партия кончается, когда все зёрна на доске лежат в корзинах. Считайте свой амбар и зёрна во всех корзинах на своей половине; по 27 — ничья.
guide-count-highlands = Партия кончается, когда после хода одна из половин пуста. Считайте свой амбар и зёрна, оставшиеся на своей половине; по 27 — ничья.
guide-rare = Два редких случая
guide-rare-text = Ход останавливается после 100 горстей. Партия кончается, если корзин нет 50 ходов подряд или если их нет, а зёрен меньше четырёх; каждый добавляет зёрна со своей половины. Старые правила об этом молчат.
guide-rare-highlands = Ход останавливается после 100 горстей. Партия кончается после 50 ходов подряд без взятия; каждый добавляет зёрна со своей половины. Старые правила об этом молчат.
guide-conquest = Это матч «До двух побед» в новой партии. После раунда свои зёрна кладут по три в лунку (в последнюю — хоть два): эти лунки ваши. Начинает проигравший. Нужны два раунда из трёх или все лунки; при равенстве решают зёрна.
guide-origin = Откуда игра
guide-origin-text = Это одна из трёхрядных манкал Эритреи и севера Эфиопии; в них играют на деревянных досках или в ямках на земле. Их зовут селус и габата, а правила в каждом городе свои.

## About the game

about = Об игре
about-harvest = После жатвы
    .text = На Эритрейском нагорье доской чаще всего была сама земля. Люди выкапывали ямки и играли больше всего тогда, когда урожай был убран.
about-age = Около четырнадцати веков
    .text = Доски из Матары в Эритрее и Йехи в Эфиопии датируют VI или VII веком. У доски из Матары два ряда, так что о возрасте трёхрядной игры она не говорит.
about-bent = Вожди и крестьяне
    .text = В 1893 году путешественник Теодор Бент застал за игрой и вождей, и крестьян: восемнадцать лунок, по три фишки в каждой. С такой доски начинаете и вы.
about-family = Большая семья
    .text = В 1971 году Ричард Панкхёрст описал 103 игры этого края. Трёхрядных среди них двенадцать, и правила в каждом городе свои.
about-words = Слова
    .text = Гебета, или габата, — любая манкала на амхарском и тигринья. «Селус», по-видимому, идёт от слова «три» на геэзе. Вег — лунка, которую мы рисуем корзиной. Первая лунка (айеми) — это «глаз», а абалалаэ, игра нагорья, — «поедание».
about-doubts = Что неизвестно точно
    .text = Правила взяты из вторых рук, из пересказов Панкхёрста в проектах Ludii и Dagaz, и о пути зёрен в игре нагорья они расходятся. Пределы ходов и раундов и порядок потери лунок выбрали мы. Мы не нашли ни правил под именем «ламе», ни сомалийской игры в три ряда. Картинки — фантазия, а не подлинные вещи.

## Notices and errors

notice-damaged = { $files ->
    [1] Файл сохранения повреждён. Он отложен без изменений под именем { $name }.
   *[other] Повреждено файлов сохранения: { $files }. Они отложены без изменений под именами вида { $name }.
}
notice-newer = { $files ->
    [1] Файл сохранения создан более новой версией игры. Он отложен без изменений под именем { $name }.
   *[other] Файлов от более новой версии игры: { $files }. Они отложены без изменений под именами вида { $name }.
}
notice-cannot-save = Сохранить не удаётся ({ $cause }). Играть можно, прежние сохранения целы.
notice-full = Хранилище заполнено, и новые ходы не сохраняются. Чтобы освободить место, удалите лишнее в разделе «Мои партии». Там же можно сначала сохранить копию.
unsaved-full = Нет места для записи: удалите старые партии.
unsaved = Здесь ничего не сохраняется.
notice-followed = Эту партию продолжили в другом окне.
notice-forked = В другом окне эту партию сыграли иначе. Обе есть в разделе «Мои партии».
notice-tags = В партии хранится до { $limit } КиБ тегов. Пропущено тегов: { $tags }. Ходы целы.
notice-imported = Копия открыта. Добавлено партий: { $games }.
notice-part-imported = Копия открыта, со всеми результатами и успехами. Добавлено партий: { $games }. Не поместилось старых партий: { $left_out }. Не удаляйте файл: они остались в нём.
backup-damaged = Эта копия повреждена или обрезана. Ничего не изменено.
backup-newer = Эта копия создана более новой версией игры. Ничего не изменено.
notice-failed = Не получилось: { $cause }
notice-no-dialog = Не удалось открыть выбор файла: нужен xdg-desktop-portal или zenity. Можно скопировать и вставить.
fatal-start = Не удалось запустить игру: { $cause }
fatal-no-driver = Игра не нашла подходящего графического драйвера. Установите или обновите драйвер видеокарты либо играйте в браузере.
fatal-graphics = Графика перестала работать, и игра закрылась. Ваша партия сохранена. Если это повторится, обновите драйвер видеокарты. Причина: { $cause }
fatal-crash = Что-то пошло не так, и игра закрылась. Ваша партия сохранена. Причина: { $cause }
notice-copied = Скопировано
notice-sent = Отправлено
notice-file-saved = Сохранено
notice-saved-with-link = Сохранено, а ссылка скопирована. Отправьте их вместе.
notice-unreadable = Открыть не удалось.
at-line = Строка { $line }:
at-word = «{ $word }»:
bad-size = Больше 1 МиБ — слишком много для партии.
bad-encoding = Это не текст.
bad-no-game = Здесь нет партии. Сначала скопируйте ссылку или запись.
bad-newer = Это создано более новой версией игры.
bad-version = Это не номер версии формата; напишите 1 или 2.
bad-tag = Тег пишется целиком в одной строке, например [South "Имя"].
bad-tag-name = Похоже, в имени тега опечатка.
bad-comment = Комментарий не закрыт.
bad-repeat = Это указано дважды.
bad-tail = После конца партии есть что-то ещё; открывайте по одной партии.
bad-move = Это не ход; лунки — от a1 до f3.
bad-illegal = Такой ход невозможен: { $cause ->
    [half] лунка на чужой половине.
    [weg] эта лунка — корзина.
    [empty] лунка пуста.
    [end] первый ход делают с края внешнего ряда.
    [low] пока есть другой ход, в первой лунке нужно четыре зерна.
   *[over] партия окончена.
}
bad-rules = Есть правила selus, massawa, adowa, aksum и abalalae.
bad-option = Есть параметры opening=ends, long или race и wegs=maker или half.
bad-no-options = У этих правил нет параметров.
bad-side = Напишите South или North.
bad-player = Игрок — это human или уровень от 1 до 6.
bad-key = Ключи ссылки: v, rules, match, south, north, position и moves.
bad-value = Эта часть ссылки повреждена. Скопируйте адрес целиком.
bad-cut-link = Ссылка обрезана; скопируйте адрес целиком.
bad-result = Эти ходы дают другой итог. Укажите правила, например [Rules "adowa"].
bad-count = По ходам выходит { $count }. Исправьте итог или правила.
bad-missing-moves = Ходы обрываются до конца партии. Допишите остальные или поставьте * вместо итога.
bad-round = Этот раунд начинается не здесь. В раундах выше не хватает ходов или есть лишние.
bad-fields = В позиции 5 или 6 полей, а не { $fields }.
bad-board = На доске должно быть 3 ряда по 6 лунок.
bad-cell = Лунка — это число, а у корзины после него стоит s или n.
bad-barns = Амбары пишутся так: 4-0.
bad-turn = Очередь хода — s или n.
bad-first-moves = Первые ходы — sn, s, n или -.
bad-stall = Число ходов впустую — от 0 до 50, а при корзине 0.
bad-total = Зёрен всего { $total }, а не 54.
bad-empty-weg = Корзина { $pit } пуста, а это возможно только в Массауа, Адуа и Аксуме.
bad-territory = Лунки делят так: 11-7, от 1-17 до 17-1.
bad-highlands = В игре нагорья нет корзин, и лунки не меняют хозяев.
bad-match = Есть только один вид матча: conquest.
bad-match-start = Для завоевания нужны правила с корзинами и ещё не оконченный первый раунд.

## A distant friend

your-friend = Ваш друг
way-here = Здесь
way-link = По ссылке
way-live = Онлайн
here-about = Ходите по очереди на этом экране.
link-about = После каждого хода отправляйте друг другу ссылку.
live-about = Ходы видны сразу. Приглашение — ссылкой, кодом или QR-кодом.
live-needs-server = Нужен адрес сервера.
live-asking = Ищем сервер…
live-offline = Сервер недоступен. Для игры по ссылке он не нужен.
live-no-server = На этом сайте нет игры онлайн. Игра по ссылке работает везде.
play-by-link = Играть по ссылке
friend-note = Регистрация не нужна.
games-going-on = Ваши партии
play-again = Сыграть ещё
standing = { $lead ->
    [1] У вас больше побед
    [0] Побед поровну
   *[other] У вас меньше побед
}
more-games = Ещё { $games }
move-count = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
state-yours = Ваш ход
state-theirs = Ход друга
state-unsent = Не отправлено
state-rematch = Ещё партию?
state-rematch-asked = Ждём ответа
state-takeback = Вернуть ход?
state-ended = Игра окончена
state-invited = Ждём друга
state-missing = Нет на сервере
state-leaving = Выходим…
game-by-link = по ссылке
game-live = онлайн
paste-link = Вставить ссылку
enter-code = Ввести код
name = Имя
your-name = Ваше имя
friends-name = Имя друга
link-title = Игра по ссылке
live-title = Игра онлайн
welcome = Добро пожаловать!
welcome-named = Привет, { $name }!
invites-by-link = { $name } приглашает вас сыграть.
invites-live = { $name } приглашает вас сыграть онлайн.
link-how = После своего хода отправьте ссылку в ответ.
live-how = Ходы друг друга видны сразу.
new-to-selus = Играете впервые?
quick-guide = Обучение
read-rules = Правила
quick-guide-note = Обучение — это короткая учебная партия. Эта игра подождёт на главном экране.
quick-guide-live = Обучение — это короткая учебная партия. Друг узнает, что вы скоро вернётесь.
in-app-browser = Вы во встроенном браузере приложения, и партия останется в нём. Чтобы играть в своём, сначала откройте эту страницу там.

## By link

turn-made = { $name } ходит следом.
friend-begins = { $name } начинает.
send-move = Отправить ход
send-invite = Пригласить
send-result = Отправить итог
send-again = Отправить снова
sent-invite = Сыграем в селус? После каждого хода отправляем друг другу ссылку:
sent-turn = Ваш ход в нашей партии в селус:
sent-result = Наша партия в селус окончена. Вот её итог:
sent-live = Сыграем в селус прямо сейчас:
sent-watch = Посмотрите нашу партию в селус:
sent-rematch = Сыграем в селус ещё раз? Предлагаю реванш:
copy = Копировать
link-awaited = { $name } пришлёт ссылку в ответ.
result-unsent = { $name } ещё не знает, чем всё кончилось.
link-older = Эта ссылка старее вашей сохранённой партии. Вот как партия выглядит сейчас.
link-own = Эту ссылку отправили вы. Открыть её должен ваш друг.
both-resigned = Вы сдались одновременно. Проигрывает тот, чей был ход.
link-at-odds = Ссылка не подходит
link-rewrites-yours = Она меняет ваш ход { $number }: вы сыграли иначе.
link-rewrites = Она меняет партию начиная с хода { $number }.
link-rewrites-note = Ваша партия не изменилась. Берите вариант из ссылки, только если вы оба так договорились.
link-plays-for-you = В ней есть ваш ход или ваша сдача, которых здесь не было.
link-plays-for-you-note = Ваша партия не изменилась. Если вы играли в другом браузере или на другом устройстве, возьмите вариант из ссылки.
link-whose = Ваша партия не изменилась. Чтобы продолжить по ссылке, скажите, чья она.
link-from-me = Она от меня
link-for-me = Её прислали мне
keep-mine = Оставить мою
take-the-links = Взять из ссылки

## Live

server = Сервер
server-address = Адрес сервера
server-about = Где работает selus-server, например https://example.org
code = Код
code-about = Восемь букв и цифр из приглашения друга
find-game = Найти партию
searching = Ищем партию { $code }…
search-offline = Сервер недоступен. Пробуем снова…
search-gone = Партии { $code } нет. Возможно, в коде опечатка или срок партии истёк.
search-needs-server = В приглашении не указан сервер. Откройте ссылку целиком или укажите сервер в разделе «С другом».
live-refused = Сервер не смог это сделать. Попробуйте позже. Для его владельца: { $cause }
limit-new-games = Из вашей сети начато слишком много партий. Попробуйте позже.
limit-wrong-codes = Из вашей сети пришло слишком много неверных кодов. Попробуйте позже.
limit-watchers = У этой партии слишком много зрителей.
limit-all-games = На сервере нет места для новой партии.
limit-connections = Сервер занят. Пробуем снова…
live-making = Создаём партию…
invite = Пригласить
invite-title = Пригласите друга
invite-about = Друг может отсканировать это, открыть вашу ссылку или ввести код в разделе «С другом».
invite-watchers = Позвать зрителей
watchers-about = Смотреть может любой, у кого есть ссылка или код.
send-link = Отправить ссылку
spoken-qr = Ссылка в виде QR-кода
spoken-code = Код { $code }
continue-elsewhere = На другом устройстве
elsewhere-warning = Никому не показывайте.
elsewhere-about = Откройте это на другом своём устройстве. Любой, у кого есть эта ссылка, сможет ходить за вас.
withdraw = Отозвать приглашение
cancel = Отмена
invite-withdrawn = Это приглашение отозвано.
join = Играть
watch = Смотреть
watching = Вы зритель
seat-free = Место свободно.
free-seat = Свободно
seat-taken = Место уже занято. Вы можете смотреть.
seat-unknown = Эта ссылка не даёт места в партии. Вы можете смотреть.
my-game = Я игрок
seat-elsewhere = Оба места заняты. Если одно из них ваше, оно в том браузере, где вы вошли в игру, возможно, в браузере чата.
    1. Откройте приглашение там снова.
    2. В меню нажмите «На другом устройстве» и скопируйте ссылку.
    3. Откройте эту ссылку здесь.
friend-awaited = Ждём вашего друга…
friend-joined = { $name } в игре.
withdrawn-too-late = { $name } уже в игре: отозвать приглашение не удалось.
friend-waits = { $name } ждёт вас: партия на главном экране.
friend-away = { $name } не в сети.
friend-left = { $name } не заходит уже { $days } дней или дольше.
claim-later = { $away } После { $days } дней можно забрать победу.
nudge = Напомнить
claim = Забрать победу
game-claimed = Победа засчитана: хода не было { $days } дней.
never-mind = Отменить
notify-join = Сообщить, когда друг придёт
notify-turn = Сообщать о моём ходе
notify-about = Это устройство может сообщать о вашем ходе, даже когда игра закрыта.
notify-days = Если вас не будет { $days } дней, друг сможет засчитать себе победу.
live-games = Игра онлайн
notify-me = Сообщать
notify-blocked = Браузер запрещает уведомления с этого сайта. Разрешите их в его настройках.
notify-failed = Не удалось включить уведомления: { $cause }
notify-home-screen = iPhone и iPad присылают уведомления, только если игра есть на экране «Домой».
notify-home-screen-steps = 1. Скопируйте свою партию. Никому не давайте эту ссылку.
    2. В браузере нажмите «Поделиться» и «На экран Домой».
    3. В новом приложении нажмите «{ with-friend }» и «{ paste-link }».
copy-my-game = Скопировать партию
spoken-online = { $name } в сети
spoken-away = { $name } не в сети
reconnecting = Восстанавливаем связь…
reconnecting-move = Восстанавливаем связь… Ваш ход сохранён.
reconnecting-join = Восстанавливаем связь… Вы войдёте, как только сервер ответит.
reconnecting-resignation = Восстанавливаем связь… Сдача будет отправлена.
reconnecting-withdrawal = Восстанавливаем связь… Приглашение будет отозвано.
server-unreachable = { $server } не отвечает. Пробуем снова…
network-unknown-host = Такое имя не найдено, или нет сети.
network-certificate = Его сертификату нет доверия.
network-not-tls = У него нет HTTPS: попробуйте http:// перед адресом.
network-proxy = Ваш прокси не пропускает запрос.
network-redirect = Он переехал на другой адрес.
game-gone = Сейчас на сервере нет этой партии. Мы будем искать её дальше.
game-closed = Отсюда эту партию больше не продолжить.
move-too-late = Партия уже изменилась, и ваш ход не принят.
server-went-back = Сервер вернулся к более раннему моменту этой партии.
server-not-fresh = На этом сервере нет новых досок, поэтому партия начнётся на обычной.
take-back = Вернуть ход
takeback-asked = { $name } просит вернуть { $moves ->
    [1] свой последний ход.
    [one] { $moves } ход.
    [few] { $moves } хода.
   *[many] { $moves } ходов.
}
takeback-awaited = Вы попросили вернуть ход…
takeback-declined = { $name } предпочитает играть дальше.
taken-back = Ход возвращён
allow = Разрешить
decline = Нет, спасибо
another-friend = С кем-то ещё
rematch-asked = { $name } предлагает сыграть ещё.
friend-awaited-again = Ждём, что ответит { $name }
rematch-awaited = Вы предложили сыграть ещё…
rematch-declined = { $name } пока не хочет играть ещё.
latest-game = К последней партии
games-won = Победы: { $score }
say = Чат
spoken-phrase = { $name }: { $phrase }
say-hello = Привет!
say-good-luck = Удачи!
say-nice-move = Отличный ход!
say-oops = Ой!
say-back-soon = Скоро вернусь
say-good-game = Хорошая игра!
say-thanks = Спасибо!

## The web page, while the game loads or after it has failed. These take no variables.

page-loading = Загрузка
page-again = Повторить
page-copy = Скопируйте:
page-paste = Вставьте запись, ссылку или позицию:
page-webgl = В этом браузере нет WebGL2, а он нужен игре. Включите аппаратное ускорение или откройте другой браузер.
page-download = Не удалось загрузить игру. Проверьте соединение.
page-old-browser = Не удалось запустить игру. Возможно, браузер устарел.
page-graphics = Браузер отключил графику игры. Ваша партия сохранена.
page-worker = Компьютерный соперник остановился. Ваша партия сохранена.
page-crash = Что-то пошло не так. Ваша партия сохранена.

## What the server writes: an invite’s preview in a chat, and notifications

preview-invite = { $name } приглашает вас сыграть в селус
preview-live-game = Партия в селус онлайн
preview-about = Трёхрядная манкала Африканского Рога. Играйте в браузере, без регистрации.
news-joined = Уже в игре.
news-your-turn = Ваш ход.
news-takeback = Просит вернуть ход.
news-ended = Партия окончена. Посмотрите, чья взяла!
news-rematch = Предлагает реванш.
news-rematch-begun = Реванш начался.
