name: { en: After P.I.E, ru: After P.I.E }
sort: 3
groups:
  combat:
    name: { en: Combat skills, ru: Боевые навыки }
    type: skill
    img: icons/svg/explosion.svg
    system: { afterPie: { kind: combat, leaning: neutral, intellectual: false, class: 0, step: 0 } }
    items:
      fists:
        name: { en: "Fist fighting", ru: "Кулачный бой" }
        description:
          en: "First learnt behind the barn."
          ru: "Первые уроки дают за сараем."
      wrestling:
        name: { en: "Wrestling", ru: "Борьба" }
        description:
          en: "Holds, throws and sitting on people."
          ru: "Захваты, подножки и умение оказаться сверху."
      staff:
        name: { en: "Staff", ru: "Бой на палках" }
        description:
          en: "A crook, an oar or a fence pale."
          ru: "Сгодится посох, весло или кол из забора."
      sword:
        name: { en: "Sword", ru: "Меч" }
        description:
          en: "A wooden one, until you can lift the other kind."
          ru: "Сначала деревянный, пока не поднимете настоящий."
      sling:
        name: { en: "Sling", ru: "Праща" }
        description:
          en: "Good against crows, and later against worse."
          ru: "Сперва против ворон, потом против кого похуже."
      bow:
        name: { en: "Bow", ru: "Лук" }
        description:
          en: "Stringing it, drawing it and allowing for the wind."
          ru: "Натянуть тетиву, прицелиться, учесть ветер."
      dodging:
        name: { en: "Dodging", ru: "Уклонение" }
        description:
          en: "Being somewhere else when the blow arrives."
          ru: "Умение не оказаться там, куда бьют."
      dirty:
        name: { en: "Dirty fighting", ru: "Подлые приёмы" }
        description:
          en: "Sand in the eyes and a kick from behind."
          ru: "Песком в глаза, ногой исподтишка."
        system: { afterPie: { leaning: antisocial } }
  everyday:
    name: { en: Everyday skills, ru: Бытовые навыки }
    type: skill
    img: icons/svg/windmill.svg
    system: { afterPie: { kind: everyday, leaning: neutral, intellectual: false, class: 0, step: 0 } }
    items:
      climbing:
        name: { en: "Climbing", ru: "Лазанье" }
        description:
          en: "Orchard walls today, cliffs in ten years."
          ru: "Сегодня чужой забор, через десять лет скалы."
      swimming:
        name: { en: "Swimming", ru: "Плавание" }
        description:
          en: "Staying up, getting across and diving for things."
          ru: "Удержаться на воде, переплыть реку, достать со дна."
      cooking:
        name: { en: "Cooking", ru: "Стряпня" }
        description:
          en: "Making supper out of what there is."
          ru: "Ужин из того, что нашлось."
      fishing:
        name: { en: "Fishing", ru: "Рыбалка" }
        description:
          en: "Lines, nets and keeping still."
          ru: "Удочка, сеть и терпение."
      animals:
        name: { en: "Handling animals", ru: "Уход за животными" }
        description:
          en: "Feeding, calming and not being kicked."
          ru: "Накормить, успокоить и не получить копытом."
      letters:
        name: { en: "Reading and writing", ru: "Грамота" }
        description:
          en: "From your own name to other people's letters."
          ru: "От собственного имени до чужих писем."
        system: { afterPie: { intellectual: true } }
      sums:
        name: { en: "Arithmetic", ru: "Счёт" }
        description:
          en: "Knowing when you have been short-changed."
          ru: "Чтобы заметить, когда вас обсчитали."
        system: { afterPie: { intellectual: true } }
      herbs:
        name: { en: "Herb lore", ru: "Травничество" }
        description:
          en: "Which leaf soothes, and which only looks like it."
          ru: "Какой лист лечит, а какой только похож."
        system: { afterPie: { intellectual: true } }
      persuasion:
        name: { en: "Persuasion", ru: "Убеждение" }
        description:
          en: "Getting a yes that they will not regret."
          ru: "Добиться согласия, о котором не пожалеют."
        system: { afterPie: { leaning: social } }
      haggling:
        name: { en: "Haggling", ru: "Торг" }
        description:
          en: "Parting with both sides content."
          ru: "Разойтись так, чтобы оба остались довольны."
        system: { afterPie: { leaning: social, intellectual: true } }
      singing:
        name: { en: "Singing", ru: "Пение" }
        description:
          en: "Earns a place by any fire."
          ru: "С песней пустят к любому костру."
        system: { afterPie: { leaning: social } }
      lying:
        name: { en: "Lying", ru: "Враньё" }
        description:
          en: "It was like that when you got there."
          ru: "Оно уже было разбито, когда вы пришли."
        system: { afterPie: { leaning: antisocial, intellectual: true } }
      pilfering:
        name: { en: "Pilfering", ru: "Воровство" }
        description:
          en: "It starts with apples."
          ru: "Начинается с яблок."
        system: { afterPie: { leaning: antisocial } }
      bullying:
        name: { en: "Bullying", ru: "Запугивание" }
        description:
          en: "Getting your way without having to hit anyone."
          ru: "Получить своё, даже не ударив."
        system: { afterPie: { leaning: antisocial } }
