import { choicesFor, forGender, factionsOf, paragraphsToHtml } from "../../src/rules/setting/index.ts";
import { type DocumentData, type PackDocument, packDocument, packFolder, sortAt } from "./documents.ts";
import { idIn, type Setting, settingFolder } from "./settings.ts";

/** The parts of a setting that can be dragged one at a time: aspects, states and factions. */

const ASPECT = { type: "aspect", img: "icons/svg/aura.svg" } as const;

const PIECES = [
  { key: "concept", role: "concepts", ...ASPECT, system: { kind: "concept" } },
  { key: "flaw", role: "flaws", ...ASPECT, system: { kind: "flaw" } },
  { key: "virtue", role: "virtues", ...ASPECT, system: { kind: "virtue" } },
  {
    key: "positive",
    role: "positiveStates",
    type: "state",
    img: "icons/svg/upgrade.svg",
    system: { polarity: "positive" },
  },
  {
    key: "negative",
    role: "negativeStates",
    type: "state",
    img: "icons/svg/downgrade.svg",
    system: { polarity: "negative" },
  },
] as const;

function itemData(
  { type, img, system }: (typeof PIECES)[number],
  _id: string,
  name: string,
  description = "",
): DocumentData {
  return { _id, name, type, img, system: { ...system, description: paragraphsToHtml(description) } };
}

export function settingItems(setting: Setting): PackDocument[] {
  const top = settingFolder("Item", setting);
  const contents = PIECES.flatMap((piece, order) => {
    const table = setting.module.tables.find(({ role }) => role === piece.role);
    if (!table) return [];
    const folder = packFolder("Item", {
      _id: idIn(setting, "folder", piece.key),
      name: table.name,
      folder: top._id,
      sort: sortAt(order),
    });
    const items = choicesFor(setting.module, piece.role)
      .map((choice) => forGender([choice], "male")[0] ?? choice)
      .map(({ name, description }, place) =>
        packDocument("Item", {
          ...itemData(piece, idIn(setting, piece.key, place), name, description),
          folder: folder._id,
          sort: sortAt(place),
        }),
      );
    return [folder, ...items];
  });
  return [top, ...contents];
}

export function settingFactions(setting: Setting): PackDocument[] {
  const folder = settingFolder("Actor", setting);
  const actors = factionsOf(setting.flag.id, setting.module).map((faction, place) => {
    const items = PIECES.filter(({ key }) => faction[key] !== "").map((piece, order) => ({
      ...itemData(piece, idIn(setting, "faction", place, piece.key), faction[piece.key]),
      sort: sortAt(order),
    }));
    const actor = {
      _id: idIn(setting, "faction", place),
      name: faction.name,
      type: "faction",
      img: "icons/svg/village.svg",
      system: { description: paragraphsToHtml(faction.description), edges: { motivation: faction.motivation } },
      prototypeToken: { name: faction.name, actorLink: true },
      flags: { grani: { origin: { setting: setting.flag.id, key: faction.id } } },
      folder: folder._id,
      sort: sortAt(place),
    };
    return packDocument("Actor", actor, { items });
  });
  return [folder, ...actors];
}
