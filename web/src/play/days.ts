// Dates, written as `2026-12-25`.

function dayName(year: number, month: number, date: number): string {
  return new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
}

/** By the device's own calendar. */
export function today(): string {
  const now = new Date();
  return dayName(now.getFullYear(), now.getMonth(), now.getDate());
}

export function dayBefore(day: string): string {
  const date = new Date(day);
  return dayName(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate() - 1);
}
