import { currentGame } from "../game.ts";
import { t } from "../i18n.ts";
import { refuse } from "../notify.ts";

/** For the panel and the host's welcome alike. */
export const handToGame = (document: foundry.abstract.Document.Any): unknown =>
  currentGame().onPanelDrop?.(document) ?? refuse(t("core.drop.notHere"));
