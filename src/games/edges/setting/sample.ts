import { silentDie } from "../../../play/rolls.ts";
import { choicesFor, forGender, pick, type Gender, type SettingModule } from "../../../rules/setting/index.ts";
import { tag, type Content } from "../../../ui/parts.ts";
import { t } from "../play/setting-strings.ts";

const ROLLED = ["names", "concepts", "flaws", "virtues", "motivations", "positiveStates", "negativeStates"] as const;

/** One pick from each list of creation, to show an author what their lists make together. It is stored nowhere. */
export function sampleCharacter(module: SettingModule): Content {
  let gender: Gender | null = null;
  const used = new Set<string>();
  return ROLLED.map((role) => {
    const choice = pick(forGender(choicesFor(module, role), gender), silentDie, ({ text }) => used.has(text));
    if (role === "names") gender = choice?.gender ?? null;
    if (choice) used.add(choice.text);
    return tag({ label: choice?.name ?? `${t(`edges.setting.role.${role}`)}: —` });
  });
}
