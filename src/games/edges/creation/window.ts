import * as v from "valibot";
import { myId } from "../../../play/people.ts";
import {
  blueprintSchema,
  DESCRIPTION_LIMIT,
  missingSteps,
  repeatsState,
  stepsOf,
  type Blueprint,
} from "../../../rules/edges/creation.ts";
import { seatOf, swapRefusal } from "../../../rules/edges/table/index.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { draft } from "../../../ui/drafts.ts";
import { choice, textArea } from "../../../ui/fields.ts";
import { listOf } from "../../../ui/i18n.ts";
import { button, cluster, header, section, text, type Content } from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { footer } from "../parts.ts";
import { bringToTable, noRoomText } from "../play/claim.ts";
import { options } from "../play/options.ts";
import { hasRoomFor } from "../play/reserve.ts";
import { t } from "../play/strings.ts";
import { currentTable, explain } from "../play/table-log.ts";
import { hasGenderedLines, newBlueprint, rollMissing } from "./lists.ts";
import { genderStep, lineStep, lookStep, spreadStep, type Change } from "./steps.ts";

/** Guided creation. What has been chosen so far lives in a draft, so closing the window loses nothing. */

type Kind = Blueprint["type"];

const workSchema = v.object({
  blueprint: blueprintSchema,
  /** Null until the player chooses. */
  role: v.nullable(v.picklist(["personal", "shared"])),
  /** The actor that it became. The draft is kept, in case that claim turns out to have lost a race. */
  became: v.nullable(v.string()),
});
type Work = v.InferOutput<typeof workSchema>;

const freshWork = (kind: Kind): Work => ({ blueprint: newBlueprint(kind), role: null, became: null });
const draftOf = (kind: Kind) => draft(`edges.create.${kind}`, workSchema, freshWork(kind));

function workOn(kind: Kind): Work {
  const work = draftOf(kind).value;
  const isDone = work.became !== null && currentTable().members[work.became]?.claim?.by === myId();
  return isDone ? freshWork(kind) : { ...work, became: null };
}

function whyNotFinish(blueprint: Blueprint): string | null {
  if (!hasRoomFor(blueprint.type)) return noRoomText();
  if (repeatsState(blueprint)) return t("edges.create.sameState");
  const missing = missingSteps(blueprint).map((step) => t(`edges.step.${step}`).toLocaleLowerCase());
  return missing.length > 0 ? t("edges.create.missing", { steps: listOf(missing) }) : null;
}

function finishing(work: Work, close: () => Promise<unknown>): Content {
  const table = currentTable();
  const { type } = work.blueprint;
  const blueprint = { ...work.blueprint, influence: options.get().factionInfluence };
  const refusal = swapRefusal(table, myId());
  const hasCharacter = Boolean(seatOf(table, myId())?.character);
  const role = type === "faction" || refusal ? "shared" : (work.role ?? (hasCharacter ? "shared" : "personal"));
  const run = async () => {
    // Noted before the move, so that a reload in the middle cannot bring the draft back for a twin.
    const note = (became: string) => draftOf(type).onChange({ ...work, became });
    if (await bringToTable({ blueprint, personal: role === "personal" }, note)) await close();
  };
  const about =
    type === "faction"
      ? text(t("edges.create.influence", { value: blueprint.influence }), "muted")
      : choice({
          key: "role",
          label: t("edges.create.role"),
          hint: t(role === "personal" && hasCharacter ? "edges.create.swap" : `edges.create.about.${role}`),
          value: role,
          options: [
            { value: "personal", label: t("edges.role.personal"), disabled: refusal && explain(refusal) },
            { value: "shared", label: t("edges.role.shared") },
          ],
          onChange: (chosen) => draftOf(type).onChange({ ...work, role: chosen }),
        });
  const finish = { key: "finish", label: t("edges.create.finish"), disabled: whyNotFinish(blueprint), run };
  return [section(about), footer(section(button({ ...finish, style: "primary" })))];
}

function present(kind: Kind, close: () => Promise<unknown>): Content {
  const work = workOn(kind);
  const { blueprint } = work;
  const change: Change = (changes) => {
    const now = workOn(kind);
    draftOf(kind).onChange({ ...now, blueprint: { ...now.blueprint, ...changes } });
  };
  const steps = stepsOf(kind);
  const done = steps.length - missingSteps(blueprint).length;
  const clear = t("edges.create.clear");
  return [
    header({
      title: blueprint.name.trim() || t(`edges.create.${kind}`),
      aside: t("edges.create.progress", { done, all: steps.length }),
      progress: { value: done, max: steps.length },
    }),
    section(
      cluster(
        button({
          key: "roll-rest",
          label: t(done === 0 ? "edges.create.rollAll" : "edges.create.rollRest"),
          run: () => change(rollMissing(workOn(kind).blueprint)),
          disabled: done === steps.length && t("edges.create.nothingLeft"),
          style: "small",
        }),
        done > 0 &&
          button({
            key: "clear",
            label: clear,
            style: "quiet",
            run: async () => (await confirm(clear, t("edges.create.clearQuestion"), clear)) && draftOf(kind).clear(),
          }),
      ),
      kind === "character" && hasGenderedLines(blueprint) && genderStep(blueprint, change),
      steps.map((step) => (step === "parameters" ? spreadStep(blueprint, change) : lineStep(step, blueprint, change))),
      lookStep(blueprint, change),
      textArea({
        key: "step-description",
        label: t("edges.step.description"),
        value: blueprint.description,
        maxLength: DESCRIPTION_LIMIT,
        live: true,
        onChange: (description) => change({ description }),
      }),
    ),
    finishing(work, close),
  ];
}

export function openCreation(kind: Kind, given?: Partial<Blueprint>): Promise<void> {
  const work = workOn(kind);
  if (given) draftOf(kind).onChange({ ...work, role: "shared", blueprint: { ...work.blueprint, ...given } });
  return world.screen.openWindow({
    id: `edges-create-${kind}`,
    title: t(`edges.create.${kind}`),
    width: 480,
    present: (close) => present(kind, close),
  });
}
