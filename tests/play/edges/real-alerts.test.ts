import { onTestFinished } from "vitest";
import { isNtfyMissing, startNtfy } from "../../story/ntfy.ts";
import { expect, test } from "../../world/table.ts";
import { catchUp, frame, move, sceneOf, seat } from "../support/edges.ts";

test.skipIf(isNtfyMissing)(
  "two players who are never online together finish a scene, with one alert from a real ntfy for each turn",
  async ({ table }) => {
    const ntfy = await startNtfy();
    onTestFinished(() => void ntfy.stop());
    table.fetch = fetch;
    for (const tab of await seat(table)) tab.close();
    const host = await table.join("Host");
    await table.run(host.api.alerts.setServer(ntfy.url));
    host.close();

    const topics = {};
    for (const [name, lang] of Object.entries({ Ann: "en", Bob: "ru" })) {
      const tab = await table.join(name, { lang });
      await tab.scenes.press("alerts");
      for (const key of ["alert-on", "alert-test"]) await tab.dialog.press(key);
      topics[name] = tab.dialog.field("alert-topic").value;
      await expect.poll(() => ntfy.read(topics[name]), { timeout: 15_000 }).toHaveLength(1);
      tab.close();
    }

    const turns = { Ann: 1, Bob: 1 };
    for (let [name, next, isOver] = ["Ann", "Bob", false]; !isOver; [name, next] = [next, name]) {
      const tab = await table.join(name);
      const second = await table.secondTab(tab);
      if (turns.Bob === 1) await frame(tab);
      await catchUp(tab);
      do await move(tab, { dice: name === "Ann" ? 1 : 10 });
      while (tab.composer.has("scene-go"));
      await expect.poll(() => ntfy.read(topics[next]), { timeout: 15_000 }).toHaveLength(++turns[next]);
      isOver = !sceneOf(tab);
      for (const each of [tab, second]) each.close();
    }
    expect(await ntfy.read(topics.Ann)).toHaveLength(turns.Ann);
    expect((await ntfy.read(topics.Bob)).join("")).not.toMatch(/[a-z]{5}/);
  },
);
