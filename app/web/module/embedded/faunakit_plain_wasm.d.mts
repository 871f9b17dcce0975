// The script that packaging/wasm_to_script.mjs makes of faunakit_plain.wasm.
export const gzipped: boolean;
export const base64: string;
