/** So many random hexadecimal digits. @param {number} length */
export const randomHex = (length) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => (n % 16).toString(16)).join("");
