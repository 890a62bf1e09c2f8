export { newcomers, playerFor, roleOf, sceneOpening, suggestedCast } from "./framing.ts";
export { swapRefusal } from "./members.ts";
export { frameSchema, type Frame, type TableAction, type TableMove } from "./moves.ts";
export { act, moveAt, present, tableProcedure, type SceneLookup } from "./procedure.ts";
export { castRefusal } from "./scenes.ts";
export { EMPTY_TABLE, holderOf, inPlay, isCast, isOver, personalExits, seatOf, sharedCharacters } from "./state.ts";
export type { Member, Seat, Table, TableRefusalCode } from "./state.ts";
