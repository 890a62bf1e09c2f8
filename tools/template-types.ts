import { writeTemplateTypes } from "./build/template-types.ts";

writeTemplateTypes();
