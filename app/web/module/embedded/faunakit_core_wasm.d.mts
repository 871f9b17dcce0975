// The script that packaging/wasm_to_script.mjs makes of faunakit_core.wasm.
export const gzipped: boolean;
export const base64: string;
