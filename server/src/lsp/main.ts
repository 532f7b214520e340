import { join } from 'node:path';
import { startServer } from './server';

startServer(join(__dirname, 'models'));
