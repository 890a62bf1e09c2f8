import { NAME_LIMIT } from "../../rules/common/table-notes.ts";
import { textInput } from "../../ui/fields.ts";
import type { Content } from "../../ui/parts.ts";
import { tableNotes, note } from "../table-notes.ts";
import type { Story } from "../model.ts";
import { t } from "../strings.ts";

const firstOf = (story: Story) => story.volumes().at(0)?.id ?? "";

/** Empty until the table has named it. */
export const campaignTitle = (story: Story): string => tableNotes().campaigns[firstOf(story)] ?? "";

export const campaignField = (story: Story): Content =>
  textInput({
    key: "campaign",
    label: t("story.campaign.title"),
    hint: t("story.campaign.hint"),
    value: campaignTitle(story),
    maxLength: NAME_LIMIT,
    onChange: (title) => note({ type: "campaign", first: firstOf(story), title }),
  });
