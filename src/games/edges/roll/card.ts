import type { CardContext } from "../../../play/cards.ts";
import { amGM } from "../../../play/people.ts";
import { throwDice } from "../../../play/rolls.ts";
import { button, header, section, text, verdict, type Content } from "../../../ui/parts.ts";
import type { GameActor, Message, DiceRoll } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { shownParameterName } from "../play/setting.ts";
import { diceBoard } from "./board.ts";
import { diceAgainst, placedRoll, rollCard, type PlacedRoll, type RollSheet } from "./edges-roll.ts";
import { t, tn } from "../play/strings.ts";

/** A roll outside any scene. */

const namesOf = ({ sheet: { names } }: PlacedRoll) => names.map((_, box) => shownParameterName(names, box));

function plainOf(roll: PlacedRoll): string {
  const { faces, hits } = roll.placed;
  const dice = namesOf(roll).map((name, box) => `${name} ${faces[box]} ${hits[box] ? "✓" : "✕"}`);
  return `${t("edges.roll.title")}: ${dice.join(", ")}. ${tn("edges.roll.successes", roll.successes)}.`;
}

function present(name: string, message: Message, rolled: DiceRoll): Content {
  const roll = placedRoll(rolled);
  const { sheet, placing, successes } = roll;
  const mayMove = message.isAuthor || amGM();
  const move = (next?: number[]) => {
    const options = { ...sheet, placing: next };
    const plain = plainOf(placedRoll({ faces: rolled.faces, options }));
    return rollCard.revise(message, { name }, { plain, rollOptions: options });
  };
  return [
    header({ title: name, aside: t("edges.roll.title") }),
    section(
      diceBoard({
        ...sheet,
        names: namesOf(roll),
        id: `roll.${message.id}`,
        dice: rolled.faces,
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
  const [roll] = world.chat.rollsOf(message);
  return roll ? present(name, message, roll) : section(text(plain()));
}

export async function rollFreely(actor: GameActor, sheet: RollSheet): Promise<void> {
  const roll = await throwDice(diceAgainst(sheet), { kind: "edges.roll", actor });
  if (roll)
    await rollCard.post(
      { name: actor.name },
      { plain: plainOf(placedRoll(roll)), actor, rolls: [roll], visibility: "chosen" },
    );
}
