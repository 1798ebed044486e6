import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An element's size and the size of its type, in pixels, for a drawing that fills it. */
export function useSize() {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 0, height: 0, em: 16 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      size.value = { width: element.clientWidth, height: element.clientHeight, em };
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { frame, ...size.value };
}
