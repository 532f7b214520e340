import { join } from 'node:path';
import { keepHeapSmall } from './memory';
import { startServer } from './server';

keepHeapSmall();
startServer(join(__dirname, 'models'));
