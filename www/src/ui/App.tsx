import { Announcer } from "../controls/Announcer";
import { useModel } from "../controls/context";
import { t } from "../messages";
import { PUZZLES } from "../puzzles";
import { Answer } from "./Answer";
import { LazyCompare, useCovered } from "./compare/LazyCompare";
import { Header } from "./Header";
import { HelpButton } from "./help/HelpButton";
import { KeptEntries } from "./kept/KeptEntries";
import { LanguageChoice } from "./LanguageChoice";
import { Options } from "./Options";
import { Paste } from "./Paste";
import { Challenge } from "./play/Challenge";
import { PlaySheets } from "./play/PlaySheets";
import { MoveSetSheet } from "./rules/TurnRules";
import { Tables } from "./tables/Tables";
import { useInView } from "./useInView";
import { useUndoKeys } from "./useUndoKeys";
import "./App.css";

export function App() {
  const { focus } = useModel();
  const covered = useCovered();
  useUndoKeys();
  useInView();

  return (
    <div class="app">
      <Header />
      <main data-focus={focus.value} {...covered}>
        <div class="workspace">
          <ShownPuzzle />
        </div>
        <div class="side">
          <Challenge />
          <Answer />
          <section class="panel card more" aria-label={t("Paste and options")}>
            <Paste />
            <Tables />
            <Options />
          </section>
        </div>
        <PlaySheets />
        <MoveSetSheet />
      </main>
      <LazyCompare />
      <nav class="extras" aria-label={t("Help and language")}>
        <HelpButton />
        <LanguageChoice />
      </nav>
      <footer class="hint">
        {t("Everything runs on your device. Your puzzle is sent nowhere.")}
      </footer>
      <Announcer />
    </div>
  );
}

function ShownPuzzle() {
  const position = useModel().player.position.value;
  const { Workspace } = PUZZLES[position.kind];
  return <Workspace position={position} notices={<KeptEntries />} />;
}
