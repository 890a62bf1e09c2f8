import { defineConfig } from "vitest/config";

const shared = { setupFiles: ["tests/seed.ts"], testTimeout: 120_000 };

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "units", include: ["tests/**/*.test.ts"], exclude: ["tests/play/**"] } },
      {
        test: {
          ...shared,
          name: "play",
          include: ["tests/play/**/*.test.ts"],
          globalSetup: "tests/world/build.ts",
          // Each tab runs its own copy of Grani already. A fresh process for each file would only compile it again.
          isolate: false,
        },
      },
    ],
  },
});
