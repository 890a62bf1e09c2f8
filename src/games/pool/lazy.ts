/** The game's dialogs, fetched when the first is opened so that the world starts sooner. */
export const dialogs = (): Promise<typeof import("./dialogs.ts")> => import("./dialogs.ts");
