/** The id in the manifest, and the scope of our flags and settings. */
export const SYSTEM = "grani";
