import type { Adventure } from "../../rules/evening/adventure.ts";
import { deriveId } from "../../rules/log/index.ts";
import { flagDraft } from "../../ui/drafts.ts";
import { select } from "../../ui/fields.ts";
import { language } from "../../ui/i18n.ts";
import { button, cluster, section, text, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { prose } from "../marks/prose.ts";
import type { EveningViews } from "./contract.ts";
import type { Evening } from "./evening.ts";
import { lastMove } from "./outline.ts";
import { adventureEditor } from "./prep-editor.ts";
import { adventuresFor, dropAdventure, markOf, newAdventure, openAdventure, present } from "./prep-store.ts";
import { atHand, personItem, sceneContents, sceneItem } from "./prep-view.ts";
import { t } from "./strings.ts";

/** The one that this GM has open, or else the one being played. */
function currentAdventure(evening: Evening): Adventure | undefined {
  const all = adventuresFor(evening);
  const played = lastMove(evening, "title")?.prepared;
  return (
    all.find(({ id }) => id === openAdventure(evening).value) ?? all.find((each) => markOf(each) === played) ?? all[0]
  );
}

async function takeShipped(evening: Evening): Promise<unknown> {
  const id = deriveId("adventure", evening.gameId, language());
  const journal = (await world.packs.adventures()).find((each) => each.id === id);
  return journal && dropAdventure(evening, { kind: "journal", journal });
}

const shippedButton = (evening: Evening): Content =>
  button({
    key: "shipped-adventure",
    label: t("evening.prep.shipped"),
    hint: t("evening.prep.shippedHint"),
    style: "wide",
    run: () => takeShipped(evening),
  });

/** What the GM sees under the story: at an empty table, a way to have something to play tonight. */
export function screenOf(views: EveningViews): Content {
  const { evening } = views;
  const adventure = currentAdventure(evening);
  return adventure ? atHand(views, adventure) : evening.state.scenes === 0 && shippedButton(evening);
}

const overview = (views: EveningViews, adventure: Adventure): Content => [
  section(prose({ text: adventure.notes, marked: true })),
  adventure.scenes.map((scene) =>
    section(
      sceneItem(views, adventure, scene),
      prose({ text: scene.text.replace(/^(?=.)/gm, "> "), marked: true }),
      sceneContents(views, adventure, { ...scene, people: [] }),
    ),
  ),
  section(
    text(t("evening.prep.people"), "heading"),
    adventure.people.map((person) => personItem(views, adventure, person)),
  ),
];

export function preparationPage(views: EveningViews): Content {
  const { evening } = views;
  const [all, adventure, isEditing] = [
    adventuresFor(evening),
    currentAdventure(evening),
    flagDraft(`${evening.id}.editing`),
  ];
  const write = async () => (await newAdventure(evening)) && isEditing.onChange(true);
  const options = all.map(({ id, title }) => ({ value: id, label: title }));
  return [
    section(
      !adventure && [text(t("evening.prep.none")), shippedButton(evening)],
      adventure &&
        all.length > 1 &&
        select({
          ...openAdventure(evening),
          value: adventure.id,
          key: "adventure",
          label: t("evening.prep.which"),
          options,
        }),
      cluster(
        adventure && [
          button({
            key: "prep-edit",
            label: t("evening.prep.edit"),
            pressed: isEditing.value,
            run: () => isEditing.onChange(!isEditing.value),
          }),
          button({ key: "prep-present", label: t("evening.prep.present"), run: () => present(adventure) }),
        ],
        button({ key: "prep-new", label: t("evening.prep.new"), run: write }),
      ),
    ),
    adventure && (isEditing.value ? adventureEditor(views, adventure) : overview(views, adventure)),
  ];
}
