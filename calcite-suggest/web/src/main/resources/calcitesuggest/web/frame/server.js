// Calls to the PageServer. Addresses are relative, so they keep the page's token.

const GONE = "The server does not answer. Start the command again, and open the address that it prints.";

/** Fails with the server's own message. @param {string} name @param {object} request @param {AbortSignal} [signal] */
export async function post(name, request, signal) {
  const response = await fetch(name, { method: "POST", body: JSON.stringify(request), signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error(GONE);
  });
  if (!response.ok) {
    throw new Error(response.status === 400 ? (await response.json()).error : await response.text());
  }
  return response;
}

/** @param {string} name @param {object} request @param {AbortSignal} [signal] @returns {Promise<any>} */
export const call = async (name, request, signal) => (await post(name, request, signal)).json();

/** @param {unknown} thrown */
export const messageOf = (thrown) => (thrown instanceof Error ? thrown.message : String(thrown));
