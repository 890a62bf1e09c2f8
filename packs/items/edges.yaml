name: { en: Edges of Events, ru: Грани событий }
sort: 1
groups:
  positive:
    name: { en: Positive states, ru: Положительные состояния }
    type: state
    img: icons/svg/upgrade.svg
    system: { polarity: positive }
    items:
      armed:
        name: { en: "Armed", ru: "Вооружён" }
        description:
          en: "You have the right thing to hand, and they can see it."
          ru: "Под рукой есть чем ответить, и противник это видит."
      angry:
        name: { en: "Angry", ru: "Зол" }
        description:
          en: "You have stopped counting the cost."
          ru: "Цена вас больше не волнует."
      connected:
        name: { en: "Connected", ru: "Связи" }
        description:
          en: "You know whose door to knock on."
          ru: "Вы знаете, в чью дверь постучать."
      convinced:
        name: { en: "Convinced", ru: "Убеждён" }
        description:
          en: "You are right, and nothing they say will shift you."
          ru: "Правда за вами, и сбить вас не удастся."
      prepared:
        name: { en: "Prepared", ru: "Наготове" }
        description:
          en: "You saw this coming and got here first."
          ru: "Вы этого ждали и пришли заранее."
      informed:
        name: { en: "In the know", ru: "Осведомлён" }
        description:
          en: "You have heard something that was not meant for you."
          ru: "Вы слышали то, что вам не предназначалось."
      flush:
        name: { en: "In funds", ru: "При деньгах" }
        description:
          en: "For once, you can simply pay."
          ru: "В кои-то веки можно просто заплатить."
      loved:
        name: { en: "Loved", ru: "Любим" }
        description:
          en: "Someone is waiting up for you."
          ru: "Кто-то не ложится спать, пока вы не вернётесь."
  negative:
    name: { en: Negative states, ru: Отрицательные состояния }
    type: state
    img: icons/svg/downgrade.svg
    system: { polarity: negative }
    items:
      wounded:
        name: { en: "Wounded", ru: "Ранен" }
        description:
          en: "It will heal, if you are ever left alone."
          ru: "Заживёт, если вас оставят в покое."
      dying:
        name: { en: "Dying", ru: "При смерти" }
        description:
          en: "Whatever you still mean to do, do it soon."
          ru: "Всё, что вы откладывали, пора делать сейчас."
      captured:
        name: { en: "Captured", ru: "Схвачен" }
        description:
          en: "Someone else decides where you sleep tonight."
          ru: "Где вам ночевать, теперь решают другие."
      frightened:
        name: { en: "Frightened", ru: "Напуган" }
        description:
          en: "You keep one eye on the way out."
          ru: "Вы всё время коситесь на дверь."
      indebted:
        name: { en: "In debt", ru: "В долгу" }
        description:
          en: "They have not named the price yet."
          ru: "Чем придётся отдавать, вам ещё не сказали."
      hunted:
        name: { en: "Hunted", ru: "В розыске" }
        description:
          en: "Strangers have been asking about you."
          ru: "О вас расспрашивают незнакомые люди."
      disgraced:
        name: { en: "Disgraced", ru: "Опозорен" }
        description:
          en: "The room goes quiet when you walk in."
          ru: "Стоит вам войти, и разговор смолкает."
      exhausted:
        name: { en: "Exhausted", ru: "Измотан" }
        description:
          en: "You cannot remember when you last lay down."
          ru: "Вы уже не помните, когда ложились."
  concepts:
    name: { en: Concepts, ru: Концепции }
    type: aspect
    img: icons/svg/aura.svg
    system: { kind: concept }
    items:
      witness:
        name: { en: "The only witness", ru: "Единственный свидетель" }
        description:
          en: "Both sides need you, and one needs you quiet."
          ru: "Вы нужны обеим сторонам, причём одной нужно, чтобы вы молчали."
      deputy:
        name: { en: "Second in command for twenty years", ru: "Вечный заместитель" }
        description:
          en: "You do the work. Someone else signs it."
          ru: "Работаете вы, а подписывается другой."
      heir:
        name: { en: "Heir to nothing but debts", ru: "Наследник одних долгов" }
        description:
          en: "The name still opens doors, mostly to creditors."
          ru: "Фамилия ещё открывает двери, но за ними всё больше кредиторы."
      goBetween:
        name: { en: "Go-between for sworn enemies", ru: "Посредник между заклятыми врагами" }
        description:
          en: "Peace would put you out of work."
          ru: "Если они помирятся, вы останетесь без работы."
      returned:
        name: { en: "Back after their own funeral", ru: "Вернулся после собственных похорон" }
        description:
          en: "Your things have been shared out, and so has your life."
          ru: "Ваши вещи уже поделили, ваше место заняли."
      impostor:
        name: { en: "Impostor who turned out good at it", ru: "Самозванец, у которого получается" }
        description:
          en: "The real one never did the job this well."
          ru: "Настоящий справлялся куда хуже."
  flaws:
    name: { en: Flaws, ru: Недостатки }
    type: aspect
    img: icons/svg/aura.svg
    system: { kind: flaw }
    items:
      lastWord:
        name: { en: "Must have the last word", ru: "Не умеет промолчать" }
        description:
          en: "Even when the argument was already won."
          ru: "Даже когда спор уже выигран."
      promises:
        name: { en: "Promises everything to everyone", ru: "Обещает всем и всё" }
        description:
          en: "And means it every time."
          ru: "И каждый раз от чистого сердца."
      grudge:
        name: { en: "Never forgets a slight", ru: "Злопамятен" }
        description:
          en: "You can give the date and what they were wearing."
          ru: "Вы помните и день, и час, и кто во что был одет."
      flattery:
        name: { en: "Melts under praise", ru: "Падок на лесть" }
        description:
          en: "You know what they are doing. It works anyway."
          ru: "Вы всё понимаете, но ведь приятно."
      dare:
        name: { en: "Cannot refuse a dare", ru: "Ведётся на «слабо»" }
        description:
          en: "Your enemies have only to say that you wouldn't."
          ru: "Врагу достаточно усомниться, что вы посмеете."
      alone:
        name: { en: "Will not ask for help", ru: "Не просит о помощи" }
        description:
          en: "You would sooner drown than wave."
          ru: "Вам проще утонуть, чем позвать."
  virtues:
    name: { en: Virtues, ru: Достоинства }
    type: aspect
    img: icons/svg/aura.svg
    system: { kind: virtue }
    items:
      calm:
        name: { en: "Calmest when it is worst", ru: "Чем хуже, тем спокойнее" }
        description:
          en: "Your hands shake only afterwards."
          ru: "Руки у вас начинают дрожать только потом."
      listener:
        name: { en: "People tell them things", ru: "Располагает к откровенности" }
        description:
          en: "You seldom even have to ask."
          ru: "Обычно и спрашивать не приходится."
      loyal:
        name: { en: "Leaves nobody behind", ru: "Своих не бросает" }
        description:
          en: "Not even those who have earned it."
          ru: "Даже тех, кого стоило бы."
      smallPrint:
        name: { en: "Reads the small print", ru: "Читает мелкий шрифт" }
        description:
          en: "Every rule has a gap, and you fit through it."
          ru: "В любом правиле есть щель, и вы в неё пролезете."
      stubborn:
        name: { en: "Gets up one more time", ru: "Всегда поднимается" }
        description:
          en: "Beating you takes longer than it is worth."
          ru: "Победить вас можно, но уж очень долго."
      faces:
        name: { en: "Never forgets a face", ru: "Помнит каждое лицо" }
        description:
          en: "Nor where it had no business being."
          ru: "И место, где этому лицу быть не полагалось."
