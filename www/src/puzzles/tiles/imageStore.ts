/** The images of pictures on tiles, in IndexedDB. As bytes, since WebKit refuses a blob in a private window. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { canvasOf } from "./picture";

interface Schema extends DBSchema {
  images: { key: string; value: ArrayBuffer };
}

const QUALITY = 0.92;

async function connected<T>(use: (connection: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const connection = await openDB<Schema>("fewest-pictures", 1, {
    upgrade: (created) => void created.createObjectStore("images"),
  });
  return use(connection).finally(() => connection.close());
}

export async function readImage(id: string): Promise<HTMLCanvasElement | undefined> {
  const bytes = await connected((connection) => connection.get("images", id));
  return bytes && canvasOf(await createImageBitmap(new Blob([bytes])));
}

export async function writeImage(id: string, image: HTMLCanvasElement): Promise<void> {
  const file = await new Promise<Blob | null>((done) => image.toBlob(done, "image/webp", QUALITY));
  if (!file) throw new Error("the image could not be encoded");
  const bytes = await file.arrayBuffer();
  await connected((connection) => connection.put("images", bytes, id));
}

export function keepOnly(isWanted: (id: string) => boolean): Promise<void> {
  return connected(async (connection) => {
    for (const id of await connection.getAllKeys("images"))
      if (!isWanted(id)) await connection.delete("images", id);
  });
}
