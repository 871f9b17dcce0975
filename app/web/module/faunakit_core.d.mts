// The module that Emscripten builds. Its functions are those of faunakit.h, with pointers as numbers.
export type Core = { HEAPU8: Uint8Array } & Record<`_${string}`, (...values: number[]) => number>;

export default function createCore(settings: { wasmBinary: ArrayBuffer | Uint8Array }): Promise<Core>;
