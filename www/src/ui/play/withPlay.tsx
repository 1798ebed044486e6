import { createContext, type FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import { useModel } from "../../controls/context";
import { onDemand } from "../../controls/onDemand";
import { withReader } from "../../model/reader";
import { KINDS, PUZZLES } from "../../puzzles";
import type { Play } from "../../puzzles/descriptor";

const PlayContext = createContext<Play | undefined>(undefined);

/** As `onDemand`, for a sheet that calls `usePlay` and the reader. All arrive together, so the sheet opens whole. */
export function withPlay<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return onDemand(async () => {
    const loading = KINDS.map((kind) => PUZZLES[kind].loadPlay());
    const [View, ...plays] = await Promise.all([withReader(load()), ...loading]);
    return function WithPlay(props: Props) {
      return (
        <PlayContext.Provider value={plays[KINDS.indexOf(useModel().editor.kind.value)]}>
          <View {...props} />
        </PlayContext.Provider>
      );
    };
  });
}

/** How the puzzle on show is followed and played. */
export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("usePlay needs withPlay above it.");
  return play;
}
