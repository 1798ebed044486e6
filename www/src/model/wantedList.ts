/** Which solutions to list: those that the puzzle's link asks for, or else the settings. */

import { batch, computed, signal } from "@preact/signals";
import type { Editor } from "./editor";
import { LONGER_BY, type Settings, type Values } from "./settings";

type Within = Values["within"];

export class WantedList {
  private readonly asked = signal<{ identity: string; within: Within } | undefined>(undefined);

  /** How many moves longer than the shortest the link's list goes, while its puzzle is on show. */
  readonly linked = computed(() => {
    const asked = this.asked.value;
    return asked?.identity === this.editor.identity.value ? asked.within : undefined;
  });
  readonly all = computed(() => this.linked.value !== undefined || this.settings.get("all"));
  readonly within = computed(() => this.linked.value ?? this.settings.get("within"));

  constructor(
    private readonly editor: Editor,
    private readonly settings: Settings,
  ) {
    editor.onChange(({ cause }) => {
      if (cause !== "import") return;
      const within = listIn(editor.reading.value?.list);
      this.asked.value =
        within === undefined ? undefined : { identity: editor.identity.value, within };
    });
  }

  /** The user's own choice, which takes the place of the link's. */
  choose(all: boolean, within: Within = this.within.value): void {
    const isOnlyLinks = !all && this.linked.value !== undefined;
    batch(() => {
      this.asked.value = undefined;
      this.settings.set("all", all);
      if (!isOnlyLinks) this.settings.set("within", within);
    });
  }
}

function listIn(asked: number | undefined): Within | undefined {
  return ([0, ...LONGER_BY] as const).find((within) => within === asked);
}
