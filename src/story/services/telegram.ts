import * as v from "valibot";
import { split } from "../split.ts";
import { sparingAddresses } from "./address.ts";
import { failureIn, PATIENCE, post, type Failure, type Patience } from "./request.ts";

const LIMIT = 4096;
const PUBLIC_API = "https://api.telegram.org";

const hintsSchema = v.object({
  parameters: v.object({ retry_after: v.optional(v.number()), migrate_to_chat_id: v.optional(v.number()) }),
});

const hintsIn = (body: unknown) => (v.is(hintsSchema, body) ? body.parameters : undefined);

/** With no `parse_mode` there is no markup, but Telegram still finds mentions, commands and tags in plain text. */
const escape = sparingAddresses((text) => text.replace(/[@/#$](?=[\p{L}\p{N}_])/gu, "$&\u2060"));

export interface Group {
  /** For tests. A Bot API server of one's own would not answer a browser, since it sends no CORS header. */
  api?: string;
  token: string;
  chat: string;
  /** Told the new id of a group that has become a supergroup. */
  onMoved: (chat: string) => void;
}

function sendPiece({ api = PUBLIC_API, token }: Group, chat: string, text: string, patience: Patience) {
  const url = `${api}/bot${token.replace(/[^\w:-]/g, "")}/sendMessage`;
  const body = new URLSearchParams({ chat_id: chat, text, link_preview_options: '{"is_disabled":true}' });
  return post(url, { body }, patience, (busy) => hintsIn(busy)?.retry_after);
}

export async function sendToTelegram(group: Group, text: string, patience = PATIENCE): Promise<Failure | null> {
  let { chat } = group;
  for (const piece of split(text, LIMIT, escape)) {
    let reply = await sendPiece(group, chat, piece, patience);
    const moved = typeof reply === "object" && hintsIn(reply.body)?.migrate_to_chat_id;
    if (moved) {
      chat = String(moved);
      group.onMoved(chat);
      reply = await sendPiece(group, chat, piece, patience);
    }
    const failure = failureIn(reply);
    if (failure) return failure;
  }
  return null;
}
