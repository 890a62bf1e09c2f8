name: { en: Blackbird Pie, ru: Blackbird Pie }
sort: 2
groups:
  qualities:
    name: { en: Qualities, ru: Качества }
    type: quality
    img: icons/svg/sun.svg
    items:
      pilot:
        name: { en: "Bush pilot", ru: "Лётчик с дальних линий" }
        description:
          en: "If it has wings, you can get it down in one piece."
          ru: "Посадите всё, у чего есть крылья."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Short landings", ru: "Посадка на пятачок" }, tier: 0 },
                    { name: { en: "Flying blind", ru: "Полёт вслепую" }, tier: 0 },
                    { name: { en: "Running on fumes", ru: "На последних каплях" }, tier: 0 },
                  ],
              },
          }
      duellist:
        name: { en: "Duellist", ru: "Бретёр" }
        description:
          en: "You have been insulted professionally for years."
          ru: "Вы много лет оскорбляетесь профессионально."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Feint", ru: "Финт" }, tier: 0 },
                    { name: { en: "Provoke", ru: "Вывести из себя" }, tier: 0 },
                    { name: { en: "Disarm", ru: "Обезоружить" }, tier: 0 },
                    { name: { en: "Fight on stairs", ru: "Бой на лестнице" }, tier: 0 },
                  ],
              },
          }
      surgeon:
        name: { en: "Field surgeon", ru: "Полевой хирург" }
        description:
          en: "A table, a lamp and someone to hold the patient will do."
          ru: "Вам хватит стола, лампы и того, кто подержит больного."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Steady hands", ru: "Твёрдая рука" }, tier: 0 },
                    { name: { en: "Makeshift tools", ru: "Подручные средства" }, tier: 0 },
                    { name: { en: "Spot a malingerer", ru: "Раскусить симулянта" }, tier: 0 },
                  ],
              },
          }
      smuggler:
        name: { en: "Smuggler", ru: "Контрабандист" }
        description:
          en: "Borders are where the prices change."
          ru: "Граница для вас — место, где меняются цены."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "False bottoms", ru: "Двойное дно" }, tier: 0 },
                    { name: { en: "The right bribe", ru: "Кому и сколько дать" }, tier: 0 },
                    { name: { en: "Back ways", ru: "Окольные тропы" }, tier: 0 },
                  ],
              },
          }
      aristocrat:
        name: { en: "Ruined aristocrat", ru: "Разорившийся дворянин" }
        description:
          en: "The estate is gone. The manner remains."
          ru: "Имения больше нет, манеры остались."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Expect obedience", ru: "Повелительный тон" }, tier: 0 },
                    { name: { en: "Live on credit", ru: "Жизнь в долг" }, tier: 0 },
                  ],
              },
          }
      mechanic:
        name: { en: "Mechanic", ru: "Механик" }
        description:
          en: "Machines tell you where it hurts."
          ru: "Машины сами жалуются вам, где болит."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Diagnose by ear", ru: "Поломка на слух" }, tier: 0 },
                    { name: { en: "Wire and spit", ru: "На честном слове" }, tier: 0 },
                    { name: { en: "Sabotage", ru: "Сломать незаметно" }, tier: 0 },
                  ],
              },
          }
      tracker:
        name: { en: "Tracker", ru: "Следопыт" }
        description:
          en: "Everyone leaves a story on the ground."
          ru: "Земля рассказывает вам, кто по ней прошёл."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Cold trails", ru: "Остывший след" }, tier: 0 },
                    { name: { en: "Lie in wait", ru: "Засада" }, tier: 0 },
                    { name: { en: "Read the weather", ru: "Приметы погоды" }, tier: 0 },
                  ],
              },
          }
      actor:
        name: { en: "Touring actor", ru: "Бродячий актёр" }
        description:
          en: "You have been three kings this week, and eaten twice."
          ru: "На этой неделе вы трижды были королём и дважды обедали."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Quick change", ru: "Мгновенное переодевание" }, tier: 0 },
                    { name: { en: "Hold a crowd", ru: "Держать зал" }, tier: 0 },
                  ],
              },
          }
      archivist:
        name: { en: "Archivist", ru: "Архивариус" }
        description:
          en: "Somebody wrote it down, and you know where."
          ru: "Всё где-нибудь записано, и вы знаете где."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Dead languages", ru: "Мёртвые языки" }, tier: 0 },
                    { name: { en: "Spot a forgery", ru: "Распознать подделку" }, tier: 0 },
                    { name: { en: "Red tape", ru: "Канцелярские ходы" }, tier: 0 },
                  ],
              },
          }
      burglar:
        name: { en: "Burglar", ru: "Домушник" }
        description:
          en: "You like houses best when their owners are out."
          ru: "В гостях вам лучше всего без хозяев."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Locks", ru: "Замки" }, tier: 0 },
                    { name: { en: "Rooftops", ru: "Крыши" }, tier: 0 },
                    { name: { en: "Not a sound", ru: "Ни звука" }, tier: 0 },
                    { name: { en: "Know what it's worth", ru: "Оценить на глаз" }, tier: 0 },
                  ],
              },
          }
      sergeant:
        name: { en: "Old sergeant", ru: "Старый сержант" }
        description:
          en: "You have brought a great many fools home alive."
          ru: "Вы вернули домой живыми немало дураков."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Parade-ground voice", ru: "Командный голос" }, tier: 0 },
                    { name: { en: "Dig in", ru: "Занять оборону" }, tier: 0 },
                    { name: { en: "Scrounge", ru: "Достать из-под земли" }, tier: 0 },
                  ],
              },
          }
      stormcaller:
        name: { en: "Stormcaller", ru: "Заклинатель бурь" }
        description:
          en: "The sky owes you a favour. A heroic quality: two of its three aspects have been promoted."
          ru: "Небо у вас в долгу. Героическое качество: два аспекта из трёх уже повышены."
        system:
          {
            pool:
              {
                aspects:
                  [
                    { name: { en: "Call the lightning", ru: "Призвать молнию" }, tier: 1 },
                    { name: { en: "Turn the wind", ru: "Повернуть ветер" }, tier: 1 },
                    { name: { en: "Raise a mist", ru: "Напустить туману" }, tier: 0 },
                  ],
              },
          }
  flags:
    name: { en: Flags, ru: Флаги }
    type: aspect
    img: icons/svg/hanging-sign.svg
    system: { kind: flag, pool: { bond: false } }
    items:
      lifeDebt:
        name: { en: "I owe my companion my life", ru: "Я обязан спутнику жизнью" }
        description:
          en: "A positive bond. Put in the name of another player's character."
          ru: "Положительная связь. Впишите имя персонажа другого игрока."
        system: { pool: { bond: true } }
      protege:
        name: { en: "I will make something of that youngster", ru: "Я сделаю из этого юнца человека" }
        description:
          en: "A positive bond. Say which player's character you have taken in hand."
          ru: "Положительная связь. Укажите, чьего персонажа вы взялись опекать."
        system: { pool: { bond: true } }
      oldFriend:
        name: { en: "My old friend is never wrong", ru: "Старый друг не ошибается" }
        description:
          en: "A positive bond. Say which player's character you trust so far."
          ru: "Положительная связь. Укажите, чьему персонажу вы так верите."
        system: { pool: { bond: true } }
      word:
        name: { en: "A promise is a promise", ru: "Уговор дороже денег" }
        description:
          en: "A belief. Go against it by breaking your word."
          ru: "Убеждение. Нарушив слово, вы пойдёте против него."
      price:
        name: { en: "Everyone has a price", ru: "Купить можно каждого" }
        description:
          en: "A belief. Go against it by trusting someone you have not paid."
          ru: "Убеждение. Доверившись тому, кому не платили, вы пойдёте против него."
      unarmed:
        name: { en: "Never strike first", ru: "Никогда не бью первым" }
        description:
          en: "A belief. Go against it by starting a fight."
          ru: "Убеждение. Затеяв драку, вы пойдёте против него."
      home:
        name: { en: "Buy back the family house", ru: "Выкупить родительский дом" }
        description:
          en: "A goal. Achieve it, or spend the money on something that matters more."
          ru: "Цель. Достигните её или отдайте деньги на то, что окажется важнее."
      informer:
        name: { en: "Find out who informed on me", ru: "Узнать, кто на меня донёс" }
        description:
          en: "A goal. Achieve it, or burn the file unread."
          ru: "Цель. Достигните её или сожгите дело, не читая."
  states:
    name: { en: States, ru: Состояния }
    type: state
    img: icons/svg/downgrade.svg
    system: { polarity: negative, pool: { tier: 0 } }
    items:
      battered:
        name: { en: "Battered", ru: "Избит" }
        description:
          en: "Nothing is broken, but everything hurts."
          ru: "Кости целы, но болит всё."
      winded:
        name: { en: "Worn out", ru: "Выбился из сил" }
        description:
          en: "You need a meal and a night in a bed."
          ru: "Вам бы поесть и выспаться."
      rattled:
        name: { en: "Rattled", ru: "Выбит из колеи" }
        description:
          en: "You keep going over what happened."
          ru: "Случившееся не идёт из головы."
      astray:
        name: { en: "Off course", ru: "Сбился с пути" }
        description:
          en: "This is not on your map."
          ru: "На вашей карте этого места нет."
      recognised:
        name: { en: "Recognised", ru: "Узнан" }
        description:
          en: "Someone here knows who you really are."
          ru: "Кто-то здесь знает, кто вы на самом деле."
      cursed:
        name: { en: "Cursed", ru: "Проклят" }
        description:
          en: "A heroic state: no ordinary remedy will touch it."
          ru: "Героическое состояние: обычными средствами его не снять."
        system: { pool: { tier: 1 } }
