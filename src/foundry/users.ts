import { t } from "./i18n.ts";

export interface Person {
  id: string;
  name: string;
  isGM: boolean;
  online: boolean;
}

export const myId = (): string => game.user.id;
export const amGM = (): boolean => game.user.isGM;
export const isGMOnline = (): boolean => game.users.activeGM !== null;
/** True for one GM at most, though in each of their tabs. */
export const amActiveGM = (): boolean => game.users.activeGM?.id === myId();

export const people = (): Person[] =>
  game.users.contents.map(({ id, name, isGM, active }) => ({ id, name, isGM, online: active }));

export const isOnline = (userId: string): boolean => game.users.get(userId)?.active ?? false;

/** `saved` stands in for a user who has been deleted. */
export const userName = (userId: string, saved?: string): string =>
  game.users.get(userId)?.name ?? (saved || t("core.formerPlayer"));
