import * as z from 'zod';

// Zod tries `eval` as it makes its first schema, which the content security policy reports. So import this first.
z.config({ jitless: true });
