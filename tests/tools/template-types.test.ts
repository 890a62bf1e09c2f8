import { expect, test } from "vitest";
import { contextType } from "../../tools/build/template-types.ts";

test.each([
  ["<b>{{title}}</b>", "{ title: Text }"],
  ["{{#if hint}}{{hint}} {{more}}{{/if}}", "{ hint?: Text | Nothing; more?: Text | Nothing }"],
  ["<button {{graniControl this}}>{{label}}</button>", "Control & { label: Text }"],
  ["{{graniParts body}}", "{ body?: Content | Nothing }"],
  ["<a {{graniControl next}}>{{next.label}}</a>", "{ next: Control & { label: Text } }"],
  ["{{#each dice}}{{face}}{{../sides}}{{/each}}", "{ dice?: readonly ({ face: Text })[] | Nothing; sides: Text }"],
])("%s must be given %s", (template, type) => {
  expect(contextType(template)).toBe(type);
});
