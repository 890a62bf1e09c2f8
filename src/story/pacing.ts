/** Half a frame. */
const SLICE_MS = 8;

/** For long work: await what it gives at every turn of the loop, and the page gets to breathe now and then. */
export function pacer(): () => Promise<void> | void {
  let began = performance.now();
  return () => {
    if (performance.now() - began < SLICE_MS) return undefined;
    return new Promise((resolve) => {
      // A timer would be held to one a second in a tab that is out of sight.
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener("message", () => {
        began = performance.now();
        port1.close();
        resolve();
      });
      port1.start();
      port2.postMessage(null);
    });
  };
}
