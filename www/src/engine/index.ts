export {
  Engine,
  type EngineSettings,
  type GetTablesOptions,
  type SearchOptions,
  type SolveOptions,
  type TierState,
} from "./engine";
export type { Result } from "./job";
export type { Activity, Answer, Method, Offer, Options, Outlook, Status, Tier } from "./messages";
export type { TableActivity } from "./supply";
