import { ask } from "../../ui/dialogs.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { refuse, reportingErrors } from "../../ui/notify.ts";
import { button, cluster, section, text } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { isPictureAddress } from "../marks/blocks.ts";
import { t } from "../strings.ts";
import { encodedAddress, pictureMark, withBlock, type TextBox } from "./edits.ts";

/** Putting a picture in a post: from the world's files, from this device, or by its address. */

const LIMIT = { megabytes: 5 };
const EXTENSIONS: Record<string, string> = {
  "image/png": "png",
  "image/jpeg": "jpg",
  "image/gif": "gif",
  "image/webp": "webp",
  "image/avif": "avif",
};

/** Gives the picture's path, or says why there is none. */
export async function upload(file: File): Promise<string | false> {
  const extension = EXTENSIONS[file.type];
  if (!world.people.may("uploadFiles")) return refuse(t("story.picture.mayNotUpload"));
  if (!extension) return refuse(t("story.picture.notPicture", { name: file.name }));
  if (file.size > LIMIT.megabytes * 2 ** 20) return refuse(t("story.picture.tooLarge", LIMIT));
  // A name of our own, since Foundry would replace another player's "image.png".
  const path = await world.files.upload(new File([file], `${world.newId()}.${extension}`, { type: file.type }));
  return path ?? refuse(t("story.picture.notUploaded"));
}

function pickFile(onPicked: (file: File) => unknown, pressed?: HTMLElement): void {
  const input = pressed?.ownerDocument.createElement("input");
  if (!input) return;
  Object.assign(input, { type: "file", accept: Object.keys(EXTENSIONS).join(",") });
  input.addEventListener("change", () => void reportingErrors(() => input.files?.[0] && onPicked(input.files[0])));
  input.click();
}

/** Adds a picture to the draft at a place. A `pasted` file is uploaded first. */
export async function askForPicture(draft: TextBox, at?: number, pasted?: File): Promise<void> {
  const [address, caption] = [textDraft("story.picture.address"), textDraft("story.picture.caption")];
  const take = async (file: File) => {
    const path = await upload(file);
    if (path) address.onChange(path);
    return path;
  };
  if (pasted && !(await take(pasted))) return;
  const whyNot = () => {
    if (!isPictureAddress(encodedAddress(address.value))) return t("story.picture.needsAddress");
    return !caption.value.trim() && t("story.picture.needsCaption");
  };
  const [mayBrowse, mayUpload] = [world.people.may("browseFiles"), world.people.may("uploadFiles")];
  const isAgreed = await ask<true>({
    id: "picture",
    title: t("story.tool.picture"),
    present(answer) {
      const run = () => {
        const reason = whyNot();
        return reason ? refuse(reason) : answer(true);
      };
      return section(
        textInput({ ...caption, key: "picture-caption", label: t("story.picture.caption"), onEnter: run }),
        textInput({
          ...address,
          key: "picture-address",
          label: t("story.picture.address"),
          hint: t("story.picture.addressHint"),
          onEnter: run,
        }),
        cluster(
          mayBrowse &&
            button({
              key: "picture-browse",
              label: t("story.picture.browse"),
              run: () => world.screen.pickImage(undefined, address.onChange),
            }),
          mayUpload &&
            button({
              key: "picture-upload",
              label: t("story.picture.upload", LIMIT),
              run: (pressed) => pickFile(take, pressed),
            }),
        ),
        !mayUpload && text(t("story.picture.mayNotUpload"), "muted"),
        button({ key: "confirm", label: t("story.picture.add"), style: "primary", disabled: whyNot(), run }),
      );
    },
  });
  if (!isAgreed) return;
  draft.onChange(withBlock(draft.value, pictureMark(address.value, caption.value), at));
  address.clear();
  caption.clear();
}
