export const MAX_IMAGE_BYTES = 20 * 1024 * 1024;
export const JPEG_QUALITY = 0.85;

const LONGEST_SIDE = 1024;

/** The size at which a picture is sent. */
export function scaledSize(width: number, height: number): { width: number; height: number } {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
