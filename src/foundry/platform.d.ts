declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}

declare global {
  /** The names of all templates, filled in by the build. */
  const TEMPLATE_NAMES: string[];
}

export {};
