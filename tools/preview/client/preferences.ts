const query = new URLSearchParams(location.search);

/** A choice made in the address wins over the one this browser remembers. */
const read = (name: string) => query.get(name) ?? localStorage.getItem(`preview.${name}`);

const theme = read("theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");

export const preferences = {
  lang: read("lang") ?? (navigator.language.startsWith("ru") ? "ru" : "en"),
  theme,
  interfaceTheme: read("interfaceTheme") ?? theme,
  /** Foundry's stream view, as far as its hooks go. */
  stream: query.has("stream"),
  manualDice: read("manualDice") === "true",
  diceSoNice: read("diceSoNice") === "true",
};

export function prefer(name: keyof typeof preferences, value: string | boolean): void {
  localStorage.setItem(`preview.${name}`, String(value));
  query.delete(name);
  location.replace(`?${query}`);
}

export function seatAddress(name: string): string {
  return `?${new URLSearchParams({ ...Object.fromEntries(query), seat: name })}`;
}
