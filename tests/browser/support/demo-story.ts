/** The demo world's words: Ann plays Ulita, Bob plays Tretyak, and Cat plays Nedoboy. */
export const DEMO = {
  en: {
    answers: [
      "A warm job, and the only friend I have at court.",
      "I was a copyist. Now ambassadors rise when I cough.",
    ],
    first: {
      title: "Both decrees",
      place: "The throne room",
      question: "Which decree did the Tsar sit on?",
      stage:
        "His Majesty has turned round three times and lain down across **both** decrees. One gives the Crown raspberry thicket to the Office of Interpreters. The other leaves it to the raspberries.",
    },
    firstPosts: [
      "I scratch the royal ear, as low as I can reach, and feel him begin to lean my way.",
      "“The law is clear,” I tell the room, having written it that morning. “It is the *left* haunch that governs.”",
    ],
    firstGoals: ["Keep the thicket wild", "Get the thicket for the Office"],
    firstTurns: [
      "From my sleeve, very slowly, I let one drop of honey fall on the parchment.",
      "I produce the bacon. Nobody said that it would be a fair sitting.",
    ],
    defeat: "He ate my decree. I interpret this as a request for a second draft.",
    answer: "Ulita's. He ate the other.",
    second: {
      title: "The honey cellar",
      place: "Under the palace, past midnight",
      question: "Who leaves with the key to the postern?",
      stage:
        "Forty steps down, the barrels stand in rows like boyars, and about half of them slosh. Someone has been oiling the hinges of the little door that gives on the forest.",
    },
    secondPosts: [
      "I come down with a candle and a warrant, and sit on the nearest barrel. “Keeper! At this hour? I was only wondering who in this palace needs **eleven pounds of dried bilberries** and a sledge.”",
      "I am behind the third row, where I come on most nights not to sleep. I hold my breath, and my sabre slides, very gently, all the way down the wall.",
    ],
    phone: {
      words:
        "“Bilberries keep,” I say, and put the key down my collar. “Which is more than can be said for *secretaries*.”",
      goals: ["The key, and a confession", "To leave unnoticed", "To open the postern tonight"],
    },
    book: {
      labels: { authors: "Authors, parted by commas", dedication: "Dedication" },
      authors: "Ann Marsh, Bob Ferry, Cat Lowe",
      dedication: "To all who have had to explain a bear",
      passage:
        "***\n\nThe clerks could never afterwards agree which way His Majesty had been leaning. The thicket stayed wild all that summer, and the Office of Interpreters, having no jam to attend to, began to take an interest in the cellars.",
    },
    pool: [
      "“Padlock away, Mr Stubb. You will want the form for detaining the mails: it is the long one.”",
      "I lean out of the gondola with a spanner in each hand and look at him the way I look at a seized bolt.",
    ],
    heroes: [
      "I drop my shield flat on the ice, lie down on it and push off after her.",
      "“Wren,” I say, in the voice I keep for the dead. “Your feet are cold. Tell me what you hear.”",
    ],
    afterPie: [
      "I get into the water up to my neck and hold the trap shut, so that it looks as though I am the one stealing eels.",
      "“Papa! Papa, come quick, there's a man from the taxes!”",
    ],
  },
  ru: {
    answers: [
      "Тёплое место и единственного друга при дворе.",
      "Был переписчиком. Теперь послы встают, когда я кашляю.",
    ],
    first: {
      title: "Оба указа",
      place: "Тронная палата",
      question: "На какой указ сел государь?",
      stage:
        "Государь трижды обернулся вокруг себя и улёгся на **оба** указа сразу. Один отдаёт казённый малинник Толмачёвому приказу. Другой оставляет его малине.",
    },
    firstPosts: [
      "Чешу государево ухо, докуда достаю, и чувствую, как он начинает крениться в мою сторону.",
      "— Закон ясен, — говорю я палате, благо сам его утром и написал. — Силу имеет *левая* половина.",
    ],
    firstGoals: ["Оставить малинник диким", "Забрать малинник в приказ"],
    firstTurns: [
      "Из рукава, очень медленно, роняю на пергамент одну каплю мёда.",
      "Достаю сало. Никто не обещал, что заседание будет честным.",
    ],
    defeat: "Мой указ он съел. Толкую это как просьбу представить вторую редакцию.",
    answer: "На Улитин. Второй он съел.",
    second: {
      title: "Медовый погреб",
      place: "Под дворцом, за полночь",
      question: "Кто уйдёт с ключом от калитки?",
      stage:
        "Сорок ступеней вниз. Бочки стоят рядами, как бояре, и в половине из них плещется вода. Кто-то смазал петли маленькой двери, что выходит к лесу.",
    },
    secondPosts: [
      "Спускаюсь со свечой и предписанием и сажусь на ближнюю бочку.\n\n— Хранительница! В такой час? А я вот всё думаю: кому это во дворце понадобились **одиннадцать фунтов сушёной черники** и сани?",
      "Я за третьим рядом: прихожу сюда почти каждую ночь не спать. Задерживаю дыхание, и тут моя сабля тихо-тихо едет по стене до самого пола.",
    ],
    phone: {
      words: "— Черника долго лежит, — говорю я и опускаю ключ за ворот. — Чего не скажешь о *дьяках*.",
      goals: ["Ключ и признание", "Уйти незамеченным", "Открыть калитку этой ночью"],
    },
    book: {
      labels: { authors: "Авторы, через запятую", dedication: "Посвящение" },
      authors: "Анна Болотова, Борис Паромов, Катя Низова",
      dedication: "Всем, кому случалось толковать медведя",
      passage:
        "***\n\nДьяки потом так и не сошлись в том, куда клонился государь. Малинник простоял диким всё лето, а Толмачёвый приказ, оставшись без варенья, начал присматриваться к погребам.",
    },
    pool: [
      "— Вешайте ваш замок, господин Штуб. Только заполните форму о задержании почты. Да-да, ту, длинную.",
      "Высовываюсь из гондолы с ключом в каждой руке и смотрю на него, как на прикипевший болт.",
    ],
    heroes: [
      "Бросаю щит на лёд, ложусь на него и толкаюсь следом за ней.",
      "— Синичка, — говорю я голосом, который берегу для мёртвых. — У тебя ноги замёрзли. Расскажи, что ты слышишь.",
    ],
    afterPie: [
      "Лезу в воду по шею и держу вершу, чтобы все думали, что это я ворую угрей.",
      "— Тятя! Тятя, скорей, там из податной приехали!",
    ],
  },
};
