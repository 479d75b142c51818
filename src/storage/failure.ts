import { printable } from './text';

/** Something that went wrong outside the program. Its message is fit to show as it is. */
export class Failure extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const NO_PERMISSION = 'permission was denied. Check who may use the file and its folder';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full. Free some space',
  EDQUOT: 'your disk quota is used up. Free some space',
  EFBIG: 'it has reached the limit on file size. Raise the limit',
  EROFS: 'the disk is read-only. Make it writable, or use another folder',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  ENOENT: 'it or its folder does not exist. Check the path',
  ENOTDIR: 'part of its path is not a folder. Check the path',
  EEXIST: 'a file stands where a folder is needed. Check the path',
  EISDIR: 'it is a folder. Name a file instead',
  ENAMETOOLONG: 'the name is too long. Use a shorter one',
};

/** Words an error from the file system. Any other error is a bug, and is thrown again. */
export function fileFailure(verb: 'read' | 'write', file: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const code = errorCode(error);
  if (code === undefined) throw error;
  const cause = CAUSES[code] ?? `the system answered ${code}. Check the path and the disk`;
  return new Failure(`Cannot ${verb} ${file}: ${cause}.`);
}

/** For housekeeping, which must never stop play. Only the file system's errors are passed over. */
export function ifPossible(chore: () => void): boolean {
  try {
    chore();
    return true;
  } catch (error) {
    if (!(error instanceof Failure) && errorCode(error) === undefined) throw error;
    return false;
  }
}
