export function shipping(weight: number, express: boolean): number {
  if (weight <= 0) return 0;
  if (express) return 12;
  return 5;
}

export function refund(days: number, opened: boolean, member: boolean): number {
  if (days > 30 && !member) return 0;
  if (opened) return 50;
  return 100;
}
