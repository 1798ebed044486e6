import { Button } from "../../controls/Button";
import { useModel } from "../../controls/context";
import type { Tier } from "../../engine";
import { sentences, t } from "../../messages";
import { isUnstored, keeping } from "../../model/tables/keeping";
import { bestOffer } from "../../model/tables/offer";
import { size } from "../../model/words";
import { focusSolve } from "../SolveButton";
import { Progress } from "./Progress";
import { useRoom } from "./room";
import { keepingInWords } from "./wording";
import "./TablesPanel.css";

/** For a proof that is long or has stopped: the larger tables that would help. */
export function Faster() {
  const { solver, tables, report } = useModel();
  const room = useRoom();
  const search = solver.search.value;
  const isStopped = report.value.status === "unproven";
  if (!search || !(search.working || isStopped)) return null;
  // The other methods take no tier, and most cannot prove more by running again.
  const method = search.options.method ?? "auto";
  if (method !== "auto" && method !== "korf") return null;

  const missing = tables.ladder.value.filter(({ tier, isReady }) => tier !== "starter" && !isReady);
  const { outlook } = search;
  const offers = outlook?.offers.filter(({ tier }) => missing.some((rung) => rung.tier === tier));
  const offer = outlook && offers && bestOffer({ ...outlook, offers }, room);
  // Where `starter` has no tables at all, any tier is a leap, whatever the estimate says.
  const leap = isStopped && tables.ladder.value[0]?.tables.length === 0 ? missing[0] : undefined;
  const rung = offer ? tables.rung(offer.tier) : leap && leap.memoryBytes <= room && leap;
  const isRefused = keeping.value === "refused" || search.answer?.remarks?.some(isUnstored);
  const isGetting = tables.getting.value !== undefined;

  function accept(tier: Tier) {
    void tables.get(tier);
    // The time limit is what stopped it, or soon would.
    void solver.resume({ time_limit: Infinity });
    focusSolve();
  }

  return (
    <>
      {rung && !isGetting && (
        <div class="tables-offer" data-testid="offer">
          <p>
            {sentences(
              offer
                ? t("Larger tables would end this proof sooner.")
                : t("Tables can prove many boards of this size."),
              rung.downloadBytes > 0
                ? t("They take a download of {size}.", { size: size(rung.downloadBytes) })
                : t("They are built on this device."),
              isRefused
                ? t(
                    "This browser would not store the last ones, so these may last only for this visit.",
                  )
                : keepingInWords(),
            )}
          </p>
          <Button
            label={t("Get {tier} tables, {size}", { tier: rung.tier, size: size(rung.bytes) })}
            icon="tables"
            onClick={() => accept(rung.tier)}
          />
        </div>
      )}
      {search.working && <Progress onCancel={focusSolve} />}
    </>
  );
}
