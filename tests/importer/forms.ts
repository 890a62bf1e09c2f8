import { grid } from "./support.ts";

/** The ways in which people publish their tables: the text under a title, then each table that it gives. */
export const FORMS = {
  "a sentence before the grid": [
    `## Flaws\n\nPick or roll.\n\n${grid("d2|Result", "1|Vain", "2|Slow")}`,
    "flaws: Vain, Slow",
  ],
  "roles in the labels of columns": [
    `## Temper\n\n${grid("d2|Flaws", "1|Vain", "2|Slow")}\n\n${grid("d2|Virtues", "1|Kind", "2|Calm")}`,
    "flaws: Vain, Slow",
    "virtues: Kind, Calm",
  ],
  "numbered categories": [
    "Motives\n1 To win\n1 A bet\n2 A heart\n2 To hide\n1 A debt\n2 A scar",
    "motivations: A bet, A heart",
    "motivations: A debt, A scar",
  ],
  "a question for a heading": [
    "Names\nAl, Bo\n\nWho sent you? Roll 1d2:\n1\tAn aunt\n2\tThe bank",
    "names: Al, Bo",
    "other: An aunt, The bank",
  ],
  "a square of two dice": [
    `## Names\n\n${grid("d44|1|2|3|4", "1|A|B|C|D", "2|E|F|G|H", "3|I|J|K|L", "4|M|N|O|P")}`,
    "names: A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P",
  ],
  "pairs of faces": [`## Names\n\n${grid("Dice|Who", "1,1|Al", "1,2|Bo", "1,3|Cy")}`, "names: Al, Bo, Cy"],
  "d66 in ranges, unannounced": ["## Flaws\n\n11-16. Vain\n21-66. Slow", "flaws: Vain×6, Slow×30"],
  "a bell curve": ["## Погода (2к6)\n\n2-6. Снег\n7. Туман\n8-12. Дождь", "other: Снег×15, Туман×6, Дождь×15"],
  "dice that only say how often to roll": ["## Flaws (2d6)\n\n1-3. Vain\n4-6. Slow", "flaws: Vain×3, Slow×3"],
  "two unlike dice": ["## Guests\n\n1d4+1d6\tWho\n2-3\tA monk\n4-10\tA drover", "other: A monk×3, A drover×21"],
  "a roll for each column": [
    `Roll for each column.\n\n${grid("d2|Flaw|Hat", "1|Vain|Fez", "2|Slow|Cap")}`,
    "flaws: Vain, Slow",
    "other: Fez, Cap",
  ],
  "numbers inside the cells": [
    grid("Hat|Boots", "**1 -** Fez|**1 -** Felt", "**2 -** Cap|**2 -** Bast"),
    "other: Fez, Cap",
    "other: Felt, Bast",
  ],
  "a grid on its side": [`## Flaws\n\n${grid("1-3|4", "Vain|Slow")}`, "flaws: Vain×3, Slow"],
  "the die in the last column": [`## Flaws\n\n${grid("What|d4", "Vain|1-3", "Slow|4")}`, "flaws: Vain×3, Slow"],
  "a column of numbers for each season": [
    "## Guests\n\nDay\tNight\tWho\n1-3\t1\tA monk\n4\t-\tA cook\n-\t2-4\tAn owl",
    "other: A monk×3, A cook",
    "other: A monk, An owl×3",
  ],
  "grids with nothing between them": [
    "d2\tFlaws\n1\tVain\n2\tSlow\nd2\tVirtues\n1\tKind\n2\tCalm",
    "flaws: Vain, Slow",
    "virtues: Kind, Calm",
  ],
  "two grids under one heading": [
    `## Hats\n\n${grid(" | ", "1|Fez", "2|Cap")}\n\n${grid(" | ", "1|Red", "2|Old")}`,
    "other: Fez, Cap",
    "other: Red, Old",
  ],
  "a line break in a copied cell": [
    "Flaws\nName\tEffect\nVain\tPreens.\nAll day.\nSlow\tLags.",
    "flaws: Vain — Preens. All day., Slow — Lags.",
  ],
  "headings that trail off": [
    "I LOST...\n1 - A key\n2 - A bet\nAT THE...\n1 - Fair\n2 - Docks",
    "other: A key, A bet",
    "other: Fair, Docks",
  ],
  captions: ["Table 3: Vice\n\n1. Vain\n2. Slow", "flaws: Vain, Slow"],
  "rows of a spreadsheet in a fence": ['## Flaws\n\n```\n1-3,"Vain, very"\n4,Slow\n```', "flaws: Vain, very×3, Slow"],
  "a comment, a block id and an HTML grid": [
    "## Flaws\n\n<table><tr><td>1<td>Vain<tr><td>2<td>Slow</table>\n^flaws\n\n<!--\n## Names\n1. Al\n-->",
    "flaws: Vain, Slow",
  ],
  "ones that Markdown counts up": ["## Flaws\n\n1. Vain\n2. Slow\n1. Rude\n1. Sly", "flaws: Vain, Slow, Rude, Sly"],
  "the names of a people, and of taverns": [
    "## Dwarf names\n- Al\n- Bo\n\n## Tavern names\n- The Ox\n- The Key",
    "names: Al, Bo",
    "other: The Ox, The Key",
  ],
  "labelled lines under a heading": [
    "Имена\nСеверные: Ула, Ивар\nЮжные: Зара, Али",
    "names: Ула, Ивар",
    "names: Зара, Али",
  ],
  "numbered headings and ranges after bullets": [
    "[b]1. Недостатки[/b]\n[list]\n[*]1-3 Спесь\n[*]4 Лень\n[/list]",
    "flaws: Спесь×3, Лень",
  ],
  "a faction's bold name and a colon": [
    "## Factions\n- **Millers**: hold the weir.\n- **Monks**: want it.",
    "factions: Millers — hold the weir., Monks — want it.",
  ],
  "a sentence on each line": [
    "Names\nAl, Bo\n\nErrands\nFetch the ox.\nMend the weir.\nBury the bell.",
    "names: Al, Bo",
    "other: Fetch the ox., Mend the weir., Bury the bell.",
  ],

  "a long question after a line of words": [
    "Flaws:\nVain, Slow, Rude\n\nWho sent you down the river with no oars at all? Roll d2\n1) An aunt\n2) The bank",
    "flaws: Vain, Slow, Rude",
    "other: An aunt, The bank",
  ],
  "a heading that trails off, straight after a list": [
    "Names\n1. Al\n2. Bo\nAnd the net holds…\n1. An eel\n2. A boot",
    "names: Al, Bo",
    "other: An eel, A boot",
  ],
  "a square with ranges": [
    "Flaws\nd2/d6\t1-4\t5-6\n1\tVain\tSlow\n2\tRude\tSly",
    "flaws: Vain×4, Slow×2, Rude×4, Sly×2",
  ],
  "a column for each of two dice": [
    `## Flaws\n\n${grid("d6|d6|Result", "1-5|1-3|Vain", "|4-6|Slow", "6|1-3|Rude", "|4-6|Sly")}`,
    "flaws: Vain×15, Slow×15, Rude×3, Sly×3",
  ],
  "a d66 in two halves": [
    `## Flaws\n\n${grid("d66|Result|d66|Result", "11-16|Vain|41-56|Rude", "21-36|Slow|61-66|Sly")}`,
    "flaws: Vain×6, Slow×12, Rude×12, Sly×6",
  ],
  "the die in a middle column": [
    "Factions\nWho\tRoll\tWants\nMillers\t1-3\tthe weir\nMonks\t4\tthe bell",
    "factions: Millers — the weir×3, Monks — the bell",
  ],
  "a grid with no outer bars": [
    "Names | Hat\n--- | ---\n1. Al | 1. Fez\n2. Bo | 2. Cap",
    "names: Al, Bo",
    "other: Fez, Cap",
  ],
  "columns that are alike": [
    `## Inns\n\n${grid("d2|First|Second", "1|Vain|Fez", "2|Slow|Cap")}`,
    "other: Vain, Slow",
    "other: Fez, Cap",
  ],
  "columns of names": [`## Names\n\n${grid("Men|Women", "Ivo|Ann", "Col|Una")}`, "names: Ivo, Col", "names: Ann, Una"],
  "two grids of two halves": [
    `## Hats\n\n${grid(" | | | ", "1|Fez|3|Hood", "2|Cap|4|Veil")}\n\n${grid(" | | | ", "1|Red|3|Wet", "2|Old|4|Torn")}`,
    "other: Fez, Cap, Hood, Veil",
    "other: Red, Old, Wet, Torn",
  ],
  "a banner over a grid's header": ["| Flaws |\n| d2 | Result |\n| 1 | Vain |\n| 2 | Slow |", "flaws: Vain, Slow"],
  "dice without their count": ["## Guests (d4 + d6)\n2-3. A monk\n4-10. A drover", "other: A monk×3, A drover×21"],
  "dice in a line above the list": [
    "## Guests\n\n**Roll 2d4:**\n\n2-4. A monk\n5-8. A drover",
    "other: A monk×6, A drover×10",
  ],
  "open ends": [
    `## Guests\n\n${grid("Roll|Who", "1 or less|A monk", "2-3|A cook", "4+|An owl")}`,
    "other: A monk, A cook×2, An owl",
  ],
  "a count from 00": ["## Flaws\n00. Vain\n01. Slow\n02. Rude", "flaws: Vain, Slow, Rude"],
  "weights after the entries": ["Flaws\nVain,3\nSlow,1\nRude,2", "flaws: Vain×3, Slow, Rude×2"],
  "a column of weights": ["Flaws\nResult\tWeight\nVain\t3\nSlow\t1", "flaws: Vain×3, Slow"],
  "a block id after an entry": ["## Flaws\n- Vain\n- Slow ^k3x9a1", "flaws: Vain, Slow"],
  "a lettered list": ["Flaws\na) Vain\nb) Slow\nc) Rude", "flaws: Vain, Slow, Rude"],
  "lettered choices in an entry": ["Flaws\n1. Vain\n\n2. Slow\na. Rude\n\nb. Sly", "flaws: Vain, Slow a. Rude b. Sly"],
  "bullets between numbers": ["Flaws\n1. Vain\n- Rude\n2. Slow", "flaws: Vain — Rude, Slow"],
  "a chat's bylines": ["Flaws\nmoth — 11:02\n1. Vain\nreed — 11:40\n2. Slow", "flaws: Vain, Slow"],
  "a chat's bylines, time first": ["Flaws\n[11:02] moth:\n1. Vain\n[11:40] reed:\n2. Slow", "flaws: Vain, Slow"],
  "a question straight after a line of words": [
    "Flaws\nVain, Slow, Rude\nWho sent you? Roll d2.\n1. An aunt\n2. The bank",
    "flaws: Vain, Slow, Rude",
    "other: An aunt, The bank",
  ],
  "a known heading's word among entries": ["## Words\nAsh\nElm\nOak\nName\nYew", "other: Ash, Elm, Oak, Name, Yew"],
  "a column for each end of a range": ["Flaws\nVain;1;3\nSlow;4;4", "flaws: Vain×3, Slow"],
  "arrows in ranges, and tabs that pad cells": [
    "Flaws\n| 1->3\t| Vain\t\t| 20 |\n| 4\t| Slow\t| 30 |",
    "flaws: Vain — 20×3, Slow — 30",
  ],
  "columns of figures": ["Hats\n| 1 | Fez | 30 | 2 |\n| 2 | Cap | 10 | 5 |", "other: Fez — 30 — 2, Cap — 10 — 5"],
  "a list of links": ["## Flaws\n1. Vain\n2. Slow\n\n## See\n- [[Hats]]\n- [Boots](boots.md)", "flaws: Vain, Slow"],
  "unmarked lists before any known heading": [
    "Errands\nFetch the ox.\nMend the weir.\nBury the bell.\n\nFlaws\nVain\nSlow",
    "other: Fetch the ox., Mend the weir., Bury the bell.",
    "flaws: Vain, Slow",
  ],
  "labelled lines under subheadings": [
    "## Names\n### Upland\n**Men:** Al, Bo, Cy\n**Women:** Di, Em, Flo",
    "names: Al, Bo, Cy",
    "names: Di, Em, Flo",
  ],
};
