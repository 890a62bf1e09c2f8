import { reportingErrors } from "../notify.ts";
import type { Content } from "./parts.ts";
import { refreshViews } from "./refresh.ts";

export interface LazyView<Context> {
  (context: Context): Content;
  load: () => Promise<void>;
}

/** A view whose code stays out of start-up. It is fetched when first shown, and is empty until then. */
export function lazyView<Context>(fetch: () => Promise<(context: Context) => Content>): LazyView<Context> {
  let present: ((context: Context) => Content) | undefined;
  let loading: Promise<void> | undefined;
  const load = () =>
    (loading ??= reportingErrors(async () => {
      present = await fetch();
      refreshViews();
    }));
  const view = (context: Context) => {
    void load();
    return present?.(context);
  };
  return Object.assign(view, { load });
}
