import { defineConfig } from "@playwright/test";
import page from "../../../playwright.config";

export default defineConfig({ ...page, testDir: ".", testMatch: "*.trial.ts", workers: 1 });
