// Zip files and XML for the marking module, which has no library of its own for them.
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { SaxesParser } from "saxes";
import type { Host } from "#marking";

/** This much unpacks to at most about 4 MB. */
const PIECE_BYTES = 4096;

const isXml = ({ name }: { name: string }): boolean => /\.(xml|rels)$/i.test(name);

function claimedBytes(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter: (member) => {
      if (isXml(member)) total += Math.max(member.originalSize, member.size);
      return false;
    },
  });
  return total;
}

/** `unzipSync` would unpack all of a member that understates its size, however long that took. */
function unpacksPast(bytes: Uint8Array, mostBytes: number): boolean {
  let total = 0;
  const stream = new Unzip((member) => {
    member.ondata = (error, piece) => (total += error ? 0 : piece.length);
    if (isXml(member)) member.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length && total <= mostBytes; at += PIECE_BYTES) {
    stream.push(bytes.subarray(at, at + PIECE_BYTES));
  }
  return total > mostBytes;
}

function xmlEvents(bytes: Uint8Array): string | null {
  const events: string[] = [];
  const parser = new SaxesParser();
  parser.on("opentagstart", ({ name }) => events.push(`<${name}`));
  parser.on("attribute", ({ name, value }) => events.push(`=${name}`, value));
  parser.on("text", (text) => events.push(`"${text}`));
  parser.on("cdata", (text) => events.push(`"${text}`));
  parser.on("closetag", () => events.push(">"));
  parser.on("doctype", () => parser.fail("A workbook has no DOCTYPE."));
  try {
    parser.write(new TextDecoder("utf-8", { fatal: true }).decode(bytes)).close();
  } catch {
    return null;
  }
  return `${events.join("\0")}\0`;
}

export const host: Host = {
  xmlEvents,
  unzipXml(bytes, mostBytes) {
    try {
      if (claimedBytes(bytes) > mostBytes || unpacksPast(bytes, mostBytes)) return "too large";
      return Object.entries(unzipSync(bytes, { filter: isXml }));
    } catch {
      return null;
    }
  },
  zip: (members) => zipSync(members, { mtime: new Date(1980, 0, 1) }),
};
