import { emblem as emblemPart } from "../../play/look/emblem.ts";
import type {
  Adventure,
  Handout,
  PreparedCall,
  PreparedPerson,
  PreparedScene,
  SetPiece,
} from "../../rules/evening/adventure.ts";
import { cluster, part, smallButton, type Content } from "../../ui/parts.ts";
import { prose } from "../marks/prose.ts";
import { dotted } from "../strings.ts";
import { pictureMark } from "../writing/edits.ts";
import type { ScreenViews } from "./contract.ts";
import { figureOf, type Evening } from "./evening.ts";
import { modeOf, speakAs } from "./mode.ts";
import { isPlayed, playing, valueOf } from "./outline.ts";
import { speakerOf } from "./posts.ts";
import { markOf } from "./prep-store.ts";
import { bringOn, figureId } from "./ready-characters.ts";
import { secretMark } from "./secrets.ts";
import { t } from "./strings.ts";
import { askWhomToTell, tellAll, whoKnows } from "./telling.ts";

/** Preparation as the GM plays it: each piece in one click. */

const item = (data: {
  title: string;
  line?: string;
  notes: string;
  /** Such as "played". */
  done: string | false | undefined;
  picture?: Content;
  buttons: Content;
}) =>
  part("story/prepared", { ...data, notes: prose({ text: data.notes, marked: true }), buttons: cluster(data.buttons) });

const playedMark = (evening: Evening, prepared: string) => isPlayed(evening, prepared) && t("evening.prep.played");

function callItem(views: ScreenViews, prepared: string, call: PreparedCall): Content {
  const { what, price, reveals, terms: stored } = call;
  const { evening } = views;
  const terms = valueOf(views.terms, stored);
  const callFrom = views.party().map((actor) => {
    const figure = figureOf(actor);
    const proposal = evening.proposalOf(actor)?.id;
    const run = () => evening.play({ type: "call", actor: figure, what, price, terms, proposal, prepared });
    return smallButton(`prep-call-${prepared}-${figure.id}`, `→ ${actor.name}`, run);
  });
  const line = dotted(views.terms.summary(terms), price && t("evening.call.price", { price }));
  const notes = [reveals && t("evening.prep.reveals", { reveals }), call.notes].filter(Boolean).join("\n\n");
  return what && item({ title: what, line, notes, done: playedMark(evening, prepared), buttons: callFrom });
}

function pieceItem({ evening, piece }: ScreenViews, prepared: string, { name, notes, data }: SetPiece): Content {
  if (!piece || !name) return null;
  const value = valueOf(piece, data);
  const play = smallButton(`prep-piece-${prepared}`, t("evening.prep.play"), () => piece.play(name, value, prepared));
  return item({
    title: name,
    line: dotted(piece.title(), piece.summary(value)),
    notes,
    done: playedMark(evening, prepared),
    buttons: play,
  });
}

export function personItem(views: ScreenViews, adventure: Adventure, person: PreparedPerson): Content {
  const { evening } = views;
  const { name, note, emblem, secret } = person;
  const id = figureId(adventure, person);
  const [prepared, told] = [markOf(adventure, person.key), secretMark(id)];
  const meet = async () =>
    (await bringOn(adventure, person)) &&
    evening.play({ type: "meet", person: { id, name, note, emblem }, ...playing(evening, prepared) });
  const buttons = [
    isPlayed(evening, prepared)
      ? smallButton(`prep-speak-${prepared}`, t("evening.prep.speak"), () => speakAs(views, id))
      : smallButton(`prep-meet-${prepared}`, t("evening.prep.meet"), meet),
    secret &&
      smallButton(`prep-secret-${prepared}`, t("evening.tell.secret"), () =>
        askWhomToTell(evening, told, name, secret),
      ),
  ];
  const { portrait } = speakerOf(views, { id, name });
  const picture = emblemPart({ ...portrait, emblem: emblem ?? portrait.emblem }, "small");
  const notes = secret && `*${t("evening.prep.onlyYou")}* ${secret}`;
  return name && item({ title: name, line: note, notes, picture, done: whoKnows(evening, told), buttons });
}

export function handoutItem({ evening }: ScreenViews, adventure: Adventure, handout: Handout): Content {
  const { key, name, text, picture } = handout;
  const prepared = markOf(adventure, key);
  const words = [text.trim(), picture.trim() && pictureMark(picture, name)].filter(Boolean).join("\n\n");
  const buttons = words &&
    !isPlayed(evening, prepared) && [
      smallButton(`prep-show-${prepared}`, t("evening.prep.showAll"), () => tellAll(evening, prepared, words)),
      smallButton(`prep-tell-${prepared}`, t("evening.prep.showSome"), () =>
        askWhomToTell(evening, prepared, name, words),
      ),
    ];
  const done = whoKnows(evening, prepared);
  return name && item({ title: name, line: done ? "" : t("evening.prep.notShown"), notes: words, done, buttons });
}

/** The scene in play is closed first, with its own form, so that its question gets an answer. */
export function sceneItem({ evening, showComposer }: ScreenViews, adventure: Adventure, scene: PreparedScene): Content {
  const { title, place, question, text, notes, ending } = scene;
  const prepared = markOf(adventure, scene.key);
  const open = () =>
    evening.play({ type: "openScene", number: evening.state.scenes + 1, title, place, question, prepared }, { text });
  const done = playedMark(evening, prepared);
  const line = dotted(ending && t("evening.prep.ending"), place, question);
  const close = () => {
    modeOf(evening).onChange("close");
    showComposer();
  };
  const next = evening.state.scene
    ? smallButton(`prep-close-${prepared}`, t("evening.prep.closeFirst"), close)
    : smallButton(`prep-scene-${prepared}`, t("evening.scene.open"), open);
  return title && item({ title, line, notes, done, buttons: !done && next });
}

/** The rolls and set pieces of one scene. */
export const sceneContents = (views: ScreenViews, adventure: Adventure, scene: PreparedScene): Content[] => [
  ...scene.calls.map((call) => callItem(views, markOf(adventure, scene.key, call.key), call)),
  ...scene.pieces.map((piece) => pieceItem(views, markOf(adventure, scene.key, piece.key), piece)),
];
