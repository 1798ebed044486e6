import { Announcer } from "../controls/Announcer";
import { useModel } from "../controls/context";
import { PUZZLES } from "../puzzles";
import { useWindowKeys } from "../puzzles/keys";
import { LazyCompare } from "./compare/LazyCompare";
import { Header } from "./Header";
import { NextSteps, Solutions } from "./NextSteps";
import { Options } from "./Options";
import { Paste } from "./Paste";
import { Playback } from "./Playback";
import { Result } from "./Result";
import { SolveButton } from "./SolveButton";
import { Tables } from "./tables/Tables";
import { WayBack } from "./WayBack";
import "./App.css";

export function App() {
  const { editor } = useModel();

  useWindowKeys((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  });

  return (
    <div class="app">
      <Header />
      <main>
        <section class="stage card" aria-label="Puzzle">
          <WayBack />
          <ShownPuzzle />
        </section>
        <div class="side">
          <section class="panel card" aria-label="Solution">
            <SolveButton />
            <Result />
            <NextSteps />
            <Playback />
            <Solutions />
          </section>
          <section class="panel card" aria-label="Paste and options">
            <Paste />
            <Tables />
            <Options />
          </section>
        </div>
        <LazyCompare />
      </main>
      <footer class="hint">Everything runs on your device. Your puzzle is sent nowhere.</footer>
      <Announcer />
    </div>
  );
}

function ShownPuzzle() {
  const position = useModel().player.position.value;
  const { Stage } = PUZZLES[position.kind];
  return <Stage position={position} />;
}
