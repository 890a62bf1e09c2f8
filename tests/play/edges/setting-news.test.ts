import { expect, Table, test } from "../../world/table.ts";
import { cardsWith } from "../support/pool.ts";
import { withoutHost } from "../support/settings.ts";

const FEN = { id: "fen", version: 1, module: { title: "Fen", description: "", parameters: null, tables: [] } };
const put = (tab) => tab.src["games/edges/setting/adopt"].putSetting(FEN);
const NEWS = "sets the table in “Fen”";

test("a change of setting and its card are both made or neither, whatever write is the last", async () => {
  const chosen = new Set();
  for (let writes = 0, isCut = true; isCut; writes++) {
    const table = new Table();
    const [ann] = await withoutHost(table, "Ann");
    ann.cutAfter(writes);
    await table.run(put(ann));
    isCut = ann.link.isLost;
    await ann.reload();
    const isChosen = ann.src["games/edges/play/shelf"].shelf().current === "fen";
    expect(cardsWith(ann, NEWS), `after ${writes}`).toHaveLength(Number(isChosen));
    chosen.add(isChosen);
  }
  expect(chosen).toEqual(new Set([false, true]));
});

test("two players who pick one setting at once leave one card", async ({ table }) => {
  const tabs = await withoutHost(table, "Ann", "Bob");
  table.latency = 200;
  await table.run(Promise.all(tabs.map(put)));
  expect(tabs.map((tab) => cardsWith(tab, NEWS).length)).toEqual([1, 1]);
});
