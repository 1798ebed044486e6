/** The views that open over the cube. None is on the first screen, so they are fetched when one is asked for. */

export { Colours } from "./Colours";
export { Goals } from "./Goals";
export { Guided } from "./Guided";
export { Scanner } from "./Scanner";
