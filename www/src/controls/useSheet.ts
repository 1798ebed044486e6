import { useModel } from "./context";

/** Whether the sheet of this name covers the page. Opening one closes any other. */
export function useSheet(name: string) {
  const { sheet } = useModel();
  return {
    isOpen: sheet.value === name,
    open() {
      sheet.value = name;
    },
    close() {
      if (sheet.peek() === name) sheet.value = undefined;
    },
  };
}
