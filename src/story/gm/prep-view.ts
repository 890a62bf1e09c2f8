import type {
  Adventure,
  PreparedCall,
  PreparedPerson,
  PreparedScene,
  SetPiece,
} from "../../rules/evening/adventure.ts";
import { button, cluster, part, type Content } from "../../ui/parts.ts";
import { prose } from "../marks/prose.ts";
import { dotted } from "../strings.ts";
import type { EveningViews } from "./contract.ts";
import { figureOf } from "./evening.ts";
import { isPlayed, lastMove, valueOf } from "./outline.ts";
import { markOf } from "./prep-store.ts";
import { bringOn, figureId } from "./ready-characters.ts";
import { t } from "./strings.ts";

/** Preparation as the GM plays it: each piece in one click. */

const item = (data: {
  title: string;
  line?: string;
  notes: string;
  isPlayed: boolean;
  buttons: Content;
  body?: Content;
}) =>
  part("story/prepared", {
    ...data,
    notes: prose({ text: data.notes, marked: true }),
    played: t("evening.prep.played"),
  });

function callItem(views: EveningViews, prepared: string, call: PreparedCall): Content {
  const { what, price, reveals, terms: stored } = call;
  const { evening } = views;
  const terms = valueOf(views.terms, stored);
  const callFrom = views.party().map((actor) => {
    const figure = figureOf(actor);
    const proposal = evening.proposalOf(actor)?.id;
    const run = () => evening.play({ type: "call", actor: figure, what, price, terms, proposal, prepared });
    return button({ key: `prep-call-${prepared}-${figure.id}`, label: `→ ${actor.name}`, style: "small", run });
  });
  const line = dotted(views.terms.summary(terms), price && t("evening.call.price", { price }));
  const notes = [reveals && t("evening.prep.reveals", { reveals }), call.notes].filter(Boolean).join("\n\n");
  return what && item({ title: what, line, notes, isPlayed: isPlayed(evening, prepared), buttons: cluster(callFrom) });
}

function pieceItem({ evening, piece }: EveningViews, prepared: string, { name, notes, data }: SetPiece): Content {
  if (!piece || !name) return null;
  const value = valueOf(piece, data);
  const play = button({
    key: `prep-piece-${prepared}`,
    label: t("evening.prep.play"),
    style: "small",
    run: () => piece.play(name, value, prepared),
  });
  return item({
    title: name,
    line: dotted(piece.title(), piece.summary(value)),
    notes,
    isPlayed: isPlayed(evening, prepared),
    buttons: play,
  });
}

export function personItem({ evening }: EveningViews, adventure: Adventure, person: PreparedPerson): Content {
  const { name, note, emblem, secret } = person;
  const prepared = markOf(adventure, person.key);
  const run = async () =>
    (await bringOn(adventure, person)) &&
    evening.play({ type: "meet", person: { id: figureId(adventure, person), name, note, emblem }, prepared });
  const played = isPlayed(evening, prepared);
  const buttons =
    !played && button({ key: `prep-meet-${prepared}`, label: t("evening.prep.meet"), style: "small", run });
  return name && item({ title: name, line: note, notes: secret, isPlayed: played, buttons });
}

export function sceneItem(views: EveningViews, adventure: Adventure, scene: PreparedScene): Content {
  const { evening } = views;
  const { title, place, question, text, notes, ending } = scene;
  const prepared = markOf(adventure, scene.key);
  const run = () =>
    evening.play({ type: "openScene", number: evening.state.scenes + 1, title, place, question, prepared }, { text });
  const played = isPlayed(evening, prepared);
  return (
    title &&
    item({
      title,
      line: dotted(ending && t("evening.prep.ending"), place, question),
      notes,
      isPlayed: played,
      buttons:
        !played && button({ key: `prep-scene-${prepared}`, label: t("evening.scene.open"), style: "small", run }),
    })
  );
}

/** The rolls, set pieces and people of one scene. */
export const sceneContents = (views: EveningViews, adventure: Adventure, scene: PreparedScene): Content => [
  adventure.people.map((person) => scene.people.includes(person.key) && personItem(views, adventure, person)),
  scene.calls.map((call) => callItem(views, markOf(adventure, scene.key, call.key), call)),
  scene.pieces.map((piece) => pieceItem(views, markOf(adventure, scene.key, piece.key), piece)),
];

/** Under the story, for the GM alone: what is ready for this scene, and the scenes that may come next. */
export function atHand(views: EveningViews, adventure: Adventure): Content {
  const { evening } = views;
  const opened = lastMove(evening, "openScene")?.prepared;
  const place = adventure.scenes.findIndex(({ key }) => markOf(adventure, key) === opened);
  const current = evening.state.scene ? adventure.scenes[place] : undefined;
  const ahead = adventure.scenes[place]?.ending
    ? []
    : adventure.scenes.filter(({ key }, at) => at > place && !isPlayed(evening, markOf(adventure, key)));
  const next = ahead[0]?.ending ? ahead.filter(({ ending }) => ending) : ahead.slice(0, 1);
  const now = current && [prose({ text: current.notes, marked: true }), sceneContents(views, adventure, current)];
  const later = !evening.state.scene && next.map((scene) => sceneItem(views, adventure, scene));
  return (
    (now || (later && next.length > 0)) && part("story/screen", { title: t("evening.prep.screen"), body: [now, later] })
  );
}
