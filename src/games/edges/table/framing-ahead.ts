import { myId } from "../../../play/people.ts";
import { GOAL_LENGTH } from "../../../rules/edges/scene/index.ts";
import { nextDirector, type Plan, type Table } from "../../../rules/edges/table/index.ts";
import { MAX_NARRATION } from "../../../rules/log/index.ts";
import { writingField } from "../../../story/writing/field.ts";
import { clearDrafts } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { formatNumber, t as core } from "../../../ui/i18n.ts";
import { button, cluster, section, smallButton, text, type Content } from "../../../ui/parts.ts";
import { world } from "../../../world/world.ts";
import { FRAME_DRAFTS, myPlan, openingDraft } from "../play/opening.ts";
import { t } from "../play/strings.ts";
import { control, currentTable, playTable, whyNot } from "../play/table-log.ts";
import { figureName } from "../play/table-text.ts";
import { sceneForm } from "./framing.ts";

/** By post, the next director writes their scene while another is being played. */

const WINDOW_WIDTH = 720;

const ownPart = ({ announced, cast }: Plan) =>
  announced ? cast.find(({ player }) => player === myId())?.figure : undefined;

function openingFields(table: Table, plan: Plan): Content {
  const part = ownPart(plan);
  if (!part) return null;
  return [
    writingField({
      draft: openingDraft("text"),
      key: "ahead-text",
      label: t("edges.ahead.opening", { name: figureName(table, part) }),
      hideLabel: false,
    }),
    textInput({
      ...openingDraft("goal"),
      key: "ahead-goal",
      label: t("edges.ahead.goal"),
      hint: t("edges.ahead.goalHint"),
      maxLength: GOAL_LENGTH,
    }),
  ];
}

function withOpening(plan: Plan): Plan {
  const part = ownPart(plan);
  const written = { text: openingDraft("text").value, goal: openingDraft("goal").value.trim() };
  return part && (written.goal || written.text.trim()) ? { ...plan, opening: { part, ...written } } : plan;
}

function whyNotKeep(plan: Plan): string | null {
  const { stage, opening } = plan;
  if (Math.max(stage.length, opening?.text.length ?? 0) > MAX_NARRATION) {
    return core("core.log.tooLong", { max: formatNumber(MAX_NARRATION) });
  }
  return opening?.goal === "" ? t("edges.ahead.needsGoal") : whyNot({ type: "frameAhead", plan });
}

const frameAhead = (): Promise<void> =>
  world.screen.openWindow({
    id: "frame-ahead",
    title: t("edges.ahead.title"),
    width: WINDOW_WIDTH,
    present: (close) =>
      sceneForm(currentTable(), {
        title: t("edges.ahead.about"),
        fields: (plan) => openingFields(currentTable(), plan),
        main: (read) => ({
          key: "keep-plan",
          label: t("edges.ahead.keep"),
          disabled: whyNotKeep(withOpening(read())),
          async run() {
            const plan = withOpening(read());
            if (!(await playTable({ type: "frameAhead", plan }))) return;
            // The window stays open for whoever has typed on meanwhile.
            if (JSON.stringify(withOpening(read())) !== JSON.stringify(plan)) return;
            clearDrafts(FRAME_DRAFTS);
            if (plan.opening) for (const field of ["text", "goal"] as const) openingDraft(field).clear();
            await close();
          },
        }),
      }),
  });

export function aheadPrompt(table: Table): Content {
  const plan = myPlan();
  if (nextDirector(table) !== myId()) return null;
  const label = t(plan ? "edges.ahead.change" : "edges.ahead.title");
  return section(
    text(plan ? t("edges.ahead.ready", { title: plan.title }) : t("edges.ahead.next"), "muted"),
    cluster(
      smallButton("frame-ahead", label, frameAhead),
      plan &&
        button({
          key: "drop-plan",
          label: t("edges.ahead.withdraw"),
          style: "quiet",
          ...control({ type: "frameAhead", plan: null }),
        }),
    ),
  );
}
