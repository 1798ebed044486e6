import { signal } from "@preact/signals";
import type { Picture } from "./picture";

/** The picture on every board's tiles. It is in no link and no storage, and lasts for this visit. */
export const picture = signal<Picture | undefined>(undefined);
