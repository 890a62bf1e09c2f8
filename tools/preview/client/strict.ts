/** Names that the language and test tools probe on any object. */
const PROBED = new Set(["then", "toJSON", "toHTML", "nodeType"]);

function lack(owner: string, key: string): never {
  throw new Error(`The preview has no ${owner}.${key}. If Foundry has it, add it to tools/preview with its evidence.`);
}

/** Makes reading a missing member throw. `optional` names those that Foundry itself may leave undefined. */
export function strict<T extends object>(name: string, target: T, optional: string[] = []): T {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      return PROBED.has(key) || optional.includes(key) ? undefined : lack(name, key);
    },
  });
}

/** The same for every instance of a base class. The trap ends the prototype chain, so private fields still work. */
export function strictInstances(base: { prototype: object }, optional: string[] = []): void {
  const end = new Proxy(Object.create(Object.getPrototypeOf(base.prototype) as object) as object, {
    get(object, key, receiver: object) {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      return PROBED.has(key) || optional.includes(key) ? undefined : lack(receiver.constructor.name, key);
    },
  });
  Object.setPrototypeOf(base.prototype, end);
}
