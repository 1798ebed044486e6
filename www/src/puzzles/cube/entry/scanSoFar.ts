/** The scan under way. It outlives its sheet, which Back may close, but is never stored. Rust decides every step. */

import { batch, signal } from "@preact/signals";
import type { FaceInView, Quad, ScanProgress, TakenFace } from "../../../engine/messages";
import { askScanner } from "../../../engine/scanner";
import type { CubeSession } from "../../../engine/scanner/worker";
import type { Size } from "../../../model/faces";
import { type Scheme, USUAL_SCHEME } from "../../../model/scheme";
import { CENTRED, type Extent, frameOn, outlineOf } from "./frame";

export interface Photo {
  number: number;
  file: File;
  pixels: ImageData;
}

/** The faces in one frame of the camera. */
export interface View extends Extent {
  faces: FaceInView[];
}

/** More could take a phone's whole memory. The faces of older ones stay. */
const MOST_PHOTOS = 12;

export class ScanSoFar {
  /** Not set until the scanner has answered. */
  readonly progress = signal<ScanProgress | undefined>(undefined);
  readonly view = signal<View | undefined>(undefined);
  readonly frame = signal(CENTRED);
  readonly usesPhotos = signal(false);
  /** The photo under the frame, and the face that taking it replaces. */
  readonly shown = signal<{ photo: Photo; face?: TakenFace } | undefined>(undefined);
  /** The page's colours, which decide how the cube is to be held. */
  colours: Scheme = USUAL_SCHEME;

  private session?: CubeSession;
  private photos: Photo[] = [];
  /** Those in which no face was found. */
  private unframed: Photo[] = [];
  private photosRead = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(readonly layers: Size) {}

  refresh(): Promise<void> {
    return this.inTurn(() => this.advance());
  }

  watch(picture: ImageData): Promise<void> {
    return this.inTurn(async () => {
      const asked = { ...this.state(), picture, doubted: this.doubted()?.id };
      const { session, in_view, has_changed } = await askScanner("watchCube", asked);
      this.session = session;
      this.view.value = { width: picture.width, height: picture.height, faces: in_view };
      if (has_changed) await this.advance();
    });
  }

  /** Takes the faces that are found in it. `refresh` must follow the last. */
  addPhoto(file: File, pixels: ImageData): Promise<void> {
    return this.inTurn(async () => {
      const photo = { number: this.photosRead++, file, pixels };
      this.usesPhotos.value = true;
      this.photos = [...this.photos, photo].slice(-MOST_PHOTOS);
      const { found } = await this.takeFrom(pixels, undefined, photo.number);
      this.unframed = this.photos.filter((it) =>
        it === photo ? found === 0 : this.unframed.includes(it),
      );
    });
  }

  /** Takes what is in the frame, or else in `outline`. Resolves to whether it is a new face. */
  take(picture: ImageData, outline = outlineOf(this.frame.value, picture)): Promise<boolean> {
    const { photo, face } = this.shown.value ?? {};
    return this.inTurn(async () => {
      if (face) await this.drop(face);
      const { is_new } = await this.takeFrom(picture, outline, photo?.number);
      this.unframed = this.unframed.filter((it) => it !== photo);
      await this.advance();
      return is_new;
    });
  }

  /** Puts its photo under the frame. A face from the camera is forgotten, to be shown again. */
  retake(face: TakenFace): Promise<void> {
    return this.inTurn(async () => {
      if (this.show(face)) return;
      await this.drop(face);
      await this.advance();
    });
  }

  answer(option: string): Promise<void> {
    return this.inTurn(async () => {
      this.session = await askScanner("answerOfCube", { session: this.session, option });
      await this.advance();
    });
  }

  startAgain(): Promise<void> {
    return this.inTurn(async () => {
      this.session = undefined;
      this.photos = [];
      this.unframed = [];
      batch(() => {
        this.progress.value = undefined;
        this.shown.value = undefined;
        this.usesPhotos.value = false;
        this.frame.value = CENTRED;
      });
    });
  }

  /** Each step starts from the session that the one before left. */
  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(step);
    this.last = result.catch(() => {});
    return result;
  }

  private state() {
    return { session: this.session, layers: this.layers };
  }

  private doubted(): TakenFace | undefined {
    const { places, next } = this.progress.value ?? {};
    return (next?.step === "retake" && places?.[next.place]?.face) || undefined;
  }

  private async takeFrom(picture: ImageData, outline?: Quad, photo?: number) {
    const took = await askScanner("takeFaces", { ...this.state(), picture, outline, photo });
    this.session = took.session;
    return took;
  }

  private async drop({ id }: TakenFace): Promise<void> {
    this.session = await askScanner("forgetFace", { session: this.session, face: id });
  }

  /** Asks what comes next, and shows the photo that needs the frame for it, if one does. */
  private async advance(): Promise<void> {
    const progress = await askScanner("cubeProgress", { ...this.state(), colours: this.colours });
    batch(() => {
      this.progress.value = progress;
      const photo = progress.next.step === "show" ? this.unframed[0] : undefined;
      this.shown.value = photo && { photo };
      const doubted = this.doubted();
      if (doubted) this.show(doubted);
    });
  }

  private show(face: TakenFace): boolean {
    const photo = this.photos.find(({ number }) => number === face.photo);
    if (!photo) return false;
    batch(() => {
      this.shown.value = { photo, face };
      this.frame.value = frameOn(face.outline, photo.pixels);
    });
    return true;
  }
}

export const SCANS: Record<Size, ScanSoFar> = { 2: new ScanSoFar(2), 3: new ScanSoFar(3) };
