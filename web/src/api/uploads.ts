/** Refused here, a file is never sent, and the message can name it. */
export function requireSize(file: File, limitMb: number): void {
  if (file.size > limitMb * 2 ** 20)
    throw new Error(`${file.name} is larger than the ${limitMb} MB that this board takes`);
  if (file.size === 0) throw new Error(`${file.name} is empty, or is a folder`);
}
