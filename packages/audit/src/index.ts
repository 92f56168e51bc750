export { audit } from './audit.ts';
export type { AuditRequest } from './request.ts';
