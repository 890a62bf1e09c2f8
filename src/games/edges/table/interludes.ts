import { myId } from "../../../play/people.ts";
import { narrationDraft, sendingFields, takeFromDraft } from "../../../play/words.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import type { Interlude, Table, TableStep } from "../../../rules/edges/table/index.ts";
import { composer } from "../../../story/composer.ts";
import type { Scene } from "../../../story/model.ts";
import { mapped, type Insert } from "../../../story/sequence.ts";
import { writingField } from "../../../story/writing/field.ts";
import { ask } from "../../../ui/dialogs.ts";
import { listDraft, textDraft } from "../../../ui/drafts.ts";
import { multiChoice, textInput } from "../../../ui/fields.ts";
import { listOf } from "../../../ui/i18n.ts";
import { button, section, text, type Content } from "../../../ui/parts.ts";
import { t } from "../play/strings.ts";
import { currentTable, playTable } from "../play/table-log.ts";
import { playerName } from "../play/table-text.ts";
import { tablePost } from "./posts.ts";
import * as rules from "../../../rules/edges/table/index.ts";

/** Scenes with no dice and no outcomes, which players open beside the current one. */

const DRAFTS = "edges.interlude.";

export const mayOpenInterlude = (table: Table): boolean =>
  rules.paceOf(table) === "byPost" && rules.seatOf(table, myId()) !== undefined;

export const openInterlude = (): Promise<unknown> =>
  ask({
    id: "interlude",
    title: t("edges.interlude.open"),
    present(done) {
      const table = currentTable();
      const others = rules.people(table).filter((player) => player !== myId());
      const [title, words, company] = [
        textDraft(`${DRAFTS}title`),
        textDraft(`${DRAFTS}text`),
        listDraft(`${DRAFTS}company`, others),
      ];
      const run = async () => {
        const players = company.value.filter((player) => others.includes(player));
        const action = { type: "interlude", title: title.value.trim() || t("edges.interlude.kind"), players } as const;
        const handOn = sendingFields([title, words]);
        if (!(await playTable(action, { text: words.value }))) return;
        const opened = rules
          .interludesOf(currentTable(), table.game)
          .findLast(({ players: [opener] }) => opener === myId());
        if (opened) handOn(narrationDraft(opened.id));
        company.clear();
        await done(true);
      };
      const options = others.map((value) => ({ value, label: playerName(table, value) }));
      const disabled = !words.value.trim() && t("edges.table.needsWords");
      return section(
        text(t("edges.interlude.about"), "muted"),
        textInput({ ...title, key: "interlude-title", label: t("edges.frame.title"), maxLength: LINE_LIMIT }),
        multiChoice({ ...company, key: "interlude-with", label: t("edges.interlude.with"), options }),
        writingField({
          draft: words,
          key: "interlude-stage",
          label: t("edges.frame.stage"),
          hideLabel: false,
          rows: 5,
        }),
        button({ key: "confirm", label: t("edges.interlude.begin"), style: "primary", disabled, run }),
      );
    },
  });

/** It stays after the end for whoever was still writing. */
function form(table: Table, { id, players, isOpen }: Interlude): Content {
  const draft = narrationDraft(id);
  if (!players.includes(myId()) || (!isOpen && !draft.value)) return null;
  const post = async (ends?: true) => {
    const sent = draft.value;
    if (await playTable({ type: "inInterlude", interlude: id, ends }, { text: sent }))
      takeFromDraft(narrationDraft(id), sent);
  };
  const label = t("edges.interlude.narration");
  const disabled = !draft.value.trim() && t("edges.table.needsWords");
  return composer({
    title: t("edges.interlude.company", { names: listOf(players.map((player) => playerName(table, player))) }),
    narration: { draft, key: "interlude-text", label, placeholder: label },
    links: [isOpen && { key: "interlude-end", label: t("edges.interlude.end"), run: () => post(true) }],
    main: { key: "interlude-post", label: t("edges.interlude.post"), disabled, run: () => post() },
  });
}

function page(table: Table, interlude: Interlude, moves: readonly TableStep[]): Scene {
  const { id, title, isOpen } = interlude;
  // Between scenes it may be the story's last page, whose composer must stay the table's.
  const place = table.scene ? "composer" : "standing";
  return {
    id,
    title,
    kind: t("edges.interlude.kind"),
    status: isOpen ? "open" : "closed",
    posts: () => mapped(moves, tablePost),
    [place]: () => form(table, interlude),
  };
}

/** Each stands before the scene that was being played when it began. */
export const interludePages = (table: Table, game: number, movesOn: (page: string) => TableStep[]): Insert<Scene>[] =>
  rules
    .interludesOf(table, game)
    .map((interlude) => ({ after: interlude.after, make: () => page(table, interlude, movesOn(interlude.id)) }));
