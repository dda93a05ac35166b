/** Declared once so that esbuild does not rename `__`, which string extraction tools search for. */
export const { __, sprintf } = wp.i18n;
