/**
 * Which picture is on the puzzle's tiles. It follows the puzzle through moves, edits and Scramble, and comes back
 * with a link that it was last shown on. The images are stored apart, by `id`. Every later release must read:
 *
 *     fewest.pictures = {"version":1,"pictures":[…each a KeptPicture, the latest last]}
 */

import { batch, computed, signal } from "@preact/signals";
import type { Rules } from "../engine/rules";
import type { Change, Editor, Entry } from "./editor";
import { objectIn, type Store } from "./store";

/** How an image is put on the tiles. */
export interface Look {
  /** 1 shows as much of the image as the board's shape allows. */
  zoom: number;
  /** Where the crop lies, from 0 (left, top) to 1. */
  x: number;
  y: number;
  numbers: boolean;
  /** For a scanned board, the tile that each cell of the image shows. Any other image is whole at the goal. */
  photo?: { rows: number; cols: number; cells: readonly number[] };
}

export interface KeptPicture {
  id: string;
  look: Look;
  /** The start and the goal of each position that it was shown on, the first one first. */
  links: readonly string[];
}

/** Shared by the undo steps that are one puzzle, so that a picture chosen at one is on them all. */
interface Holder {
  id?: string;
}

const KEY = "fewest.pictures";
const VERSION = 1;
/** Past this, the one shown longest ago goes. */
const MOST_PICTURES = 12;
/** Of one picture's links: some hundreds of positions. */
const MOST_CHARACTERS = 10_000;

export class Pictures {
  private readonly writes = signal(0);
  private readonly holders = new WeakMap<Entry, Holder>();

  readonly shown = computed<KeptPicture | undefined>(() => {
    [this.writes.value, this.store.changes.value];
    const id = this.holders.get(this.editor.entry.value)?.id;
    return id === undefined ? undefined : this.stored().find((picture) => picture.id === id);
  });

  constructor(
    private readonly rules: Rules,
    private readonly store: Store,
    private readonly editor: Editor,
  ) {
    editor.onChange((change) => this.follow(change));
  }

  /** The images that are still wanted. */
  get ids(): string[] {
    return this.stored().map(({ id }) => id);
  }

  /** Puts an image on the puzzle on show, or changes how it looks. */
  put(id: string, look: Look): void {
    const all = this.stored();
    const links = all.find((picture) => picture.id === id)?.links ?? [];
    this.holderOf(this.editor.entry.peek()).id = id;
    batch(() => {
      this.write([...all.filter((picture) => picture.id !== id), { id, look, links }]);
      this.noteShown();
    });
  }

  remove(id: string): void {
    this.write(this.stored().filter((picture) => picture.id !== id));
  }

  private follow({ cause, before }: Change): void {
    const { entry, identity } = this.editor;
    if (cause === "import") {
      const found = this.stored().find(({ links }) => links.includes(identity.value));
      this.holders.set(entry.value, { id: found?.id });
    } else if (this.carries(cause, before.entry)) {
      this.holders.set(entry.value, this.holderOf(before.entry));
    }
    this.noteShown();
  }

  /** A finished picture can be cut for any board. A scanned one is of its own tiles. */
  private carries(cause: Change["cause"], before: Entry): boolean {
    const [from, to] = [before.draft, this.editor.entry.value.draft];
    if (from.kind !== to.kind || !["edit", "replace", "discard"].includes(cause)) return false;
    const { id } = this.holderOf(before);
    if (!this.stored().find((picture) => picture.id === id)?.look.photo) return true;
    if (cause === "edit") return this.editor.traits.value.keepsNumbers?.(from, to) ?? true;
    const [one, other] = [from, to].map((draft) => this.rules.toLink(this.rules.atGoal(draft)));
    return one === other;
  }

  /** So that a reload finds the puzzle with the picture that it now has, or with none. */
  private noteShown(): void {
    const link = this.editor.identity.peek();
    const { id } = this.holderOf(this.editor.entry.peek());
    const all = this.stored();
    const own = all.find((picture) => picture.id === id);
    if (!own && !all.some(({ links }) => links.includes(link))) return;
    const others = all
      .filter((picture) => picture !== own)
      .map((picture) => ({ ...picture, links: picture.links.filter((other) => other !== link) }));
    this.write(own ? [...others, { ...own, links: withLatest(own.links, link) }] : others);
  }

  private holderOf(entry: Entry): Holder {
    const holder = this.holders.get(entry) ?? {};
    this.holders.set(entry, holder);
    return holder;
  }

  private stored(): KeptPicture[] {
    const { version, pictures } = objectIn(this.store.get(KEY));
    if (version !== VERSION || !Array.isArray(pictures)) return [];
    return pictures.filter(
      (picture) => picture?.id && picture.look && Array.isArray(picture.links),
    );
  }

  private write(all: KeptPicture[]): void {
    this.store.set(KEY, JSON.stringify({ version: VERSION, pictures: all.slice(-MOST_PICTURES) }));
    this.writes.value = this.writes.peek() + 1;
  }
}

/** The first link, which is the puzzle as it came, always stays. */
function withLatest([first, ...later]: readonly string[], link: string): string[] {
  if (first === undefined || first === link) return [link, ...later];
  const room = Math.ceil(MOST_CHARACTERS / link.length);
  return [first, ...[...later.filter((other) => other !== link), link].slice(-room)];
}
