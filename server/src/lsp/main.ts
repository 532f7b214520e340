import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { startServer } from './server';

// Left to itself, the heap for new objects grows by tens of megabytes, though almost none of them lasts.
setFlagsFromString('--semi-space-growth-factor=1');

startServer(join(__dirname, 'models'));
