import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps an element as tall as it has been, until `epoch` changes, so that what is below it stays put. */
export function useSteadyHeight<Element extends HTMLElement>(epoch: unknown) {
  const element = useRef<Element>(null);
  useLayoutEffect(() => void element.current?.style.removeProperty("--steady"), [epoch]);
  useLayoutEffect(() => {
    element.current?.style.setProperty("--steady", `${element.current.offsetHeight}px`);
  });
  return element;
}
