import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Model } from "../model";

export const ModelContext = createContext<Model | undefined>(undefined);

export function useModel(): Model {
  const model = useContext(ModelContext);
  if (!model) throw new Error("useModel needs a ModelContext above it.");
  return model;
}
