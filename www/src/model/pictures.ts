/**
 * Which picture is on the puzzle's tiles. It follows the puzzle through moves, edits and Scramble, and comes back
 * with a link that it was last shown on. The images are stored apart, by `id`. Every later release must read:
 *
 *     fewest.pictures = {"version":1,"pictures":[…each a KeptPicture, the latest last]}
 */

import { batch, computed, signal } from "@preact/signals";
import type { Rules } from "../engine/rules";
import type { Change, Entry } from "./change";
import type { Editor } from "./editor";
import { objectIn, type Store } from "./store";

/** How an image is put on the tiles. */
export interface Look {
  /** 1 shows as much of the image as the board's shape allows. */
  zoom: number;
  /** Where the crop lies, from 0 (left, top) to 1. */
  x: number;
  y: number;
  numbers: boolean;
}

/** An image of a scanned board, and the tile that each of its cells shows. Any other image is whole at the goal. */
export interface Photographed {
  rows: number;
  cols: number;
  cells: readonly number[];
}

interface KeptPicture {
  id: string;
  look: Look;
  /** The positions that it was shown on, the first one first. */
  places: readonly Place[];
}

interface Place {
  /** Of the start and the goal alone. */
  link: string;
  photo?: Photographed;
}

/** Shared by the undo steps that are one puzzle, so that a picture chosen at one is on them all. */
interface Holder {
  id?: string;
  photo?: Photographed;
}

const KEY = "fewest.pictures";
const VERSION = 1;
/** Past this, the one shown longest ago goes. */
const MOST_PICTURES = 12;
/** Of one picture's places: about a hundred on a 4×4. */
const MOST_CHARACTERS = 10_000;

export class Pictures {
  private readonly writes = signal(0);
  private readonly holders = new WeakMap<Entry, Holder>();

  readonly shown = computed(() => {
    [this.writes.value, this.store.changes.value];
    const { id, photo } = this.holderOf(this.editor.entry.value);
    const kept = this.find(id);
    return kept && { id: kept.id, look: kept.look, photo };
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

  /** Puts a new image on the puzzle on show. */
  add(id: string, look: Look, photo?: Photographed): void {
    Object.assign(this.holderOf(this.editor.entry.peek()), { id, photo });
    batch(() => {
      this.write([...this.stored(), { id, look, places: [] }]);
      this.noteShown();
    });
  }

  adjust(id: string, part: Partial<Look>): void {
    const adjusted = (kept: KeptPicture) => ({ ...kept, look: { ...kept.look, ...part } });
    this.write(this.stored().map((kept) => (kept.id === id ? adjusted(kept) : kept)));
  }

  remove(id: string): void {
    this.write(this.stored().filter((kept) => kept.id !== id));
  }

  private follow({ cause, before }: Change): void {
    const step = this.editor.entry.value;
    if (cause === "import") this.holders.set(step, this.lastShownOn(this.editor.identity.value));
    else if (cause === "edit" || cause === "replace" || cause === "discard")
      this.holders.set(step, this.carried(before.entry, step));
    this.noteShown();
  }

  private lastShownOn(link: string): Holder {
    for (const { id, places } of this.stored()) {
      const place = places.find((one) => one.link === link);
      if (place) return { id, photo: place.photo };
    }
    return {};
  }

  /** A finished picture can be cut for any board. A scanned one is of its own tiles. */
  private carried(before: Entry, { draft, isEdit }: Entry): Holder {
    const holder = this.holderOf(before);
    const { id, photo } = holder;
    if (before.draft.kind !== draft.kind) return {};
    if (!photo) return holder;
    if (!isEdit) {
      const goals = [before.draft, draft].map((one) => this.rules.toLink(this.rules.atGoal(one)));
      return goals[0] === goals[1] ? holder : {};
    }
    const cells = this.editor.traits.value.renumbered?.(photo.cells, before.draft, draft);
    if (!cells) return {};
    return cells === photo.cells ? holder : { id, photo: { ...photo, cells } };
  }

  /** So that a reload finds the puzzle with the picture that it now has, or with none. */
  private noteShown(): void {
    const link = this.editor.identity.peek();
    const { id, photo } = this.holderOf(this.editor.entry.peek());
    const own = this.find(id);
    if (!own && !this.lastShownOn(link).id) return;
    const others = this.stored()
      .filter((kept) => kept.id !== id)
      .map((kept) => ({ ...kept, places: kept.places.filter((place) => place.link !== link) }));
    this.write(
      own ? [...others, { ...own, places: withLatest(own.places, { link, photo }) }] : others,
    );
  }

  private holderOf(entry: Entry): Holder {
    const holder = this.holders.get(entry) ?? {};
    this.holders.set(entry, holder);
    return holder;
  }

  private find(id: string | undefined): KeptPicture | undefined {
    return id === undefined ? undefined : this.stored().find((kept) => kept.id === id);
  }

  private stored(): KeptPicture[] {
    const { version, pictures } = objectIn(this.store.get(KEY));
    if (version !== VERSION || !Array.isArray(pictures)) return [];
    return pictures.filter((kept) => kept?.id && kept.look && kept.places?.every?.(Boolean));
  }

  private write(all: KeptPicture[]): void {
    this.store.set(KEY, JSON.stringify({ version: VERSION, pictures: all.slice(-MOST_PICTURES) }));
    this.writes.value = this.writes.peek() + 1;
  }
}

/** The first place, which is the puzzle as it came, always stays. */
function withLatest([first, ...later]: readonly Place[], place: Place): Place[] {
  if (!first || first.link === place.link) return [place, ...later];
  const room = Math.ceil(MOST_CHARACTERS / JSON.stringify(place).length);
  return [first, ...[...later.filter(({ link }) => link !== place.link), place].slice(-room)];
}
