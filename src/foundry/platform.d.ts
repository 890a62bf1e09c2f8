import type { GraniMessage } from "./chat/message-class.ts";
import type { GraniActor, GraniItem } from "./data/document-classes.ts";
import type * as models from "./data/models.ts";
import type { GraniHooks } from "./hooks.ts";

/** Tells the compiler what we register with Foundry. */

/** Anyone may have written a flag, so each is validated where it is read. */
interface Flags {
  grani: Record<string, unknown>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    Actor: typeof GraniActor;
    ChatMessage: typeof GraniMessage;
    Item: typeof GraniItem;
  }

  interface DataModelConfig {
    Actor: { character: typeof models.CharacterModel; faction: typeof models.FactionModel };
    Item: {
      aspect: typeof models.AspectModel;
      state: typeof models.StateModel;
      quality: typeof models.QualityModel;
      skill: typeof models.SkillModel;
    };
  }

  interface FlagConfig {
    Actor: Flags;
    ChatMessage: Flags;
    Folder: Flags;
    Item: Flags;
    JournalEntry: Flags;
    JournalEntryPage: Flags;
    Macro: Flags;
    RollTable: Flags;
    User: Flags;
  }

  interface SettingConfig {
    /** Foundry 14's name for `core.rollMode`. */
    "core.messageMode": string;
    "grani.alertServer": string;
    "grani.ruleset": string;
    "grani.welcomed": boolean;
    [option: `grani.${string}.${string}`]: number | boolean;
  }

  namespace Hooks {
    interface HookConfig extends GraniHooks {
      clientSettingChanged: (key: string) => void;
    }
  }
}

// Foundry's types allow for a document that has no id yet. Ours get theirs before anything reads it.
declare module "./data/document-classes.ts" {
  interface GraniActor {
    readonly id: string;
  }
  interface GraniItem {
    readonly id: string;
  }
}

declare module "./chat/message-class.ts" {
  interface GraniMessage {
    readonly id: string;
    /** Set by Dice So Nice. */
    _dice3danimating?: boolean;
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "grani.selfCheck": (errand: object) => Promise<unknown>;
    }
  }

  interface HTMLElementTagNameMap {
    "prose-mirror": HTMLElement & { value: string };
  }

  interface ReadyGame {
    /** Set by Dice So Nice. */
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }

  /** Foundry 14's mark for a key to delete. */
  const _del: unknown;
}
