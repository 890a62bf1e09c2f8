import Handlebars from "handlebars";
import type { Plugin } from "vite";
import { writeTemplateTypes } from "./template-types.ts";

/** Makes a `.hbs` file a module whose default export is ready for Handlebars' runtime. */
export const compileTemplates = (): Plugin => ({
  name: "grani-templates",
  buildStart: writeTemplateTypes,
  transform: {
    filter: { id: /\.hbs$/ },
    handler(source) {
      const knownHelpers = { graniParts: true, graniControl: true, graniInput: true, graniTooltip: true };
      const spec: unknown = Handlebars.precompile(source, { knownHelpers, knownHelpersOnly: true });
      return { code: `export default ${String(spec)};`, map: null, moduleType: "js" };
    },
  },
});
