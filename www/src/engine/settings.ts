// Where an engine finds the tables that it downloads.

export type EngineSettings =
  /** The folder that holds the downloadable tables. */
  | { tablesUrl: string | URL }
  /** Each part's address by its name, for a bundler that renames files. Other tables are built. */
  | { partUrls: Record<string, string> };

/** Where a part can be downloaded, if anywhere. */
export type PartUrl = (part: string) => string | undefined;

export function partUrlFrom(settings: EngineSettings): PartUrl {
  // Workers would resolve a relative address against their own.
  const absolute = (url: string | URL) => new URL(url, globalThis.location?.href).href;
  if ("partUrls" in settings) {
    return (part) => settings.partUrls[part] && absolute(settings.partUrls[part]);
  }
  const folder = absolute(settings.tablesUrl).replace(/\/?$/, "/");
  return (part) => new URL(part, folder).href;
}
