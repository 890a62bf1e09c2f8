const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** An address that is HTTPS or on this very computer, and holds no password. Null for any other. */
export function safeAddress(typed: string): URL | null {
  if (!URL.canParse(typed)) return null;
  const url = new URL(typed);
  const isSafe = url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.test(url.hostname));
  return isSafe && !url.username && !url.password ? url : null;
}

/** Escapes all of a text but its web addresses, which would no longer lead anywhere. */
export const sparingAddresses =
  (escape: (text: string) => string) =>
  (text: string): string =>
    text
      .split(/(https?:\/\/[^\s<>]+)/)
      .map((piece, place) => (place % 2 === 1 ? piece : escape(piece)))
      .join("");
