import { isUtf8, transcode } from 'node:buffer';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import type { Connection, Message } from 'vscode-languageserver/node';

const LONG_MESSAGE_BYTES = 100_000;

/** The usual decoder is several times slower on text that is not ASCII, and a whole document comes as one message. */
function decode(bytes: Uint8Array): Promise<Message> {
  const isLong = bytes.length > LONG_MESSAGE_BYTES && isUtf8(bytes);
  const json = isLong ? transcode(bytes, 'utf8', 'utf16le').toString('utf16le') : Buffer.from(bytes).toString();
  return Promise.resolve(JSON.parse(json) as Message);
}

/** Over standard input and output. The process ends with its input. */
export function connect(): Connection {
  const reader = new StreamMessageReader(process.stdin, { contentTypeDecoder: { name: 'application/json', decode } });
  const connection = createConnection(reader, new StreamMessageWriter(process.stdout));
  let exitCode = 1;
  connection.onShutdown(() => void (exitCode = 0));
  reader.onClose(() => process.exit(exitCode));
  return connection;
}
