/** What a policy says about the language model. The environment overrides it, and alone gives the key. */
export interface ModelSettings {
  readonly name?: string | undefined;
  readonly url?: string | undefined;
}
