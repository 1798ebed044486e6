import type { ComponentChildren, ComponentProps } from "preact";
import { announce } from "../controls/Announcer";
import { Button } from "../controls/Button";
import { useModel } from "../controls/context";
import { t } from "../messages";
import "./Ways.css";

/** The row that leads the page: ways to get a puzzle in. `children` are that puzzle's own. */
export function Ways({ children }: { children: ComponentChildren }) {
  const model = useModel();
  return (
    <fieldset class="ways" aria-label={t("Ways to begin")}>
      {children}
      <Way
        label={t("Scramble")}
        caption={t("Try one")}
        icon="shuffle"
        data-testid="scramble"
        onClick={() => {
          model.scramble();
          announce(t("Scrambled."));
        }}
      />
    </fieldset>
  );
}

interface WayProps extends ComponentProps<typeof Button> {
  caption: string;
  /** It stands out while there is no puzzle yet. */
  leads?: boolean;
}

export function Way({ caption, leads, ...button }: WayProps) {
  const isStart = useModel().focus.value === "start";
  const look = leads && isStart ? "primary" : "plain";
  return <Button {...button} stacked look={look} data-caption={caption} title={caption} />;
}
