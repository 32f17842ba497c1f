export interface Progress {
  /** What is going on, in a few words: "Checking sections". */
  readonly step: string;
  readonly done?: number;
  readonly total?: number;
}

/** What every long use case accepts. */
export interface RunControls {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}
