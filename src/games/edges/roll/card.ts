import { type CardContext, type Message } from "../../../foundry/chat/cards.ts";
import { evaluate, facesOf } from "../../../foundry/chat/rolls.ts";
import type { GameActor } from "../../../foundry/documents.ts";
import { amGM } from "../../../foundry/users.ts";
import { button, header, section, text, verdict, type Content } from "../../../foundry/view/parts.ts";
import { shownParameterName } from "../play/setting.ts";
import { diceBoard } from "./board.ts";
import { EdgesRoll, rollCard, type RollSheet } from "./edges-roll.ts";
import { t, tn } from "./strings.ts";

/** A roll outside any scene. */

const namesOf = ({ sheet: { names } }: EdgesRoll) => names.map((_, box) => shownParameterName(names, box));

function plainOf(roll: EdgesRoll): string {
  const { faces, hits } = roll.placed;
  const dice = namesOf(roll).map((name, box) => `${name} ${faces[box]} ${hits[box] ? "✓" : "✕"}`);
  return `${t("edges.roll.title")}: ${dice.join(", ")}. ${tn("edges.roll.successes", roll.successes)}.`;
}

function present(name: string, message: Message, roll: EdgesRoll): Content {
  const { sheet, placing, successes } = roll;
  const mayMove = message.isAuthor || amGM();
  const move = (next?: number[]) => {
    const moved = roll.withPlacing(next);
    return rollCard.revise(message, { name }, { plain: plainOf(moved), rolls: [moved] });
  };
  return [
    header({ title: name, aside: t("edges.roll.title") }),
    section(
      diceBoard({
        ...sheet,
        names: namesOf(roll),
        id: `roll.${message.id}`,
        dice: facesOf(roll),
        placing,
        onChange: mayMove ? move : undefined,
      }),
      verdict(tn("edges.roll.successes", successes), successes > 0 ? "good" : "bad"),
      mayMove &&
        sheet.placing &&
        button({ key: "best", label: t("edges.roll.best"), style: "quiet", run: () => move() }),
    ),
  ];
}

export function presentRoll({ name }: { name: string }, { message, plain }: CardContext): Content {
  const [roll] = message.rolls;
  return roll instanceof EdgesRoll ? present(name, message, roll) : section(text(plain()));
}

export async function rollFreely(actor: GameActor, sheet: RollSheet): Promise<void> {
  const roll = await evaluate(EdgesRoll.against(sheet), { kind: "edges.roll", actor });
  if (roll)
    await rollCard.post({ name: actor.name }, { plain: plainOf(roll), actor, rolls: [roll], visibility: "chosen" });
}
