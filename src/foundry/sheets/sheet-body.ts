import { isFromNewerVersion } from "../../play/data/common-data.ts";
import type { SheetMode } from "../../play/game.ts";
import { t } from "../../ui/i18n.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { notice, section, type Content } from "../../ui/parts.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { View } from "../../ui/view.ts";
import type { Data } from "../../world/casts.ts";
import { describe, Description, type Sheeted } from "./description.ts";

type Parts = Record<string, HTMLElement>;

interface Sheet {
  document: Sheeted;
  isEditable: boolean;
  render(options: { parts: string[] }): Promise<unknown>;
}

/** What actor and item sheets share. Foundry would replace each part whole, and with it the caret and the editor. */
export class SheetBody {
  private editing = false;
  private view: View | null = null;
  private description: Description | null = null;

  constructor(
    private readonly sheet: Sheet,
    private readonly isEditable: () => boolean,
    private readonly present: (mode: SheetMode) => Content,
  ) {}

  private readonly setEditing = (editing: boolean): void => {
    this.editing = editing;
    refreshViews();
  };

  async context(): Promise<Data> {
    const { document } = this.sheet;
    return { description: await describe(document, this.isEditable() && !isFromNewerVersion(document)) };
  }

  /** Brings the body up to date, and gives back the parts that Foundry is to put in place. */
  take({ body, description, ...others }: Parts): Parts {
    this.description ??= new Description(
      () => this.sheet.document,
      () => this.sheet.render({ parts: ["description"] }),
    );
    const isFirst = !this.view;
    if (this.view) this.view.reset();
    else if (body) this.mount(body);
    return {
      ...(body && isFirst && { body }),
      ...(description && this.description.adopt(description) && { description }),
      ...others,
    };
  }

  close(): void {
    const { view } = this;
    [this.view, this.description] = [null, null];
    void reportingErrors(() => view?.close());
  }

  private mode(): SheetMode {
    const editable = this.isEditable();
    return { editable, editing: editable && this.editing, setEditing: this.setEditing };
  }

  private mount(root: HTMLElement): void {
    this.view = new View(`sheet.${this.sheet.document.uuid}`, root, () => {
      if (isFromNewerVersion(this.sheet.document)) return section(notice(t("core.newer"), "warning"));
      return [this.present(this.mode()), this.isEditable() && this.description?.offerUnsaved()];
    });
    // A drawing takes out whatever modules have added, so Foundry's render hooks must follow it.
    this.view.onDrawn = () => void reportingErrors(() => this.sheet.render({ parts: ["body"] }));
  }
}
