//! The few texts that the server itself shows to players, in each of the game's languages.

use crate::referee::News;

/// The texts of one language. `{name}` stands for a player's name.
pub struct Texts {
    pub language: &'static str,
    pub invitation: &'static str,
    pub nameless_invitation: &'static str,
    pub description: &'static str,
    pub nameless_friend: &'static str,
    /// The line under the friend's name in a notification. It does not tell who has won.
    pub news_line: fn(News) -> &'static str,
}

/// The first is the default.
static TEXTS: [Texts; 2] = [
    Texts {
        language: "en",
        invitation: "{name} invites you to play Selus",
        nameless_invitation: "A live game of Selus",
        description: "The three-row mancala of the Horn of Africa. Play in your browser, with no sign-up.",
        nameless_friend: "Your friend",
        news_line: |news| match news {
            News::Joined => "Has joined your game.",
            News::YourTurn => "It’s your turn.",
            News::TakebackOffered => "Asks to take a move back.",
            News::Ended => "The game is over. See how it ended!",
            News::RematchOffered => "Wants a rematch.",
            News::RematchBegun => "The rematch has begun.",
        },
    },
    Texts {
        language: "ru",
        invitation: "{name} приглашает вас сыграть в селус",
        nameless_invitation: "Партия в селус онлайн",
        description: "Трёхрядная манкала Африканского Рога. Играйте в браузере, без регистрации.",
        nameless_friend: "Ваш друг",
        news_line: |news| match news {
            News::Joined => "Уже в игре.",
            News::YourTurn => "Ваш ход.",
            News::TakebackOffered => "Просит вернуть ход.",
            News::Ended => "Партия окончена. Посмотрите, чья взяла!",
            News::RematchOffered => "Предлагает реванш.",
            News::RematchBegun => "Реванш начался.",
        },
    },
];

impl Texts {
    /// The texts for a language's code, or else the default ones.
    pub fn of(language: &str) -> &'static Texts {
        TEXTS.iter().find(|texts| texts.language == language).unwrap_or(&TEXTS[0])
    }
}
