export { audit, type Audit } from './audit.ts';
export type { AuditRequest } from './request.ts';
