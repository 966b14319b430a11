import { writeFileSync } from 'node:fs';
import { API_PAGE, apiReference } from './api.ts';

writeFileSync(API_PAGE, apiReference());
