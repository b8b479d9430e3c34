// Puts the Content-Security-Policy in the page itself, so that it holds on any host.

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export function policy() {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  return {
    name: "tavla:policy",
    // The development server injects its styles inline.
    apply: "build",
    transformIndexHtml: (html) => html.replace(/<meta charset[^>]*>/, `$&\n    ${tag}`),
  };
}
