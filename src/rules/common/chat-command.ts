/** Whether some line starts as `/w Bob`, `/w[Bob]` or `/gm` do. Its writer may believe that it is private. */
export const hasChatCommand = (text: string): boolean =>
  /^[^\S\n\r\u2028\u2029]*\/\p{L}[\p{L}\d]*(?:[\s[:,]|$)/mu.test(text);
