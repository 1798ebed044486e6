export {
  Engine,
  type GetTablesOptions,
  type GotTables,
  type RecallOptions,
  type SearchOptions,
  type SolveOptions,
  type TierActivity,
  type TierState,
} from "./engine";
export type { Result } from "./job";
export type { Activity, Answer, Method, Offer, Options, Outlook, Status, Tier } from "./messages";
export type { EngineSettings } from "./settings";
export { freeRetiredTables } from "./store";
