import { isConnectionLost } from "../foundry/connection.ts";
import { openWindow } from "../foundry/windows/window.ts";
import { amGM } from "../play/people.ts";
import { textArea } from "../ui/fields.ts";
import { t as core, translator } from "../ui/i18n.ts";
import { inform } from "../ui/notify.ts";
import { button, details, notice, section, stack, text, verdict, type Content } from "../ui/parts.ts";
import { refreshViews } from "../ui/refresh.ts";
import { findHelper, report, runProbes, type Finding } from "./run.ts";

const { t } = translator<typeof import("../../lang/core/self-check.en.json")>();

const TONES = { passed: "good", skipped: "mixed", failed: "bad" } as const;

let findings: Finding[] = [];
let running = false;
let finalReport = "";

async function run(): Promise<void> {
  const helper = findHelper();
  [findings, running, finalReport] = [[], true, ""];
  refreshViews();
  try {
    for await (const finding of runProbes(helper)) {
      findings.push(finding);
      refreshViews();
    }
    finalReport = report(findings, helper?.role);
  } finally {
    running = false;
    refreshViews();
  }
}

const withStatus = (status: Finding["status"]) => findings.filter((finding) => finding.status === status);

const line = ({ id, status, detail }: Finding): Content =>
  stack(verdict(t(`core.selfCheck.probe.${id}`), TONES[status]), status === "failed" && text(detail, "muted"));

function results(): Content {
  const worst = (["failed", "skipped"] as const).find((status) => withStatus(status).length > 0) ?? "passed";
  const folded = (status: "passed" | "skipped") =>
    withStatus(status).length > 0 &&
    details(
      status,
      t(`core.selfCheck.list.${status}`, { count: withStatus(status).length }),
      withStatus(status).map(line),
    );
  const copy = async () => {
    await game.clipboard.copyPlainText(finalReport);
    inform(t("core.selfCheck.copied"));
  };
  return [
    section(
      text(t(`core.selfCheck.result.${worst}`), "heading"),
      withStatus("failed").map(line),
      folded("skipped"),
      folded("passed"),
    ),
    section(
      textArea({ key: "report", label: t("core.selfCheck.report"), value: finalReport, rows: 8 }),
      button({ key: "copy-report", label: t("core.selfCheck.copy"), style: "primary", run: copy }),
    ),
  ];
}

function whyNot(): string | false {
  if (!amGM()) return t("core.selfCheck.gmOnly");
  if (running) return t("core.selfCheck.progress", { count: findings.length });
  return isConnectionLost() && core("core.connection.lost");
}

function present(): Content {
  const helper = findHelper();
  return [
    section(
      text(t("core.selfCheck.about")),
      helper
        ? notice(t("core.selfCheck.helper", { name: helper.name }))
        : notice(t("core.selfCheck.noHelper"), "warning"),
      button({
        key: "run-self-check",
        label: t("core.selfCheck.run"),
        style: finalReport ? "wide" : "primary",
        disabled: whyNot(),
        run,
      }),
    ),
    finalReport && results(),
  ];
}

export const openSelfCheckWindow = (): Promise<void> =>
  openWindow({ id: "self-check", title: t("core.selfCheck.title"), width: 480, present });
